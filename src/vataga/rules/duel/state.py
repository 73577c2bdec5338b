"""A duel at one moment."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

from vataga.rules.book import Book
from vataga.rules.dice import Roll
from vataga.rules.step import put

Mode = Literal["trusted", "dice", "arbiter"]
Wound = Literal["none", "light", "medium", "heavy"]
Phase = Literal["attack", "answer", "ruling", "over"]
MODES: tuple[Mode, ...] = ("trusted", "dice", "arbiter")  # From lax to strict.
WOUNDS: tuple[Wound, ...] = ("none", "light", "medium", "heavy")  # A wound's place is its strain (D4).


@dataclass(frozen=True, slots=True)
class Skill:
    power: int
    cost: int = 0
    defence: bool = False


@dataclass(frozen=True, slots=True)
class Duellist:
    id: int  # His place in the duel's list, which survives renaming.
    name: str
    wants: Mode
    skills: Mapping[str, Skill]
    turns: int = 0
    strain: int = 0
    wounds: tuple[Wound, ...] = ()


@dataclass(frozen=True, slots=True)
class Thrust:
    """An attack that is not yet settled."""

    attacker: int
    target: int
    skill: str | None
    power: int
    mode: Mode  # As it was when the attack was made (D1).
    roll: Roll | None


@dataclass(frozen=True, slots=True)
class Counter:
    """A counter-attack written in the same post as an accept (D3)."""

    skill: str | None = None
    roll: int | None = None


@dataclass(frozen=True, slots=True)
class Outcome:
    """What an answered attack comes to. Before an arbiter it is only a proposal (D11)."""

    wound: Wound
    initiative: int
    counter: Counter | None = None


@dataclass(frozen=True, slots=True)
class Settled:
    target: int
    wound: Wound
    decisive: bool


@dataclass(frozen=True, slots=True)
class Duel:
    book: Book
    fighters: tuple[Duellist, ...]
    phase: Phase = "attack"
    turn: int | None = 0
    thrust: Thrust | None = None
    proposal: Outcome | None = None
    last: Settled | None = None
    passed_by: int | None = None  # Who has just posted with no attack, so that the arbiter may step in.
    winner: int | None = None

    @property
    def wished_mode(self) -> Mode:
        return max((fighter.wants for fighter in self.fighters), key=MODES.index)

    @property
    def mode(self) -> Mode:
        return self.thrust.mode if self.thrust else self.wished_mode

    @property
    def moment(self) -> str:
        return f"{sum(fighter.turns for fighter in self.fighters)}-{self.phase}"

    def named(self, name: str | None) -> Duellist | None:
        return next((fighter for fighter in self.fighters if fighter.name == name), None)

    def opponent(self, fighter: Duellist) -> Duellist:
        return self.fighters[1 - fighter.id]

    def with_fighter(self, fighter: Duellist) -> "Duel":
        return replace(self, fighters=put(self.fighters, fighter.id, fighter))
