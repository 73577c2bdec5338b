"""One fighter's order, from the checks to the deed (B6 to B17)."""

from vataga.rules import hands
from vataga.rules.battle import silence
from vataga.rules.battle.aiming import is_hostile, require_aim, require_means
from vataga.rules.battle.blows import declare
from vataga.rules.battle.cells import STEPS, Cell, label
from vataga.rules.battle.events import Equipped, Halted, Improvised, Pleaded, Waited, Watched
from vataga.rules.battle.loot import known_loot, pick_up, require_loot
from vataga.rules.battle.moves import (
    Cast,
    Equip,
    Flee,
    Improvise,
    Order,
    PickUp,
    Shoot,
    Strike,
    Surrender,
    Wait,
    Walk,
    Watch,
)
from vataga.rules.battle.routes import Route, Ways
from vataga.rules.battle.sight import friends_of, is_known_to, witnesses_of
from vataga.rules.battle.state import SIDES, Battle, Fighter, Intent, Manner, Plea, other
from vataga.rules.battle.walking import cut_short, walk
from vataga.rules.copying import changed
from vataga.rules.refusal import Refusal, Why, allowed
from vataga.rules.step import Chronicle


def require_turn(battle: Battle, fighter: Fighter) -> None:
    if battle.is_over:
        raise Refusal(Why.BATTLE_OVER)
    if fighter.left:
        raise Refusal(Why.HAS_LEFT, who=fighter.name)
    if not fighter.stands:
        raise Refusal(Why.UNCONSCIOUS, who=fighter.name)
    if fighter.side != battle.phase:
        raise Refusal(Why.OTHER_SIDES_PHASE, who=fighter.name)
    if fighter.ordered:
        raise Refusal(Why.ALREADY_ACTED, who=fighter.name)


def carry_out(battle: Battle, fighter: Fighter, order: Order, chronicle: Chronicle) -> Battle:
    require_turn(battle, fighter)
    chronicle.heard_by = ("master", *SIDES)
    meant = _route(battle, fighter, order)
    named = _require_deed(battle, fighter, order, meant[-1] if meant else fighter.at)

    route, stopped_by = cut_short(battle, fighter, meant)
    lost = stopped_by is not None and not allowed(
        _require_deed, battle, fighter, order, route[-1] if route else fighter.at
    )
    fighter = changed(silence.note_order(fighter, order, chronicle), ordered=True)
    after = walk(battle, fighter, route, chronicle) if route else battle.with_fighter(fighter)
    fighter = after.fighters[fighter.id]
    if stopped_by:
        chronicle.tell(Halted(fighter.name, stopped_by.name, lost), *friends_of(fighter))
    if not lost:
        after = _do_deed(battle, after, fighter, order, chronicle)
    # His words tell of the order as he meant it, so even one that is lost would name a hidden friend.
    names_hidden_friend = named is not None and not is_known_to(after.fighters[named], other(fighter.side))
    if names_hidden_friend or not after.fighters[fighter.id].seen:
        chronicle.heard_by = friends_of(fighter)
    return after


def _manner(order: Strike | Shoot | Cast | Watch) -> tuple[Manner, str | None]:
    match order:
        case Strike():
            return "strike", None
        case Shoot():
            return "shoot", None
        case Cast():
            return "cast", order.spell
        case Watch():
            return order.manner, order.spell


def _route(battle: Battle, fighter: Fighter, order: Order) -> Route:
    if not order.path and order.to in (None, fighter.at):
        return ()
    if isinstance(order, Shoot | Cast | Watch) and _manner(order)[0] != "strike":
        raise Refusal(Why.CANNOT_MOVE)
    return Ways(battle, fighter).ordered(order)


def _require_deed(battle: Battle, fighter: Fighter, order: Order, stands_on: Cell) -> int | None:
    """Judged by the battle as it was when the order was given. Gives the fighter whom the deed names."""
    match order:
        case Strike() | Shoot() | Cast():
            manner, spell = _manner(order)
            require_means(battle, fighter, manner, spell)
            if order.target is None:
                raise Refusal(Why.NO_TARGET)
            return require_aim(battle, fighter, manner, spell, battle.named(order.target), stands_on).id
        case Watch():
            require_means(battle, fighter, order.manner, order.spell)
            if not is_hostile(battle, order.spell):
                raise Refusal(Why.WATCH_WITH_ALLY_SPELL)
        case Equip():
            hands.equip(battle.book, fighter.sheet, order.items)
        case PickUp():
            return require_loot(battle, known_loot(battle, fighter.side), order.item, stands_on).owner
        case Flee():
            require_edge(battle, stands_on)
    return None


def require_edge(battle: Battle, cell: Cell) -> None:
    if all(cell + step in battle.field.signs for step in STEPS):
        raise Refusal(Why.NOT_AT_THE_EDGE, cell=label(cell))


def _do_deed(before: Battle, battle: Battle, fighter: Fighter, order: Order, chronicle: Chronicle) -> Battle:
    match order:
        case Strike() | Shoot() | Cast():
            target = next(f for f in battle.fighters if f.name == order.target)
            return declare(battle, fighter, Intent(*_manner(order), target.id, order.roll), target, chronicle)
        case Watch():
            chronicle.tell(Watched(fighter.name, order.manner, order.spell), *witnesses_of(fighter))
            return battle.with_fighter(changed(fighter, intent=Intent(*_manner(order), None, order.roll)))
        case Equip():
            chronicle.tell(Equipped(fighter.name, order.items), *witnesses_of(fighter))
            sheet = hands.equip(battle.book, fighter.sheet, order.items)
            return battle.with_fighter(fighter.with_sheet(battle.book, sheet))
        case PickUp():
            loot = require_loot(battle, known_loot(before, fighter.side), order.item, fighter.at)
            return pick_up(battle, fighter, loot, chronicle)
        case Improvise():
            chronicle.tell(Improvised(fighter.name), *witnesses_of(fighter))
            return battle.with_fighter(changed(fighter, asks="improvise"))
        case Flee() | Surrender():
            plea: Plea = "flee" if isinstance(order, Flee) else "surrender"
            chronicle.tell(Pleaded(fighter.name, plea), *witnesses_of(fighter))
            return battle.with_fighter(changed(fighter, asks=plea))
        case Walk() | Wait():
            if not fighter.trail and not silence.is_standing_still(order):
                chronicle.tell(Waited(fighter.name), *witnesses_of(fighter))
            return battle
    raise NotImplementedError(order)  # Or a new order would pass for waiting.
