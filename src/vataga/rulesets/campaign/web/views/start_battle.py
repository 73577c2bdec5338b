"""The page on which the master starts a battle in a campaign."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _

from vataga.rulesets.battle.rules.state import SIDES, Side, other
from vataga.rulesets.battle.web.check import check_form
from vataga.rulesets.battle.web.forms.lineup import Lineup, with_fight
from vataga.rulesets.battle.web.viewing import battle_preview
from vataga.rulesets.battle.web.views.reinforce import lineup_page
from vataga.rulesets.campaign.rules.moves import StartBattle
from vataga.rulesets.campaign.rules.view import GroupView
from vataga.rulesets.campaign.web.viewing import ready_rivals
from vataga.rulesets.common.rules.character import Character
from vataga.rulesets.library.web.game_copy import masters_library
from vataga.scenes.frame import in_game
from vataga.scenes.viewer import Viewer
from vataga.throttling.rates import SIMULATIONS, rate_limit
from vataga.web.submissions.pages import form_is_gone


@in_game
@rate_limit(SIMULATIONS, when=check_form.starts_a_check)
def start_battle(request: HttpRequest, viewer: Viewer, scene: int) -> HttpResponse:
    offers, view = (
        [offer for offer in viewer.offers(scene, None) if offer.move is StartBattle],
        viewer.scene_view(scene),
    )
    if not offers or not isinstance(view, GroupView):
        return form_is_gone(request, reverse("scene", args=[viewer.game.pk, scene]))
    if found := check_form.progress(request):
        return found
    due = view.trek.fight_due if view.trek else None
    picked = request.POST.get("pick") if request.POST else request.GET.get("fight")
    data = with_fight(request.POST, masters_library(viewer), picked, "enemies")
    side, rivals = SIDES[data.get("side") == SIDES[1]], ready_rivals(viewer, scene)
    against = data.get("against", request.GET.get("against"))
    members = _members(viewer, scene, side)
    members += _members(viewer, rivals[against], other(side)) if against in rivals else []
    teams = {"enemies": (_("Enemies"), other(side)), "allies": (_("Allies"), side)}
    taken = viewer.roster.names_in_use_for_fighters(scene)
    lineup = Lineup(masters_library(viewer), data, teams, members=members, taken=taken)
    lineup = check_form.with_the_advice_taken(request, lineup)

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

    context: dict[str, Any] = {
        "side": side,
        "sides": SIDES,
        "offer": offers[0],
        "rivals": rivals,
        "against": against,
        "due": due,
    }
    builder = check_form.BattleBuilder(lineup, lambda lineup: battle_preview(viewer, scene, move(lineup)))
    context |= check_form.context(request, builder) | {"fights": masters_library(viewer).fights}
    return lineup_page(request, viewer, scene, lineup, move, "campaign/start_battle.html", context)


def _members(viewer: Viewer, scene: int, side: Side) -> list[tuple[Character, Side]]:
    view = viewer.scene_view(scene)
    assert isinstance(view, GroupView)
    fighting = next(offer.about for offer in viewer.offers(scene, None) if offer.move is StartBattle)
    return [(member.sheet, side) for member in view.members if member.sheet.name in fighting]
