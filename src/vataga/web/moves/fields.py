"""The fields of each kind of offer."""

from collections.abc import Iterator
from typing import Any

from django.utils.translation import gettext as _

from vataga.accounts.language import words
from vataga.gamefile.moves import key_of, written
from vataga.rules.battle import moves as battle
from vataga.rules.book import HEAL
from vataga.rules.campaign import moves as road
from vataga.rules.campaign.view import GroupView
from vataga.rules.duel import moves as duel
from vataga.rules.duel.view import DuelView
from vataga.rules.free_rolls import FreeRoll
from vataga.rules.game import TableView
from vataga.rules.numbers import NUMBERS
from vataga.rules.settings import Settings
from vataga.rules.step import Offer
from vataga.web import cells
from vataga.web.moves import duels
from vataga.web.moves.form import Field, as_value
from vataga.words import terms, trek


def select(name: str, values: tuple[object, ...], offer: Offer, view: TableView) -> Field:
    labels = {
        "to": _("Go to"),
        "items": _("In hand"),
        "winner": _("The winner"),
        "target": _("Whom to attack") if offer.move is duel.Attack else _("Whom"),
        "name": _("Obstacle"),
        "skill": _("Duel skill") if isinstance(view, DuelView) else _("Skill"),
        "wound": _("Wound"),
        "counter": _("Strike back"),
        "mode": _("Mode"),
        "way": _("The way") if offer.move is road.Travel else _("The option"),
        "leg": _("The leg"),
        "item": _("The thing"),
        "sign": _("It becomes"),
        "secret": _("Who sees it"),
        "falls": _("Does the fighter fall?"),
        "initiative": _("Who attacks next"),
    }
    if _names_the_healed(name, offer) and isinstance(view, GroupView):
        return _most_hurt_first(labels[name], values, view)
    return Field(
        (key_of(name),),
        labels[name],
        "select",
        [(written(name, v), _option(name, v, offer, view)) for v in values],
    )


def _names_the_healed(name: str, offer: Offer) -> bool:
    return name == "target" and offer.fixed.get("spell") == HEAL


def _most_hurt_first(label: str, names: tuple[object, ...], view: GroupView) -> Field:
    sheets = [member.sheet for member in view.members if member.sheet.name in names]
    sheets.sort(key=lambda sheet: sheet.health - sheet.numbers.life)
    options: list[tuple[object, str]] = [(s.name, f"{s.name}: {s.health}/{s.numbers.life}") for s in sheets]
    return Field(("target",), label, "select", options)


def _option(name: str, value: Any, offer: Offer, view: TableView) -> str:
    say = words()
    match name, value:
        case "to", _:
            return _("stay here") if value is None else cells.shown(value)
        case "items", _:
            return (
                _("only: %(items)s") % {"items": terms.listed(value)} if value else _("put everything away")
            )
        case "winner", _:
            return terms.side(say, value) if value else _("nobody")
        case "wound" | "initiative", None:
            return _("as proposed")
        case "wound", _:
            return terms.wound(say, value)
        case "leg", None:
            return _("off the script")
        case "way", _ if isinstance(view, GroupView) and view.fork:
            days = next((way.days for way in view.fork.ways if way.name == value), None)
            return f"{value}: {trek.days(say, days)}" if days else value
        case "mode", _:
            return terms.mode(say, value)
        case "sign", _:
            return terms.terrain(say, value)
        case "secret", _:
            return _("only you") if value else _("everyone")
        case "falls", _:
            return _("falls, and loses") if value else _("fights on")
        case "counter", None:
            return _("not in this post")
        case "item", _ if isinstance(view, GroupView):
            return (
                f"{value}: {terms.coins(say, (view.sells if offer.move is road.Buy else view.buys)[value])}"
            )
        case "counter", _ if value.target:
            return f"{value.target} · {_duel_skill(value.skill, offer, view)}"
        case "counter" | "skill", _ if isinstance(view, DuelView):
            return _duel_skill(value.skill if name == "counter" else value, offer, view)
    return _("no target") if value is None else str(value)


def _duel_skill(name: str | None, offer: Offer, view: TableView) -> str:
    assert isinstance(view, DuelView)
    if name is None:
        return _("with no skill")
    skill = next(fighter for fighter in view.fighters if fighter.name == offer.who).skills[name]
    return _("%(name)s: power %(power)s, cost %(cost)s") % {
        "name": name,
        "power": skill.power,
        "cost": skill.cost,
    }


