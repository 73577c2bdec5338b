"""The master's pages for a correction, and for rewinding to a post or amending its move."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _

from vataga.accounts.language import words
from vataga.accounts.models import new_code
from vataga.gamefile.source import from_bytes
from vataga.gamefile.writing import as_text
from vataga.rules.campaign.view import GroupView
from vataga.rules.overruling.facts import facts
from vataga.rules.refusal import Refusal
from vataga.tables import overruling, posts
from vataga.tables.denied import Denied, NotFound
from vataga.tables.visit import Visit
from vataga.web.forms.correction import Correction
from vataga.web.moves import form
from vataga.web.moves.choices import choices
from vataga.web.posted import number_in
from vataga.web.thread import line, shown
from vataga.web.trouble import REFUSED, trouble, with_place
from vataga.web.views.common import game_page, in_game, writer
from vataga.web.views.sending import refilled, send
from vataga.words.overruling import before_and_after


@in_game
def correct(request: HttpRequest, visit: Visit, place: int) -> HttpResponse:
    if not visit.is_master:
        raise NotFound
    view = visit.table(place)
    known = {name: his for name, his in facts(view).items() if name or isinstance(view, GroupView)}
    if not known:  # A muster with nobody in it yet.
        return _to_the_table(visit, place)
    name = request.GET.get("name") or None
    if name not in known:
        name = next(iter(known))
    leaders = [m.sheet.name for m in view.members if not m.dead] if isinstance(view, GroupView) else []
    correction, failure = Correction(request.POST or None, known[name], visit.book, leaders), None
    if correction.is_valid():
        try:
            send(
                request,
                visit,
                place,
                {
                    "do": "correct",
                    "target": name,
                    "set": correction.values(),
                    "text": request.POST.get("text", ""),
                },
            )
            return _to_the_table(visit, place)
        except REFUSED as error:
            failure = trouble(error)
            correction.point_at(failure.place, failure.message)
    context = {"names": list(known), "name": name, "form": correction, "trouble": failure, "key": new_code()}
    return game_page(request, visit, "games/correct.html", context, place=place)


@in_game
def overrule(request: HttpRequest, visit: Visit, place: int, number: int) -> HttpResponse:
    try:
        past, move, count = visit.before(place, number)
    except Denied:  # It is undone already, perhaps by this very form.
        return _to_the_table(visit, place)
    except Refusal as refusal:
        messages.error(request, trouble(refusal).message)
        return _to_the_table(visit, place)
    post = posts.with_history(visit.story(place), visit.person, number)[0]
    who = (post.voice and post.voice.speaker) or None
    offered = [choice for choice in choices(past, place, who) if not choice.url]
    context: dict[str, Any] = {"item": shown(post), "count": count, "choices": offered, "who": who}
    for choice in offered:
        choice.fill_in(move)
    if not any(choice.is_chosen for choice in offered):  # It was made on a page of its own.
        context["written"] = request.POST.get("written") or as_text(move)
    if request.method == "POST":
        failure = None
        try:
            if "forecast" not in request.POST:
                _overrule(request, visit, place, number, who)
                return _to_the_table(visit, place)
            context["forecast"] = _forecast(
                overruling.forecast(visit.game, writer(request), place, number, _move(request, who))
            )
        except REFUSED as error:
            failure = trouble(error) if request.POST.get("choice") else with_place(error)
        context["trouble"] = refilled(request, offered, failure)
    return game_page(
        request, visit, "games/overrule.html", context | {"length": visit.story(place).length}, place=place
    )


def _overrule(request: HttpRequest, visit: Visit, place: int, number: int, who: str | None) -> None:
    length, reason = number_in(request.POST, "length") or 0, request.POST.get("text", "")
    if "rewind" in request.POST:
        overruling.rewind_to(visit.game.pk, writer(request), place, number, reason, length=length)
    else:
        overruling.amend(
            visit.game.pk, writer(request), place, number, _move(request, who), reason, length=length
        )


def _move(request: HttpRequest, who: str | None) -> dict[str, Any]:
    move = form.read(request.POST) or from_bytes(request.POST.get("written", "").encode()).data
    if not isinstance(move, dict):
        raise Denied("empty", _("Choose what to do."))
    return move | ({"who": who} if who else {})


def _forecast(forecast: overruling.Forecast) -> dict[str, Any]:
    differences = [
        {
            "who": one.who,
            "was": [line(event) for event in one.was],
            "refusal": trouble(one.now) if isinstance(one.now, Refusal) else None,
            "now": [] if isinstance(one.now, Refusal) else [line(event) for event in one.now],
        }
        for one in forecast.differences
    ]
    return {
        "differences": differences,
        "changes": before_and_after(words(), forecast.changes),
        "needs_new_rolls": forecast.needs_new_rolls,
    }


def _to_the_table(visit: Visit, place: int) -> HttpResponse:
    return redirect(reverse("table", args=[visit.game.pk, place]) + "?from=last#play")
