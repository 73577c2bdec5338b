"""A battle as one audience knows it. Built by allow-list: what is not copied here cannot leak."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from vataga.rules.battle.cells import Alphabet, Cell
from vataga.rules.battle.field import Field
from vataga.rules.battle.sight import is_known_to, watched_cells
from vataga.rules.battle.silence import is_given_up_on
from vataga.rules.battle.state import SIDES, Battle, Effect, Fighter, Phase, Plea, Side
from vataga.rules.character import Character
from vataga.rules.numbers import Numbers
from vataga.rules.step import Audience


@dataclass(frozen=True, slots=True)
class Vitals:
    numbers: Numbers
    in_play: Numbers
    health: int


@dataclass(frozen=True, slots=True)
class FighterView:
    name: str
    side: Side
    at: Cell
    down: bool
    race: str | None
    wields: tuple[str, ...]
    ordered: bool
    is_given_up_on: bool  # Known only of his own side.
    exposed: bool
    watching: bool
    asks: Plea | Literal["improvise"] | None
    is_let_go: bool
    left: Plea | None
    effects: tuple[Effect, ...]
    vitals: Vitals | None  # B3
    sheet: Character | None
    spells_in_force: tuple[str, ...]  # Known along with the sheet.


@dataclass(frozen=True, slots=True)
class BattleView:
    field: Field
    alphabet: Alphabet
    picture: str
    round: int
    phase: Phase
    moment: str
    winner: Side | None
    fighters: tuple[FighterView, ...]
    ground: Mapping[Cell, tuple[str, ...]]
    last_noticed: Mapping[str, Cell]  # Enemies out of sight.
    in_sight: int | None  # The mask of cells that the side has a line to. None for those of no side.
    awaited: tuple[str, ...]  # Only of the viewer's own side: who else is left might be a hidden enemy.


def view(battle: Battle, audience: Audience) -> BattleView:
    side = next((side for side in SIDES if side == audience), None)

    def is_own(fighter: Fighter) -> bool:
        return audience in ("master", fighter.side)

    known = [f for f in battle.fighters if audience == "master" or (side and is_known_to(f, side))]
    lost = [f for f in battle.fighters if side and not is_known_to(f, side)]
    return BattleView(
        field=battle.field,
        alphabet=battle.book.settings.alphabet,
        picture=battle.picture,
        round=battle.round,
        phase=battle.phase,
        moment=battle.moment,
        winner=battle.winner,
        fighters=tuple(_fighter(battle, fighter, own=is_own(fighter)) for fighter in known),
        ground=dict(sorted(battle.ground.items())),
        last_noticed={f.name: f.last_noticed for f in lost if f.last_noticed is not None},
        in_sight=watched_cells(battle, battle.standing(side), exposed=True) if side else None,
        awaited=tuple(fighter.name for fighter in battle.awaited() if is_own(fighter)),
    )


def _fighter(battle: Battle, fighter: Fighter, *, own: bool) -> FighterView:
    shown = "whole" if own else battle.book.settings.enemy_sheets
    sheet = fighter.sheet
    return FighterView(
        name=sheet.name,
        side=fighter.side,
        at=fighter.at,
        down=sheet.is_down,
        race=sheet.race,
        wields=sheet.wields,
        ordered=fighter.ordered,
        is_given_up_on=own and is_given_up_on(fighter),
        exposed=battle.is_exposed(fighter) and not battle.is_over,
        watching=fighter.is_watching,
        asks=fighter.asks,
        is_let_go=fighter.is_let_go,
        left=fighter.left,
        effects=() if shown == "looks" else fighter.effects,
        vitals=None if shown == "looks" else Vitals(sheet.numbers, fighter.in_play, sheet.health),
        sheet=sheet if shown == "whole" else None,
        spells_in_force=fighter.spells_in_force if shown == "whole" else (),
    )
