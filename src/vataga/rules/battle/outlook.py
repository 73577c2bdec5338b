"""What a fighter can weigh before he orders, from nothing but what his side sees."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from vataga.rules.battle.aiming import is_hostile, means_of, require_aim, require_means
from vataga.rules.battle.cells import Cell
from vataga.rules.battle.orders import require_turn
from vataga.rules.battle.routes import Route, Ways
from vataga.rules.battle.sight import is_known_to, watched_cells
from vataga.rules.battle.state import Battle, Fighter, Manner, other
from vataga.rules.refusal import Refusal, allowed


@dataclass(frozen=True, slots=True)
class Closed:
    """An attack on an enemy in sight that is not open to him."""

    manner: Manner
    spell: str | None
    target: str
    refusal: Refusal


@dataclass(frozen=True, slots=True)
class Outlook:
    ways: Mapping[Cell, Route]
    noticed: frozenset[Cell]  # Of those cells, where an enemy would notice him.
    threatened: frozenset[Cell]  # And where one could walk up and strike.
    closed: tuple[Closed, ...]


def outlook(battle: Battle, who: str | None) -> Outlook | None:
    fighter = battle.named(who)
    if fighter is None or not allowed(require_turn, battle, fighter):
        return None
    ways = Ways(battle, fighter).open()
    enemies = [enemy for enemy in battle.standing(other(fighter.side)) if enemy.seen]
    noticed = watched_cells(battle, enemies, battle.is_exposed(fighter))
    threatened = 0
    for enemy in enemies:
        for cell in _ends_of(battle, enemy, fighter):
            threatened |= battle.field.within_reach_of(cell)
    return Outlook(
        ways,
        frozenset(cell for cell in ways if noticed >> cell & 1),
        frozenset(cell for cell in ways if threatened >> cell & 1),
        tuple(closed for enemy in enemies for closed in _closed(battle, fighter, enemy, list(ways))),
    )


def _ends_of(battle: Battle, enemy: Fighter, fighter: Fighter) -> list[Cell]:
    if battle.book.settings.enemy_sheets == "looks":
        return [enemy.at]  # His speed is not known (B3).
    # Whom the enemy sees is not known either, so only his own friends are counted as in his way.
    friends = tuple(f for f in battle.fighters if f.side == enemy.side and is_known_to(f, fighter.side))
    return list(Ways(replace(battle, fighters=friends), enemy).open())


def _closed(battle: Battle, fighter: Fighter, enemy: Fighter, ends: list[Cell]) -> Iterator[Closed]:
    for manner, spell in means_of(fighter):
        if not is_hostile(battle, spell):
            continue
        if manner == "strike" and any(
            allowed(require_aim, battle, fighter, manner, None, enemy, c) for c in ends
        ):
            continue
        try:
            require_means(battle, fighter, manner, spell)
            require_aim(battle, fighter, manner, spell, enemy, fighter.at)
        except Refusal as refusal:
            yield Closed(manner, spell, enemy.name, refusal)
