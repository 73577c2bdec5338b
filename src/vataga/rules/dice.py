"""Dice as the engines see them. Where the faces come from is the caller's business."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal

Purpose = Literal[
    "strike", "shoot", "cast", "wound", "encounter", "heal", "skill", "harm", "attack", "defence", "free",
    "secret",
]  # fmt: skip
# Which end of the die the roller hopes for. Wounds and encounters are tables, with no better end.
LUCKY_END: dict[Purpose, Literal["low", "high"]] = {
    **dict.fromkeys(("strike", "shoot", "cast", "heal", "skill"), "low"),
    **dict.fromkeys(("harm", "attack", "defence"), "high"),
}


@dataclass(frozen=True, slots=True)
class Die:
    sides: int
    count: int = 1

    @property
    def faces(self) -> range:
        return range(self.count, self.count * self.sides + 1)

    def __str__(self) -> str:
        return f"{self.count if self.count > 1 else ''}d{self.sides}"


D100 = Die(100)


@dataclass(frozen=True, slots=True)
class Roll:
    value: int
    typed: bool = False  # Thrown elsewhere, say on a forum.


@dataclass(frozen=True, slots=True)
class Throw:
    """A line of the record: one die of ours, or a typed total."""

    die: Die
    purpose: Purpose
    who: str
    roll: Roll


class Dice:
    """The dice of one move. `source` gives a face for a number of sides."""

    def __init__(self, source: Callable[[int], int], typed: Iterable[int] = ()) -> None:
        self._source = source
        self._typed = deque(typed)
        self.record: list[Throw] = []

    @property
    def has_typed(self) -> bool:
        return bool(self._typed)

    def roll(self, die: Die, purpose: Purpose, who: str, typed: int | None = None) -> Roll:
        """Called at the moment a roll takes effect, so that none exists ahead of its time."""
        if typed is None and self._typed:
            typed = self._typed.popleft()
        if typed is not None:
            roll = Roll(typed, typed=True)
            self.record.append(Throw(die, purpose, who, roll))
            return roll
        faces = [self._source(die.sides) for _ in range(die.count)]
        self.record += [Throw(Die(die.sides), purpose, who, Roll(face)) for face in faces]
        return Roll(sum(faces))
