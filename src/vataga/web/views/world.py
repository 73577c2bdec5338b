"""The master changes a running game's world: its cast, its library and its house rules."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from vataga.accounts.language import words
from vataga.accounts.models import new_code
from vataga.gamefile.library import editing
from vataga.gamefile.library.reading import Library
from vataga.gamefile.moves import do_of
from vataga.rules import differences
from vataga.rules.book import Book
from vataga.rules.refusal import Refusal
from vataga.tables import libraries, revisions
from vataga.tables.denied import NotFound
from vataga.tables.submit import submit
from vataga.tables.visit import Visit
from vataga.web.forms import sheets
from vataga.web.forms.house_rules import HouseRulesForm
from vataga.web.forms.library import SECTIONS
from vataga.web.forms.outline import Box, Input, Outline, Part
from vataga.web.posted import picked_sheet
from vataga.web.trouble import REFUSED, Trouble, trouble
from vataga.web.views.common import game_page, in_game, writer
from vataga.web.views.sending import send
from vataga.words.revisions import of_thing


@in_game
def enlist(request: HttpRequest, visit: Visit, place: int) -> HttpResponse:
    visit.table(place)
    if all(do_of(offer.move) != "enlist" for offer in visit.offers(place, None)):
        return redirect("table", visit.game.pk, place)
    is_duel, picked = visit.game.kind == "duel", picked_sheet(request)
    ready = visit.library.written().get("duellists" if is_duel else "heroes", {})
    sheet = _duellist() if is_duel else sheets.sheet(visit.library, visit.book)
    inputs: list[Part] = [
        Input("name", _("The character's name")),
        sheet,
        Input("text", _("Your words"), "story"),
    ]
    form = Outline(inputs, request.POST)
    if is_duel:
        sheets.pick_duellist(form, visit.library, picked, "sheet")
    elif picked in ready:
        form.put(("sheet",), ready[picked].get("sheet"))
    context: dict[str, Any] = {"form": form, "ready": ready, "picked": picked, "key": new_code()}
    if form.is_sent:
        try:
            send(request, visit, place, {"do": "enlist", **form.data()})
            return redirect("table", visit.game.pk, place)
        except REFUSED as error:
            is_the_name = isinstance(error, Refusal) and error.code == "name_taken"
            context["trouble"] = form.pointed(
                Trouble(trouble(error).message, place=("name",)) if is_the_name else trouble(error)
            )
    return game_page(request, visit, "games/enlist.html", context, place=place)


def _duellist() -> Box:
    return Box("", [*sheets.duel_standing(), sheets.duel_skills()], "sheet")


@in_game
def library(request: HttpRequest, visit: Visit) -> HttpResponse:
    if not visit.is_master:
        raise NotFound
    master, old, book = writer(request), visit.library, visit.book
    own = libraries.own(master) or old
    news = {f"{one.section}:{one.name}": one for one in editing.news(old, own)}
    ticked = request.POST.getlist("take") if request.POST else list(news)
    mission, failure = request.POST.get("mission", book.mission.name if book.mission else ""), None
    if request.method == "POST":
        try:
            chosen = [(news[key].section, news[key].name) for key in ticked if key in news]
            move = revisions.bringing_in(book, old, own, chosen, mission)
            submit(visit.game.pk, master, move, key=request.POST.get("key"))
            messages.success(request, _("It is in the game now."))
            return redirect("game", visit.game.pk)
        except REFUSED as error:
            failure = trouble(error)
    titles = {key: section.title for key, section in SECTIONS.items()} | {"creation": _("Making a character")}
    context = {
        "news": [
            (key, titles[one.section], one, key in ticked, _difference(book, own, one))
            for key, one in news.items()
        ],
        "missions": list(old.missions | own.missions) if visit.game.kind == "campaign" else [],
        "mission": mission,
        "trouble": failure,
        "key": new_code(),
    }
    return game_page(request, visit, "games/library.html", context)


def _difference(book: Book, own: Library, news: editing.News) -> str:
    """Before and after, for a thing or a spell."""
    name = news.name
    if news.section == "items" and name in book.items:
        return of_thing(words(), differences.of_thing(name, book.items[name], own.items[name].item()))
    if news.section == "spells" and name in book.spells:
        return of_thing(words(), differences.of_thing(name, book.spells[name], own.spells[name].spell()))
    return ""


@in_game
def house_rules(request: HttpRequest, visit: Visit) -> HttpResponse:
    if not visit.is_master:
        raise NotFound
    house, failure = HouseRulesForm(request.POST, [visit.game.rulebook], visit.book.settings), None
    if request.method == "POST":
        try:
            if house.has_changed():
                move = {"do": "revise", "rules": house.rules(), "text": request.POST.get("text", "")}
                submit(visit.game.pk, writer(request), move, key=request.POST.get("key"))
            return redirect("rules", visit.game.pk)
        except REFUSED as error:
            failure = trouble(error)
    return game_page(
        request, visit, "games/house_rules.html", {"house": house, "trouble": failure, "key": new_code()}
    )
