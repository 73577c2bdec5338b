"""A table's page: its thread, its position, and the form for a move."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _

from vataga.rules.campaign.view import GroupView
from vataga.rules.duel.view import DuelView
from vataga.tables.denied import Denied
from vataga.tables.visit import Visit
from vataga.web.chores import chores
from vataga.web.moves import form
from vataga.web.moves.choices import choices, in_words
from vataga.web.position import is_ruling, position_context
from vataga.web.thread import Draft, thread_context
from vataga.web.trouble import REFUSED, trouble
from vataga.web.views.common import done, game_page, in_game, lens_of
from vataga.web.views.sending import refilled, send


@in_game
def game(request: HttpRequest, visit: Visit) -> HttpResponse:
    if visit.own_table is None:
        return game_page(request, visit, "games/unseen.html", {})
    return redirect(
        reverse("table", args=[visit.game.pk, visit.own_table])
        + (f"?{lens}" if (lens := lens_of(visit)) else "")
    )


@in_game
def table(request: HttpRequest, visit: Visit, place: int) -> HttpResponse:
    thread = visit.story(place)
    draft, failure = Draft(request, visit, thread), None
    visit.is_ahead = "ahead" in request.POST or (request.method == "GET" and "ahead" in request.GET)
    if request.method == "POST":
        try:
            draft.take_picture()
            if not draft.wants_preview:
                send(request, visit, place, _move(request, draft))
                return done(request, f"{request.path}?from=last#play")
        except REFUSED as error:
            failure = trouble(error)
    actors = _actors(visit, place)
    actor = _actor(request, visit, place, actors)
    offered = choices(visit, place, actor or None) if actor in actors else []
    if actor and len(offered) > 1:
        offered.append(in_words(visit.table(place)))
    if request.method == "POST":
        failure = refilled(request, offered, failure)
    elif len(offered) == 1 or (offered and is_ruling(visit, place) and actor == ""):
        offered[0].is_chosen = True
    view = visit.table(place)
    if actor == "" and (not isinstance(view, DuelView) or view.fighters):
        offered.append(
            form.Choice(
                {"do": "correct"}, _("A correction"), url=reverse("correct", args=[visit.game.pk, place])
            )
        )
    context: dict[str, Any] = {
        "draft": draft,
        "trouble": failure,
        "actors": actors,
        "actor": actor,
        "choices": offered,
        "chores": chores(visit, place),
        "followers": visit.awaited_followers(place),
        "unattended": visit.unattended(place),
        "may_order_ahead": visit.may_order_ahead(place, actor),
    }
    context |= thread_context(request, visit, thread) | position_context(visit, place, actor or None)
    return game_page(request, visit, "games/table.html", context, place=place, thread=thread)


def _move(request: HttpRequest, draft: Draft) -> dict[str, Any]:
    move = form.read(request.POST)
    if move is None:
        raise Denied("empty", _("Choose what to do."))
    if move.get("do") in ("post", "improvise") and not draft.text.strip():
        raise Denied("empty", _("Write something first."))
    return move | {"text": draft.text}


def _actors(visit: Visit, place: int) -> list[str]:
    """Those whom he can write for. The empty name is the master himself."""
    view, names = visit.table(place), visit.characters(place)
    if isinstance(view, GroupView):
        members = {member.sheet.name: member for member in view.members}
        fighters = (
            {f.name for f in view.battle.fighters if view.phase == "battle" or f.down}
            if view.battle
            else set()
        )
        names = [name for name in names if (not members[name].dead if name in members else name in fighters)]
    if isinstance(view, DuelView):
        out = {fighter.name for fighter in view.fighters if fighter.out}
        names = [name for name in names if name not in out]
    return [*([""] if visit.is_master and visit.may_move else []), *names]


def _actor(request: HttpRequest, visit: Visit, place: int, actors: list[str]) -> str | None:
    view = visit.table(place)
    asked = request.POST.get("who", request.GET.get("as"))
    # On the road a master comes to tell the story; in a fight, to move whoever is awaited.
    on_the_road = visit.is_master and isinstance(view, GroupView) and view.phase != "battle"
    return next(
        (name for name in (asked, *(() if on_the_road else view.awaited), *actors) if name in actors), None
    )
