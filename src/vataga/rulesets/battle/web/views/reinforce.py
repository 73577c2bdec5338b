"""The page on which the master adds fighters to a running battle."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _

from vataga.gameplay import saved_drafts
from vataga.gameplay.submission import send
from vataga.rulesets.battle.rules.current import battle_in
from vataga.rulesets.battle.rules.moves import Reinforce
from vataga.rulesets.battle.rules.view import view as battle_view
from vataga.rulesets.battle.web import maps
from vataga.rulesets.battle.web.forms.lineup import Lineup, both_sides
from vataga.rulesets.battle.web.viewing import battle_preview
from vataga.rulesets.library.web.game_copy import masters_library
from vataga.scenes.frame import game_page, in_game
from vataga.scenes.viewer import Viewer
from vataga.web.exceptions import Denied
from vataga.web.form_errors import REFUSED
from vataga.web.submissions.pages import form_is_gone


@in_game
def reinforce(request: HttpRequest, viewer: Viewer, scene: int) -> HttpResponse:
    battle = battle_in(viewer.scene_view(scene))
    if battle is None or all(offer.move is not Reinforce for offer in viewer.offers(scene, None)):
        return form_is_gone(request, reverse("scene", args=[viewer.game.pk, scene]))
    lineup = Lineup(
        masters_library(viewer),
        request.POST,
        both_sides(),
        taken=viewer.roster.names_in_use_for_fighters(scene),
        running=battle,
    )

    def move(lineup: Lineup) -> dict[str, Any]:
        lineup.check()
        made = lineup.with_own({"do": "reinforce", "fighters": lineup.sheets_with_sides()}, ("fighters",))
        if not made["fighters"]:
            raise Denied("empty", _("Say how many come, and of whom."))
        return made

    return lineup_page(request, viewer, scene, lineup, move, "battle/reinforce.html", {})


def lineup_page(
    request: HttpRequest,
    viewer: Viewer,
    scene: int,
    lineup: Lineup,
    move: Callable[[Lineup], dict[str, Any]],
    template: str,
    context: dict[str, Any],
) -> HttpResponse:
    try:
        made = move(lineup) | {"text": request.POST.get("text", "")}
        if "start" in request.POST:
            send(request, viewer, scene, made)
            return redirect(reverse("scene", args=[viewer.game.pk, scene]) + "#play")
        view = battle_view(battle_preview(viewer, scene, made), "master")
    except REFUSED as error:
        view, context["trouble"] = lineup.sketch(viewer.config), request.POST and lineup.pointed(error)
    context |= {"lineup": lineup, "map": maps.bare_map(viewer, scene, view)}
    context["carried"] = saved_drafts.carried(request, viewer, scene)
    return game_page(request, viewer, template, context, scene=scene)
