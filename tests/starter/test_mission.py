"""The mission's road and its set fights."""

from collections import Counter

import pytest

from tests.starter.games import group_of, opened, set_fight
from vataga.gamefile.library import play
from vataga.gamefile.starter import starter_set

FIGHTS = {
    "wolves": {"Wolf": 6},
    "bog_beast": {"Bog beast": 1},
    "garrison": {"Bandit": 3, "Poacher": 2},
    "gang": {"Chief": 1, "Bandit": 2, "Poacher": 2, "Hexer": 1},
}


def test_the_days_of_each_way(starter):
    days = [[way.days for way in leg.ways] for leg in starter.legs]
    assert days == [[30], [60, 30], [30, 30, 30], [30, 15], [12]]


def test_who_is_in_each_fight():
    fights = starter_set("en").fights
    found = {key: Counter(name.rstrip(" 123456") for name in fight.enemies) for key, fight in fights.items()}
    assert found == FIGHTS


def test_a_legs_text_agrees_with_its_data(starter):
    for leg in starter.legs:
        facts = [str(way.days) for way in leg.ways]
        obstacles = [way.obstacle for way in leg.ways if way.obstacle]
        for obstacle in obstacles:
            facts += [f"{obstacle.risk}%", *obstacle.skills]
            facts += [str(harm) for harm in (obstacle.damage, obstacle.delay) if harm]
        fights = [starter.fights[one.fight] for one in (*leg.ways, *obstacles) if one.fight]
        facts += [starter.maps[fight.map].name for fight in fights]
        assert [fact for fact in facts if fact not in leg.text] == []


@pytest.mark.parametrize("key", FIGHTS)
def test_a_set_fight_reads_as_a_battle(starter, key):
    battle = opened(set_fight(starter, key))
    assert len(battle.fighters) == 5 + sum(FIGHTS[key].values())


@pytest.mark.parametrize("key", FIGHTS)
def test_a_set_fight_starts_in_a_campaign(starter, key):
    fight, members, group = starter.fights[key], group_of(starter), starter.group_names[0]
    ground, leader = starter.maps[fight.map], starter.hero_names[0]
    battle = {
        "do": "battle",
        "side": fight.side,
        "map": list(ground.rows),
        "at": dict(zip(members, ground.starts[fight.side], strict=False)),
        "enemies": fight.enemies,
    }
    moves = [{"who": name, "do": "post", "text": "…"} for name in members]
    moves += [{"who": leader, "do": "travel"}, {"do": "close_turn"}, battle]
    groups = {group: {"leader": leader, "members": members}}
    result = play({"kind": "campaign", **starter.shelf, "groups": groups, "moves": moves}, seed=1)
    assert result["refused"] is None
    assert result["state"]["groups"][group]["phase"] == "battle"
