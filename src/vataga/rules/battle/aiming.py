"""Whom a fighter may strike, shoot or cast at (B11 to B15, B18, B19)."""

from vataga.rules.battle.cells import Cell, label, steps_between
from vataga.rules.battle.sight import last_glimpse
from vataga.rules.battle.state import Battle, Fighter, Manner, other
from vataga.rules.book import HEAL, Book
from vataga.rules.character import require_spell
from vataga.rules.copying import changed
from vataga.rules.refusal import Refusal, Why, allowed

Means = tuple[Manner, str | None]  # With the spell, if it is cast.


def is_hostile(battle: Battle, spell: str | None) -> bool:
    return spell is None or battle.book.spell(spell).target == "enemy"


def has_ranged_weapon(book: Book, wields: tuple[str, ...]) -> bool:
    return "ranged" in [book.items[name].kind for name in wields]


def require_means(battle: Battle, fighter: Fighter, manner: Manner, spell: str | None) -> None:
    if manner == "shoot" and not has_ranged_weapon(battle.book, fighter.sheet.wields):
        raise Refusal(Why.NO_RANGED_WEAPON, who=fighter.name)
    if spell is not None:
        require_spell(fighter.sheet, spell)
        if spell == HEAL:
            raise Refusal(Why.NOT_IN_BATTLE)


def means_of(fighter: Fighter) -> list[Means]:
    """All that he might attack or bless with, whether or not `require_means` allows it now."""
    return [("strike", None), ("shoot", None), *(("cast", spell) for spell in fighter.sheet.spells)]


def open_means(battle: Battle, fighter: Fighter) -> list[Means]:
    return [one for one in means_of(fighter) if allowed(require_means, battle, fighter, *one)]


def means_when_engaged(battle: Battle, fighter: Fighter) -> list[Means]:
    """B14."""
    return open_means(battle, fighter) if fighter.sheet.shoots_point_blank else [("strike", None)]


def means_in_a_standoff(battle: Battle, fighter: Fighter, target: Fighter) -> list[Means]:
    """In round after round in which nobody moves, so without B15."""
    target = changed(target, trail=())
    battle = battle.with_fighter(target)
    means = open_means(battle, fighter)
    return [one for one in means if allowed(require_aim, battle, fighter, *one, target, fighter.at)]


def require_aim(
    battle: Battle,
    fighter: Fighter,
    manner: Manner,
    spell: str | None,
    target: Fighter | None,
    stands_on: Cell,
) -> Fighter:
    # First, and with no name in it: a guess must not tell a hidden enemy from nobody (B19).
    if target is None or not (target.side == fighter.side or _may_be_named(target, manner)):
        raise Refusal(Why.UNSEEN_TARGET)
    hostile = is_hostile(battle, spell)
    if hostile == (target.side == fighter.side):
        raise Refusal(Why.NOT_AN_ENEMY if hostile else Why.NOT_AN_ALLY, target=target.name)
    if target.left:
        raise Refusal(Why.HAS_LEFT, who=target.name)
    if not target.stands:
        raise Refusal(Why.TARGET_DOWN, target=target.name)
    if manner == "strike":
        if not battle.field.reaches(stands_on, target.at):
            raise Refusal(Why.OUT_OF_REACH, target=target.name, cell=label(stands_on))
        return target
    _require_room(battle, fighter, target)
    if hostile:
        in_sight = last_glimpse(battle, fighter, target) is not None
    else:
        in_sight = battle.field.has_line(fighter.at, target.at)
    if not in_sight:
        raise Refusal(Why.NO_LINE_OF_SIGHT, who=fighter.name, target=target.name)
    return target


def _may_be_named(enemy: Fighter, manner: Manner) -> bool:
    return enemy.seen if manner == "strike" else enemy.noticed


def _require_room(battle: Battle, fighter: Fighter, target: Fighter) -> None:
    """B14, and its exception for enemies who have all just walked up (B15)."""
    if fighter.sheet.shoots_point_blank:
        return
    beside = [e for e in battle.standing(other(fighter.side)) if battle.field.reaches(fighter.at, e.at)]
    if beside and not (target in beside and all(enemy.trail for enemy in beside)):
        in_the_way = next((enemy for enemy in beside if not enemy.trail), beside[0])
        raise Refusal(Why.ENGAGED, enemy=in_the_way.name)


def watch_target(battle: Battle, watcher: Fighter, manner: Manner, spell: str | None) -> Fighter | None:
    """B16: the nearest enemy whom he may attack, and on a tie the one listed first."""

    def distance(enemy: Fighter) -> int:
        glimpse = last_glimpse(battle, watcher, enemy)
        return steps_between(watcher.at, enemy.at if glimpse is None else glimpse)

    enemies = battle.standing(other(watcher.side))
    open_to_him = [e for e in enemies if allowed(require_aim, battle, watcher, manner, spell, e, watcher.at)]
    return min(open_to_him, key=distance, default=None)
