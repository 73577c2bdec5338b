"""A whole game, for files and site alike: playing a move at its table, and who may know what.

A game is its tables: one for a battle or a duel, and one for each group of a campaign.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from vataga.rules import clashes, free_rolls, names, revising
from vataga.rules.battle import engine as battle_engine
from vataga.rules.battle import offers as battle_offers
from vataga.rules.battle.moves import Affect, Reinforce, Release, Reshape
from vataga.rules.battle.state import SIDES, Battle
from vataga.rules.campaign import engine as campaign_engine
from vataga.rules.campaign import moves as campaign_moves
from vataga.rules.campaign import offers as campaign_offers
from vataga.rules.campaign import race
from vataga.rules.campaign import view as campaign_view
from vataga.rules.campaign.standing import require_phase
from vataga.rules.campaign.state import Group
from vataga.rules.dice import Dice
from vataga.rules.duel import engine as duel_engine
from vataga.rules.duel import npcs
from vataga.rules.duel import offers as duel_offers
from vataga.rules.duel.state import Duel
from vataga.rules.overruling import correcting
from vataga.rules.overruling.moves import Correct, Rewind
from vataga.rules.refusal import Refusal, Why
from vataga.rules.routing import groups_of, place_of
from vataga.rules.routing import route as route
from vataga.rules.step import Audience, Move, Offer, Step
from vataga.rules.table import Table as Table
from vataga.rules.table import TableView as TableView
from vataga.rules.table import table_view as table_view

Kind = Literal["battle", "campaign", "duel"]
DUELLISTS = "duellists"
_MAY_NAME_THE_HIDDEN = (Correct, Rewind, Affect, Release, Reinforce, Reshape)


@dataclass(frozen=True, slots=True)
class Viewer:
    """The master, a party (a side, a group or the duellists), or an onlooker, who is neither."""

    is_master: bool = False
    party: str | None = None


MASTER = Viewer(is_master=True)


@dataclass(frozen=True, slots=True)
class Role:
    """A character with a seat. Nobody can take an NPC's."""

    id: int
    name: str
    party: str
    dead: bool = False
    npc: bool = False


@dataclass(frozen=True, slots=True)
class GameView:
    tables: tuple[TableView | None, ...]  # None where the viewer may not look (C17).
    groups: tuple[str, ...]
    winners: tuple[str, ...]
    is_over: bool


def roles(table: Table) -> list[Role]:
    match table:
        case Battle():
            return [Role(fighter.id, fighter.name, fighter.side) for fighter in table.fighters]
        case Group():
            return [Role(member.id, member.name, table.name, member.dead) for member in table.members]
        case Duel():
            return [Role(fighter.id, fighter.name, DUELLISTS, npc=fighter.npc) for fighter in table.fighters]


def parties(table: Table) -> list[str]:
    """Each has a link, even while it has nobody in it."""
    match table:
        case Battle():
            return list(dict.fromkeys(fighter.side for fighter in table.fighters))
        case Group():
            return [table.name]
        case Duel():
            return [DUELLISTS]


def shared_cast(table: Table) -> list[str]:
    """Those for whom anyone seated at this table may write now."""
    return npcs.open_to_players(table) if isinstance(table, Duel) else []


def cast_of(table: Table) -> list[str]:
    """Everyone who can make a move at this table, the master's own fighters included."""
    if not isinstance(table, Group):
        return [fighter.name for fighter in table.fighters]
    fighters = [one.name for one in table.battle.fighters] if table.battle else []
    gone_home = [] if table.running_battle else table.rivals()
    return list(
        dict.fromkeys([*(one.name for one in table.members), *(f for f in fighters if f not in gone_home)])
    )


def names_in_use(tables: Sequence[Table]) -> Iterator[str]:
    """The names of the master's fighters are free again once their battle is over."""
    for table in tables:
        if isinstance(table, Group) and not table.running_battle:
            yield from (member.name for member in table.members)
        else:
            yield from cast_of(table)


