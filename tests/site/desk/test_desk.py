from datetime import UTC, datetime

import pytest
import time_machine

from tests.site.desk.forum import Desk, post, tag
from tests.site.games import Stored, account, everything_stored
from tests.site.pages.forms import signed_in
from vataga.tables.models import Game, Roll
from vataga.tables.reports import copying

FIGHT = {
    "kind": "battle",
    "items": {"лук": {"kind": "ranged", "hands": 2}},
    "map": "......\n.....*",
    "fighters": {
        "Фёкла": {"side": "attackers", "at": "A1", "wields": ["лук"], "life": 90},
        "Брумгар": {"side": "attackers", "at": "A2", "life": 90},
        "Орк": {"side": "defenders", "at": "D2", "life": 90},
        "Разбойник": {"side": "defenders", "at": "F1", "life": 90},
        "Тень": {"side": "defenders", "at": "F2"},
    },
}
ROAD = {
    "kind": "campaign",
    "groups": {
        "Ясень": {"leader": "Торин", "members": {"Торин": {}, "Вера": {}}},
        "Вяз": {"leader": "Лис", "members": {"Лис": {}}},
    },
}
STRIKE = f"Брумгар сплюнул.\nИду на С2, бью орка. {tag(47)}"
MONSTERS = "Орк: жду\nРазбойник: жду\nТень: жду"


@pytest.fixture
def desk(master):
    return Desk(Stored(FIGHT))


def fighters(desk, key):
    return [one[key] for one in desk.game.state()["fighters"].values()]


def typed_rolls():
    return list(Roll.objects.filter(is_typed=True, entry__undone_by=None).values_list("who", "value"))


def test_nothing_is_applied_until_it_is_confirmed_and_then_once(desk):
    before = everything_stored()["Entry"]
    desk.paste(
        post("Сыч", STRIKE), post("fekla_88", "Сыч написал(а):\nИду на С2, бью орка.\n\nФёкла молчит. Жду.")
    )
    assert desk.orders == ["Удар → Орк (C2) · бросок 47", "Выжидать"]
    assert "<mark>Иду на С2, бью орка</mark>" in desk.page.text
    assert desk.page.text.count('class="stroke aim"') == 1
    assert everything_stored()["Entry"] == before
    mark = desk.page.context["desk"].mark
    assert (desk.confirm().rows, fighters(desk, "at")[:2]) == ([], ["A1", "C2"])
    length = desk.game.story().length
    assert desk.send({"mark": mark, "then": '{"do": "end_phase"}'}).page.status_code == 422
    assert desk.game.story().length == length


def test_a_nickname_is_asked_once_and_old_posts_are_skipped(desk):
    page = [post("Сыч", "Жду."), post("fekla", "Жду."), post("Игорь", "Раунд 1.\nОрк: 90/90\nБрумгар: жду")]
    assert {case for case, _ in desk.paste(*page[:2]).cases} == {"nobodys"}
    desk.paste(post("Игорь", "Ваш ход."))
    desk.confirm({0: {"who": "=Брумгар"}, 1: {"who": "=Фёкла"}, 2: {"who": "-"}})
    desk.paste(MONSTERS).confirm()
    desk.paste(*(one.replace("2026-03-12", "Вчера") for one in page), post("сыч", "Иду на B2"))
    assert (
        desk.said == "1 новый пост. Пропущено как уже вставленное: 2. Отложено, потому что писал не игрок: 1."
    )
    assert [row.proposal.moves for row in desk.rows] == [[{"who": "Брумгар", "do": "move", "to": "B2"}]]


def test_an_illegal_order_gets_a_reply_that_names_the_rule_and_hides_the_hidden(desk):
    desk.paste(post("Брумгар", "Иду на F1"), post("Фёкла", "Стреляю в тень."))
    first, second = (row.reply for row in desk.rows)
    assert "Брумгар, к сожалению" in first
    assert "B9 «Перемещение»" in first
    desk.confirm()
    assert (fighters(desk, "at")[:2], desk.game.state()["awaited"]) == (["A1", "A2"], ["Фёкла", "Брумгар"])
    assert desk.page.context["replies"] == [first, second]
    copying.mark_copied(desk.game.visit(), 0, "", [desk.game.game.tables.get().head_id])
    desk.paste(post("Фёкла", "Стреляю в лень."))
    assert desk.page.context["replies"] == []
    assert desk.rows[0].reply == second.replace("тень", "лень")


def test_what_is_unread_stays_until_he_fixes_it(desk):
    desk.paste(post("Фёкла", f"Стреляю. {tag(5)}"), post("Брумгар", "Иду на Б2"))
    assert desk.confirm().cases == [("unread", "keep")] * 2
    shot = next(one.value for one in desk.rows[0].options if one.title.startswith("Выстрел → Разб"))
    fixes = {0: {"order": shot}, 1: {"at": "в2"}}
    assert desk.preview(fixes).orders == ["Выстрел → Разбойник · бросок 5", "Идти (B2)"]
    assert desk.preview({0: {"words": "стреляю в орка", "roll": "7"}}).orders == ["Выстрел → Орк · бросок 7"]
    assert "не клетка" in desk.preview({1: {"at": "??"}}).page.text


