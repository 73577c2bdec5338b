"""A character's combat sheet: its page, and the forms that change it."""

from contextlib import AbstractContextManager, suppress
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from vataga.accounts.requests import writer
from vataga.fights import settings, sheets, viewing
from vataga.games import fights
from vataga.games.characters import GameCharacter
from vataga.games.models import Fight, Game
from vataga.scenes.frame import game_page, in_game
from vataga.scenes.viewer import Viewer
from vataga.web.exceptions import NotFound, stale
from vataga.web.form_errors import REFUSED, trouble
from vataga.web.forms.editor import Editor
from vataga.web.language import naming
from vataga.web.posted import picked_sheet
from vataga.web.submissions.pages import form_is_gone


@in_game
def sheet_page(request: HttpRequest, viewer: Viewer, code: str, kind: str) -> HttpResponse:
    with _named(viewer, code, kind):
        return _sheet_page(request, viewer, code, kind)


@in_game
def edit_sheet(request: HttpRequest, viewer: Viewer, code: str, kind: str, name: str) -> HttpResponse:
    with _named(viewer, code, kind):
        return _edit_sheet(request, viewer, code, kind, name)


def _named(viewer: Viewer, code: str, kind: str) -> AbstractContextManager[None]:
    """Use the names of the fights' own system, to one who may see this sheet."""
    _character(viewer, code)
    return naming(settings.hooks_in_use(viewer.loaded, kind).renamed(viewer.loaded))


def _sheet_page(request: HttpRequest, viewer: Viewer, code: str, kind: str) -> HttpResponse:
    host, character, failure = viewer.loaded, _character(viewer, code), None
    hooks, person = settings.hooks_in_use(host, kind), writer(request)
    if request.method == "POST":
        try:
            _answer(request, viewer.game.pk, code, kind)
            return redirect(request.path)
        except REFUSED as error:
            failure = trouble(error)
    sheet, proposal = sheets.sheet_of(host, character, kind), sheets.proposal_for(character, kind)
    is_open = viewer.game.status != Game.Status.ARCHIVED
    context: dict[str, Any] = {
        "character": character,
        "kind": kind,
        "hooks": hooks,
        "has_sheet": kind in character.row.sheets,
        "forms": sheets.forms_for(host, person, character, kind) if is_open else {},
        "may_rest": is_open and viewer.is_master and hooks.rested(sheet) != sheet,
        "is_fighting": _is_fighting(viewer, character, kind),
        "proposal": proposal,
        "history": viewing.history(viewer, character, kind),
        "trouble": failure,
        **hooks.sheet_context(host, sheet),
    }
    if proposal:
        context["proposed"] = viewing.differences(kind, sheet, sheets.if_approved(host, character, proposal))
        context["version"] = sheets.version_of(host, character, proposal)
    return game_page(request, viewer, "fights/sheet.html", context)


def _edit_sheet(request: HttpRequest, viewer: Viewer, code: str, kind: str, name: str) -> HttpResponse:
    host, character, person = viewer.loaded, _character(viewer, code), writer(request)
    back, sheet_form = (
        sheets.page_of(host, character, kind),
        sheets.forms_for(host, person, character, kind).get(name),
    )
    if sheet_form is None:
        return form_is_gone(request, back)
    proposal = None if viewer.is_master else sheets.proposal_for(character, kind)
    is_resumed = proposal is not None and proposal.form == name and proposal.before == sheet_form.sheet
    form = Editor(
        sheet_form.inputs(),
        request.POST,
        proposal.written if proposal and is_resumed else sheet_form.initial(),
    )
    ready, picked, failure = sheet_form.ready_made(), picked_sheet(request), None
    for key, value in ready.get(picked or "", {}).items():
        form.put((key,), value)
    if form.is_sent:
        try:
            form.require_no_conflict()
            with sheets.changing(viewer.game.pk, person, code, kind) as (held, now):
                if now.row.sheets != character.row.sheets:
                    raise stale()
                is_applied = sheets.save(held, person, now, kind, name, form.data())
            if is_applied:  # Otherwise the page begins by saying that the master has it.
                messages.success(request, _("Saved."))
            return redirect(back)
        except REFUSED as error:
            failure = form.pointed(sheet_form.form_error(error))
    context = {
        "character": character,
        "back": back,
        "sheet_form": sheet_form,
        "needs_approval": not (viewer.is_master or sheet_form.is_spending),
        "form": form,
        "ready": ready,
        "picked": picked,
        "trouble": failure,
    }
    with suppress(*REFUSED):  # The fault is told when the form is sent.
        context |= sheet_form.context(form, is_refused=failure is not None)
    return game_page(request, viewer, sheet_form.template, context)


def _is_fighting(viewer: Viewer, character: GameCharacter, kind: str) -> bool:
    """Return True if a running fight, in a scene that the viewer reads, has its own copy of this sheet."""
    read = {scene.pk for scene in viewer.story_scenes}
    his = (one.fight for one in fights.engaged(viewer.loaded) if one.character_id == character.pk)
    return any(
        one.kind == kind and one.status == Fight.Status.RUNNING and one.scene_id in read for one in his
    )


def _character(viewer: Viewer, code: str) -> GameCharacter:
    if viewer.view_as:
        raise NotFound
    return sheets.find(viewer.loaded, viewer.person, code)


def _answer(request: HttpRequest, game: str, code: str, kind: str) -> None:
    person, posted = writer(request), request.POST
    if "rest" in posted:
        sheets.rest(game, person, code, kind)
    elif "approve" in posted:
        sheets.approve(game, person, code, kind, posted.get("version", ""))
    elif "withdraw" in posted:
        sheets.withdraw(game, person, code, kind)
    else:
        sheets.send_back(game, person, code, kind, posted.get("remark", ""))
