"""A round at the desk: what is entered by default, and what waits for the master."""

import pytest

from tests.site.desk.forum import DUEL, MONSTERS, ROAD, STRIKE, Desk, post, tag, typed_rolls
from tests.site.games import Stored, account, everything_stored
from tests.site.web.forms import signed_in
from vataga.games.models import Roll

INFERRED = "Фёкла долго щурилась на тот берег, а потом выстрелила в орка и тихо выругалась."


def test_nothing_is_applied_until_it_is_confirmed_and_then_once(desk):
    before = everything_stored()["Entry"]
    desk.paste(post("Брумгар", STRIKE), post("Фёкла", "Брумгар написал(а):\nИду на С2, бью орка.\n\nЖду."))
    assert desk.orders == ["Удар → Орк (C2) · бросок 47", "Выжидать"]
    assert "<mark>Иду на С2, бью орка</mark>" in desk.page.text
    assert desk.page.text.count('class="stroke aim"') == 1
    assert everything_stored()["Entry"] == before
    mark = desk.shown["mark"]
    assert (desk.confirm().rows, desk.fighters("at")[:2]) == ([], ["A1", "C2"])
    length = desk.game.story().length
    assert desk.confirm(mark=mark, then="end_phase").page.status_code == 422
    assert desk.game.story().length == length


def test_a_nickname_is_asked_once_and_old_posts_are_skipped(desk):
    page = [post("Сыч", "Жду."), post("fekla", "Жду."), post("Игорь", "Раунд 1.\nОрк: 90/90\nБрумгар: жду")]
    assert {case for case, _ in desk.paste(*page[:2]).cases} == {"nobodys"}
    desk.paste(post("Игорь", "Ваш ход."))
    desk.confirm({0: {"who": "=Брумгар"}, 1: {"who": "=Фёкла"}, 2: {"who": "-"}})
    desk.paste(MONSTERS).confirm()
    desk.paste(*page, post("сыч", "Иду на B2"))
    assert (
        desk.said == "1 новый пост. Пропущено как уже вставленное: 2. Отложено, потому что писал не игрок: 1."
    )
    assert [row.proposal.moves for row in desk.rows] == [[{"who": "Брумгар", "do": "move", "to": "B2"}]]


def test_a_guess_at_the_author_takes_one_tap(desk):
    assert desk.paste(post("Сыч", STRIKE)).cases == [("nobodys", "keep")]
    assert desk.press(f"who-{desk.rows[0].id}", "=Брумгар").cases == [("order", "enter")]


def test_an_order_that_is_inferred_from_the_story_is_a_suggestion(desk):
    desk.paste(post("Фёкла", INFERRED), post("Брумгар", "Жду"))
    assert desk.cases == [("order unsure", "keep"), ("order", "enter")]
    assert (desk.rows[0].proposal.moves[0]["target"], bool(desk.rows[0].notes)) == ("Орк", True)
    assert desk.confirm().game.state()["awaited"] == ["Фёкла"]
    assert desk.choose(0, "enter").confirm().game.state()["phase"] == "defenders"


@pytest.mark.parametrize("story", ["", "Брумгар смотрел на закат и думал о доме, о матери и о яблонях.\n"])
def test_a_post_with_a_roll_and_no_order_waits(desk, story):
    desk.paste(post("Брумгар", story + tag(12)), post("Фёкла", "Жду")).confirm()
    assert [row.proposal.needs_an_answer for row in desk.rows] == [True]
    desk.pick(0, "Удар → Орк").confirm().paste(MONSTERS).confirm()
    assert typed_rolls() == [("Брумгар", 12)]


def test_his_step_does_not_pass_over_a_post_that_waits_for_him(desk):
    desk.paste(post("Фёкла", INFERRED), post("Брумгар", "Жду")).confirm(then="end_phase")
    assert "Фёкла" in desk.page.context["trouble"].message
    assert desk.game.state()["awaited"] == ["Фёкла", "Брумгар"]
    assert desk.choose(0, "keep").confirm().game.state()["phase"] == "defenders"


def test_an_order_is_not_refused_for_what_a_waiting_post_may_change(desk):
    desk.paste(post("Сыч", "Иду на C2"), post("Фёкла", "Иду на A2"))
    assert desk.cases == [("nobodys", "keep"), ("illegal held_up", "keep")]
    assert desk.save({0: {"who": "=Брумгар"}}).cases == [("order", "enter")] * 2


def test_in_a_duel_no_post_is_played_before_one_that_waits(master):
    desk = Desk(Stored(DUEL)).paste(post("Сыч", "Атакую."), post("Сайна", "Защищаюсь."))
    assert (desk.cases, desk.rows[1].reply) == ([("nobodys", "keep"), ("early", "keep")], None)


