"""The rules' offers as the choices of a form."""

from collections.abc import Iterator
from typing import Any
from urllib.parse import urlencode

from django.urls import reverse
from django.utils.translation import gettext as _

from vataga.accounts.language import words
from vataga.gamefile.moves import do_of, key_of, written
from vataga.rules.battle import moves as battle
from vataga.rules.battle.cells import label
from vataga.rules.book import Book
from vataga.rules.campaign import moves as road
from vataga.rules.campaign.view import GroupView
from vataga.rules.character import Character
from vataga.rules.duel import moves as duel
from vataga.rules.duel.state import WOUNDS
from vataga.rules.duel.view import DuelView
from vataga.rules.free_rolls import FreeRoll
from vataga.rules.game import TableView
from vataga.rules.numbers import NUMBERS
from vataga.rules.settings import Settings
from vataga.rules.step import Offer
from vataga.tables.visit import Visit
from vataga.web.moves import titles
from vataga.web.moves.form import Choice, Field
from vataga.words import terms


def choices(visit: Visit, place: int, who: str | None) -> list[Choice]:
    view = visit.table(place)
    # A spell on each friend in turn would push the usual orders out of sight.
    offers = sorted(visit.offers(place, who), key=lambda offer: _is_blessing(offer, visit.book))
    return [_choice(visit, place, view, offer) for offer in offers]


def _is_blessing(offer: Offer, book: Book) -> bool:
    spell = offer.fixed.get("spell")
    return isinstance(spell, str) and "target" in offer.fixed and book.spell(spell).target == "ally"


def spending(sheet: Character) -> Choice:
    numbers = [
        Field(
            ("points", n),
            terms.number(words(), n).capitalize(),
            "number",
            hint=_("now %(value)s") % {"value": sheet.numbers[n]},
        )
        for n in NUMBERS
        if sheet.points
    ]
    skills = [
        Field(
            ("skills", name),
            name.capitalize(),
            "number",
            hint=_("now %(value)s") % {"value": sheet.skill(name)},
        )
        for name in sheet.skills
        if sheet.skill_points
    ]
    return Choice({"do": do_of(road.Spend)}, _("Spend points"), fields=numbers + skills, is_chosen=True)


def _choice(visit: Visit, place: int, view: TableView, offer: Offer) -> Choice:
    keys = {"do": do_of(offer.move)} | {
        key_of(name): written(name, value) for name, value in offer.fixed.items()
    }
    if offer.move is road.StartBattle:
        return Choice(
            keys, titles.title(offer, view), url=reverse("start_battle", args=[visit.game.pk, place])
        )
    if offer.move is battle.Reinforce:
        return Choice(keys, titles.title(offer, view), url=reverse("reinforce", args=[visit.game.pk, place]))
    if offer.move is road.Spend:
        sheet = reverse("sheet", args=[visit.game.pk, place])
        return Choice(keys, titles.title(offer, view), url=f"{sheet}?{urlencode({'name': offer.who})}#spend")
    fields = [_select(name, values, offer, view) for name, values in offer.choices.items()]
    fields += _own_fields(offer, view, visit.book.settings)
    if visit.is_master:
        fields += _masters_fields(offer, view)
    return Choice(
        keys, titles.title(offer, view), titles.odds(offer), titles.help_for(offer, view, visit.book), fields
    )


def _select(name: str, values: tuple[object, ...], offer: Offer, view: TableView) -> Field:
    labels = {
        "to": _("Go to"),
        "items": _("In hand"),
        "winner": _("The winner"),
        "target": _("Whom"),
        "name": _("Obstacle"),
        "skill": _("Duel skill"),
        "wound": _("Wound"),
        "counter": _("Strike back"),
        "mode": _("Mode"),
        "sign": _("It becomes"),
        "secret": _("Who sees it"),
        "falls": _("Does the fighter fall?"),
        "initiative": _("Who attacks next"),
    }
    return Field(
        (key_of(name),),
        labels[name],
        "select",
        [(written(name, v), _option(name, v, offer, view)) for v in values],
    )


def _option(name: str, value: Any, offer: Offer, view: TableView) -> str:
    say = words()
    match name, value:
        case "to", _:
            return _("stay here") if value is None else label(value)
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
        case "counter" | "skill", _:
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


def _own_fields(offer: Offer, view: TableView, settings: Settings) -> Iterator[Field]:
    say = words()
    if "to" in offer.choices:
        yield Field(
            ("path",),
            _("Or your own route"),
            "codes",
            hint=_("Each cell stepped on: B2 B3 C3"),
            is_extra=True,
        )
    if offer.move is road.AnnounceObstacle and isinstance(view, GroupView):
        known = sorted({skill for member in view.members for skill in member.sheet.skills})
        yield Field(("name",), _("What stands in the way"), "text")
        yield Field(("risk",), _("Risk on a failure, percent"), "number", values=["50"])
        yield Field(("damage",), _("Damage, if harm is done"), "number", values=["0"])
        if known:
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
    if offer.move is FreeRoll:
        yield Field(("die",), _("The die"), "text", values=["d100"])
    if offer.move is battle.Reshape:
        yield Field(("cells",), _("Cells"), "codes", hint="C3 C4 D4")
    if offer.move is battle.Affect:
        yield Field(("rounds",), _("Rounds, with this one"), "number", values=["1"])
        for number in NUMBERS:
            if number != "life":
                yield Field(("effect", number), f"± {terms.number(say, number)}", "signed")
    if offer.move is duel.Rule:
        for name in offer.about:
            yield Field(
                ("strain", name), _("%(name)s: set the strain to") % {"name": name}, "number", is_extra=True
            )
            for wound in WOUNDS[1:]:
                text = _("%(name)s: %(wound)s, how many in all") % {
                    "name": name,
                    "wound": terms.wound(say, wound),
                }
                yield Field(("wounds", name, wound), text, "times", is_extra=True)


def _masters_fields(offer: Offer, view: TableView) -> Iterator[Field]:
    is_travelling = isinstance(view, GroupView) and view.decided and not view.camped
    if offer.move is road.Travel or (offer.move is road.CloseTurn and is_travelling):
        yield Field(("days",), _("Days on the road"), "number", hint=_("A month, if left empty"))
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
