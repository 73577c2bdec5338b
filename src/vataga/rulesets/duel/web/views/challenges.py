"""Sending a challenge, and answering one."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from vataga.accounts.models import Person
from vataga.accounts.requests import full_accounts_only, members_only
from vataga.rulesets.duel.web import challenges
from vataga.rulesets.duel.web.duellist_form import duellist_inputs
from vataga.rulesets.library.web import storage
from vataga.rulesets.library.web.sheet_inputs import pick_duellist
from vataga.web.form_errors import REFUSED, trouble
from vataga.web.forms.outline import Input, Outline, Part
from vataga.web.language import language
from vataga.web.posted import picked_sheet, picture_in
from vataga.web.shortcuts import page
from vataga.web.submissions.pages import creates


@full_accounts_only
@creates
def new_challenge(request: HttpRequest, person: Person) -> HttpResponse:
    library = storage.own_or_starter(person, language())
    inputs: list[Part] = [
        Input("opponent", _("Whom you challenge"), hint=_("The name of an account")),
        Input(
            "deadline",
            _("The time for each post"),
            hint=_("Such as 48 hours or 3 days. After it the silent one can be passed over."),
            usual=_("3 days"),
        ),
        Input(
            "arbiter",
            _("The arbiter, if you want one"),
            hint=_(
                "The name of an account. He is asked once your opponent agrees to him. "
                "Until there is an arbiter, you two can agree to take the blows as the dice have them."
            ),
        ),
        Input("text", _("Your words to him"), "story"),
    ]
    form = Outline([*inputs, *duellist_inputs()], request.POST, {"wants": "dice", "deadline": _("3 days")})
    pick_duellist(form, library, picked := picked_sheet(request))
    context: dict[str, Any] = {"form": form, "ready": library.duellists, "picked": picked}
    if form.is_sent:
        try:
            return redirect(
                "challenge", challenges.send(person, form.data(), picture_in(request, "portrait"))
            )
        except REFUSED as error:
            context["trouble"] = form.pointed(trouble(error))
    return page(request, "duel/new_challenge.html", context)


@members_only
def challenge(request: HttpRequest, person: Person, code: str) -> HttpResponse:
    found, terms = challenges.find(code, person)
    if "drop" in request.POST:
        challenges.drop(code, person)
        return redirect("home")
    library, inputs = storage.own_or_starter(person, language()), duellist_inputs()
    if found.arbiter:
        label = _("I agree to the arbiter: %(name)s") % {"name": found.arbiter.name}
        inputs.insert(0, Input("agrees_to_arbiter", label, "tick"))
    form = Outline(inputs, request.POST, {"wants": terms.wants, "agrees_to_arbiter": True})
    pick_duellist(form, library, picked := picked_sheet(request))
    context = {"challenge": found, "terms": terms, "form": form, "ready": library.duellists, "picked": picked}
    if form.is_sent:
        try:
            game = challenges.accept(code, person, form.data(), picture_in(request, "portrait"), language())
            return redirect("game", game.pk)
        except REFUSED as error:
            context["trouble"] = form.pointed(trouble(error))
    return page(request, "duel/challenge.html", context)
