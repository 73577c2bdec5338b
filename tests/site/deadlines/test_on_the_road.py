"""A campaign's waits: warnings of death, free seats, obstacles and wounds."""

import re

import pytest
from django.urls import reverse

from tests.site.deadlines.games import Timed, campaign
from tests.site.deadlines.screens import notices, offered, opened, page, plain, send
from tests.site.games import MASTER, campaign_file
from tests.site.recruitment.recruiting import by
from vataga.gameplay.whose_move import has_move

DECIDE = "Нужно решение лидера: идти дальше или встать лагерем."
ANY_POST = "Достаточно любого поста или действия."
ORDER = "Нужна заявка на раунд."


def one_miss_from_death(name, **keys):
    game = campaign(**keys)
    game.master("correct", target=name, set={"misses": 2})
    return game


def start_a_battle(game, **orc):
    at = {"Arn": "A1", "Bor": "A2", "Cid": "A3"}
    game.master("battle", side="attackers", map="...\n...\n...", at=at, enemies={"Orc": {"at": "B1", **orc}})


def close_the_orders(game):
    for name in game.players:
        game.do(name, "travel" if name == "Arn" else "post")
    send(game, MASTER, "close_turn")


def is_dead(game, name):
    return next(one.dead for one in game.view().members if one.sheet.name == name)


def test_a_leader_is_told_to_decide_and_is_still_warned_after_a_post(time):
    game = one_miss_from_death("Arn")
    told = notices("Arn")
    assert (DECIDE in told, ANY_POST in told, "хоть что-нибудь" in told) == (True, False, False)
    send(game, "Arn", "post", text="Я здесь.")
    time.passes(hours=40)
    for text in (notices("Arn"), page(game, "Arn")):
        assert ("Arn погибнет, если пропустит и этот ход." in text, DECIDE in text) == (True, True)


@pytest.mark.parametrize(("name", "advice", "do"), [("Arn", DECIDE, "camp"), ("Bor", ANY_POST, "post")])
def test_the_act_that_a_warning_names_saves_him(time, name, advice, do):
    game = one_miss_from_death(name)
    assert (advice in notices(name), advice in page(game, name)) == (True, True)
    send(game, name, do, text="Я здесь.")
    assert "погибнет" not in page(game, name)
    if name != "Arn":
        game.do("Arn", "travel")
    time.passes(hours=48)
    game.master("next_turn")
    assert not is_dead(game, name)


def test_where_a_silent_round_is_a_miss_he_is_told_to_give_an_order(time):
    game = campaign(rules={"silent_round_is_miss": True})
    close_the_orders(game)
    game.master("correct", target="Bor", set={"misses": 2})
    start_a_battle(game)
    send(game, "Bor", "post", text="Я здесь.")
    assert (ORDER in notices("Bor"), f"этот ход. {ORDER}" in page(game, "Bor")) == (True, True)
    send(game, "Bor", "wait")
    assert "погибнет" not in page(game, "Bor")


@pytest.mark.parametrize("closer", ["clock", "master"])
def test_heroes_in_free_seats_keep_up_with_no_post_and_a_silent_player_still_misses(time, closer):
    game = campaign(players="Arn Bor")
    for _turn in range(4):
        game.do("Arn", "travel")
        assert "Cid" not in page(game, "Arn").partition("Ждём:")[2].partition(".")[0]
        time.passes(hours=48) if closer == "clock" else send(game, MASTER, "close_turn")
        game.master("next_turn")
    cid = game.view().members[2]
    assert (cid.misses, cid.lagging, cid.dead, is_dead(game, "Bor")) == (0, False, False, True)
    assert [post for post in game.posts() if post.voice and post.voice.speaker == "Cid"] == []


def test_no_page_lists_a_free_seat_as_awaited(time):
    game = Timed(campaign_file(), "Arn Bor Eik")
    game.do("Arn", "travel")
    for name in (MASTER, "Arn"):
        for address in (f"/games/{game.id}/0/", reverse("papers", args=[game.id, 0]), "/"):
            lists = re.findall(r"Ждём ([A-Z][^.]*)", plain(by(name).get(address).text))
            assert set(lists) - {"Eik"} == {"Bor"}, (name, address)
    assert "Ждём Bor." in plain(by(MASTER).get(f"/games/{game.id}/0/?eyes=Ravens").text)


def test_a_free_seat_holds_up_no_early_close(time):
    game = campaign(players="Arn").pace(closes_early=True)
    game.do("Arn", "travel")
    time.passes(minutes=5)
    assert (game.view().phase, game.misses()) == ("master", [0, 0, 0])


def test_with_nobody_seated_they_keep_up_from_the_page_and_a_file_s_move_means_what_it_did(time):
    game = campaign(players="")
    game.do("Arn", "travel")
    send(game, MASTER, "close_turn")
    assert game.misses() == [0, 0, 0]
    game.master("next_turn")
    game.do("Arn", "travel")
    game.master("close_turn")
    assert game.misses() == [0, 1, 1]


def test_on_a_forum_free_seats_are_players_who_can_miss(time):
    game = campaign(players="").pace(is_on_forum=True)
    game.do("Arn", "travel")
    send(game, MASTER, "close_turn")
    assert game.misses() == [0, 1, 1]


