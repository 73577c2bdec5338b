"""Finds the group, and so the scene, that a move is for."""

from collections.abc import Sequence

from vataga.engine import names
from vataga.engine.overruling.moves import Correct
from vataga.engine.refusals import Refusal
from vataga.engine.step import Move
from vataga.rulesets.campaign.rules import clashes
from vataga.rulesets.campaign.rules.refusals import CampaignReason
from vataga.rulesets.campaign.rules.state import Group
from vataga.rulesets.common.rules.revise import Revise


def scene_of(groups: Sequence[Group], name: str) -> int:
    known = [group.name for group in groups]
    found = names.find(name, known)
    if found is None:
        raise Refusal(CampaignReason.UNKNOWN_GROUP, name=name)
    return known.index(found)


def route(groups: Sequence[Group], move: Move) -> int:
    if isinstance(move, Revise):
        return 0
    name = move.who or _target(groups, move)
    scene = _by_name(groups, name, move) if move.group is None else scene_of(groups, move.group)
    # In a battle between two groups a member's moves are his own group's, whichever was named.
    return next((at for at in clashes.in_step(groups, scene) if groups[at].named(name)), scene)


def _target(groups: Sequence[Group], move: Move) -> str | None:
    """Return the character or group that a master's move is about, as the game spells it."""
    target: str | None = getattr(move, "target", None)
    if target is None:
        return None
    if move.group is not None:
        groups = [groups[at] for at in clashes.in_step(groups, scene_of(groups, move.group))]
    known = [one.name for group in groups for one in group.members]
    known += (one.name for group in groups if group.battle for one in group.battle.fighters)
    if isinstance(move, Correct):
        known += (group.name for group in groups)
    return names.resolve(target, known)


def _by_name(groups: Sequence[Group], name: str | None, move: Move) -> int:
    if name is None:
        if len(groups) > 1:
            raise Refusal(CampaignReason.GROUP_NOT_NAMED)
        return 0
    in_use = [
        p
        for p, g in enumerate(groups)
        if g.named(name) or (g.running_battle and g.running_battle.named(name))
    ]
    if in_use:
        if set(in_use) - set(clashes.in_step(groups, in_use[0])):
            # The master's fighters in two battles may share a name.
            raise Refusal(CampaignReason.GROUP_NOT_NAMED)
        return in_use[0]
    if isinstance(move, Correct) and any(group.name == name for group in groups):
        return scene_of(groups, name)
    after_battle = [scene for scene, group in enumerate(groups) if group.battle and group.battle.named(name)]
    if len(after_battle) > 1:
        raise Refusal(CampaignReason.GROUP_NOT_NAMED)
    # A name that is nobody's is for the engine to refuse, as the move's own rule words it.
    return next(iter(after_battle), next((p for p, g in enumerate(groups) if g.is_playing), 0))
