"""The two languages."""

import re
from dataclasses import asdict

import pytest

from vataga.gamefile.starter import starter_set
from vataga.render.marks import marks


def wording(starter):
    templates = [*starter.heroes.values(), *starter.enemies.values(), *starter.duellists.values()]
    ways = [way for leg in starter.legs for way in leg.ways]
    named = [*templates, *starter.races.values(), *starter.maps.values(), *starter.legs, *ways]
    return [
        *(one.name for one in named),
        *(way.obstacle.name for way in ways if way.obstacle),
        *(one.about for one in templates),
        *(leg.text for leg in starter.legs),
        *(skill for one in templates for skill in one.sheet.get("skills", ())),
        *(name for fight in starter.fights.values() for name in fight.enemies),
        *starter.shelf["items"],
        *starter.shelf["spells"],
        *starter.skills,
        *starter.hero_names,
        *starter.group_names,
        *starter.demo["fighters"],
        starter.demo["title"],
        starter.mission_title,
        starter.mission_pitch,
    ]


def test_russian_is_all_cyrillic():
    assert [text for text in wording(starter_set("ru")) if not text or re.search("[A-Za-z]", text)] == []


def test_english_has_no_cyrillic():
    assert re.findall("[А-яЁё]+", str(asdict(starter_set("en")))) == []


def test_every_name_differs_by_language():
    pairs = zip(wording(starter_set("ru")), wording(starter_set("en")), strict=True)
    assert [ru for ru, en in pairs if ru == en] == []


def test_what_the_rules_know_by_key_is_not_translated(starter):
    assert list(starter.races) == ["human", "light_elf", "dwarf", "orc"]
    assert starter.heroes["elf_archer"].sheet["race"] == "light_elf"
    assert starter.heroes["healer"].sheet["spells"][:2] == ["bolt", "heal"]


def test_heroes_and_enemies_get_distinct_two_letter_marks(starter):
    names = [*starter.hero_names, *(enemy.name for enemy in starter.enemies.values())]
    assert len(starter.hero_names) >= 20
    assert len(set(names)) == len(names)
    assert list(marks(names).values()) == [name[:2] for name in names]


def test_the_set_is_read_once():
    assert starter_set("ru") is starter_set("ru")


def test_there_is_no_third_language():
    with pytest.raises(KeyError, match="de"):
        starter_set("de")