def test_a_free_seat_s_silent_round_is_no_miss_either(time):
    game = campaign(players="Arn Bor", rules={"silent_round_is_miss": True})
    close_the_orders(game)
    start_a_battle(game)
    game.do("Arn", "wait")
    send(game, MASTER, "end_phase")
    assert game.misses() == [0, 1, 0]


@pytest.fixture
def gate(time):
    obstacle = {"name": "Ворота", "risk": 40, "skills": ["речь"], "delay": 3, "fight": "Стража"}
    library = {
        "skills": {"речь": {}},
        "enemies": {"Orc": {}},
        "maps": {"Двор": {"map": "..."}},
        "fights": {"Стража": {"map": "Двор", "enemies": {"Orc": 1}}},
        "missions": {"Колокол": {"legs": [{"name": "Город", "ways": [{"days": 5, "obstacle": obstacle}]}]}},
    }
    group = {"leader": "Arn", "members": {name: {"skills": {"речь": 1}} for name in ("Arn", "Bor")}}
    file = {"kind": "campaign", "library": library, "mission": "Колокол", "groups": {"Ravens": group}}
    game = Timed(file, "Arn Bor")
    close_the_orders(game)
    return game


def test_nobody_is_urged_to_a_try_that_cannot_work(gate):
    def main_button(name):
        return re.findall(r'class="pick main".*?<b>(.*?)</b>', opened(gate, name).text, re.DOTALL)

    gate.master("correct", target="Bor", set={"skills": {"речь": 0}})
    assert (has_move(gate.viewer("Bor"), 0), main_button("Bor")) == (False, [])
    assert "skill" in offered(gate, "Bor")
    assert "Bor" not in re.search(r"препятствие мо[^.]*", page(gate))[0]
    gate.master("correct", target="Bor", set={"skills": {"взлом": 10, "лазание": 60}})
    gate.master("obstacle", name="Стена", risk=50, skills=["взлом", "лазание"])
    assert (has_move(gate.viewer("Bor"), 0), main_button("Bor")) == (True, ["Лазание → Стена"])


def test_at_an_obstacle_both_sides_read_that_the_players_may_try(gate):
    for name in ("Arn", MASTER):
        shown = page(gate, name)
        assert ("препятствие могут попробовать Arn и Bor." in shown, "Ход мастера" in shown) == (True, False)
    assert (has_move(gate.viewer("Bor"), 0), "Можно применить умение" in notices("Bor")) == (True, True)
    for name in ("Arn", "Bor"):
        send(gate.load_dice("9" * 64), name, "skill")
    assert ("Ход мастера" in page(gate, "Arn"), has_move(gate.viewer("Bor"), 0)) == (True, False)
    assert "Преодолеть препятствие" not in page(gate)


def test_one_who_comes_back_to_an_obstacle_is_told_of_it(time, gate):
    gate.away("Bor", 2)
    notices("Bor")
    time.passes(days=2)
    assert "Можно применить умение" in notices("Bor")


def test_the_harm_is_announced_beforehand_but_not_the_battle_s_name(gate):
    shown = page(gate, "Bor")
    assert shown.count("Если риск сработает, группу ждёт: задержка на 3 дня, бой.") == 2
    assert "Стража" not in shown


def test_both_sides_read_that_a_wound_is_yet_to_be_rolled(time):
    game = campaign()
    close_the_orders(game)
    start_a_battle(game)
    for name in ("Bor", "Orc"):
        game.master("correct", target=name, set={"health": 0})
    assert game.view().phase == "master"
    for name in ("Bor", MASTER):
        shown = page(game, name)
        assert ("Ждём броска на рану от Bor." in shown, "Ход мастера" in shown) == (True, False)
    assert "Бросьте кубик на рану." in notices("Bor")
    send(game, "Bor", "wound")
    assert "Ход мастера" in page(game, "Bor")


def test_he_is_told_that_his_character_has_died(time):
    game = one_miss_from_death("Bor")
    game.do("Arn", "travel")
    time.passes(hours=48)
    assert "Bor погибнет с началом следующего хода" in page(game)
    send(game, MASTER, "next_turn")
    assert ["Ваш персонаж, Bor, погибает." in notices(name) for name in ("Bor", "Cid")] == [True, False]


def test_with_no_deadline_a_warning_names_none(time):
    game = campaign().pace(None)
    notices("Bor"), notices(MASTER)
    game.master("correct", target="Bor", set={"misses": 2})
    for told in (notices("Bor"), notices(MASTER)):
        assert ("погибнет" in told, "Срок:" in told, "…" in told) == (True, False, False)


def test_the_master_s_notices_name_the_group(time):
    game = Timed(campaign_file(), "Arn Bor Cid Eik")
    notices(MASTER)
    game.do("Eik", "travel")
    time.passes(hours=48)
    game.away("Bor", 3)
    told = notices(MASTER)
    for start in ("Ravens: Ваш ход", "Foxes: Ваш ход", "Ravens: Bor"):
        assert start in told
    assert "Foxes: " not in notices("Eik")
