"""A group as its members or the master know it."""

from collections.abc import Mapping
from dataclasses import dataclass

from vataga.rules.battle import view as battle_view
from vataga.rules.battle.state import Side
from vataga.rules.campaign.magic import magic_returns_on
from vataga.rules.campaign.state import Group, Member, Phase
from vataga.rules.campaign.turns import encounter_is_shown
from vataga.rules.character import Character, numbers_in_play
from vataga.rules.numbers import Numbers
from vataga.rules.step import Audience


@dataclass(frozen=True, slots=True)
class MemberView:
    sheet: Character
    in_play: Numbers
    acted: bool
    vote: str | None
    misses: int
    lagging: bool
    dead: bool
    magic_returns_on: int | None
    asks: tuple[str, str] | None


@dataclass(frozen=True, slots=True)
class ObstacleView:
    name: str
    risk: int
    damage: int
    skills: tuple[str, ...]
    overcome: bool


@dataclass(frozen=True, slots=True)
class GroupView:
    name: str
    turn: int
    day: int
    phase: Phase
    moment: str
    leader: str | None
    decided: bool
    camped: bool
    encounter: str | None
    vacancies: int
    obstacles: tuple[ObstacleView, ...]
    sells: Mapping[str, int]
    buys: Mapping[str, int]
    members: tuple[MemberView, ...]
    battle: battle_view.BattleView | None
    side: Side | None
    awaited: tuple[str, ...]


def view(group: Group, audience: Audience) -> GroupView:
    decision = group.decision
    is_master = audience == "master"
    battle = None
    if group.battle and group.side:
        battle = battle_view.view(group.battle, "master" if is_master else group.side)
    return GroupView(
        name=group.name,
        turn=group.turn,
        day=group.day,
        phase=group.phase,
        moment=group.moment,
        leader=_name(group, group.leader),
        decided=decision is not None,
        camped=bool(decision and decision.camp),
        encounter=decision.encounter if decision and (is_master or encounter_is_shown(group)) else None,
        vacancies=len(group.vacancies()),
        obstacles=tuple(
            ObstacleView(o.name, o.risk, o.damage, o.skills, o.overcome) for o in group.obstacles
        ),
        members=tuple(_member(group, member) for member in group.members),
        sells=group.sells,
        buys=group.buys,
        battle=battle,
        side=group.side,
        awaited=battle.awaited if battle else tuple(m.name for m in group.living() if _is_awaited(group, m)),
    )


def _is_awaited(group: Group, member: Member) -> bool:
    owes_decision = member.id == group.leader and group.decision is None
    return group.phase == "orders" and (owes_decision or not member.acted)


def _name(group: Group, member: int | None) -> str | None:
    return None if member is None else group.members[member].name


def _member(group: Group, member: Member) -> MemberView:
    return MemberView(
        sheet=member.sheet,
        in_play=numbers_in_play(group.book, member.sheet),
        acted=member.acted,
        vote=_name(group, member.vote),
        misses=member.misses,
        lagging=member.lagging,
        dead=member.dead,
        asks=member.asks,
        magic_returns_on=magic_returns_on(group, member),
    )
