"""A character is renamed while posts are on their way into the game."""

from datetime import timedelta

import pytest

from tests.site.desk.forum import MONSTERS, ROAD, Desk, post
from tests.site.games import Stored

SHOT = "Стреляю в орка"


@pytest.fixture
def desk(clock, desk):
    clock.shift(timedelta(minutes=5))
    desk.clock = clock
    return desk


def rename(desk, old, new, **keys):
    desk.clock.shift(timedelta(minutes=5))
    desk.game.master("correct", target=old, set={"name": new}, **keys)
    desk.clock.shift(timedelta(minutes=5))
    return desk.reload()


def aims(desk):
    return [(move["who"], move.get("target")) for row in desk.rows for move in row.proposal.moves]


def test_waiting_orders_follow_their_target_and_their_fighter(desk):
    desk.paste(post("Фёкла", SHOT), post("Брумгар", "Иду на С2, бью орка")).paste("Орк: бью Брумгара")
    rename(desk, "Орк", "Грызло")
    assert desk.cases == [("order", "enter")] * 3
    assert aims(desk) == [("Фёкла", "Грызло"), ("Брумгар", "Грызло"), ("Грызло", "Брумгар")]
    assert desk.confirm().rows == []


def test_what_the_master_has_chosen_follows_too(desk):
    desk.paste(post("Сыч", "Кто-то натягивает тетиву.")).save({0: {"who": "=Фёкла"}})
    desk.pick(0, "Выстрел → Орк").save()
    rename(rename(desk, "Орк", "Грызло"), "Фёкла", "Агафья")
    assert (desk.cases, aims(desk)) == ([("order", "enter")], [("Агафья", "Грызло")])


def test_a_story_is_still_its_renamed_writers(desk):
    desk.paste(post("Сыч", "Брумгар подошёл к орку и ударил его.")).save({0: {"who": "=Брумгар"}})
    (before,) = desk.rows[0].proposal.moves
    assert rename(desk, "Брумгар", "Ульф").rows[0].proposal.moves == [before | {"who": "Ульф"}]


def test_a_player_who_has_not_heard_of_the_new_name_is_understood_for_the_rest_of_the_round(desk):
    rename(desk, "Орк", "Грызло").paste(post("Фёкла", SHOT), post("Брумгар", "Жду"))
    assert aims(desk)[0] == ("Фёкла", "Грызло")
    desk.paste(MONSTERS.replace("Орк", "Грызло")).confirm().clock.shift(timedelta(hours=1))
    assert desk.paste(post("Фёкла", f"Заявка: {SHOT}")).cases == [("illegal", "words")]


def test_a_name_that_has_passed_to_another_is_asked_about(desk):
    desk.paste(post("Фёкла", SHOT))
    rename(rename(desk, "Орк", "Грызло"), "Разбойник", "Орк")
    assert desk.cases == [("unread", "keep")]
    assert aims(desk.choose(0, "aside").confirm().paste(post("Фёкла", f"Заявка: {SHOT}"))) == [
        ("Фёкла", "Орк")
    ]


def test_a_former_name_does_not_tell_of_a_hidden_enemy(desk):
    rename(desk, "Тень", "Морок").paste(post("Фёкла", "Заявка: стреляю в тень"))
    assert (desk.cases, aims(desk)) == ([("illegal", "words")], [("Фёкла", "тень")])


def test_an_edit_after_the_rename_is_compared_with_the_order_as_it_was_played(desk):
    at = "2027-01-01 12:05:30"
    desk.paste(post("Сыч", SHOT, 900, at)).confirm({0: {"who": "=Фёкла"}})
    rename(rename(desk, "Фёкла", "Агафья"), "Разбойник", "Клык")
    played = desk.paste(post("Сыч", "Стреляю в Клыка", 900, at)).rows[0].played
    assert played.amended == {"who": "Фёкла", "do": "shoot", "target": "Разбойник"}


def test_on_the_road(clock, master):
    desk = Desk(Stored(ROAD))
    desk.clock = clock
    desk.paste(post("Вера", "Голосую за Торина"))
    (before,) = desk.rows[0].proposal.moves
    (after,) = rename(desk, "Торин", "Балин", group="Ясень").rows[0].proposal.moves
    assert after == {key: "Балин" if value == "Торин" else value for key, value in before.items()} != before
