"""A thread as it is read: folded moves, a result's card, and the story alone."""

import re

import pytest
from django.test import Client
from selectolax.lexbor import LexborHTMLParser

from tests.site.characters.people import character
from tests.site.games import (
    AMBUSH,
    MASTER,
    Stored,
    account,
    battle,
    battle_file,
    campaign,
    campaign_file,
    duel,
)
from tests.site.web.forms import signed_in
from vataga.games import formats
from vataga.games.upgrades import to_format_4
from vataga.rulesets.common.web.results import dice_text
from vataga.scenes.posts import compose

CLOSE = """
    A O .
    B R .
"""
MISSION = {"M": {"legs": [{"name": "Лес", "text": "Лес темнеет.", "ways": [{"days": 5}]}]}}


def read(game, reader="Bor", query="?from=1"):
    client = reader if isinstance(reader, Client) else signed_in(account(reader))
    return LexborHTMLParser(client.get(f"/games/{game.id}/0/{query}").text).css_first("#thread")


def texts(thread, selector):
    return [" ".join(one.text().split()) for one in thread.css(selector)]


def blocks(thread):
    return [one.id for one in thread.css("#posts > *")]


def fight(**keys):
    """The master plays Arn and the orc."""
    return battle(CLOSE, "Bor Rat", **keys)


def a_round(game, **strike):
    """Arn strikes the orc with a typed roll, and the others wait."""
    game.do("Arn", "strike", target="Orc", **{"roll": 40} | strike)
    for who in ("Bor", "Orc", "Rat"):
        game.do(who, "wait")
    return game


def story_alone(game, reader="Bor", **sent):
    client = signed_in(account(reader))
    client.post(f"/games/{game.id}/0/reading/", {"story_only": "1"} | sent)
    return client


def test_each_sides_moves_with_no_words_are_one_line_and_the_dice_one_card():
    thread = read(a_round(fight(Arn={"melee_attack": 35})))
    assert blocks(thread) == ["post-1", "moves-2", "after-3", "moves-4", "after-5"]
    assert texts(thread, "#moves-4 > summary") == ["Orc и Rat выжидают."]
    assert [one.id for one in thread.css(".fold:not([open]) .entry")] == [f"post-{n}" for n in range(2, 6)]
    assert texts(thread, ".result summary small") == ["Выпало 40 при шансе 75 (введено вручную)"]
    assert texts(thread, ".result summary b") == ["−10"]
    assert "40 ≤ 35 − 10 + 50" in texts(thread, ".result details:not([open]) > p")[0]


def test_a_post_with_words_stays_out_of_the_fold_and_a_folded_one_can_be_overruled():
    game = a_round(fight(), text="Рублю!")
    assert blocks(read(game))[:3] == ["post-1", "post-2", "moves-3"]
    links = [one.attributes["href"] for one in read(game, MASTER).css(".fold #post-4 a")]
    assert f"/games/{game.id}/0/overrule/4/" in links


def test_a_card_keeps_the_health_that_its_own_round_left_and_tells_who_fell():
    thread = read(a_round(a_round(fight(Orc={"life": 15}))))
    assert texts(thread, ".gauges li") == ["Orc 5/15", "Orc 0/15"]
    assert [len(card.css(".grave")) for card in thread.css(".result")] == [0, 1]


def test_under_looks_an_enemy_has_neither_health_nor_a_chance_even_after_the_rule_changes():
    game = a_round(fight(rules={"enemy_sheets": "looks"}))
    game.master("revise", rules={"enemy_sheets": "whole"})
    assert texts(read(game), ".gauges li") == []
    assert texts(read(game), ".result small") == ["Выпало 40 (введено вручную)"]
    assert texts(read(game, "Rat"), ".gauges li") == texts(read(game, MASTER), ".gauges li") == ["Orc 10/20"]


def test_a_secret_stat_keeps_the_chance_off_the_enemys_card():
    file = battle_file(CLOSE) | {"system": {"stats": {"melee_defence": {"secret": True}}}}
    game = a_round(Stored(file, "Bor Rat"))
    assert ["шансе" in read(game, reader).text() for reader in ("Bor", "Rat")] == [False, True]
    assert texts(read(game), ".gauges li") == ["Orc 10/20"]


