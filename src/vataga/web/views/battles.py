"""The master puts fighters on a map: to start a campaign's battle, or to join one that runs."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _

from vataga.accounts.models import new_code
from vataga.gamefile.starter import starter_set
from vataga.render.board import board
from vataga.rules.battle.moves import Reinforce
from vataga.rules.battle.state import SIDES, other
from vataga.rules.campaign.moves import StartBattle
from vataga.rules.scenes import battle_in
from vataga.tables.visit import Visit
from vataga.web.forms.lineup import Lineup, both_sides
from vataga.web.maps import Map
from vataga.web.trouble import REFUSED, with_place
from vataga.web.views.common import game_page, in_game
from vataga.web.views.table import send


@in_game
def start_battle(request: HttpRequest, visit: Visit, place: int) -> HttpResponse:
    table, data = reverse("table", args=[visit.game.pk, place]), request.POST
    offer = next((offer for offer in visit.offers(place, None) if offer.move is StartBattle), None)
    if offer is None:
        return redirect(table)
    side = SIDES[data.get("side") == SIDES[1]]
    teams = {"enemies": (_("Enemies"), other(side)), "allies": (_("Allies"), side)}
    lineup = Lineup(starter_set(visit.game.language), data, teams, visit.names_in_use())
    context: dict[str, Any] = {
        "lineup": lineup,
        "side": side,
        "sides": SIDES,
        "key": new_code(),
        "offer": offer,
    }
    try:
        lineup.arrange(offer.about, side)
        move = {"do": "battle", "side": side, "map": lineup.map, "text": data.get("text", "")}
        cells = {fighter.name: fighter.cell for fighter in lineup.fighters if fighter.team == "members"}
        made = move | {"at": cells, "enemies": lineup.sheets("enemies"), "allies": lineup.sheets("allies")}
        made = lineup.with_own(
            made | {"rolls": data.get("rolls", "").replace(",", " ").split()}, ("enemies", "allies", "ground")
        )
        if "start" in data:
            send(request, visit, place, made)
            return redirect(f"{table}#play")
        if made["enemies"]:
            context["map"] = Map(board(visit.battle_preview(place, made), {}))
    except REFUSED as error:
        context["trouble"] = with_place(error)
    return game_page(request, visit, "games/start_battle.html", context, place=place)


@in_game
def reinforce(request: HttpRequest, visit: Visit, place: int) -> HttpResponse:
    table, data, view = reverse("table", args=[visit.game.pk, place]), request.POST, visit.table(place)
    battle = battle_in(view)
    if battle is None or all(offer.move is not Reinforce for offer in visit.offers(place, None)):
        return redirect(table)
    lineup = Lineup(starter_set(visit.game.language), data, both_sides(), visit.names_in_use(), battle)
    context: dict[str, Any] = {"lineup": lineup, "key": new_code(), "map": Map(board(battle, {}))}
    try:
        lineup.arrange()
        fighters = lineup.sheets_with_sides()
        made = lineup.with_own(
            {"do": "reinforce", "fighters": fighters, "text": data.get("text", "")}, ("fighters",)
        )
        if "start" in data:
            send(request, visit, place, made)
            return redirect(f"{table}#play")
        if made["fighters"]:
            context["map"] = Map(board(visit.battle_preview(place, made), {}))
    except REFUSED as error:
        context["trouble"] = with_place(error)
    return game_page(request, visit, "games/reinforce.html", context, place=place)
