"""Spells on the road (C10 to C12)."""

from dataclasses import replace

from vataga.rules.battle.moves import Cast
from vataga.rules.book import HEAL
from vataga.rules.campaign.events import CastOnTheRoad, HealTried
from vataga.rules.campaign.standing import living_member, require_present
from vataga.rules.campaign.state import Group, Member
from vataga.rules.character import numbers_in_play, require_spell
from vataga.rules.dice import D100, Dice
from vataga.rules.refusal import Refusal, Why
from vataga.rules.step import Chronicle


def magic_returns_on(group: Group, member: Member) -> int | None:
    """None if he can cast now."""
    day = None if member.cast_on_day is None else member.cast_on_day + group.book.settings.month
    return day if day is not None and day > group.day else None


def heal_chance(group: Group, caster: Member) -> int:
    return numbers_in_play(group.book, caster.sheet).magic_attack + group.book.settings.heal_bonus


def require_cast(group: Group, caster: Member, spell: str, target: str | None) -> Member | None:
    """Gives the member that the spell is cast on. Any spell but `heal` may be cast on anything."""
    require_spell(caster.sheet, spell)
    if (day := magic_returns_on(group, caster)) is not None:
        raise Refusal(Why.MAGIC_SPENT, who=caster.name, day=day)
    if spell != HEAL and not group.named(target):
        return None
    if target is None:
        raise Refusal(Why.NO_TARGET)
    member = living_member(group, target)
    if member.id != caster.id:
        require_present(member)
    if spell == HEAL and member.sheet.is_down:
        raise Refusal(Why.TARGET_NOT_AWAKE, who=target)
    return member


def cast(group: Group, caster: Member, move: Cast, dice: Dice, chronicle: Chronicle) -> Group:
    if move.path or move.to is not None:
        raise Refusal(Why.CANNOT_MOVE)
    target = require_cast(group, caster, move.spell, move.target)
    group = group.with_member(replace(caster, cast_on_day=group.day))
    if move.spell != HEAL or target is None:
        # The rules ask for no roll here, but one that was typed in is there for the master to read.
        shown = None if move.roll is None else dice.roll(D100, "cast", caster.name, move.roll)
        chronicle.tell(CastOnTheRoad(caster.name, move.spell, move.target, shown))
        return group
    chance, bonus = heal_chance(group, caster), group.book.settings.heal_bonus
    roll = dice.roll(D100, "heal", caster.name, move.roll)
    healed = roll.value <= chance
    chronicle.tell(HealTried(caster.name, target.name, roll, chance - bonus, bonus, healed))
    return (
        group.with_sheet(target, replace(target.sheet, health=target.sheet.numbers.life)) if healed else group
    )