def test_a_hidden_fighters_move_leaves_no_trace_in_a_fold():
    game = battle(AMBUSH, "Bor Rat")
    for who in ("Arn", "Bor", "Orc", "Rat"):
        game.do(who, "wait")
    assert "Rat" not in read(game).html
    assert texts(read(game, MASTER), ".fold > summary")[1] == "Orc и Rat выжидают."


def test_the_masters_overruling_is_never_folded_and_an_undone_card_has_no_health():
    game = a_round(fight())
    game.master("rewind", count=1)
    thread = read(game)
    assert blocks(thread)[-1] == "post-6"
    assert texts(thread, "#moves-4 > summary")[0].endswith("Отменён 1 ход.")
    assert [len(thread.css(one)) for one in (".taken-back .result", ".gauges")] == [1, 0]


def test_the_unread_mark_stands_before_the_fold_that_has_the_news():
    game, client = fight(), signed_in(account("Rat"))
    game.do("Arn", "wait")
    read(game, client)
    game.do("Bor", "wait")
    assert blocks(read(game, client, "")) == ["post-1", "unread", "moves-2", "after-3"]


@pytest.mark.parametrize(
    ("hits", "values", "rolls", "shown"),
    [
        ("d100 <= 140", {}, [58], "Выпало 58 при шансе 100"),
        ("d20 + 5 >= 17", {}, [12], "Выпало 12, итого 17, нужно от 17"),
        ("14 < d20", {}, [3], "Выпало 3, нужно от 15"),
        ("3d6 < 12", {}, [9], "Выпало 9, нужно не больше 11"),
        ("aim >= 12", {"aim": "d20 + 1"}, [9], "Выпало 9, итого 10, нужно от 12"),
        ("d20 + 2 > d20", {}, [9, 4], "Выпало 9, итого 11 против 4"),
        ("2d6cs>=4 > 2d6cs>=5", {}, [4, 6, 5, 1], "Успехов: 2 против 1"),
        ("1", {}, [], "Без броска"),
    ],
)
def test_a_roll_is_put_in_plain_words_under_any_system(hits, values, rolls, shown):
    strike = {"values": values, "hits": hits, "damage": 1}
    game = Stored(battle_file(CLOSE) | {"system": {"attacks": {"strike": strike}}}, "Bor")
    game.do("Arn", "strike", target="Orc")
    game.master("end_phase")
    game.master("end_phase", **({"rolls": rolls} if rolls else {}))
    assert texts(read(game), ".result small")[0].removesuffix(" (введено вручную)") == shown


def test_the_card_of_a_blow_by_an_unseen_attacker_does_not_name_him():
    game = battle("A . . . *R\n. # # # #\n. # # # #", "Arn", Rat={"wields": ["bow"]})
    game.do("Arn", "move", to="A3")  # From there he has no line to the bush.
    game.do("Rat", "shoot", target="Arn", roll=1)
    (card,), (own,) = read(game, "Arn").css(".result"), read(game, MASTER).css(".result")
    assert texts(card, "summary span")[0].startswith("Некто попадает")
    assert ["Rat" in one.html for one in (card, own)] == [False, True]
    assert ["≤" in one.html for one in (card, own)] == [False, True]


def feats(**rules):
    """Arn and Bor use a weapon's ability, which lays a condition."""
    feat = {"target": "enemy", "like": "strike", "damage": 1, "condition": "рана"}
    system = {
        "attacks": {"strike": {"hits": "2d6cs>=4 >= 0", "damage": 1}},
        "conditions": {"рана": {"damage": 1, "rounds": 3}},
    }
    file = battle_file(CLOSE, rules or None, Arn={"spells": ["вихрь"]}, Bor={"spells": ["вихрь"]})
    game = Stored(file | {"system": system, "spells": {"вихрь": feat}}, "Bor Rat")
    for who in ("Arn", "Bor"):
        game.do(who, "cast", spell="вихрь", target="Orc")
    for _ in range(4):
        game.master("end_phase")
    return game


