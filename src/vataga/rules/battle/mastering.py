"""The master's hand in a running battle: effects (B27), letting go (B28), reinforcements and terrain."""

from dataclasses import replace

from vataga.rules import limits
from vataga.rules.battle import moves, setup
from vataga.rules.battle.cells import cell_at
from vataga.rules.battle.events import Affected, Arrived, LetGo, Reshaped
from vataga.rules.battle.field import field_of
from vataga.rules.battle.sight import friends_of, look, witnesses_of
from vataga.rules.battle.state import SIDES, Battle, Effect, Fighter
from vataga.rules.character import numbers_in_play
from vataga.rules.refusal import Refusal, Why
from vataga.rules.step import Chronicle

MOST_EFFECTS = 20  # On one fighter.


def _standing(battle: Battle, name: str) -> Fighter:
    fighter = battle.named(name)
    if fighter is None:
        raise Refusal(Why.UNKNOWN_CHARACTER, name=name)
    if not fighter.stands:
        raise Refusal(Why.HAS_LEFT, who=name) if fighter.left else Refusal(Why.TARGET_DOWN, target=name)
    return fighter


def affect(battle: Battle, move: moves.Affect, chronicle: Chronicle) -> Battle:
    fighter = _standing(battle, move.target)
    changes = {number: change for number, change in move.effect.items() if change}
    if not changes:
        raise Refusal(Why.NO_EFFECT)
    limits.require_within(len(fighter.effects) + 1, MOST_EFFECTS)
    is_plain_to_see = battle.book.settings.enemy_sheets != "looks"
    chronicle.heard_by = witnesses_of(fighter) if is_plain_to_see else friends_of(fighter)
    last_round = battle.round + move.rounds - 1
    chronicle.tell(Affected(fighter.name, changes, last_round), *chronicle.heard_by)
    fighter = replace(fighter, effects=(*fighter.effects, Effect(changes, last_round)))
    return battle.with_fighter(fighter.with_sheet(battle.book, fighter.sheet))


def require_plea(battle: Battle, name: str) -> Fighter:
    fighter = _standing(battle, name)
    if fighter.asks not in ("flee", "surrender") or fighter.is_let_go:
        raise Refusal(Why.NO_PLEA, who=name)
    return fighter


def let_go(battle: Battle, name: str, chronicle: Chronicle) -> Battle:
    fighter = require_plea(battle, name)
    chronicle.heard_by = witnesses_of(fighter)
    chronicle.tell(LetGo(name), *chronicle.heard_by)
    return battle.with_fighter(replace(fighter, is_let_go=True))


def reinforce(battle: Battle, move: moves.Reinforce, chronicle: Chronicle) -> Battle:
    placed = [setup.Placed(sheet, side, at) for sheet, side, at in move.fighters]
    setup.require_layout(battle.field, [*setup.on_the_field(battle), *placed], {})
    limits.require_within(len(battle.fighters) + len(placed), limits.FIGHTERS)
    newcomers = tuple(
        Fighter(place, one.sheet, one.side, one.at, numbers_in_play(battle.book, one.sheet))
        for place, one in enumerate(placed, start=len(battle.fighters))
    )
    for side in SIDES:
        if names := tuple(one.name for one in newcomers if one.side == side):
            chronicle.tell(Arrived(names), "master", side)
    battle = look(replace(battle, fighters=(*battle.fighters, *newcomers)), chronicle)
    # The master's words may name any of them.
    arrived = battle.fighters[-len(newcomers) :]
    chronicle.heard_by = (
        "master",
        *(side for side in SIDES if all(f.side == side or f.seen for f in arrived)),
    )
    return battle


def reshape(battle: Battle, move: moves.Reshape, chronicle: Chronicle) -> Battle:
    field = battle.field
    for cell in move.cells:
        setup.require_on_the_map(field, cell)
    signs = field.signs | dict.fromkeys(move.cells, move.sign)
    text = "\n".join("".join(signs[cell_at(x, y)] for x in range(field.width)) for y in range(field.height))
    setup.require_layout(field_of(text), setup.on_the_field(battle), battle.ground)
    chronicle.tell(Reshaped(move.cells, move.sign))
    chronicle.heard_by = ("master", *SIDES)
    return look(replace(battle, map=text), chronicle)
