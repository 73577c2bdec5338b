"""Carrying a whole game to another site, and its players' way back to their places."""

from django.contrib import messages
from django.contrib.auth import login
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from vataga.accounts.models import Person
from vataga.archives import arriving, games
from vataga.tables import claims
from vataga.tables.denied import Denied, Expired, NotFound
from vataga.tables.visit import Visit
from vataga.web.forms.accounts import SignUp
from vataga.web.trouble import REFUSED, trouble
from vataga.web.views.accounts import BACKEND, expired
from vataga.web.views.common import archive, file_name, in_game, members_only, page, person_of, upload_in


@require_POST
@in_game
def carry_out(request: HttpRequest, visit: Visit) -> HttpResponseBase:
    if not visit.is_master or visit.game.master.is_guest:
        raise NotFound
    return archive(file_name(visit.game.title, "vataga.zip"), lambda file: games.write(file, visit.game.pk))


@members_only
def carry_in(request: HttpRequest, person: Person) -> HttpResponse:
    failure = None
    if request.method == "POST":
        try:
            by_name = person.is_owner and "by_name" in request.POST
            game = arriving.take_in(upload_in(request), person, by_name=by_name)
            messages.success(
                request, _("The game has arrived. Once its players are back, end the pause below.")
            )
            return redirect("players", game.pk)
        except REFUSED as error:
            failure = trouble(error)
    return page(request, "new/carried.html", {"trouble": failure})


def claim(request: HttpRequest, code: str) -> HttpResponse:
    visitor, failure = person_of(request), None
    person = visitor if visitor and not visitor.is_guest else None
    try:
        found = claims.find(code)
        form = SignUp(request.POST if request.method == "POST" and person is None else None)
        form.initial["name"] = found.absent.name
        if person is None and (person := form.register(visitor)):
            login(request, person, BACKEND)
        if person and request.method == "POST":
            claims.take(code, person)
            return redirect("game", found.game_id)
    except Expired:
        return expired(request)
    except Denied as error:
        failure = trouble(error)
    return page(
        request, "games/claim.html", {"claim": found, "form": None if person else form, "trouble": failure}
    )
