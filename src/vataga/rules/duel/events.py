"""What can happen in a duel. Nothing in one is hidden."""

from dataclasses import dataclass
from typing import Literal

from vataga.rules.dice import Roll
from vataga.rules.duel.state import Mode, Wound
from vataga.rules.step import Event

Band = Literal["fumble", "failure", "middling", "success", "critical"]
Fatigue = Literal["fresh", "tired", "spent", "collapsed"]
Ending = Literal["collapse", "yield", "felled"]


@dataclass(frozen=True, slots=True)
class Used:
    skill: str
    power: int


@dataclass(frozen=True, slots=True)
class DuelBegan(Event):
    challenger: str
    opponent: str
    mode: Mode


@dataclass(frozen=True, slots=True)
class Attacked(Event):
    who: str
    used: Used | None
    roll: Roll | None
    band: Band | None


@dataclass(frozen=True, slots=True)
class Accepted(Event):
    who: str


@dataclass(frozen=True, slots=True)
class Defended(Event):
    who: str
    used: Used | None
    against: Used | None
    roll: Roll
    attack_roll: int
    gap: int


@dataclass(frozen=True, slots=True)
class Proposed(Event):
    target: str
    wound: Wound
    counter_waits: bool


@dataclass(frozen=True, slots=True)
class Landed(Event):
    target: str
    wound: Wound
    decisive: bool


@dataclass(frozen=True, slots=True)
class Stumbled(Event):
    who: str


@dataclass(frozen=True, slots=True)
class CounterDropped(Event):
    who: str


@dataclass(frozen=True, slots=True)
class Passed(Event):
    who: str
    used: Used | None


@dataclass(frozen=True, slots=True)
class Injured(Event):
    who: str
    wound: Wound


@dataclass(frozen=True, slots=True)
class Demanded(Event):
    who: str
    wants: Mode
    mode: Mode


@dataclass(frozen=True, slots=True)
class Ruled(Event):
    wounds: dict[str, tuple[Wound, ...]]
    strain: dict[str, int]
    initiative: str | None


@dataclass(frozen=True, slots=True)
class Wearied(Event):
    who: str
    fatigue: Fatigue
    strain: int


@dataclass(frozen=True, slots=True)
class DuelEnded(Event):
    winner: str | None
    loser: str | None
    how: Ending
