"""A character's sheet, with where each number comes from, and spending points."""

from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from vataga.accounts.language import words
from vataga.accounts.models import new_code
from vataga.gamefile.moves import read_move
from vataga.rules import points, wounds
from vataga.rules.battle.state import Effect
from vataga.rules.battle.view import FighterView, Vitals
from vataga.rules.book import Book
from vataga.rules.campaign.moves import Spend
from vataga.rules.campaign.view import GroupView
from vataga.rules.character import Character
from vataga.rules.numbers import NUMBERS, Number, Numbers
from vataga.rules.scenes import battle_in
from vataga.tables.denied import NotFound
from vataga.tables.visit import Visit
from vataga.web import maps
from vataga.web.moves import form
from vataga.web.moves.choices import spending
from vataga.web.trouble import REFUSED, trouble
from vataga.web.views.common import game_page, in_game
from vataga.web.views.sending import refilled, send
from vataga.words import terms


@dataclass(frozen=True)
class Known:
    """As much of a character as the viewer knows (B3)."""

    race: str | None
    wields: tuple[str, ...]
    vitals: Vitals | None
    sheet: Character | None
    spells_in_force: tuple[str, ...] = ()
    effects: tuple[Effect, ...] = ()


@in_game
def sheet(request: HttpRequest, visit: Visit, place: int) -> HttpResponse:
    name = request.GET.get("name", "")
    known, book = _known(visit, place, name), visit.book
    may_spend = known.sheet and any(offer.move is Spend for offer in visit.offers(place, name))
    choice = spending(known.sheet) if known.sheet and may_spend else None
    failure, gains = None, None
    if request.method == "POST" and known.sheet:
        try:
            move = _spend(request)
            if "preview" not in request.POST:
                send(request, visit, place, move)
                return redirect(request.get_full_path())
            gains = _gains(book, known.sheet, move)
        except REFUSED as error:
            failure = trouble(error)
        failure = refilled(request, [choice] if choice else [], failure)
    context = {
        "name": name,
        "known": known,
        "portrait": maps.portraits(visit, place, [name]).get(name),
        "biography": next((seat.biography for seat in visit.roster.seats() if seat.name == name), ""),
        **_rows(book, known),
        "choice": choice,
        "gains": gains,
        "trouble": failure,
        "key": new_code(),
        "prices": book.settings,
    }
    return game_page(request, visit, "games/sheet.html", context, place=place)


def sheet_context(book: Book, one: Character, in_play: Numbers) -> dict[str, Any]:
    return _rows(book, _whole(one, in_play))


def _rows(book: Book, known: Known) -> dict[str, Any]:
    vitals = known.vitals
    numbers = [(n, vitals.numbers[n], vitals.in_play[n], _sources(book, known, n)) for n in NUMBERS if vitals]
    return {"numbers": numbers, "belongings": _belongings(book, known)}


def _whole(one: Character, in_play: Numbers) -> Known:
    return Known(one.race, one.wields, Vitals(one.numbers, in_play, one.health), one)


def _known(visit: Visit, place: int, name: str) -> Known:
    view = visit.table(place)
    battle = battle_in(view)
    fighter: FighterView | None = (
        next((f for f in battle.fighters if f.name == name), None) if battle else None
    )
    for member in view.members if isinstance(view, GroupView) else ():
        if (one := member.sheet).name == name and not (fighter and view.phase == "battle"):
            return _whole(one, member.in_play)
    if fighter is None:
        raise NotFound
    return Known(
        fighter.race, fighter.wields, fighter.vitals, fighter.sheet, fighter.spells_in_force, fighter.effects
    )


def _sources(book: Book, known: Known, number: Number) -> list[tuple[str, int]]:
    worn = known.sheet.wears if known.sheet else ()
    changes = [(item, book.items[item].bonus) for item in (*known.wields, *worn)]
    changes += [(spell, book.spell(spell).effect) for spell in known.spells_in_force]
    changes += [(_("the master's word"), effect.changes) for effect in known.effects]
    return [(source, change[number]) for source, change in changes if change.get(number)]


def _belongings(book: Book, known: Known) -> list[tuple[str, list[tuple[str, str]]]]:
    say, one = words(), known.sheet

    def things(names: tuple[str, ...]) -> list[tuple[str, str]]:
        return [(name, terms.changes(say, book.items[name].bonus)) for name in names]

    if one is None:
        return [(_("In hand"), things(known.wields))]
    hurts = [
        (terms.lasting_wound(say, name), terms.changes(say, wounds.EFFECTS[name])) for name in one.wounds
    ]
    return [
        (_("Wounds, already taken off the sheet"), hurts),
        (_("In hand"), things(one.wields)),
        (_("Worn"), things(one.wears)),
        (_("Carried"), things(one.carries)),
        (_("Spells"), [(terms.spell(say, s), terms.changes(say, book.spell(s).effect)) for s in one.spells]),
        (_("Skills"), [(name, str(value)) for name, value in one.skills.items()]),
    ]


def _spend(request: HttpRequest) -> dict[str, Any]:
    move = form.read(request.POST) or {}
    name, paid = request.POST.get("new_skill", "").strip(), request.POST.get("new_skill_points", "").strip()
    if paid:
        move.setdefault("skills", {})[name] = paid
    return move | {"text": request.POST.get("text", "")}


def _gains(book: Book, old: Character, move: dict[str, Any]) -> dict[str, Any]:
    spend = read_move("campaign", book, move | {"do": "spend", "who": old.name}).move
    assert isinstance(spend, Spend)
    new = points.spend(book.settings, old, spend.points, spend.skills)
    numbers = [(terms.number(words(), n), old.numbers[n], new.numbers[n]) for n in spend.points]
    skills = [(skill, old.skill(skill), new.skill(skill)) for skill in spend.skills]
    return {"rows": [row for row in numbers + skills if row[1] != row[2]], "sheet": new}
