"""Orders in words under a master's own system."""

import pytest

from tests.site.rulesets.systems import own
from vataga.gamefile.games import read_game
from vataga.gamefile.source import from_data
from vataga.readers.orders.reader import order_reader_of

POOL = {"attacks": {"strike": {"hits": "(might)d6cs>=5 >= 1", "damage": "roll"}}}
STRIKE = {"do": "strike", "target": "Тролль"}
FIREBALL = {"do": "cast", "spell": "огненный шар", "target": "Тролль"}


def read(text, system=None, *, is_post=False, **sheet):
    fighters = {"Ведьма": own.WITCH | {"side": "attackers"} | sheet, "Тролль": {"side": "defenders"}}
    file = {
        "kind": "battle",
        "system": own.SYSTEM | (system or {}),
        "spells": own.SPELLS | {"ледяная стрела": {"target": "enemy", "damage": "d4"}},
        "items": {"лук": {"kind": "ranged", "hands": 2}},
        "fighters": fighters,
    }
    state = read_game(from_data(file)).openings[0].state
    return order_reader_of("battle").read(state, "Ведьма", text, is_post=is_post)


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("подхожу к троллю и бью его", STRIKE),
        ("бью тролля 14", STRIKE | {"roll": 14}),
        ("бью тролля, 1d20: 14", STRIKE | {"roll": 14}),
        ("бью тролля, d20: 14", STRIKE | {"roll": 14}),
        ("кастую огненный шар в тролля, 3d6: 11", FIREBALL | {"roll": 11}),
        ("огненный шар в тролля", FIREBALL),
        ("использую стойку", {"do": "cast", "spell": "стойка", "target": "Ведьма"}),
        ("жду", {"do": "wait"}),
    ],
)
def test_an_order_has_his_spells_and_his_dice(text, move):
    assert read(text).moves == [move]


@pytest.mark.parametrize("is_post", [False, True])
@pytest.mark.parametrize(
    "text",
    [
        "Бросаю огненный шар в тролля",
        "Швыряю в тролля огненный шар",
        "Запускаю огненным шаром в тролля",
        "Насылаю на тролля свой огненный шар",
        "Кидаю шар в тролля",
    ],
)
def test_a_spell_may_be_thrown(text, is_post):
    reading = read(text, is_post=is_post)
    assert (reading.moves, reading.is_sure) == ([FIREBALL], True)


def test_a_spell_that_is_thrown_in_the_story_is_only_suggested():
    reading = read("Ведьма прищурилась и метнула в тролля огненный шар.", is_post=True)
    assert (reading.moves, reading.is_sure) == ([FIREBALL], False)


@pytest.mark.parametrize(
    "text",
    ["Бросаю взгляд на огненный шар", "Не бросаю огненный шар в тролля", "Тролль бросил огненный шар"],
)
def test_not_every_throw_near_a_spell_casts_it(text):
    assert read(text, is_post=True).moves == []


def test_an_arrow_is_a_spell_only_from_one_who_holds_no_bow():
    text, spells = "Пускаю стрелу в тролля", ["ледяная стрела"]
    assert read(text, spells=spells).moves == [FIREBALL | {"spell": "ледяная стрела"}]
    assert read(text, spells=spells, wields=["лук"]).moves == [STRIKE | {"do": "shoot"}]
    assert read("Пускаю ледяную стрелу в тролля", spells=spells, wields=["лук"]).moves[0]["do"] == "cast"


@pytest.mark.parametrize("text", ["бью тролля 47", "бью тролля, 3d6: 11", "огненный шар в тролля, 1d20: 14"])
def test_a_roll_of_other_dice_is_a_fault(text):
    assert (bool(read(text).faults), read(text).moves) == (True, [])


def test_a_pool_takes_its_successes_and_never_a_sum():
    assert read("бью тролля, выпало 0", POOL).moves == [STRIKE | {"roll": 0}]
    assert read("бью тролля, 3d6: 11", POOL).faults


def test_points_go_to_a_stat_by_its_name():
    groups = {"Отряд": {"leader": "Ведьма", "members": {"Ведьма": {"points": 4}}}}
    file = {"kind": "campaign", "system": own.SYSTEM, "groups": groups}
    state = read_game(from_data(file)).openings[0].state
    reading = order_reader_of("campaign").read(state, "Ведьма", "мощь +2", is_post=False)
    assert reading.moves == [{"do": "spend", "points": {"might": 4}}]
