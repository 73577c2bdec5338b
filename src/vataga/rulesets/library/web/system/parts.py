"""Each part of a system: its words, the inputs of an entry, and an entry in a line."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, get_args

from django.utils.functional import Promise
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from vataga.rulesets.battle.messages import terms as battle_terms
from vataga.rulesets.common.files.formulas import AFTER_THE_ROLL
from vataga.rulesets.common.files.system_schema import MOST_STATS, Sign
from vataga.rulesets.common.files.systems import book
from vataga.rulesets.common.messages import terms
from vataga.rulesets.common.rulebook.part import roll_spans
from vataga.rulesets.common.rules import attack
from vataga.rulesets.library import edits
from vataga.rulesets.library.web.system import things
from vataga.rulesets.library.web.system.examples import in_words
from vataga.rulesets.library.web.system.inputs import SystemInputs
from vataga.web.forms.outline import Box, Input, Part
from vataga.words.terms import listed

VALUE = "value"  # The one input of an entry that has no keys of its own.


@dataclass(frozen=True)
class Shelf:
    """A part that has entries."""

    title: Promise
    about: Promise
    new: Promise | None
    inputs: Callable[[SystemInputs, str | None], list[Part]]
    line: Callable[[SystemInputs, Any], Iterable[str]]
    name: Callable[[SystemInputs, str], str] = lambda _inputs, key: key


@dataclass(frozen=True)
class Page:
    """Some keys of the system that one form edits."""

    title: Promise
    within: tuple[str, ...]
    inputs: Callable[[SystemInputs], list[Part]]
    line: Callable[[SystemInputs], Iterable[str]]


def _stat(inputs: SystemInputs, key: str | None) -> list[Part]:
    system, usual = inputs.system, book().stats.get(key or "")
    groups = [(one, one) for one in dict.fromkeys(rule.group for rule in system.stats.values()) if one]
    refills = [
        ("", _("in camp")),
        ("battle", _("after every battle")),
        ("empty", _("never: a battle starts at 0")),
    ]
    resource: list[Part] = [
        Input("resource", _("It is spent, like mana"), "tick"),
        inputs.formula(
            "recovers", _("Comes back after each round"), inputs.names.with_character(), dice=False
        ),
        Input("refill", _("It is full again"), "select", refills),
    ]
    derived = inputs.formula("formula", _("Formula"), inputs.names, dice=False)
    bounds: list[Part] = [
        Input("least", _("At least"), "signed"),
        Input("most", _("At most"), "signed"),
        Input("price", _("Points for one step"), "number", hint=_("0 if it cannot be bought")),
        Input("step", _("A step adds"), "number", hint=_("If left empty, as the house rules say")),
        Input("least_after_wounds", _("At least, after wounds"), "signed"),
    ]
    shown: list[Part] = [Input("group", _("Under the heading"), options=groups)]
    if key not in ("life", "speed"):
        shown.append(Input("secret", _("Enemies never learn it"), "tick"))
    if key != "life":
        shown.append(Input("hidden", _("Not used: take it off sheets and forms"), "tick"))
    return [
        Input("default", _("Value at the start"), "signed", usual=usual.default if usual else 0),
        *([] if key in ("life", "speed") else [Box(_("A resource"), resource, is_folded=True)]),
        Box(_("Worked out from other stats"), [derived], is_folded=True),
        Box(_("Bounds and price"), bounds, is_folded=True),
        Box(_("On the sheet"), shown, is_folded=True),
    ]


def _stat_line(inputs: SystemInputs, rule: Any) -> list[str]:
    value = (
        in_words(inputs, rule.formula)
        if rule.formula
        else _("at the start %(value)s") % {"value": rule.default}
    )
    return [value, _("a resource") if rule.resource else "", _("kept from enemies") if rule.secret else ""]


def _attack(inputs: SystemInputs, key: str | None) -> list[Part]:
    unarmed = inputs.formula("unarmed", _("The weapon's damage, with no weapon"), inputs.names.with_attack())
    more = [things.reach(1) if key == "strike" else things.far(), *inputs.condition(), unarmed, inputs.cost()]
    return [
        inputs.hits(),
        inputs.amount("damage", _("Damage")),
        *inputs.rarer_rolls(),
        Box(_("Range, cost and more"), more, is_folded=True),
    ]


def _attack_line(inputs: SystemInputs, rule: Any) -> list[str]:
    hits, damage = in_words(inputs, rule.hits, is_a_test=True), in_words(inputs, rule.damage)
    return [_("hits: %(formula)s") % {"formula": hits}, _("damage: %(formula)s") % {"formula": damage}]


def _condition(inputs: SystemInputs, _key: str | None) -> list[Part]:
    own = inputs.names.with_character()
    return [
        inputs.formula("rounds", _("Rounds that it lasts after this one"), own, _("If left empty, one.")),
        inputs.formula("damage", _("Damage in each round"), own),
        inputs.formula("healing", _("Healing in each round"), own),
        Input("stuns", _("Its bearer gives no orders"), "tick"),
        inputs.changes("effect", _("Changes of the bearer's stats"), is_folded=True),
    ]


def _condition_line(inputs: SystemInputs, rule: Any) -> list[str]:
    damage = rule.damage and _("damage: %(formula)s") % {"formula": in_words(inputs, rule.damage)}
    healing = rule.healing and _("healing: %(formula)s") % {"formula": in_words(inputs, rule.healing)}
    return [damage, healing, _("no orders") if rule.stuns else "", terms.changes(inputs.say, rule.effect)]


def _terrain(inputs: SystemInputs, key: str | None) -> list[Part]:
    free = [(sign, sign) for sign in get_args(Sign) if sign not in inputs.system.terrain]
    return [
        *([] if key else [Input("sign", _("Its sign on a map"), "select", free)]),
        Input("cost", _("Steps to enter it"), "number", hint=_("0 if nobody can")),
        Input("cover", _("It gives cover"), "tick"),
        Input("blocks_sight", _("Nobody sees through it"), "tick"),
    ]


def _terrain_line(_inputs: SystemInputs, rule: Any) -> list[str]:
    steps = _("steps: %(count)s") % {"count": rule.cost} if rule.cost else _("cannot be entered")
    return [steps, _("gives cover") if rule.cover else "", _("blocks sight") if rule.blocks_sight else ""]


def _wound(inputs: SystemInputs, _key: str | None) -> list[Part]:
    rolls = Input(
        "rolls", _("Rolls"), hint=_("Such as 1-10, on the die %(die)s") % {"die": inputs.system.wounds.die}
    )
    return [rolls, inputs.changes("effect", _("Changes of the bearer's stats"), life=True)]


def _table(_inputs: SystemInputs, _key: str | None) -> list[Part]:
    hint = _(
        "On each line a number, a colon and the result. “7: 5” gives 5 from 7 up to the next line's number."
    )
    return [Input(VALUE, _("The table's rows"), "lines", hint=hint)]


def _round(inputs: SystemInputs) -> list[Part]:
    hint = _("If left empty, all blows land together. With a formula they land one by one, from the highest.")
    return [
        Input("map", _("Battles are fought on a map"), "tick"),
        inputs.formula("initiative", _("Initiative"), inputs.names.with_character(), hint),
    ]


def _round_line(inputs: SystemInputs) -> list[str]:
    order = inputs.system.initiative
    return [
        _("on a map") if inputs.system.has_map else _("with no map: everyone reaches everyone"),
        _("initiative: %(formula)s") % {"formula": in_words(inputs, order)}
        if order
        else _("blows land together"),
    ]


def _checks(inputs: SystemInputs) -> list[Part]:
    own = inputs.names.with_character()
    skill, heal = (
        own.with_names(attack.SKILL_TRIED, attack.DIFFICULTY),
        own.with_target().with_names(attack.HEAL_BONUS),
    )
    rows = inputs.named_formulas("skills", _("Skill %(number)s"), skill, MOST_STATS, inputs.library.skills)
    return [
        inputs.test("skill", _("When a skill works"), skill),
        Input("difficulty", _("The usual difficulty"), "signed", usual=0),
        Box(_("Skills that are tried in their own way"), [rows], is_folded=True),
        inputs.test("heal", _("When healing works"), heal),
        inputs.formula("healing", _("Health restored"), heal.with_names(*AFTER_THE_ROLL)),
    ]


def _rewards(_inputs: SystemInputs) -> list[Part]:
    usual = book().rewards
    whom = [("standing", _("all who are still standing")), ("winners", _("all of the winning side"))]
    return [
        Input("points", _("Points to spend"), "number", usual=usual.points),
        Input("skill_points", _("Skill points to spend"), "number", usual=usual.skill_points),
        Input("coins", _("Coins"), "number", usual=usual.coins),
        Input("to", _("Who gets them"), "select", whom),
    ]


def _rewards_line(inputs: SystemInputs) -> list[str]:
    given = inputs.system.rewards
    points = _("points +%(points)s, skill points +%(skill)s") % {
        "points": given.points,
        "skill": given.skill_points,
    }
    return [points, terms.coins(inputs.say, given.coins) if given.coins else ""]


def _fall(_inputs: SystemInputs) -> list[Part]:
    return [
        Input("die", _("The die for a wound"), usual=book().wounds.die),
        Input("waking_health", _("Health on waking"), "number", usual=book().wounds.waking_health),
    ]


SHELVES = {
    "stats": Shelf(
        gettext_lazy("Stats and resources"),
        gettext_lazy("The numbers on a sheet: might, armour, mana."),
        gettext_lazy("A new stat"),
        _stat,
        _stat_line,
        lambda inputs, key: terms.number(inputs.say, key),
    ),
    "attacks": Shelf(
        gettext_lazy("Attacks"),
        gettext_lazy("When an attack hits, and how hard."),
        None,
        _attack,
        _attack_line,
        lambda inputs, key: edits.ATTACK_TITLES[key].said(inputs.say),
    ),
    "conditions": Shelf(
        gettext_lazy("Conditions"),
        gettext_lazy("Poison, burning or a stun, which a hit or a spell lays on its target."),
        gettext_lazy("A new condition"),
        _condition,
        _condition_line,
    ),
    "weapon_stats": Shelf(
        gettext_lazy("Weapons' own numbers"),
        gettext_lazy("Accuracy or piercing: each weapon has its value, and formulas may use it."),
        gettext_lazy("A new number"),
        lambda _inputs, _key: [Input(VALUE, _("For a weapon that gives none"), "signed", usual=0)],
        lambda _inputs, usual: [str(usual)],
    ),
    "wounds": Shelf(
        gettext_lazy("Lasting wounds"),
        gettext_lazy("Rolled after a battle for whoever fell. Any other roll leaves no wound."),
        gettext_lazy("A new wound"),
        _wound,
        lambda inputs, rule: [*roll_spans([rule.last], rule.first), terms.changes(inputs.say, rule.effect)],
        lambda inputs, key: terms.lasting_wound(inputs.say, key),
    ),
    "terrain": Shelf(
        gettext_lazy("Kinds of terrain"),
        gettext_lazy("What the cells of a map do."),
        gettext_lazy("A new kind"),
        _terrain,
        _terrain_line,
        lambda inputs, key: battle_terms.terrain(inputs.say, key),
    ),
    "tables": Shelf(
        gettext_lazy("Tables of numbers"),
        gettext_lazy("They turn one number into another, such as a roll into damage."),
        gettext_lazy("A new table"),
        _table,
        lambda _inputs, rows: [listed(f"{least} → {value}" for least, value in rows)],
    ),
}
PAGES = {
    "round": Page(gettext_lazy("The round and the map"), (), _round, _round_line),
    "checks": Page(
        gettext_lazy("Checks of skills and healing"),
        ("checks",),
        _checks,
        lambda inputs: [in_words(inputs, inputs.system.checks.skill, is_a_test=True)],
    ),
    "rewards": Page(gettext_lazy("Rewards for a battle"), ("rewards",), _rewards, _rewards_line),
    "fall": Page(
        gettext_lazy("The roll for a wound"),
        ("wounds",),
        _fall,
        lambda inputs: [str(inputs.system.wounds.die)],
    ),
}
