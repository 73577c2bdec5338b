"""A duel as anyone at the table knows it."""

from collections.abc import Mapping
from dataclasses import dataclass

from vataga.rules.duel import blows, exchange
from vataga.rules.duel.events import Band, Fatigue
from vataga.rules.duel.state import Duel, Mode, Phase, Skill, Thrust, Wound
from vataga.rules.duel.strain import fatigue


@dataclass(frozen=True, slots=True)
class DuellistView:
    name: str
    wants: Mode
    skills: Mapping[str, Skill]
    turns: int
    strain: int
    fatigue: Fatigue
    wounds: tuple[Wound, ...]


@dataclass(frozen=True, slots=True)
class AttackView:
    attacker: str
    target: str
    skill: str | None
    power: int
    roll: int | None
    band: Band | None
    wound: Wound | None  # If it is accepted; once it is answered, as proposed. None on trust.


@dataclass(frozen=True, slots=True)
class LastBlow:
    target: str
    wound: Wound
    decisive: bool


@dataclass(frozen=True, slots=True)
class DuelView:
    mode: Mode
    phase: Phase
    moment: str
    turn: str | None
    winner: str | None
    attack: AttackView | None
    last: LastBlow | None
    fighters: tuple[DuellistView, ...]

    @property
    def awaited(self) -> tuple[str, ...]:
        return (self.turn,) if self.turn else ()


def view(duel: Duel) -> DuelView:
    names, last = [fighter.name for fighter in duel.fighters], duel.last
    return DuelView(
        mode=duel.mode,
        phase=duel.phase,
        moment=duel.moment,
        turn=None if duel.turn is None else names[duel.turn],
        winner=None if duel.winner is None else names[duel.winner],
        attack=_attack(duel, duel.thrust) if duel.thrust else None,
        last=LastBlow(names[last.target], last.wound, last.decisive) if last else None,
        fighters=tuple(
            DuellistView(
                f.name, f.wants, f.skills, f.turns, f.strain, fatigue(duel.book.settings, f.strain), f.wounds
            )
            for f in duel.fighters
        ),
    )


def _attack(duel: Duel, thrust: Thrust) -> AttackView:
    roll = thrust.roll
    accepted = exchange.wound_if_accepted(duel, thrust) if roll else None
    return AttackView(
        attacker=duel.fighters[thrust.attacker].name,
        target=duel.fighters[thrust.target].name,
        skill=thrust.skill,
        power=thrust.power,
        roll=roll.value if roll else None,
        band=blows.band_of(duel.book.settings, roll.value) if roll else None,
        wound=duel.proposal.wound if duel.proposal else accepted,
    )
