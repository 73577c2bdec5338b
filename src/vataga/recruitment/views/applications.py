"""The page on which a player makes his character, and on which the master reviews it."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from vataga.accounts.models import Person
from vataga.accounts.requests import members_only
from vataga.characters import copying
from vataga.recruitment import applications
from vataga.recruitment.applications import Draft
from vataga.web.exceptions import Denied
from vataga.web.form_errors import REFUSED, trouble
from vataga.web.forms.editor import Editor
from vataga.web.posted import number_in, picture_in
from vataga.web.shortcuts import page
from vataga.web.submissions.pages import form_is_gone


@members_only
def application(request: HttpRequest, person: Person, code: str) -> HttpResponse:
    draft = applications.get_draft(code, person)
    if draft.application.seat_id:
        return form_is_gone(request, reverse("game", args=[draft.game.pk]))
    sheet_form, is_player = draft.sheet_form, not draft.is_master
    inputs = draft.answers.among(sheet_form.inputs())
    is_typed = is_player and "copy" not in request.POST
    form = Editor(inputs, request.POST if is_typed else None, draft.written or sheet_form.initial())
    context: dict[str, Any] = {"draft": draft, "application": draft.application}
    if request.method == "POST" and "preview" not in request.POST and (form.is_sent or not is_typed):
        try:
            if is_player:
                return _player_posts(request, person, draft, form)
            return _master_posts(request, person, draft)
        except REFUSED as error:
            stored = applications.get_draft(code, person)
            if stored.written != draft.written:  # Saved but not sent: his next change starts from this.
                form = Editor(inputs, None, stored.written)
            context["trouble"] = form.pointed(sheet_form.form_error(error)) if is_player else trouble(error)
            context["application"] = stored.application
    context |= sheet_form.context(form, is_refused=is_player and "trouble" in context)
    if is_player and draft.application.status != applications.Status.SENT:
        context["originals"] = [
            (one.character.code, one.character.name, one.loaded.game.title)
            for one in copying.originals(person, draft.game)
        ]
    if not is_player:
        context["answers"] = draft.answers.shown(draft.written)
    template = sheet_form.player_template if is_player else sheet_form.master_template
    return page(request, template, context | {"form": form})


@require_POST
@members_only
def another(request: HttpRequest, person: Person, game: str) -> HttpResponse:
    """Open a sheet for one more character, for a player of the game."""
    try:
        return redirect("application", applications.begin_another(game, person))
    except Denied as denied:
        messages.error(request, denied.message)
        return redirect("characters", game)


def _player_posts(request: HttpRequest, person: Person, draft: Draft, form: Editor) -> HttpResponse:
    code = draft.application.code
    if "withdraw" in request.POST:
        applications.withdraw(code, person)
        return redirect("home")
    if "copy" in request.POST:
        applications.copy(code, person, request.POST.get("original", ""))
        messages.success(request, _("The sheet is filled in from your character. Check it, and send it."))
        return redirect("application", code)
    form.require_no_conflict()
    applications.save(code, person, form.data(), picture_in(request, "portrait"))
    if "send" in request.POST:
        applications.send(code, person)
    elif draft.application.status == applications.Status.SENT:
        messages.success(request, _("The changes are saved, and the sheet is still with the master."))
    else:
        messages.success(request, _("The draft is saved."))
    return redirect("application", code)


def _master_posts(request: HttpRequest, master: Person, draft: Draft) -> HttpResponse:
    code, version = draft.application.code, number_in(request.POST, "version") or 0
    remark = request.POST.get("remark", "")
    if "approve" in request.POST:
        applications.approve(code, master, version, remark, request.POST.get("name", ""))
    elif "withdraw" in request.POST:
        applications.refuse(code, master, remark)
    else:
        applications.send_back(code, master, version, remark)
    return redirect("scene", draft.game.pk, draft.scene)
