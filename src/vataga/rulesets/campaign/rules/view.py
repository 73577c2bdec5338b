"""A group as its members or the master know it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from vataga.engine.step import Audience
from vataga.rulesets.battle.rules import view as battle_view
from vataga.rulesets.battle.rules.state import Side
from vataga.rulesets.campaign.rules.events import HarmForetold
from vataga.rulesets.campaign.rules.members import absence, leader
from vataga.rulesets.campaign.rules.offers import open_tries
from vataga.rulesets.campaign.rules.road import forks, skills, trek
from vataga.rulesets.campaign.rules.road.magic import magic_returns_on
from vataga.rulesets.campaign.rules.state import Group, Member, Phase
from vataga.rulesets.campaign.rules.turns import encounter_is_shown
from vataga.rulesets.common.rules.character import Character, numbers_in_play
from vataga.rulesets.common.rules.mission import Trial
from vataga.rulesets.common.rules.stats import Stats


@dataclass(frozen=True, slots=True)
class MemberView:
    sheet: Character
    in_play: Stats
    acted: bool
    vote: str | None
    misses: int
    would_die_of_silence: bool
    is_dying: bool
    may_try: bool  # An obstacle, with some chance of overcoming it.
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
    harm: HarmForetold | None = None


@dataclass(frozen=True, slots=True)
class WayView:
    name: str
    days: int | None  # None at a fork of the master's own.
    advisers: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class ForkView:
    name: str
    ways: tuple[WayView, ...]


@dataclass(frozen=True, slots=True)
class TrekView:
    leg: str
    text: str
    way: str | None
    days_left: int
    is_at_the_goal: bool
    # The rest is for the master alone.
    notes: str = ""
    fight_due: str | None = None
    trial: Trial | None = None  # While it is open.
    next_leg: str | None = None


@dataclass(frozen=True, slots=True)
class GroupView:
    name: str
    turn: int
    day: int
    phase: Phase
    moment: str
    leader: str | None
    needs_leader: bool
    front_runner: str | None  # Who would lead if the votes were counted now.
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
    against: str | None
    fork: ForkView | None
    trek: TrekView | None
    goal: str
    awaited: tuple[str, ...]
    is_outrun: bool = False  # Still on the road when the race is won (C16). Only the whole game tells that.


def view(group: Group, audience: Audience, *, is_game_over: bool = False) -> GroupView:
    decision = group.decision
    is_master = audience == "master"
    battle, harm = None, trek.harm_ahead(group)
    if group.battle and group.side:
        battle = battle_view.view(
            group.battle, "master" if is_master else group.side, is_game_over=is_game_over
        )
    return GroupView(
        name=group.name,
        turn=group.turn,
        day=group.day,
        phase=group.phase,
        moment=group.moment_with(battle.moment if battle else ""),
        leader=_name(group, group.leader),
        needs_leader=group.needs_leader,
        front_runner=_name(group, leader.front_runner(group)),
        decided=decision is not None,
        camped=bool(decision and decision.camp),
        encounter=decision.encounter if decision and (is_master or encounter_is_shown(group)) else None,
        vacancies=len(group.vacancies()),
        obstacles=tuple(
            ObstacleView(
                o.name, o.risk, o.damage, o.skills, o.overcome, harm if harm and harm.name == o.name else None
            )
            for o in group.obstacles
        ),
        members=tuple(_member(group, member) for member in group.members),
        sells=group.sells,
        buys=group.buys,
        battle=battle,
        side=group.side,
        against=group.rival.name if group.rival else None,
        fork=_fork(group),
        trek=_trek(group, is_master=is_master),
        goal=group.config.mission.goal if group.config.mission else "",
        awaited=battle.awaited if battle else tuple(m.name for m in group.living() if _is_awaited(group, m)),
    )


def _fork(group: Group) -> ForkView | None:
    fork, leg = forks.open_fork(group), None if group.fork else trek.leg_of(group)
    if fork is None:
        return None
    days = {way.name: way.days for way in leg.ways} if leg else {}
    ways = (
        WayView(way, days.get(way), tuple(m.name for m in group.living() if m.advice == way))
        for way in fork.ways
    )
    return ForkView(fork.name, tuple(ways))


def _trek(group: Group, *, is_master: bool) -> TrekView | None:
    leg, at, after = trek.leg_of(group), group.trek, trek.next_leg(group)
    if leg is None or at is None:
        return None
    is_at_the_goal = at.has_arrived and not at.days_left and after is None
    known = TrekView(leg.name, leg.text, at.way, at.days_left, is_at_the_goal)
    if not is_master:
        return known
    return replace(
        known,
        notes=leg.notes,
        fight_due=trek.fight_due(group),
        trial=trek.open_trial(group),
        next_leg=after.name if after else None,
    )


def _is_awaited(group: Group, member: Member) -> bool:
    owes_decision = member.id == group.leader and group.decision is None
    return group.phase == "orders" and (owes_decision or not member.acted)


def _name(group: Group, member: int | None) -> str | None:
    return None if member is None else group.members[member].name


def _member(group: Group, member: Member) -> MemberView:
    return MemberView(
        sheet=member.sheet,
        in_play=numbers_in_play(group.config, member.sheet),
        acted=member.acted,
        vote=_name(group, member.vote),
        misses=member.misses,
        would_die_of_silence=absence.would_die_of_silence(group, member),
        is_dying=absence.is_dying(group, member),
        may_try=any(
            skills.chance(group, member, skill, obstacle) != 0
            for obstacle, skill in open_tries(group, member)
        ),
        lagging=member.lagging,
        dead=member.dead,
        asks=member.asks,
        magic_returns_on=magic_returns_on(group, member),
    )