def test_an_ability_is_not_called_magic_and_its_card_has_the_rule_and_what_a_condition_does():
    thread = read(feats())
    assert texts(thread, ".fold > summary")[0] == "Arn и Bor применяют способности."
    assert texts(thread, ".result summary span")[0].startswith("Arn применяет «вихрь» и поражает")
    assert "аклинани" not in thread.text()
    opened = texts(thread, ".result details > p")
    assert opened[1].startswith("Правило: ")
    assert "4+" in opened[1]
    assert any(one.startswith("рана: урон") for one in opened)
    assert "Orc получает урон от эффекта «рана» −1" in texts(thread, ".result-row")


def test_an_enemys_ability_keeps_its_rule_as_secret_as_his_sheet():
    game = feats(enemy_sheets="looks")
    assert ["Правило: " in read(game, one).text() for one in ("Bor", "Rat")] == [True, False]


def test_many_who_come_into_sight_or_do_the_same_get_one_line():
    file = battle_file(CLOSE)
    file["map"] = "....\n...."
    file["fighters"] |= {
        name: {"side": "defenders", "at": at} for name, at in (("Yeti", "D1"), ("Zog", "D2"))
    }
    game = Stored(file, "Bor")
    game.master("end_phase")
    for who in ("Orc", "Rat", "Yeti", "Zog"):
        game.do(who, "wait")
    thread = read(game)
    assert "Появляются: Orc (B1), Rat (B2), Yeti (D1), Zog (D2)." in texts(thread, "#post-1 li")
    assert texts(thread, ".fold > summary")[-1] == "Orc, Rat и ещё двое выжидают."


def test_renaming_the_leader_tells_only_the_new_name_and_the_master_is_led_there():
    game = campaign("Arn")
    edit = f"/games/{game.id}/characters/{character(game, 'Arn').code}/edit/"
    link = f'href="/games/{game.id}/0/correct/?name=Arn"'
    assert [link in signed_in(account(one)).get(edit).text for one in (MASTER, "Arn")] == [True, False]
    game.master("correct", target="Arn", set={"name": "Эсфирь"})
    assert texts(read(game, "Arn"), "#posts li")[-1] == "Мастер вносит поправку. Новое имя: Arn → Эсфирь."


def test_several_pleas_are_one_sentence_and_the_fallen_have_no_health_below_zero():
    game = a_round(fight(Orc={"life": 5}))
    for who in ("Arn", "Bor"):
        game.do(who, "flee")
    page = LexborHTMLParser(signed_in(account("Bor")).get(f"/games/{game.id}/0/").text)
    assert texts(page, ".fold > summary")[-1] == "Arn и Bor пытаются бежать. Слово за мастером."
    assert "0/5" in texts(page, ".vitals")


def test_the_book_has_plain_rolls_where_a_walk_ends_and_the_ending_once():
    game = battle("A . . O", "", rules={"master_ends_rounds": True}, Orc={"life": 5})
    game.do("Arn", "strike", target="Orc", to="C1", roll=40)
    game.do("Orc", "wait")
    game.master("end_phase")
    book = signed_in(account(MASTER)).get(f"/games/{game.id}/book/").text
    told = ("Arn переходит на C1.", "урон 10. Выпало 40 при шансе 50.", "Бой окончен")
    assert [book.count(text) for text in told] == [1, 1, 1]
    assert [text for text in ("B1", "≤", "ждут мастера") if text in re.sub("<[^>]*>", "", book)] == []


def test_a_blow_that_the_release_stored_has_its_chance():
    working = {"attack": 80, "defence": 10, "base": 50, "chance": 95}
    stored = {"who": "Arn", "manner": "strike", "spell": None, "target": "Orc", "hit": False, "damage": None}
    stored |= {"roll": {"value": 97, "typed": False}, "working": working}
    (blow,) = formats.unpack_events(formats.pack(to_format_4("events", [["blow", stored]])))
    assert dice_text(blow.roll, blow.working) == "Выпало 97 при шансе 95"


def test_a_duels_exchange_is_a_card_with_both_rolls_and_the_strain():
    game = duel("")
    game.do("Arn", "attack", roll=8)
    game.do("Bor", "defend", roll=3)
    game.do("Arn", "attack", text="Колю.")
    assert texts(read(game, story_alone(game, MASTER)), "#gap")[0].startswith("Броски скрыты.")
    attack, answer, _ = read(game, MASTER).css(".result")
    assert texts(attack, "small")[0].startswith("Выпало 8: ")
    assert texts(answer, "small")[0].startswith("В защите выпало 3 против 8")
    assert "Arn" in texts(answer, ".wound")[0]
    assert texts(answer, ".gauges li")[0].startswith("Bor нагрузка 3")


