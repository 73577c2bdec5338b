"""Choosing the leader (C1)."""

from collections import Counter
from dataclasses import replace
from typing import Literal

from vataga.rules.campaign.events import LeaderChosen, Voted
from vataga.rules.campaign.standing import living_member
from vataga.rules.campaign.state import Group, Member
from vataga.rules.refusal import Refusal, Why
from vataga.rules.step import Chronicle


def require_leader(group: Group, member: Member) -> None:
    if group.leader != member.id:
        raise Refusal(Why.NOT_LEADER, who=member.name)


def require_no_leader(group: Group) -> None:
    if group.leader is not None:
        raise Refusal(Why.HAS_LEADER, leader=group.members[group.leader].name)


def vote(group: Group, member: Member, target: str, chronicle: Chronicle) -> Group:
    require_no_leader(group)
    chosen = living_member(group, target)
    chronicle.tell(Voted(member.name, chosen.name))
    return elect_by_majority(group.with_member(replace(member, vote=chosen.id)), chronicle)


def appoint(group: Group, member: Member | None, target: str, chronicle: Chronicle) -> Group:
    if member:
        require_leader(group, member)
    return _choose(
        group, living_member(group, target).id, "handed_over" if member else "appointed", chronicle
    )


def elect_by_majority(group: Group, chronicle: Chronicle) -> Group:
    front = _front_runners(group)
    if front and 2 * front[0][1] > len(list(group.living())):
        return _choose(group, front[0][0], "majority", chronicle)
    return group


def elect_by_most_votes(group: Group, chronicle: Chronicle) -> Group:
    front = _front_runners(group)
    if not front or (len(front) > 1 and front[0][1] == front[1][1]):
        return group
    return _choose(group, front[0][0], "most_votes", chronicle)


def forget_the_dead(group: Group) -> Group:
    dead = {member.id for member in group.members if member.dead}
    members = tuple(replace(m, vote=None) if m.dead or m.vote in dead else m for m in group.members)
    return replace(group, members=members, leader=None if group.leader in dead else group.leader)


def _front_runners(group: Group) -> list[tuple[int, int]]:
    return Counter(member.vote for member in group.members if member.vote is not None).most_common(2)


def _choose(
    group: Group,
    leader: int,
    how: Literal["majority", "most_votes", "handed_over", "appointed"],
    chronicle: Chronicle,
) -> Group:
    chronicle.tell(LeaderChosen(group.members[leader].name, how))
    return replace(
        group, leader=leader, members=tuple(replace(member, vote=None) for member in group.members)
    )
