"""The page on which a game's dice are checked."""

from datetime import datetime

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from vataga.tables.visit import Visit
from vataga.web import luck
from vataga.web.views.common import download, game_page, in_game

SHOWN = 30  # Of the past secrets, and of the typed rolls. The check and the file take in all.


@in_game
def dice(request: HttpRequest, visit: Visit) -> HttpResponse:
    record = visit.dice()
    players = {seat.name: seat.player for seat in visit.roster.seats() if seat.player}
    secrets = [(one, datetime.fromisoformat(one.published_at)) for one in record.secrets]
    past = [(one, at) for one, at in reversed(secrets) if one.rolls]
    context = {
        "in_use": [(one, at) for one, at in secrets if not one.ended],
        "past": past[:SHOWN],
        "typed": record.typed[::-1][:SHOWN],
        "has_more": len(past) > SHOWN or len(record.typed) > SHOWN,
        "luck": luck.rows(record, players),
        "purposes": _purposes(),
        "reader": f"{visit.game.pk}-{visit.person and visit.person.pk}-{visit.party}",
    }
    return game_page(request, visit, "games/dice.html", context)


@in_game
def record(request: HttpRequest, visit: Visit) -> HttpResponse:
    found = visit.dice()
    return download(
        f"{visit.game.title} {_('dice')}", found.model_dump_json(indent=1), "json", "application/json"
    )


def _purposes() -> dict[str, str]:
    return {
        "strike": _("a blow"),
        "shoot": _("a shot"),
        "cast": _("a spell"),
        "wound": _("a wound"),
        "encounter": _("an encounter"),
        "heal": _("healing"),
        "skill": _("a skill"),
        "harm": _("harm from a failure"),
        "attack": _("an attack"),
        "defence": _("a defence"),
        "free": _("the master's roll"),
        "secret": _("the master's secret roll"),
    }
