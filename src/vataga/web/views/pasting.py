"""Pasted sheets and maps: into the library, into a running game, or as a game that is already under way."""

from collections.abc import Callable

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _

from vataga.accounts.language import language, lettering
from vataga.accounts.models import Person, new_code
from vataga.gamefile.games import read_game
from vataga.gamefile.library import editing
from vataga.gamefile.library.reading import Library, read_library
from vataga.gamefile.moves import do_of
from vataga.gamefile.source import from_data
from vataga.rules.game import Kind
from vataga.tables import libraries
from vataga.tables.denied import Denied
from vataga.tables.opening import open_game
from vataga.tables.submit import submit_all
from vataga.tables.visit import Visit
from vataga.web.forms import sheets
from vataga.web.forms.house_rules import HouseRulesForm
from vataga.web.forms.library import SECTIONS
from vataga.web.forms.pasting import under_way
from vataga.web.forms.pasting.intake import Intake
from vataga.web.forms.pasting.stock import stocked
from vataga.web.forms.pasting.text_map import PastedMap, drawn
from vataga.web.trouble import REFUSED, Trouble, trouble
from vataga.web.views.common import game_page, in_game, members_only, page, writer
from vataga.web.views.sending import at_table
from vataga.words import terms

SHELVES = ("heroes", "enemies", "duellists")
KINDS: dict[str, Kind] = {"campaign": "campaign", "battle": "battle", "duel": "duel"}


@members_only
def library_sheets(request: HttpRequest, person: Person, section: str) -> HttpResponse:
    if section not in SHELVES:
        raise Http404
    library = libraries.at_hand(person, language())
    intake = Intake(
        request, library, library.book(), of_duellists=section == "duellists", are_new=section == "heroes"
    )

    def save(own: Library) -> Library:
        written = stocked(own, intake.stock).written()
        entries = written.setdefault(section, {})
        had = {name.casefold(): name for name in entries}
        clashes = [card.name for card in intake.cards if card.name.casefold() in had]
        if clashes and "replace" not in request.POST:
            text = _("The library has these already: %(names)s. Rename them, or tick to replace them.")
            raise Denied("name_taken", text % {"names": terms.listed(clashes)})
        for card in intake.cards:
            name = had.get(card.name.casefold(), card.name)
            entries[name] = entries.get(name, {}) | (
                card.sheet if intake.of_duellists else {"sheet": card.sheet}
            )
        return read_library(written)

    if intake.is_ready:
        try:
            _change(person, library, save)
            messages.success(request, _("Entries added: %(count)s.") % {"count": len(intake.cards)})
            return redirect(f"{reverse('library')}#{section}")
        except REFUSED as error:
            intake.fail(trouble(error))
    shelves = {key: SECTIONS[key].title for key in SHELVES}
    context = {"intake": intake, "trouble": intake.failure, "section": section, "shelves": shelves}
    return page(request, "pasting/library_sheets.html", context)


@members_only
def library_map(request: HttpRequest, person: Person) -> HttpResponse:
    library, pasted = libraries.at_hand(person, language()), PastedMap(request)
    name, failure, wrong = request.POST.get("name", ""), pasted.failure, "own_map"
    if request.POST and "preview" not in request.POST and not pasted.read:
        failure = failure or Trouble(_("Choose a file, or paste its text."))
    elif "start" in request.POST and not pasted.is_from_file:
        try:
            _change(person, library, lambda own: editing.put(own, "maps", None, name, {"map": pasted.signs}))
            return redirect(f"{reverse('library')}#maps")
        except REFUSED as error:
            failure, wrong = trouble(error), "name"
    with lettering(library.book().settings.alphabet):
        shown = drawn(library.book(), pasted.signs, []) if pasted.read else None
        context = {
            "pasted": pasted,
            "map": shown,
            "name": name,
            "trouble": failure,
            "wrong": failure and wrong,
        }
        return page(request, "pasting/library_map.html", context)


def _change(person: Person, at_hand: Library, how: Callable[[Library], Library]) -> None:
    """With no library yet, his games use the starter set. So that is what the sheets were read against."""
    libraries.change(person, lambda own: how(own if libraries.own(person) else at_hand))


@in_game
def enlist(request: HttpRequest, visit: Visit, place: int) -> HttpResponse:
    visit.table(place)
    if all(do_of(offer.move) != "enlist" for offer in visit.offers(place, None)):
        return redirect("table", visit.game.pk, place)
    is_duel = visit.game.kind == "duel"
    intake = Intake(
        request,
        visit.library,
        visit.book,
        of_duellists=is_duel,
        standing=sheets.duel_standing if is_duel else list,
        are_new=not is_duel,
        taken=visit.roster.names_in_use(),
    )
    if intake.is_ready:
        additions = intake.stock.additions()
        moves: list[object] = [{"do": "revise", **additions}] if any(additions.values()) else []
        moves += (
            {"do": "enlist", "name": card.name, "sheet": card.sheet, **at_table(visit, place)}
            for card in intake.cards
        )
        try:
            key, moment = request.POST.get("key"), request.POST.get("moment", "")
            submit_all(visit.game.pk, writer(request), moves, key=key, moment=moment)
            return redirect("table", visit.game.pk, place)
        except REFUSED as error:
            intake.fail(trouble(error))
    context = {"intake": intake, "trouble": intake.failure, "key": new_code()}
    return game_page(request, visit, "pasting/enlist.html", context, place=place)


@members_only
def game_under_way(request: HttpRequest, person: Person, kind: str) -> HttpResponse:
    if kind not in KINDS:
        raise Http404
    library = libraries.at_hand(person, language())
    shown = request.POST if "title" in request.POST else QueryDict()  # The first step has no house rules.
    house = HouseRulesForm(shown, [KINDS[kind]], library.book().settings)
    with lettering("latin" if kind == "duel" else house.alphabet):
        form = under_way.FORMS[kind](request, library)
        if form.intake.is_ready:
            try:
                file = read_game(from_data(form.whole_file(house.rules())))
                game = open_game(person, file, language(), is_on_forum="on_forum" in request.POST)
                return redirect(reverse("game", args=[game.pk]) + "#")  # Or the form's own anchor goes along.
            except REFUSED as error:
                form.intake.fail(form.pointed(error))
        context = {"kind": kind, "kinds": KINDS, "standing": form, "intake": form.intake, "house": house}
        return page(request, "pasting/under_way.html", context | {"trouble": form.intake.failure})
