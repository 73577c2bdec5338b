"""Heroes, enemies and duellists."""

import pytest

from tests.starter.games import member, opened
from vataga.rules import points
from vataga.rules.character import numbers_in_play
from vataga.rules.numbers import NUMBERS, Numbers

# Strength, agility, mind; life; speed; attack and defence, each melee, ranged, magic. With race and gear.
HEROES = {
    "guard": ((24, 10, 10), 50, 4, (35, 10, 10), (31, 25, 15)),
    "reaver": ((30, 10, 10), 50, 4, (45, 10, 10), (15, 20, 5)),
    "scout": ((25, 10, 10), 50, 6, (40, 10, 10), (20, 15, 10)),
    "archer": ((17, 40, 10), 46, 4, (10, 40, 10), (10, 10, 10)),
    "mage": ((17, 10, 40), 46, 4, (10, 10, 40), (10, 10, 10)),
    "elf_archer": ((10, 40, 10), 40, 4, (10, 45, 10), (15, 10, 10)),
    "healer": ((21, 10, 34), 50, 4, (10, 10, 35), (15, 20, 10)),
}
ENEMIES = {
    "wolf": ((12, 10, 4), 20, 6, (15, 0, 0), (10, 15, 5)),
    "bandit": ((16, 12, 8), 40, 4, (20, 10, 0), (15, 10, 10)),
    "poacher": ((10, 26, 8), 35, 4, (10, 25, 0), (10, 15, 10)),
    "hexer": ((8, 10, 28), 35, 3, (5, 0, 25), (10, 10, 25)),
    "chief": ((24, 14, 12), 70, 4, (30, 10, 0), (25, 20, 15)),
    "bog_beast": ((35, 6, 4), 200, 3, (25, 0, 0), (15, 20, 5)),
}


@pytest.mark.parametrize(("kind", "table"), [("heroes", HEROES), ("enemies", ENEMIES)])
def test_numbers_in_play_equal_the_table(starter, kind, table):
    in_play = {key: numbers_in_play(*member(starter, one)) for key, one in getattr(starter, kind).items()}
    assert in_play == {
        key: Numbers(*body, *attack, *defence, life, speed)
        for key, (body, life, speed, attack, defence) in table.items()
    }


@pytest.mark.parametrize("key", HEROES)
def test_a_hero_is_built_by_the_creation_rules(starter, key):
    rules = starter.creation
    book, hero = member(starter, starter.heroes[key])
    born = rules.start.plus(starter.races[hero.race].bonus)

    spent = 0
    for number in NUMBERS:
        within_cap = range(0, rules.most_points[number] + 1, 5 if number == "speed" else 1)
        prices = {born[number] + points.gain(book.settings, number, paid): paid for paid in within_cap}
        assert hero.numbers[number] in prices, number
        spent += prices[hero.numbers[number]]
    assert spent == rules.points == 60

    assert sum(hero.skills.values()) == rules.skill_points == 100
    assert max(hero.skills.values()) <= rules.most_on_a_skill == 60
    earned = [count for mind, count in rules.spells_at_mind.items() if hero.numbers.mind >= mind]
    assert len(hero.spells) == max(earned, default=0)


def test_the_first_five_have_every_skill_and_a_healer(starter):
    sheets = [hero.sheet for hero in starter.heroes.values()][:5]
    best = {skill: max(sheet["skills"].get(skill, 0) for sheet in sheets) for skill in starter.skills}
    needed = {s for leg in starter.legs for way in leg.ways if way.obstacle for s in way.obstacle.skills}
    assert min(best.values()) >= 30
    assert min(best[skill] for skill in needed) >= 40
    assert any("heal" in sheet.get("spells", ()) for sheet in sheets)


def test_duellists_read_as_a_duel_and_span_the_powers(starter):
    first, *others = starter.duellists.values()
    skills = []
    for rival in others:
        duel = opened({"kind": "duel", "fighters": {one.name: one.sheet for one in (first, rival)}})
        skills += [skill for fighter in duel.fighters for skill in fighter.skills.values()]
    assert len(others) == 3
    assert {skill.power for skill in skills} == set(range(1, 11))
    assert {skill.defence for skill in skills} == {True, False}