def test_rolls_are_pasted_apart_and_a_second_throw_serves_nobody(desk):
    desk.paste(post("Брумгар", f"на удар {tag(90)}"), post("Брумгар", tag(1)), paste="rolls")
    assert desk.confirm().cases == [("roll", "keep")] * 2
    desk.paste(post("Брумгар", "Иду на C2, бью орка"), post("Фёкла", "Жду")).paste(MONSTERS).confirm()
    assert (typed_rolls(), desk.rows) == ([("Брумгар", 90)], [])


def test_an_edit_is_shown_beside_its_first_form_and_keeps_the_first_roll(desk):
    desk.paste(post("Брумгар", STRIKE, 14)).paste(post("Брумгар", f"Иду на C1, бью орка. {tag(2)}", 14))
    assert desk.orders == ["Удар → Орк (C1) · бросок 47"]
    assert "Как было" in desk.page.text
    assert desk.preview({0: {"anew": "on"}}).orders == ["Удар → Орк (C1) · бросок 2"]


@pytest.mark.parametrize(("fix", "roll"), [({}, 47), ({"anew": "on"}, 2)])
def test_an_edit_of_an_entered_post_changes_nothing_unless_he_plays_it_again(desk, fix, roll):
    desk.paste(post("Брумгар", STRIKE, 14), post("Фёкла", "Жду")).paste(MONSTERS).confirm()
    desk.paste(post("Брумгар", f"Иду на C1, бью орка. {tag(2)}", 14))
    assert desk.cases == [("edit", "aside")]
    desk.confirm({0: fix}, amend=desk.rows[0].id)
    assert (fighters(desk, "at")[1], typed_rolls(), desk.rows) == ("C1", [("Брумгар", roll)], [])


def test_a_defender_waits_for_his_phase_and_a_second_order_is_not_the_next_round_s(desk):
    desk.paste(post("Орк", "Жду"), post("Брумгар", "Жду"), post("Брумгар", "Иду на B2"))
    assert desk.cases == [("early", "keep"), ("order", "enter"), ("illegal", "words")]
    desk.confirm().paste(
        post("Фёкла", "Жду"), post("Разбойник", "Жду"), post("Тень", "Жду"), post("Фёкла", "На B1")
    )
    assert desk.cases[-1] == ("early", "keep")
    assert (desk.confirm().game.state()["round"], desk.cases) == (2, [("order", "enter")])


def test_the_same_bare_words_are_not_taken_twice_unasked(desk):
    desk.paste("Брумгар ждёт.").paste("Брумгар ждёт.").confirm(then='{"do": "end_phase"}')
    desk.paste(MONSTERS).confirm().paste("Брумгар ждёт.")
    assert desk.cases == [("repeat", "aside")]
    desk.confirm({0: {"order": "enter"}})
    assert desk.game.state()["awaited"] == ["Фёкла"]


def test_a_rival_s_post_goes_to_his_own_desk_and_a_post_with_no_order_is_no_miss(master):
    game = Stored(ROAD)
    Desk(game, 1).paste(post("Лис", "Идём дальше")).confirm()
    desk = Desk(game).paste(
        post("Торин", f"Привал. {tag(40)}"), post("Вера", "Зевает."), post("Лис", "Молчу.")
    )
    assert "«Вяз»: 1" in desk.said
    desk.confirm(then='{"do": "close_turn"}', text="Месяц у костра.")
    group = game.state()["groups"]["Ясень"]
    assert (group["day"], group["encounter"], group["members"]["Вера"]["misses"]) == (30, "nothing", 0)
    assert Desk(game, 1).cases == [("no_order", "words")]


def test_a_late_post_waits_for_his_word(master):
    with time_machine.travel(datetime(2026, 3, 10, 12, tzinfo=UTC)):
        game = Stored(ROAD | {"deadline": "48h"})
        Game.objects.update(is_on_forum=True)
        game.master("post", group="Ясень", text="Жду заявок.")
        desk = Desk(game).paste(
            post("Торин", "Идём.", day="2026-03-11"),
            post("Вера", "Жду."),
            post("Торин", "Передаю лидерство Вере"),
        )
        assert desk.cases == [("order", "enter"), ("late", "keep"), ("late", "keep")]
        desk.confirm({1: {"order": "words"}, 2: {"order": "aside"}})
        assert (game.state()["groups"]["Ясень"]["leader"], desk.rows) == ("Торин", [])


def test_no_roll_of_ours_is_shown_ahead_of_its_time(master):
    duel = {"kind": "duel", "fighters": {"Ратша": {"wants": "dice"}, "Сайна": {}}}
    desk = Desk(Stored(duel)).paste(post("Ратша", "Атакую."), post("Сайна", "Защищаюсь."))
    assert (desk.cases, desk.rows[0].outcome) == ([("order", "enter"), ("early", "keep")], [])
    assert not Roll.objects.exists()


def test_the_desk_is_the_master_s_and_pasted_text_stays_text(desk):
    desk.paste(post("<b>Сыч", "Брумгар ждёт & <i>точка"))
    assert "<b>Сыч" not in desk.page.text.replace("<b>&lt;b&gt;Сыч", "")
    desk.game.seat("Фёкла")
    player = signed_in(account("Фёкла"))
    assert [
        player.get(desk.url).status_code,
        player.post(desk.url, {"paste": "", "posts": "x"}).status_code,
    ] == [404] * 2
    desk.paste(post("Фёкла", "Жду"))
    assert desk.cases[-1] == ("illegal", "keep")
