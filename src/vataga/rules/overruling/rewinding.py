"""Taking moves back. Each audience is told only of the moves, changes and rolls that it knew of."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from vataga.rules.campaign.state import Group
from vataga.rules.overruling import facts
from vataga.rules.overruling.events import Amended, Rewound, UndoneRoll
from vataga.rules.refusal import Refusal, Why
from vataga.rules.step import Audience, Chronicle, Event, Step, roll_of
from vataga.rules.table import Table, audiences_of


@dataclass(frozen=True)
class Knowledge:
    """What an audience knew of the moves that are undone."""

    moves: Sequence[Sequence[Event]]  # The events of each that it was told of.
    heard_the_first: bool


Known = Mapping[Audience, Knowledge]


def require_count(count: int, standing: int) -> None:
    """Moves already undone do not count, nor do the rewinds that undid them."""
    if not 1 <= count <= standing:
        raise Refusal(Why.BAD_COUNT, most=standing)


def crosses_a_seal(now: Table, then: Table) -> bool:
    return isinstance(now, Group) and isinstance(then, Group) and now.seals != then.seals


def may_be_called_off(now: Table) -> bool:
    """While two groups fight, their histories are in step as far back as the start of the battle."""
    return isinstance(now, Group) and bool(now.rival and now.running_battle)


def require_within_reach(now: Table, then: Table, first_undone: Table) -> None:
    """Any further, and the two groups' tables would have to go back by different counts."""
    is_call_off = may_be_called_off(now) and not crosses_a_seal(now, first_undone)
    if crosses_a_seal(now, then) and not is_call_off:
        raise Refusal(Why.CLASH_SEALED)


def known_of(steps: Sequence[Step[Table]]) -> Known:
    audiences = audiences_of(steps[0].state)
    return {
        by: Knowledge(
            [step.told_to(by) for step in steps if by in step.heard_by or step.told_to(by)],
            by in steps[0].heard_by,
        )
        for by in audiences
    }


def rewind(now: Table, then: Table, known: Known, *, amended_to: Table | None = None) -> Step[Table]:
    chronicle = Chronicle()
    for audience in audiences_of(now):
        moves, changes = known[audience].moves, facts.changes(now, amended_to or then, audience)
        if moves or changes:
            rolls = tuple(roll for events in moves for roll in map(_undone_roll, events) if roll)
            chronicle.tell(Amended(changes) if amended_to else Rewound(len(moves), changes, rolls), audience)
            if known[audience].heard_the_first:  # The master's reason speaks of that move.
                chronicle.heard_by += (audience,)
    return chronicle.step(then)


def _undone_roll(event: Event) -> UndoneRoll | None:
    roll = roll_of(event)
    return UndoneRoll(getattr(event, "who", None), roll.value, roll.typed) if roll else None
