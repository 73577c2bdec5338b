"""`/api/v1`: the same write path and read path as the pages, in JSON."""

from typing import Any

from django.conf import settings
from django.core.exceptions import RequestDataTooBig
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from ninja import Header, NinjaAPI, Status, Swagger
from ninja.errors import AuthenticationError
from ninja.openapi.schema import OpenAPISchema
from ninja.renderers import JSONRenderer
from ninja.security import HttpBearer
from pydantic_core import to_json

import vataga
from vataga.accounts import tokens
from vataga.accounts.language import language, words
from vataga.accounts.models import Person
from vataga.api import schemas
from vataga.gamefile import limits, state
from vataga.gamefile.dice_record import DiceRecord
from vataga.gamefile.games import read_game
from vataga.gamefile.source import Source, from_json
from vataga.notation.unreadable import Unreadable
from vataga.rules.refusal import Refusal
from vataga.tables.denied import Conflict, Denied, NotFound
from vataga.tables.formats import kind_of
from vataga.tables.opening import MoveRefused, open_game
from vataga.tables.submit import submit_and_see
from vataga.tables.time.late import Held
from vataga.tables.visit import visit
from vataga.words.events import sentence


class Bearer(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> Person | None:
        return tokens.holder(token.strip())


class Readable(JSONRenderer):
    json_dumps_params = {"ensure_ascii": False}


class Docs(Swagger):
    template = "api.html"


class Api(NinjaAPI):
    def get_openapi_schema(self, **where: Any) -> OpenAPISchema:
        schema = super().get_openapi_schema(**where)
        schema["components"]["schemas"] |= schemas.request_schemas()
        return schema


api = Api(
    title="Vataga",
    version=vataga.__version__,
    description="Games and moves are written as in a game file. `vataga user add NAME` gives a token, and so "
    "does the account page. Messages are in Russian unless `Accept-Language` asks for English.",
    urls_namespace="api",
    auth=Bearer(),
    renderer=Readable(),
    docs=Docs(settings={"validatorUrl": None, "deepLinking": False, "defaultModelsExpandDepth": 0}),
)
_FAULTS = {401: schemas.Error, 404: schemas.Error}
_BAD_BODIES = {400: schemas.Error, 409: schemas.Refused, 413: schemas.Error}
_DUEL = {"kind": "duel", "title": "At the ford", "fighters": {"Ash": {"wants": "dice"}, "Birch": {}}}


@api.post(
    "/games",
    response={201: schemas.Created, 401: schemas.Error, **_BAD_BODIES},
    openapi_extra=schemas.body("GameFile", _DUEL),
)
def start_game(request: HttpRequest) -> Status[dict[str, str]]:
    """The caller is its master. Any `moves` in the file are played; if one is refused, no game is made."""
    game = open_game(_caller(request), read_game(Source(from_json(request.body))), language())
    url = request.build_absolute_uri(settings.VATAGA_PUBLIC_URL + reverse("game", args=[game.pk]))
    return Status(201, {"id": game.pk, "url": url})


@api.get("/games/{id}", response={200: schemas.Game, **_FAULTS}, exclude_unset=True)
def get_game(request: HttpRequest, id: str) -> dict[str, Any]:
    """A private game that is not the caller's is not found."""
    seen = visit(_game_id(id), _caller(request))
    tables = (place for place, view in enumerate(seen.view.tables) if view)
    deadlines = [
        {
            "group": seen.view.groups[place] if seen.view.groups else None,
            "at": timing.deadline_at,
            "overdue": timing.is_overdue,
        }
        for place in tables
        if (timing := seen.timing(place)).deadline_at
    ]
    return {"state": state.state(seen.view), **({"deadlines": deadlines} if seen.game.deadline else {})}


@api.get("/games/{id}/dice", response={200: DiceRecord, **_FAULTS})
def get_dice(request: HttpRequest, id: str) -> DiceRecord:
    """The record of the game's dice, as the caller may know it. `vataga verify` checks it."""
    return visit(_game_id(id), _caller(request)).dice()


@api.post(
    "/games/{id}/moves",
    response={200: schemas.Played, 202: schemas.Held, 403: schemas.Refused, **_FAULTS, **_BAD_BODIES},
    openapi_extra=schemas.body("Move", {"who": "Ash", "do": "attack", "text": "Ash lunges."}),
)
def make_move(
    request: HttpRequest,
    id: str,
    moment: str | None = None,
    key: str | None = Header(None, alias="Idempotency-Key"),  # type: ignore[type-arg]
) -> HttpResponse:
    """A repeated key applies once, and gives the same answer. With `moment`, taken from the state,
    the move is refused if its round or phase has passed."""
    seen = submit_and_see(_game_id(id), _caller(request), from_json(request.body), key=key, moment=moment)
    events = [{"kind": kind_of(type(event)), "text": sentence(words(), event)} for event in seen.events]
    # Straight to JSON: checking it against its schema, and encoding it in Python, is a tenth of a move.
    return HttpResponse(
        to_json({"state": state.state(seen.view), "events": events}), content_type=api.get_content_type()
    )


def _caller(request: HttpRequest) -> Person:
    person: Person = request.auth  # type: ignore[attr-defined]
    return person


def _game_id(text: str) -> str:
    if not text.isalnum():  # PostgreSQL raises an error at a NUL.
        raise NotFound
    return text


def _answer(fault: Exception) -> tuple[int, dict[str, Any]]:
    match fault:
        case Refusal():
            return 409, {"refused": state.refused(words(), fault)}
        case MoveRefused():
            return 409, {"refused": {"move": fault.number, **state.refused(words(), fault.refusal)}}
        case Denied():
            return 409 if isinstance(fault, Conflict) else 403, {
                "refused": {"code": fault.code, "rule": None, "message": fault.message}
            }
        case Held():
            return 202, {"held": fault.message}
        case Unreadable():
            return 400, {"error": fault.message(words())}
        case RequestDataTooBig():
            return 413, {
                "error": _("The request is larger than the limit, %(limit)s MB.")
                % {"limit": limits.FILE_BYTES >> 20}
            }
        case NotFound():
            return 404, {"error": _("There is no such game, or it is private.")}
    return 401, {"error": _("Send a valid token in the header `Authorization: Bearer TOKEN`.")}


def _respond(request: HttpRequest, fault: Any) -> HttpResponse:
    status, body = _answer(fault)
    response = api.create_response(request, body, status=status)
    if status == 401:
        response["WWW-Authenticate"] = "Bearer"
    return response


@csrf_exempt
def unknown_call(request: HttpRequest) -> HttpResponse:
    return api.create_response(request, {"error": _("There is no such page")}, status=404)


for _fault in (
    Refusal,
    MoveRefused,
    Denied,
    Held,
    Unreadable,
    RequestDataTooBig,
    NotFound,
    AuthenticationError,
):
    api.add_exception_handler(_fault, _respond)