def own(offer: Offer, view: TableView, settings: Settings) -> Iterator[Field]:
    say = words()
    if "to" in offer.choices:
        yield Field(
            ("path",),
            _("Or your own route"),
            "cells",
            hint=_("Each cell stepped on: %(cells)s") % {"cells": cells.relettered("B2 B3 C3")},
            is_extra=True,
        )
    if offer.move is road.AnnounceObstacle and isinstance(view, GroupView):
        known = sorted({skill for member in view.members for skill in member.sheet.skills})
        if not offer.fixed:
            yield Field(("name",), _("What stands in the way"), "text")
        yield Field(("risk",), _("Risk on a failure, percent"), "number", values=["50"])
        yield Field(("damage",), _("Damage, if harm is done"), "number", values=["0"])
        if known and not offer.fixed:
            yield Field(
                ("skills",),
                _("Skills that suit it; any, if none is ticked"),
                "ticks",
                [(s, s) for s in known],
            )
        yield Field(
            ("skills",),
            _("Other skills that suit it"),
            "names",
            hint=_("With commas between them"),
            is_extra=True,
        )
    if offer.move is road.Replace and isinstance(view, GroupView):
        gone = next(member.sheet for member in view.members if member.sheet.name == offer.fixed["target"])
        yield Field(("name",), _("The newcomer's name"), "text")
        for number in settings.swappable:
            yield Field(
                ("swap", number),
                terms.number(say, number).capitalize(),
                "number",
                values=[str(gone.numbers[number])],
            )
    if offer.move is road.PutFork:
        yield Field(("name",), _("The question"), "text")
        yield Field(("ways",), _("The options"), "names", hint=_("With commas between them"))
    if offer.move is road.Script:
        yield Field(("days",), _("Days left of its way"), "number", hint=_("All of them, if left empty"))
    if offer.move is road.Ask:
        yield Field(("target",), _("On what"), "text")
    if isinstance(view, GroupView):
        yield from _goods(offer, view)
    if offer.move is FreeRoll:
        yield Field(("die",), _("The die"), "text", values=["d100"])
    if offer.move is battle.Reshape:
        yield Field(("cells",), _("Cells"), "cells", hint=cells.relettered("C3 C4 D4"))
    if offer.move is battle.Affect:
        yield Field(("rounds",), _("Rounds, with this one"), "number", values=["1"])
        for number in NUMBERS:
            if number != "life":
                yield Field(("effect", number), f"± {terms.number(say, number)}", "signed")
    if offer.move is duel.Rule and isinstance(view, DuelView):
        yield from duels.ruling(offer, view)


def _goods(offer: Offer, view: GroupView) -> Iterator[Field]:
    things: list[tuple[object, str]] = [(item, item) for item in offer.things]
    if offer.move is road.Wear:
        wears = next(member.sheet.wears for member in view.members if member.sheet.name == offer.who)
        yield Field(("items",), _("Worn"), "ticks", things, [as_value(item) for item in wears])
    if offer.move in (road.Give, road.Take):
        if things:
            yield Field(("items",), _("Things"), "ticks", things)
        yield Field(("coins",), _("Coins"), "number")
    if offer.move is road.Trader:
        for item in offer.things:
            for key, text, priced in (
                ("sells", _("%(item)s: he sells for"), view.sells),
                ("buys", _("%(item)s: he buys for"), view.buys),
            ):
                yield Field((key, item), text % {"item": item}, "number", values=[str(priced.get(item, ""))])


def masters(offer: Offer, view: TableView) -> Iterator[Field]:
    is_travelling = isinstance(view, GroupView) and view.decided and not view.camped
    if offer.move is road.Travel or (offer.move is road.CloseTurn and is_travelling):
        is_scripted = isinstance(view, GroupView) and view.trek and not view.trek.is_at_the_goal
        hint = _("As the mission has it, if left empty") if is_scripted else _("A month, if left empty")
        yield Field(("days",), _("Days on the road"), "number", hint=hint)
    if offer.move is duel.Accept and isinstance(view, DuelView) and view.mode != "trusted":
        yield Field(
            ("counter", "roll"), _("Roll for striking back, if thrown elsewhere"), "number", is_extra=True
        )
    for name in offer.typed_rolls:
        if name == "rolls":
            hint = _("In the order in which the characters are listed")
            yield Field((name,), _("Rolls, if thrown elsewhere"), "codes", hint=hint, is_extra=True)
        else:
            text = (
                _("Roll, if thrown elsewhere") if name == "roll" else _("Roll for harm, if thrown elsewhere")
            )
            yield Field((name,), text, "number", is_extra=True)
