from dataclasses import dataclass

from vataga.rules.duel.state import Skill
from vataga.rules.step import Event

Value = bool | int | str | tuple[str, ...] | Skill | None


@dataclass(frozen=True, slots=True)
class Change:
    who: str | None  # None for the table itself.
    key: str
    skill: str | None  # Which, if the key is `skills`.
    before: Value
    after: Value


@dataclass(frozen=True, slots=True)
class UndoneRoll:
    who: str | None
    value: int
    typed: bool = False


@dataclass(frozen=True, slots=True)
class Corrected(Event):
    changes: tuple[Change, ...]


@dataclass(frozen=True, slots=True)
class Rewound(Event):
    count: int  # Of the moves that this audience knew of.
    changes: tuple[Change, ...]
    rolls: tuple[UndoneRoll, ...]


@dataclass(frozen=True, slots=True)
class Amended(Event):
    changes: tuple[Change, ...]  # Once the later moves have been played again.


@dataclass(frozen=True, slots=True)
class Revised(Event):
    settings: tuple[Change, ...]
    things: tuple[Change, ...]  # And spells. `who` is the name of each.
    changes: tuple[Change, ...]  # What had to be put away.
