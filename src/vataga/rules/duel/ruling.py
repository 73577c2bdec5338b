"""The arbiter's word (D11)."""

from dataclasses import replace

from vataga.rules.dice import Dice
from vataga.rules.duel import exchange, strain
from vataga.rules.duel.events import Injured, Ruled
from vataga.rules.duel.moves import Rule
from vataga.rules.duel.state import Duel, Duellist
from vataga.rules.refusal import Refusal, Why
from vataga.rules.step import Chronicle


def require_case(duel: Duel) -> Duellist:
    """Gives whom a ruling is about unless it names another: the one struck, or who just posted."""
    if duel.thrust and duel.proposal:
        return duel.fighters[duel.thrust.target]
    if duel.passed_by is not None and duel.mode == "arbiter":
        return duel.fighters[duel.passed_by]
    raise Refusal(Why.NOTHING_TO_RULE)


def duellist(duel: Duel, name: str | None) -> Duellist:
    fighter = duel.named(name)
    if fighter is None:
        raise Refusal(Why.UNKNOWN_CHARACTER, name=name or "")
    return fighter


def rule(duel: Duel, move: Rule, dice: Dice, chronicle: Chronicle) -> Duel:
    concerned = require_case(duel)
    target = concerned if move.target is None else duellist(duel, move.target)
    thrust, proposal, wound = duel.thrust, duel.proposal, move.wound
    chronicle.tell(Ruled(dict(move.wounds), dict(move.strain), move.initiative))
    if thrust and proposal:
        if wound and target is concerned:
            proposal, wound = replace(proposal, wound=wound), None
        duel = exchange.land(duel, thrust, proposal, chronicle)
    if wound not in (None, "none"):
        chronicle.tell(Injured(target.name, wound))
        duel = strain.take_wound(duel, duel.fighters[target.id], wound, chronicle)
    for name, wounds in move.wounds.items():
        duel = strain.set_wounds(duel, duellist(duel, name), wounds, chronicle)
    for name, value in move.strain.items():
        duel = strain.strained(duel, duellist(duel, name), value, chronicle)
    if move.initiative is not None:
        duel = replace(duel, turn=duellist(duel, move.initiative).id)

    if move.falls:
        duel = strain.end(duel, duel.opponent(target), "felled", chronicle)
    else:
        duel = strain.judge_collapse(replace(duel, passed_by=None), chronicle)
    return exchange.counter_attack(
        duel, concerned.id, proposal.counter if proposal else None, dice, chronicle
    )