def test_a_campaigns_turn_and_a_try_are_cards():
    game = campaign("Bor")
    game.master("obstacle", group="Ravens", name="Bog", risk=50, damage=3)
    game.do("Arn", "skill", skill="swimming", target="Bog", roll=99, harm_roll=7)
    game.master("close_turn", group="Ravens")
    tried, turn = read(game).css(".result")
    dice = [one.removesuffix(" (введено вручную)") for one in texts(tried, "small")]
    assert dice == ["Выпало 99 при шансе 0", "Выпало 7 при риске 50"]
    assert texts(tried, ".gauges li") == ["Arn 17/20"]
    assert texts(turn, ".result-title") == ["Итог хода"]


def test_a_plain_form_leads_to_the_result_that_it_brought():
    game, client = fight(), signed_in(account(MASTER))
    game.do("Arn", "strike", target="Orc")

    def end_phase():
        sent = {"choice": '{"do":"end_phase"}', "moment": game.viewer().scene_view(0).moment}
        return client.post(f"/games/{game.id}/0/", sent).url.partition("#")[2]

    assert not end_phase().startswith("result")
    assert end_phase() == "result-4"
    assert read(game, client).css("#result-4")


def test_the_story_alone_has_words_and_turning_points_and_is_remembered_for_its_game():
    game = a_round(fight(Orc={"life": 5}), text="Рублю!")
    game.do("Arn", "wait")
    client = story_alone(game)
    thread = read(game, client)
    assert blocks(thread) == ["post-1", "post-2", "post-5", "gap"]
    assert texts(thread, ".prose") == ["Рублю!"]
    assert len(thread.css("#post-5 li")) == 1  # The orc's fall.
    assert not thread.css(".deeds, .result, .fold")
    assert client.cookies["vataga_story_only"]["path"] == f"/games/{game.id}/"
    back = client.post(f"/games/{game.id}/0/reading/", {"from": "6"})
    assert back.url == f"/games/{game.id}/0/?from=6#thread"
    assert client.cookies["vataga_story_only"].value == ""
    assert read(game, client).css(".result")


def test_a_page_of_only_mechanics_says_so_and_the_storys_pages_are_longer():
    game = fight()
    for _ in range(32):
        game.master("end_phase")
    thread = read(game, story_alone(game), "?from=2")
    assert texts(thread, "#posts > :not(#unread)") == ["Дальше 32 хода без слов. Показать ходы и броски"]


def test_a_post_that_is_drawn_once_follows_its_reader_his_language_and_its_edits():
    game = fight()
    game.do("Bor", "wait", text="Жду.")
    assert ["Править" in read(game, one).text() for one in ("Bor", "Rat", "Bor")] == [True, False, True]
    client = signed_in(account("Bor"))
    client.cookies["vataga_language"] = "en"
    assert "Edit" in texts(read(game, client), "#post-2 footer a")
    compose.edit(game.id, account("Bor"), game.story("Bor").name, 2, "Стою.")
    assert texts(read(game, "Rat"), ".prose") == ["Стою."]


def test_a_missions_opening_comes_before_its_first_leg_but_a_later_post_does_not():
    opening = [{"do": "post", "group": "Ravens", "text": "Колокол утонул."}]
    game = Stored(
        campaign_file() | {"library": {"missions": MISSION}, "mission": "M", "moves": opening}, "Bor"
    )
    for reader in ("Bor", story_alone(game)):
        assert texts(read(game, reader), ".prose") == ["Колокол утонул.", "Лес темнеет."]
    book = signed_in(account("Bor")).get(f"/games/{game.id}/book/").text
    assert book.index("Колокол утонул.") < book.index("Лес темнеет.")
    game = Stored(campaign_file() | {"library": {"missions": MISSION}, "mission": "M"}, "Bor")
    game.master("post", group="Ravens", text="Колокол утонул.")  # At once, but not with the game.
    assert texts(read(game), ".prose") == ["Лес темнеет.", "Колокол утонул."]
