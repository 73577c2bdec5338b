"""The moves of a duel that are open now, to one fighter or to the arbiter."""

from collections.abc import Iterator

from vataga.rules.duel import exchange, moves, ruling
from vataga.rules.duel.engine import require_turn
from vataga.rules.duel.state import MODES, WOUNDS, Counter, Duel, Duellist
from vataga.rules.refusal import allowed
from vataga.rules.step import Offer, Post


def offers(duel: Duel, who: str | None) -> Iterator[Offer]:
    fighter = duel.named(who)
    candidates = _fighters(duel, fighter) if fighter else _arbiters(duel) if who is None else ()
    return (offer for offer in candidates if allowed(require_turn, duel, fighter, offer.move))


def _fighters(duel: Duel, fighter: Duellist) -> Iterator[Offer]:
    who, thrust = fighter.name, duel.thrust
    skills = {"skill": (None, *fighter.skills)}
    yield Offer(moves.Attack, who, choices=skills, typed_rolls=() if duel.mode == "trusted" else ("roll",))
    if thrust:
        choices: dict[str, tuple[object, ...]] = {}
        if wounds := tuple(w for w in WOUNDS if allowed(exchange.wound_if_accepted, duel, thrust, w)):
            choices["wound"] = wounds
        choices["counter"] = (None, *(Counter(skill) for skill in skills["skill"]))
        yield Offer(moves.Accept, who, choices=choices)
        if thrust.roll:
            yield Offer(moves.Defend, who, choices=skills, typed_rolls=("roll",))
    yield Offer(moves.Pass, who, choices=skills)
    yield Offer(moves.Hurt, who, choices={"wound": WOUNDS[1:]})
    yield Offer(moves.Demand, who, choices={"mode": tuple(mode for mode in MODES if mode != fighter.wants)})
    yield Offer(moves.Yield, who)


def _arbiters(duel: Duel) -> Iterator[Offer]:
    if allowed(ruling.require_case, duel):
        concerned = ruling.require_case(duel)
        names = (concerned.name, duel.opponent(concerned).name)
        choices = {
            "target": names,
            "wound": (None, *WOUNDS),
            "falls": (False, True),
            "initiative": (None, *names),
        }
        yield Offer(moves.Rule, choices=choices, about=names)
    yield Offer(Post)
