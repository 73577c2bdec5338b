"""How the last two fighters of a battle would trade blows."""

from typing import NamedTuple

from vataga.odds.exchange import Striker
from vataga.rules.battle import blows
from vataga.rules.battle.aiming import Means, means_in_a_standoff, means_when_engaged
from vataga.rules.battle.field import ANY_WAY
from vataga.rules.battle.state import Battle, Fighter, Manner
from vataga.rules.book import BOLT
from vataga.rules.numbers import Numbers
from vataga.rules.settings import Settings


class Attack(NamedTuple):
    who: str
    manner: Manner | None  # None if he cannot get at the other.
    damage: int
    striker: Striker


def harm(settings: Settings, manner: Manner, attacker: Numbers, target: Numbers) -> int:
    """A hundred rounds' worth."""
    damage = blows.damage(settings, manner, BOLT, attacker) or 0
    return blows.chance(settings, manner, attacker, target) * damage


def attacks(battle: Battle, one: Fighter, other: Fighter) -> tuple[Attack, Attack]:
    """From where they stand if both can attack from there, and otherwise hand to hand, if there is a way."""
    ours = _harmful(means_in_a_standoff(battle, one, other))
    theirs = _harmful(means_in_a_standoff(battle, other, one))
    if not (ours and theirs) and _can_meet(battle, one, other):
        ours, theirs = _harmful(means_when_engaged(battle, one)), _harmful(means_when_engaged(battle, other))
    return _best(battle, ours, one, other), _best(battle, theirs, other, one)


def _harmful(means: list[Means]) -> list[Manner]:
    return [manner for manner, spell in means if spell in (None, BOLT)]


def _can_meet(battle: Battle, one: Fighter, other: Fighter) -> bool:
    field = battle.field
    return bool(field.strike_zone(one.at, ANY_WAY) & field.within_steps(other.at, ANY_WAY))


def _best(battle: Battle, manners: list[Manner], fighter: Fighter, target: Fighter) -> Attack:
    settings, his, theirs = battle.book.settings, fighter.in_play, target.in_play
    manner = max(manners, key=lambda manner: harm(settings, manner, his, theirs), default=None)
    damage = (manner and blows.damage(settings, manner, BOLT, his)) or 0
    if manner is None or not damage:
        return Attack(fighter.name, manner, 0, Striker(0, 0))
    hits = -(-target.sheet.health // damage)
    return Attack(fighter.name, manner, damage, Striker(blows.chance(settings, manner, his, theirs), hits))
