"""Hands a move from any page's form to the write path."""

from contextlib import suppress
from typing import Any

from django.http import HttpRequest

from vataga.rules.campaign.view import GroupView
from vataga.tables.submit import submit, submit_ahead
from vataga.tables.time.late import Held
from vataga.tables.visit import Visit
from vataga.web.moves import form
from vataga.web.trouble import Trouble
from vataga.web.views.common import writer


def at_table(visit: Visit, place: int) -> dict[str, str]:
    view = visit.table(place)
    return {"group": view.name} if isinstance(view, GroupView) else {}


def send(request: HttpRequest, visit: Visit, place: int, move: dict[str, Any]) -> None:
    posted = request.POST
    move |= at_table(visit, place) | ({"who": posted["who"]} if posted.get("who") else {})
    game, key, moment = visit.game.pk, posted.get("key"), posted.get("moment", "")
    with suppress(Held):  # The page shows it among the late moves.
        if visit.is_ahead:
            submit_ahead(game, writer(request), place, move, key=key, moment=moment)
        else:
            submit(game, writer(request), move, key=key, moment=moment)


def refilled(request: HttpRequest, offered: list[form.Choice], failure: Trouble | None) -> Trouble | None:
    """Puts back what was typed, and names the field that is wrong."""
    for choice in offered:
        if (field := choice.refill(request.POST, failure.place if failure else ())) and failure:
            failure = Trouble(f"{field.label}: {failure.message}")
    return failure
