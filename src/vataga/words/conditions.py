"""How a character is doing, in a few words."""

from vataga.rules.battle.view import FighterView
from vataga.rules.campaign.view import GroupView, MemberView, ObstacleView
from vataga.words import terms
from vataga.words.language import Words


def of_fighter(say: Words, fighter: FighterView) -> list[str]:
    if fighter.down:
        return [say("unconscious")]
    if fighter.left:
        return [say("has fled") if fighter.left == "flee" else say("has surrendered")]
    flags = {
        say("has ordered"): fighter.ordered,
        say("on watch"): fighter.watching,
        say("exposed"): fighter.exposed,
        say("waits for the master"): fighter.asks and not fighter.is_let_go,
    }
    effects = (terms.lasting(say, effect.changes, effect.last_round) for effect in fighter.effects)
    return [*(text for text, holds in flags.items() if holds), *fighter.spells_in_force, *effects]


def of_member(say: Words, member: MemberView, group: GroupView) -> list[str]:
    if member.dead:
        return [say("dead")]
    flags = {
        say("leader"): member.sheet.name == group.leader,
        say("has acted"): group.phase == "orders" and member.sheet.name not in group.awaited,
        say("votes: {target}", target=member.vote): member.vote,
        say("unconscious"): member.sheet.is_down,
        say("lagging"): member.lagging,
        say("waits for the master"): member.asks,
        say("has points to spend"): member.sheet.points or member.sheet.skill_points,
        say("misses in a row: {misses}", misses=member.misses): member.misses,
        say("magic returns on day {day}", day=member.magic_returns_on): member.magic_returns_on,
    }
    wounds = (terms.lasting_wound(say, wound) for wound in member.sheet.wounds)
    return [*(text for text, holds in flags.items() if holds), *wounds]


def skilled_for(say: Words, obstacle: ObstacleView, group: GroupView) -> str:
    """So that a group need not open every sheet to find who should try."""
    skilled = [
        f"{member.sheet.name} {best}"
        for member in group.members
        if not member.dead and (best := max(map(member.sheet.skill, obstacle.skills), default=0))
    ]
    return say("Skilled in it: {names}.", names=terms.listed(skilled)) if skilled else ""