def play(tables: Sequence[Table], place: int, move: Move, dice: Dice) -> Step[Table]:
    """The step may reach other tables too: see `Step.elsewhere`."""
    table = tables[place]
    if isinstance(move, revising.Revise):
        return revising.revise(tables, place, move)
    if isinstance(table, Group) and not isinstance(move, Correct | free_rolls.FreeRoll):
        # Before the phase, which would tell a rival what this group is doing (C17).
        if move.who and not table.named(move.who) and any(g.named(move.who) for g in groups_of(tables)):
            raise Refusal(Why.UNKNOWN_CHARACTER, name=move.who)
        require_phase(table, type(move))
    _require_free_names(tables, table, move)
    if isinstance(table, Group) and isinstance(move, campaign_moves.StartBattle) and move.against:
        rival = place_of(groups_of(tables), move.against)
        own, rivals = campaign_engine.clash(table, groups_of(tables)[rival], move, dice)
        return replace(own, elsewhere=((rival, rivals),))
    return clashes.play(tables, place, move, dice, _play_at)


def _play_at(table: Table, move: Move, dice: Dice) -> Step[Table]:
    if isinstance(move, free_rolls.FreeRoll):
        return free_rolls.throw(table, move, dice)
    if isinstance(move, Correct):
        return correcting.correct(table, move, dice)
    match table:
        case Battle():
            return battle_engine.play(table, move, dice)
        case Duel():
            return duel_engine.play(table, move, dice)
        case Group():
            return campaign_engine.play(table, move, dice)


def offers(table: Table, who: str | None) -> Iterator[Offer]:
    match table:
        case Battle():
            yield from battle_offers.offers(table, who)
        case Group():
            yield from campaign_offers.offers(table, who)
        case Duel():
            yield from duel_offers.offers(table, who)
    if who is None:
        yield Offer(free_rolls.FreeRoll, choices={"secret": (False, True)}, typed_rolls=("roll",))


def is_mustering(table: Table) -> bool:
    return table.phase == "muster"


def is_over(tables: Sequence[Table]) -> bool:
    groups = groups_of(tables)
    return race.is_decided(groups) if groups else tables[0].phase == "over"


def audience(tables: Sequence[Table], place: int, viewer: Viewer) -> Audience | None:
    """Whose version of a table this viewer gets, if any."""
    if viewer.is_master:
        return "master"
    match table := tables[place]:
        case Group():
            # While two groups fight, each would read where the other hides.
            is_shown = table.book.settings.open_threads and clashes.rival_of(tables, place) is None
            is_open = viewer.party == table.name or is_shown or is_over(tables)
            return "group" if is_open else None
        case Battle():
            # Any player could look on as a stranger, so onlookers get no fighters until the end.
            onlooker: Audience = "master" if table.is_over else "public"
            return next((side for side in SIDES if side == viewer.party), onlooker)
        case Duel():
            return "public"


def view(tables: Sequence[Table], viewer: Viewer) -> GameView:
    seen = [audience(tables, place, viewer) for place in range(len(tables))]
    groups = groups_of(tables)
    winners = race.winners(groups)

    def of(table: Table, by: Audience) -> TableView:
        if winners and isinstance(table, Group) and table.is_playing:
            return replace(campaign_view.view(table, by), is_outrun=True)
        return table_view(table, by)

    return GameView(
        tables=tuple(of(table, by) if by else None for table, by in zip(tables, seen, strict=True)),
        groups=tuple(group.name for group in groups),
        winners=winners,
        is_over=is_over(tables),
    )


def refusal_for(tables: Sequence[Table], move: Move, refusal: Refusal, viewer: Viewer) -> Refusal:
    """B3, C17: why another party's move was refused would tell of that party."""
    if viewer.is_master or isinstance(tables[0], Duel):
        return refusal
    if move.who is None and isinstance(tables[0], Battle) and not isinstance(move, _MAY_NAME_THE_HIDDEN):
        return refusal
    party_of: Mapping[str | None, str] = {role.name: role.party for table in tables for role in roles(table)}
    return refusal if party_of.get(move.who, "") == viewer.party else Refusal(Why.HIDDEN)


def _require_free_names(tables: Sequence[Table], table: Table, move: Move) -> None:
    match move:
        case campaign_moves.StartBattle():
            names.require_unique(
                (sheet.name for sheet, _ in (*move.allies, *move.enemies)), names_in_use(tables)
            )
        case campaign_moves.Replace():
            names.require_unique([move.name], names_in_use(tables))
        case campaign_moves.Enlist():
            names.require_unique([move.sheet.name], (*names_in_use(tables), *cast_of(table)))
        case Reinforce():
            newcomers = (sheet.name for sheet, _, _ in move.fighters)
            names.require_unique(newcomers, (*names_in_use(tables), *cast_of(table)))
        case Correct() if "name" in move.values:
            others = (name for name in (*names_in_use(tables), *cast_of(table)) if name != move.target)
            names.require_unique([move.values["name"]], others)
