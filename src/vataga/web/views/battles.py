"""The master puts fighters on a map: to start a campaign's battle, or to join one that runs."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _

from vataga.accounts.models import new_code
from vataga.rules.battle.moves import Reinforce
from vataga.rules.battle.state import SIDES, Side, other
from vataga.rules.battle.view import view as battle_view
from vataga.rules.campaign.moves import StartBattle
from vataga.rules.campaign.view import GroupView
from vataga.rules.character import Character
from vataga.rules.scenes import battle_in
from vataga.tables.denied import Denied
from vataga.tables.visit import Visit
from vataga.web import checking, maps
from vataga.web.forms.lineup import Lineup, both_sides, with_fight
from vataga.web.trouble import REFUSED
from vataga.web.views.common import game_page, in_game
from vataga.web.views.sending import send


@in_game
def start_battle(request: HttpRequest, visit: Visit, place: int) -> HttpResponse:
    offers, view = (
        [offer for offer in visit.offers(place, None) if offer.move is StartBattle],
        visit.table(place),
    )
    if not offers or not isinstance(view, GroupView):
        return redirect("table", visit.game.pk, place)
    if found := checking.progress(request):
        return found
    due = view.trek.fight_due if view.trek else None
    picked = request.POST.get("pick") if request.POST else request.GET.get("fight")
    data = with_fight(request.POST, visit.library, picked, "enemies")
    side, rivals = SIDES[data.get("side") == SIDES[1]], visit.ready_rivals(place)
    against = data.get("against", request.GET.get("against"))
    members = _members(visit, place, side)
    members += _members(visit, rivals[against], other(side)) if against in rivals else []
    teams = {"enemies": (_("Enemies"), other(side)), "allies": (_("Allies"), side)}
    lineup = Lineup(visit.library, data, teams, members=members, taken=visit.roster.names_in_use())
    lineup = checking.with_the_advice_taken(request, lineup)

    def move(lineup: Lineup) -> dict[str, Any]:
        lineup.check()
        made = lineup.keys() | {
            "do": "battle",
            "side": side,
            "against": against or None,
            "scripted": due is not None and data.get("fight") == due,
            "at": lineup.cells(),
            "enemies": lineup.sheets("enemies"),
            "allies": lineup.sheets("allies"),
            "rolls": data.get("rolls", "").replace(",", " ").split(),
        }
        return lineup.with_own(made, ("enemies", "allies", "ground"))

    context = {
        "side": side,
        "sides": SIDES,
        "offer": offers[0],
        "rivals": rivals,
        "against": against,
        "due": due,
    }
    builder = checking.Builder(lineup, lambda lineup: visit.battle_preview(place, move(lineup)))
    context |= checking.context(request, builder)
    return _lay_out(request, visit, place, lineup, move, "games/start_battle.html", context)


def _members(visit: Visit, place: int, side: Side) -> list[tuple[Character, Side]]:
    view = visit.table(place)
    assert isinstance(view, GroupView)
    fighting = next(offer.about for offer in visit.offers(place, None) if offer.move is StartBattle)
    return [(member.sheet, side) for member in view.members if member.sheet.name in fighting]


@in_game
def reinforce(request: HttpRequest, visit: Visit, place: int) -> HttpResponse:
    battle = battle_in(visit.table(place))
    if battle is None or all(offer.move is not Reinforce for offer in visit.offers(place, None)):
        return redirect("table", visit.game.pk, place)
    lineup = Lineup(
        visit.library, request.POST, both_sides(), taken=visit.roster.names_in_use(), running=battle
    )

    def move(lineup: Lineup) -> dict[str, Any]:
        lineup.check()
        made = lineup.with_own({"do": "reinforce", "fighters": lineup.sheets_with_sides()}, ("fighters",))
        if not made["fighters"]:
            raise Denied("empty", _("Say how many come, and of whom."))
        return made

    return _lay_out(request, visit, place, lineup, move, "games/reinforce.html", {})


def _lay_out(
    request: HttpRequest,
    visit: Visit,
    place: int,
    lineup: Lineup,
    move: Callable[[Lineup], dict[str, Any]],
    template: str,
    context: dict[str, Any],
) -> HttpResponse:
    try:
        made = move(lineup) | {"text": request.POST.get("text", "")}
        if "start" in request.POST:
            send(request, visit, place, made)
            return redirect(reverse("table", args=[visit.game.pk, place]) + "#play")
        view = battle_view(visit.battle_preview(place, made), "master")
    except REFUSED as error:
        view, context["trouble"] = lineup.sketch(visit.book), request.POST and lineup.pointed(error)
    context |= {"lineup": lineup, "key": new_code(), "map": maps.bare_map(visit, place, view)}
    return game_page(request, visit, template, context, place=place)
