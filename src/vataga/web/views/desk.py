"""The desk of a master whose players write on a forum: he pastes their posts, and confirms what is read."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from vataga.accounts.language import words
from vataga.render.board import strokes
from vataga.tables.denied import Denied, NotFound
from vataga.tables.desk import confirming, nicknames, pasting
from vataga.tables.desk.proposals import Desk
from vataga.tables.visit import Visit
from vataga.web import maps
from vataga.web.chores import chores
from vataga.web.desk import Row
from vataga.web.forms import desk as form
from vataga.web.posted import number_in
from vataga.web.reports import for_the_forum, report_context
from vataga.web.trouble import REFUSED, trouble
from vataga.web.views.common import game_page, in_game, writer

MOST_NOTES = 10
MOST_SETTLED = 30


@in_game
def desk(request: HttpRequest, visit: Visit, place: int) -> HttpResponse:
    if not visit.is_master:
        raise NotFound
    visit.table(place)
    context: dict[str, Any] = {}
    if request.method == "POST" and "preview" not in request.POST:
        try:
            return redirect(request.path + _act(request, visit, place))
        except REFUSED as error:
            context["trouble"] = trouble(error)
    shown = visit.desk(place, form.fixes_in(request.POST))
    context |= _proposals(request, visit, place, shown) | {
        "chores": chores(visit, place, at_the_desk=True),
        "groups": list(enumerate(visit.view.groups)),
    }
    if not shown.proposals or not request.POST:  # A preview has no use for it.
        context |= report_context(request, visit, place)
    return game_page(request, visit, "desk/desk.html", context, place=place)


def _act(request: HttpRequest, visit: Visit, place: int) -> str:
    """Gives the part of the page to show next."""
    posted, game, master = request.POST, visit.game.pk, writer(request)
    if "paste" in posted:
        rolls = posted["paste"] == "rolls"
        _tell(
            request,
            visit,
            place,
            pasting.paste(game, master, place, posted.get("posts", ""), posted.get("html", ""), rolls=rolls),
        )
    elif "forget" in posted:
        nicknames.forget(game, master, posted.get("forget", ""))
    elif number := number_in(posted, "back"):
        pasting.bring_back(game, master, place, number)
    elif number := number_in(posted, "amend"):
        confirming.amend(game, master, place, form.fixes_in(posted), posted.get("mark", ""), number)
    else:
        return _confirm(request, visit, place)
    return ""


def _confirm(request: HttpRequest, visit: Visit, place: int) -> str:
    posted, text = request.POST, request.POST.get("text", "")
    then = (
        form.move_in(posted.get("then", ""))
        if posted.get("then")
        else {"do": "post"}
        if text.strip()
        else None
    )
    fixes = form.fixes_in(posted)
    if not then and not visit.desk(place, fixes).proposals and not fixes:
        raise Denied("empty", _("Choose what to do."))
    done = confirming.confirm(
        visit.game.pk, writer(request), place, fixes, posted.get("mark", ""), then and then | {"text": text}
    )
    for who, fault in done.refused:
        messages.error(request, f"{who or _('Master')}: {trouble(fault).message}")
    if done.refused and text.strip():
        messages.error(request, _("Your own words were not entered: %(text)s") % {"text": text})
    return "" if done.refused or not (done.entered or then) else "#report"


def _tell(request: HttpRequest, visit: Visit, place: int, pasted: pasting.Pasted) -> None:
    lines = []
    for at, count in pasted.new.items():
        if at == place:
            lines.append(ngettext("%(count)s new post.", "%(count)s new posts.", count) % {"count": count})
        else:
            facts = {"count": count, "group": visit.view.groups[at]}
            lines.append(_("Put on the desk of the group “%(group)s”: %(count)s.") % facts)
    if pasted.known:
        lines.append(_("Skipped, as pasted before: %(count)s.") % {"count": pasted.known})
    if pasted.not_players:
        lines.append(_("Set aside, as no player's: %(count)s.") % {"count": pasted.not_players})
    messages.info(request, " ".join(lines) or _("There is nothing in it but quotes."))
    for note in pasted.notes[:MOST_NOTES]:
        messages.warning(request, note.said(words()))


def _proposals(request: HttpRequest, visit: Visit, place: int, shown: Desk) -> dict[str, Any]:
    trial, settled = shown.trial, shown.settled(MOST_SETTLED)
    steps = [] if trial.is_closed else list(form.next_steps(trial.offers(None), trial.view))
    context: dict[str, Any] = {
        "desk": shown,
        "rows": [Row(one, visit, request.POST) for one in shown.proposals],
        "entering": sum(one.fate in ("enter", "words") for one in shown.proposals),
        "awaited": [] if trial.is_closed else trial.view.awaited,
        "steps": steps,
        "settled": settled,
        "replies": ["\n".join(for_the_forum(visit.game, reply)) for reply in shown.replies_due(settled)],
        "no_player": form.NO_PLAYER,
    }
    if view := trial.map:
        context["map"] = drawn = maps.bare_map(visit, place, view)
        drawn.strokes = list(strokes(trial.orders, view))
    return context
