"""Losing, finishing and winning (C15, C16)."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from vataga.rules.campaign.events import GoalReached, GroupLost
from vataga.rules.campaign.state import Group
from vataga.rules.step import Chronicle


def lose(group: Group, how: Literal["all_dead", "all_fell", "declared"], chronicle: Chronicle) -> Group:
    chronicle.tell(GroupLost(how))
    return replace(group, phase="lost")


def finish(group: Group, chronicle: Chronicle) -> Group:
    chronicle.tell(GoalReached(group.day))
    return replace(group, phase="finished")


def winners(groups: Sequence[Group]) -> tuple[str, ...]:
    """Empty while any group could still match the best day."""
    best = min((group.day for group in groups if group.phase == "finished"), default=None)
    if best is None or any(group.is_playing and group.day <= best for group in groups):
        return ()
    return tuple(group.name for group in groups if group.phase == "finished" and group.day == best)


def is_decided(groups: Sequence[Group]) -> bool:
    return bool(winners(groups)) or not any(group.is_playing for group in groups)
