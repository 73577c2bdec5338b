"""The moves of a battle that are open now, to one fighter or to the master."""

from collections.abc import Iterator

from vataga.rules import hands
from vataga.rules.battle import blows, mastering, moves
from vataga.rules.battle.aiming import is_hostile, open_means, require_aim
from vataga.rules.battle.cells import Cell
from vataga.rules.battle.field import SIGNS
from vataga.rules.battle.loot import known_loot, require_loot
from vataga.rules.battle.orders import require_edge, require_turn
from vataga.rules.battle.routes import Ways
from vataga.rules.battle.state import SIDES, Battle, Fighter, Manner
from vataga.rules.refusal import allowed
from vataga.rules.step import Move, Offer, Post

_ATTACKS: dict[Manner, type[Move]] = {"strike": moves.Strike, "shoot": moves.Shoot, "cast": moves.Cast}


def offers(battle: Battle, who: str | None) -> Iterator[Offer]:
    fighter = battle.named(who)
    if who is None:
        if not battle.is_over:
            yield from _masters(battle)
    elif fighter is None:
        return
    elif allowed(require_turn, battle, fighter):
        yield from _orders(battle, fighter)
    elif battle.is_over and fighter.sheet.is_down:
        yield Offer(moves.RollWound, who, typed_rolls=("roll",))
    yield Offer(Post, who)


def _masters(battle: Battle) -> Iterator[Offer]:
    for fighter in battle.fighters:
        if allowed(mastering.require_plea, battle, fighter.name):
            yield Offer(moves.Release, fixed={"target": fighter.name})
    yield Offer(moves.EndPhase, typed_rolls=() if battle.phase == "attackers" else ("rolls",))
    names = tuple(f.name for f in battle.fighters if f.stands and len(f.effects) < mastering.MOST_EFFECTS)
    yield Offer(moves.Affect, choices={"target": names})
    yield Offer(moves.Reinforce)
    yield Offer(moves.Reshape, choices={"sign": SIGNS})
    yield Offer(moves.EndBattle, choices={"winner": (None, *SIDES)})


def _orders(battle: Battle, fighter: Fighter) -> Iterator[Offer]:
    who, ends = fighter.name, tuple(Ways(battle, fighter).open())

    def going_to(cells: tuple[Cell, ...]) -> tuple[object, ...]:
        return tuple(None if cell == fighter.at else cell for cell in cells)

    means = open_means(battle, fighter)
    for manner, spell in means:
        for target in battle.fighters:
            stands = ends if manner == "strike" else ends[:1]
            cells = tuple(
                c for c in stands if allowed(require_aim, battle, fighter, manner, spell, target, c)
            )
            if cells:
                yield _attack(battle, fighter, manner, spell, target, going_to(cells))
    if ends[1:]:
        yield Offer(moves.Walk, who, choices={"to": ends[1:]})
    for manner, spell in means:
        if is_hostile(battle, spell):
            held = {"manner": manner, "spell": spell} if spell else {"manner": manner}
            yield Offer(
                moves.Watch, who, held, {"to": going_to(ends)} if manner == "strike" else {}, ("roll",)
            )
    known = known_loot(battle, fighter.side)
    for item in dict.fromkeys(loot.item for loot in known):
        if cells := tuple(cell for cell in ends if allowed(require_loot, battle, known, item, cell)):
            yield Offer(moves.PickUp, who, {"item": item}, {"to": going_to(cells)})
    if handfuls := hands.ways_to_hold(battle.book, fighter.sheet):
        yield Offer(moves.Equip, who, choices={"items": tuple(handfuls), "to": going_to(ends)})
    yield Offer(moves.Wait, who)
    yield Offer(moves.Improvise, who, choices={"to": going_to(ends)})
    if edges := tuple(cell for cell in ends if allowed(require_edge, battle, cell)):
        yield Offer(moves.Flee, who, choices={"to": going_to(edges)})
    yield Offer(moves.Surrender, who)


def _attack(
    battle: Battle,
    fighter: Fighter,
    manner: Manner,
    spell: str | None,
    target: Fighter,
    to: tuple[object, ...],
) -> Offer:
    settings, hostile = battle.book.settings, is_hostile(battle, spell)
    # Out of sight, his numbers may have changed in ways that the side has not seen.
    chance_is_known = hostile and target.seen and settings.enemy_sheets != "looks"
    return Offer(
        _ATTACKS[manner],
        fighter.name,
        fixed={"spell": spell, "target": target.name} if spell else {"target": target.name},
        choices={"to": to} if manner == "strike" else {},
        typed_rolls=("roll",) if hostile else (),
        chance=blows.working(settings, manner, fighter.in_play, target.in_play).chance
        if chance_is_known
        else None,
        damage=blows.damage(settings, manner, spell, fighter.in_play),
    )
