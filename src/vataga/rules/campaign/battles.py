"""A group's battles: who goes in, and what comes out (C15, C17, B7)."""

from dataclasses import replace

from vataga.rules.battle import engine, setup
from vataga.rules.battle.events import KeptSilent
from vataga.rules.battle.field import field_of
from vataga.rules.battle.moves import EndBattle, Order
from vataga.rules.battle.state import Battle, other
from vataga.rules.campaign import absence, race, turns
from vataga.rules.campaign.moves import StartBattle
from vataga.rules.campaign.standing import living_member, require_present
from vataga.rules.campaign.state import Group, Member
from vataga.rules.dice import Dice
from vataga.rules.refusal import Refusal, Why
from vataga.rules.step import Audience, Chronicle, Move, Step


def must_fight(group: Group) -> list[Member]:
    return [member for member in group.living() if not member.lagging]


def start(group: Group, move: StartBattle, dice: Dice, chronicle: Chronicle) -> Group:
    for name in move.at:
        require_present(living_member(group, name))
    for member in must_fight(group):
        if member.name not in move.at:
            raise Refusal(Why.NOT_PLACED, name=member.name)
    # Checked as if the fallen were up already, since a refused move rolls no wounds.
    awake = [replace(member, sheet=replace(member.sheet, health=1)) for member in must_fight(group)]
    setup.require_layout(field_of(move.map), _placed(awake, move), move.ground)

    group = turns.wake_the_fallen(group, dice, chronicle)
    step = setup.begin(group.book, move.map, _placed(must_fight(group), move), move.ground)
    group = replace(group, phase="battle", side=move.side, battles=group.battles + 1)
    return _absorb(group, step, chronicle)


def _placed(members: list[Member], move: StartBattle) -> list[setup.Placed]:
    return [
        *(setup.Placed(member.sheet, move.side, move.at[member.name]) for member in members),
        *(setup.Placed(sheet, move.side, at) for sheet, at in move.allies),
        *(setup.Placed(sheet, other(move.side), at) for sheet, at in move.enemies),
    ]


def play(group: Group, battle: Battle, move: Move, dice: Dice, chronicle: Chronicle) -> Group:
    step = engine.play(battle, move, dice)
    chronicle.heard_by = _audiences(group, step.heard_by)
    group = _absorb(group, step, chronicle)
    if battle.is_over:
        return group
    if group.book.settings.silent_round_is_miss:
        group = _count_silence(group, move, step, chronicle)
    if all(member.sheet.is_down for member in group.living()):
        if not step.state.is_over:  # Only the master's allies are left, and they do not save the group.
            group = _absorb(group, engine.play(step.state, EndBattle(), dice), chronicle)
        return race.lose(group, "all_fell", chronicle)
    return group


def _absorb(group: Group, step: Step[Battle], chronicle: Chronicle) -> Group:
    for told in step.events:
        if to := _audiences(group, told.to):
            chronicle.tell(told.event, *to)
    if group.phase == "battle":
        for member in group.members:
            if fighter := step.state.named(member.name):
                group = group.with_sheet(member, fighter.sheet)
        if step.state.is_over:
            group = replace(group, phase="master")
    return replace(group, battle=step.state)


def _audiences(group: Group, to: tuple[Audience, ...]) -> tuple[Audience, ...]:
    return tuple("master" if one == "master" else "group" for one in to if one in ("master", group.side))


def _count_silence(group: Group, move: Move, step: Step[Battle], chronicle: Chronicle) -> Group:
    if isinstance(move, Order) and (member := group.named(move.who)):
        group = group.with_member(replace(member, misses=0, lagging=False))
    for event in step.told_to("master"):
        if isinstance(event, KeptSilent) and (member := group.named(event.who)):
            group = absence.miss(group, member, chronicle)
    return group
