"""A die that the master throws for his own ends, at any table and at any time."""

from dataclasses import dataclass

from vataga.rules.dice import D100, Dice, Die, Roll
from vataga.rules.step import Chronicle, Event, Move, Step
from vataga.rules.table import Table, audiences_of


@dataclass(frozen=True, slots=True, kw_only=True)
class FreeRoll(Move):
    die: Die = D100
    secret: bool = False
    roll: int | None = None


@dataclass(frozen=True, slots=True)
class FreelyRolled(Event):
    die: Die
    roll: Roll
    secret: bool


def throw(table: Table, move: FreeRoll, dice: Dice) -> Step[Table]:
    chronicle = Chronicle("master") if move.secret else Chronicle(*audiences_of(table))
    roll = dice.roll(move.die, "secret" if move.secret else "free", "", move.roll)
    chronicle.tell(FreelyRolled(move.die, roll, move.secret))
    return chronicle.step(table)
