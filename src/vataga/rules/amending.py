"""Playing moves again after the master has amended an earlier one, each with the rolls that it had."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from vataga.rules import game, scenes
from vataga.rules.battle.moves import EndPhase, Order
from vataga.rules.battle.state import SIDES
from vataga.rules.dice import Dice, Die, Purpose, Roll, Throw
from vataga.rules.refusal import Refusal, Why
from vataga.rules.step import Move, Step
from vataga.rules.table import Table

Stage = tuple[int, int]  # A battle's round and phase.
_ATTACKS: tuple[Purpose, ...] = ("strike", "shoot", "cast")


@dataclass(frozen=True)
class Past:
    move: Move
    before: Table
    after: Table
    throws: Sequence[Throw]


class KeptDice(Dice):
    """Gives each character the roll that he had, and asks `fresh` for any that nobody had."""

    def __init__(self, kept: list[Throw], fresh: Dice) -> None:
        self._kept, self.fresh = kept, fresh
        self.record = fresh.record
        self.recalled: list[Throw] = []

    def roll(self, die: Die, purpose: Purpose, who: str, typed: int | None = None) -> Roll:
        # A blow that becomes a shot is still his one attack of the round.
        purposes = _ATTACKS if purpose in _ATTACKS else (purpose,)
        his = [
            throw
            for throw in self._kept
            if (throw.who, throw.die.sides) == (who, die.sides) and throw.purpose in purposes
        ]
        his = his[: 1 if his and his[0].roll.typed else die.count]
        for throw in his:
            self._kept.remove(throw)
        if not his or typed is not None or self.fresh.has_typed:
            return self.fresh.roll(die, purpose, who, typed)
        self.recalled += his
        return Roll(sum(throw.roll.value for throw in his), his[0].roll.typed)


@dataclass(frozen=True)
class Again:
    number: int | None  # Its place among the past moves. None for a phase that had to be ended.
    before: Table
    result: Step[Table] | Refusal
    dice: KeptDice


def play_again(
    tables: Sequence[Table], place: int, past: Sequence[Past], fresh: Callable[[int | None], Dice]
) -> Iterator[Again]:
    """`past` begins with the amended move. One that is now illegal is dropped, and the rest go on."""
    tables = list(tables)
    tables[place] = past[0].before
    # A round's dice are thrown by whichever move ends it, and that may now be another.
    of_rounds: dict[tuple[str, int], list[Throw]] = {}
    for one in past:
        if stage := _stage(one.before):
            of_rounds.setdefault((scenes.battle_name(one.before), stage[0]), []).extend(one.throws)

    def play(number: int | None, move: Move, own: Sequence[Throw] = ()) -> Again:
        before, stage = tables[place], _stage(tables[place])
        kept = of_rounds.get((scenes.battle_name(before), stage[0]), []) if stage else list(own)
        dice = KeptDice(kept, fresh(number))
        try:
            if (
                number is not None
                and isinstance(move, Order | EndPhase)
                and stage
                and stage != _stage(past[number].before)
            ):
                raise Refusal(Why.PHASE_PASSED)
            step = game.play(tables, place, move, dice)
        except Refusal as refusal:
            return Again(number, before, refusal, dice)
        tables[place] = step.state
        return Again(number, before, step, dice)

    for number, one in enumerate(past):
        yield play(number, one.move, one.throws)
        # Without this, one dropped order would leave its phase open, and make every later order illegal.
        if isinstance(one.move, Order | EndPhase) and (was := _stage(one.before)):
            reached = _stage(one.after) or (was[0] + 1, 0)
            while (now := _stage(tables[place])) and was <= now < reached:
                yield play(None, EndPhase())


def _stage(table: Table) -> Stage | None:
    battle = scenes.battle_at(table)
    return (battle.round, (*SIDES, "master").index(battle.phase)) if battle and not battle.is_over else None
