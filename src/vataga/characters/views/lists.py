"""The list of a game's characters, on which the master adds one."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from vataga.accounts.requests import writer
from vataga.characters import npcs, roll, viewing
from vataga.characters.views.base import of_characters
from vataga.scenes.frame import game_page
from vataga.scenes.viewer import Viewer
from vataga.web.form_errors import REFUSED, trouble
from vataga.web.posted import picture_in
from vataga.web.submissions.pages import creates


@creates
@of_characters
def characters(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    failure, game = None, viewer.game.pk
    if request.method == "POST":
        try:
            add = roll.enlist if request.POST.get("kind") == "seat" else npcs.create
            made = add(game, writer(request), request.POST.get("name", ""), picture_in(request, "portrait"))
            return redirect("character", game, made.code)
        except REFUSED as error:
            failure = trouble(error)
    cards = [viewing.card_of(viewer, one) for one in viewing.known_characters(viewer)]
    present = [one for one in cards if not one.is_gone]
    groups = [
        (_("Your characters"), [one for one in present if one.is_mine]),
        (_("Players' characters"), [one for one in present if not (one.is_mine or one.is_npc)]),
        (_("NPCs"), [one for one in present if one.is_npc]),
        (_("No longer in the game"), [one for one in cards if one.is_gone]),
    ]
    context = {
        "groups": [(title, some) for title, some in groups if some],
        "may_edit": viewing.may_edit(viewer),
        "has_a_roll": viewing.has_a_roll(viewer),
        "trouble": failure,
    }
    return game_page(request, viewer, "characters/list.html", context)
