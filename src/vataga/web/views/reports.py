"""The master's report for a forum, its map, and a whole game as a book or a file."""

import re

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.utils.http import url_has_allowed_host_and_scheme

from vataga.accounts.language import words
from vataga.tables.denied import Denied, NotFound
from vataga.tables.reports import copying
from vataga.tables.reports.book import book_of
from vataga.tables.reports.drafts import Drafts, Drawing
from vataga.tables.reports.game_file import game_file as recorded
from vataga.tables.visit import Visit
from vataga.web.posted import number_in
from vataga.web.reports import report_context
from vataga.web.trouble import trouble
from vataga.web.views.common import download, game_page, in_game

MOST_FAULTS_SHOWN = 5


@in_game
def report(request: HttpRequest, visit: Visit, place: int) -> HttpResponse:
    if not visit.is_master:
        raise NotFound
    failure, posted = None, request.POST
    if request.method == "POST":
        try:
            _remember(visit, place, posted)
        except Denied as error:
            failure = trouble(error)
        else:
            if "X-Live" in request.headers:
                return HttpResponse(status=204)
            then = posted.get("next", "")
            is_ours = then.startswith("/") and url_has_allowed_host_and_scheme(then, allowed_hosts=None)
            return redirect(then if is_ours else request.path)
    context = {
        **report_context(request, visit, place, posted.get("for", "")),
        "trouble": failure,
        "parties": list(dict.fromkeys(seat.party for seat in visit.roster.seats())),
    }
    return game_page(request, visit, "reports/page.html", context, place=place)


@in_game
def report_map(request: HttpRequest, visit: Visit, place: int) -> HttpResponse:
    return HttpResponse(_drawing(visit, place, request.GET).png(words()), content_type="image/png")


@in_game
def book(request: HttpRequest, visit: Visit) -> HttpResponse:
    return download(visit.game.title, book_of(words(), visit), "html", "text/html")


@in_game
def game_file(request: HttpRequest, visit: Visit) -> HttpResponse:
    file = recorded(words(), visit)
    if file.faults and "anyway" not in request.GET:
        context = {"faults": file.faults[:MOST_FAULTS_SHOWN]}
        return game_page(request, visit, "reports/not_reproduced.html", context)
    return download(visit.game.title, file.text, file.extension, f"application/{file.extension}")


def _remember(visit: Visit, place: int, posted: QueryDict) -> None:
    audience = posted.get("for", "")
    if "dialect" in posted:
        copying.set_style(visit, dialect=posted.get("dialect", ""))
    elif "quotes" in posted:
        copying.set_style(visit, quotes_players=posted["quotes"] == "all")
    elif "link" in posted:
        copying.set_link(visit, audience, _drawing(visit, place, posted), posted.get("link", ""))
    else:
        copying.mark_copied(visit, place, audience, _heads(posted))


def _drawing(visit: Visit, place: int, fields: QueryDict) -> Drawing:
    drafts = Drafts(visit, place, fields.get("for", ""))
    drawing = drafts.after(number_in(fields, "after") or 0, _heads(fields)).drawing(place)
    if drawing is None:
        raise NotFound
    return drawing


def _heads(fields: QueryDict) -> list[int]:
    written = fields.get("heads", "")
    if not re.fullmatch(r"([0-9]{1,15}(\.[0-9]{1,15}){0,99})?", written):
        raise NotFound
    return [int(head) for head in written.split(".") if head]
