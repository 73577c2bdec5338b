"""The pages on which a character's player, or a master, changes his sheet and his portraits."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _

from vataga.accounts.requests import writer
from vataga.characters import answers, npcs, portraits, questionnaire, roll, seats, viewing
from vataga.characters.views.base import of_characters
from vataga.games.characters import GameCharacter
from vataga.games.locking import holding
from vataga.scenes.frame import game_page
from vataga.scenes.viewer import Viewer
from vataga.web.exceptions import NotFound
from vataga.web.form_errors import REFUSED, trouble
from vataga.web.forms.editor import Editor
from vataga.web.forms.outline import Input, Part
from vataga.web.posted import picture_in


@of_characters
def edit(request: HttpRequest, viewer: Viewer, code: str) -> HttpResponse:
    character, failure = _kept(viewer, code), None
    stored = {
        "name": character.name,
        "biography": viewing.biography_of(viewer, character),
        "introduced": character.row.is_introduced,
        "answers": answers.as_edited(viewer.is_master, character),
    }
    form = Editor(_inputs(viewer, character), request.POST, stored)
    if form.is_sent:
        try:
            form.require_no_conflict()
            _save(request, viewer, character, form.data(), stored)
            return redirect("character", viewer.game.pk, code)
        except REFUSED as error:
            failure = form.pointed(trouble(error))
    context = {
        "card": viewing.card_of(viewer, character),
        "form": form,
        "trouble": failure,
        "renaming_url": _renaming_url(viewer, character),
    }
    return game_page(request, viewer, "characters/edit.html", context)


def _inputs(viewer: Viewer, character: GameCharacter) -> list[Part]:
    name = Input("name", _("The character's name"))
    asked = answers.inputs(questionnaire.asked(viewer.loaded))
    biography = Input("biography", _("Biography"), "story")
    if character.seat is None:
        biography.hint = _("Players who know the NPC read it. Put your own notes in [private]…[/private].")
        known = Input("introduced", _("All the players know this NPC, even before they meet"), "tick")
        return [name, asked, biography, known]
    return [name, asked, biography] if _may_rename(viewer) else [asked, biography]


def _save(
    request: HttpRequest,
    viewer: Viewer,
    character: GameCharacter,
    typed: dict[str, Any],
    stored: dict[str, Any],
) -> None:
    game, person, code = viewer.game.pk, writer(request), character.code
    name, biography = typed.get("name", ""), typed.get("biography", "")
    with holding(game):  # So that all of it is saved, or none.
        is_waiting = answers.change(game, person, code, typed.get("answers", {}))
        if character.seat is None:
            npcs.change(game, person, code, name, biography, is_introduced="introduced" in typed)
        elif biography != stored["biography"].strip():
            seats.set_biography(game, person, character.name, biography)
        if character.seat and _may_rename(viewer) and name != character.name:
            roll.rename(game, person, code, name)
    if is_waiting:
        messages.success(request, _("Your new answers are with the master, and count once he approves them."))


@of_characters
def gallery(request: HttpRequest, viewer: Viewer, code: str) -> HttpResponse:
    character, failure = _kept(viewer, code), None
    if request.method == "POST":
        game, person, posted = viewer.game.pk, writer(request), request.POST
        try:
            if "main" in posted:
                portraits.make_main(game, person, code, str(posted["main"]))
            elif "remove" in posted:
                portraits.remove(game, person, code, str(posted["remove"]))
            else:
                portraits.add(game, person, code, picture_in(request, "portrait"), posted.get("label", ""))
            return redirect(request.path)
        except REFUSED as error:
            failure = trouble(error)
    context = {
        "card": viewing.card_of(viewer, character),
        "faces": portraits.of(character),
        "trouble": failure,
    }
    return game_page(request, viewer, "characters/portraits.html", context)


def _kept(viewer: Viewer, code: str) -> GameCharacter:
    character = viewing.find(viewer, code)
    if not viewing.card_of(viewer, character).is_kept:
        raise NotFound
    return character


def _may_rename(viewer: Viewer) -> bool:
    return viewer.is_master and viewing.has_a_roll(viewer)


def _renaming_url(viewer: Viewer, character: GameCharacter) -> str:
    """Return the address of the correction that changes his name, where that is how a master does it."""
    ruleset, seated = viewer.loaded.ruleset, character.seated
    if not (seated and viewer.is_master and "correct" in ruleset.move_schemas) or _may_rename(viewer):
        return ""
    if ("name", None) not in ruleset.facts(viewer.scene_view(seated.scene)).get(character.name, {}):
        return ""
    return reverse("correct", args=[viewer.game.pk, seated.scene], query={"name": character.name})
