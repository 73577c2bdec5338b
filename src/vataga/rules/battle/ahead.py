"""A defender's order that is written before his phase."""

from dataclasses import replace

from vataga.rules.battle import orders
from vataga.rules.battle.moves import Order
from vataga.rules.battle.state import Battle
from vataga.rules.refusal import Refusal, Why
from vataga.rules.step import Chronicle, Move


def foreseen(battle: Battle | None, who: str | None) -> Battle | None:
    """His phase, as it would open if no attacker did anything more. None if he cannot order ahead."""
    fighter = battle.named(who) if battle and battle.phase == "attackers" else None
    is_waiting = fighter is not None and fighter.side == "defenders" and fighter.stands
    return replace(battle, phase="defenders") if battle and is_waiting else None


def moment_meant(written_at: str) -> str:
    """The defenders' phase of the same round."""
    return written_at.replace("attackers", "defenders")


def require_order(battle: Battle | None, move: Move) -> None:
    """Judged as any order is, by what his side sees. What it would come to is not told."""
    then = foreseen(battle, move.who)
    fighter = then.named(move.who) if then else None
    if then is None or fighter is None or not isinstance(move, Order):
        raise Refusal(Why.NOT_AHEAD)
    orders.carry_out(then, fighter, move, Chronicle())