def test_an_illegal_order_gets_a_reply_that_names_the_rule_and_hides_the_hidden(desk):
    desk.paste(post("Брумгар", "Иду на F1"), post("Фёкла", "Заявка: стреляю в тень.", 9001))
    first, second = (row.reply.text for row in desk.rows)
    assert first.startswith("Брумгар (пост №")
    assert "B9 «Перемещение»" in first
    desk.confirm()
    assert (desk.fighters("at")[:2], desk.game.state()["awaited"]) == (["A1", "A2"], ["Фёкла", "Брумгар"])
    desk.paste(post("Фёкла", "Заявка: стреляю в лень.", 9002))
    assert desk.rows[-1].reply.text == second.replace("9001", "9002").replace("тень", "лень")


def test_what_is_unread_stays_until_he_fixes_it(desk):
    desk.paste(post("Фёкла", f"Стреляю. {tag(5)}"), post("Брумгар", "Иду на Б2"))
    assert desk.confirm().cases == [("unread", "keep")] * 2
    assert desk.pick(0, "Выстрел → Разб").save({1: {"at": "в2"}}).orders == [
        "Выстрел → Разбойник · бросок 5",
        "Идти (B2)",
    ]
    desk.save({0: {"order": "", "words": "стреляю в орка", "roll": "7"}})
    assert desk.orders[0] == "Выстрел → Орк · бросок 7"
    assert "не клетка" in desk.save({1: {"at": "??"}}).page.text


@pytest.mark.parametrize(("text", "cell"), [("Иду на C1", "C1"), ("Жду", "C2")])
def test_a_target_that_he_picks_keeps_the_post_s_cell_or_finds_the_nearest(desk, text, cell):
    assert desk.paste(post("Брумгар", text)).pick(0, "Удар → Орк").save().orders == [f"Удар → Орк ({cell})"]


def test_a_defender_waits_for_his_phase_and_a_second_order_is_refused(desk):
    desk.press("side", "both").paste(post("Орк", "Жду"), post("Брумгар", "Жду"), post("Брумгар", "Иду на B2"))
    assert desk.choose(1, "enter").cases == [("early", "keep"), ("order", "enter"), ("illegal", "words")]
    desk.confirm().paste(*(post(name, "Жду") for name in ("Фёкла", "Разбойник", "Тень")))
    assert (desk.confirm({2: {"who": "=Разбойник"}}).game.state()["round"], desk.cases) == (2, [])


def test_a_rival_s_post_goes_to_his_own_desk_and_a_post_with_no_order_is_no_miss(master):
    game = Stored(ROAD)
    Desk(game, 1).paste(post("Лис", "Идём дальше")).confirm()
    desk = Desk(game).paste(
        post("Торин", f"Привал. {tag(40)}"), post("Вера", "Зевает."), post("Лис", "Молчу.")
    )
    assert "«Вяз»: 1" in desk.said
    desk.confirm(then="close_turn", text="Месяц у костра.")
    group = game.state()["groups"]["Ясень"]
    assert (group["day"], group["encounter"], group["members"]["Вера"]["misses"]) == (30, "nothing", 0)
    assert Desk(game, 1).cases == [("no_order", "words")]


def test_no_roll_of_ours_is_shown_ahead_of_its_time(master):
    desk = Desk(Stored(DUEL)).paste(post("Ратша", "Атакую."), post("Сайна", "Защищаюсь."))
    assert (desk.cases, desk.rows[0].outcome) == ([("order", "enter"), ("early", "keep")], [])
    assert not Roll.objects.exists()


def test_the_desk_is_the_master_s_and_pasted_text_stays_text(desk):
    desk.paste(post("<b>Сыч", "Брумгар ждёт & <i>точка"))
    assert "<b>Сыч" not in desk.page.text.replace("<b>&lt;b&gt;Сыч", "")
    desk.game.seat("Фёкла")
    player = signed_in(account("Фёкла"))
    answers = player.get(desk.url), player.post(desk.url, {"paste": "", "posts": "x"})
    assert [one.status_code for one in answers] == [404] * 2
    assert desk.paste(post("Фёкла", "Жду")).cases[-1] == ("illegal", "keep")


def test_a_numbered_button_under_a_post_is_no_part_of_it(desk):
    desk.paste(post("Фёкла", "Жду.").replace("Профиль ЛС Цитировать", "Цитировать Сообщение 7"))
    assert desk.rows[0].proposal.clipping.text == "Жду."
