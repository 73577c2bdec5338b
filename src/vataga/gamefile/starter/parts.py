"""What the starter set gives its callers, in one language."""

from dataclasses import dataclass
from typing import Any

from vataga.rules.battle.state import Side
from vataga.rules.numbers import Number, Numbers


@dataclass(frozen=True)
class Creation:
    start: Numbers
    points: int
    most_points: dict[Number, int]
    skill_points: int
    most_on_a_skill: int
    spells_at_mind: dict[int, int]  # The least mind, and how many spells it gives.


@dataclass(frozen=True)
class Race:
    name: str
    bonus: dict[Number, int]


@dataclass(frozen=True)
class Template:
    name: str
    about: str
    sheet: dict[str, Any]  # As in a game file, without `side` or `at`.


@dataclass(frozen=True)
class StarterMap:
    name: str
    rows: tuple[str, ...]
    starts: dict[Side, tuple[str, ...]]  # Cell labels, best first.


@dataclass(frozen=True)
class Fight:
    map: str  # A key of `StarterSet.maps`.
    side: Side  # The group's.
    enemies: dict[str, dict[str, Any]]  # As in a campaign's `battle` move: sheets with `at`, by name.


@dataclass(frozen=True)
class Obstacle:
    """`damage`, `delay` and `fight` are the harm that a failure risks."""

    name: str
    skills: tuple[str, ...]
    risk: int
    damage: int
    delay: int  # Days.
    fight: str | None  # A key of `StarterSet.fights`.


@dataclass(frozen=True)
class Way:
    name: str
    days: int
    obstacle: Obstacle | None
    fight: str | None  # A key of `StarterSet.fights`.


@dataclass(frozen=True)
class Leg:
    name: str
    text: str  # For the master.
    ways: tuple[Way, ...]  # A group takes one of them.


@dataclass(frozen=True)
class StarterSet:
    creation: Creation
    races: dict[str, Race]
    shelf: dict[str, Any]  # `items` and `spells`, as in a game file.
    skills: tuple[str, ...]
    heroes: dict[str, Template]  # The first five make a sound group.
    enemies: dict[str, Template]
    duellists: dict[str, Template]
    maps: dict[str, StarterMap]
    hero_names: tuple[str, ...]
    group_names: tuple[str, ...]
    mission_title: str
    mission_pitch: str  # For the players.
    legs: tuple[Leg, ...]
    fights: dict[str, Fight]
    demo: dict[str, Any]  # A whole game file, with no moves.
