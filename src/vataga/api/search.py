"""The call for search."""

from datetime import datetime
from typing import Any, Literal

from django.http import HttpRequest
from ninja import Router, Status
from pydantic import BaseModel, Field

from vataga.api import schemas
from vataga.api.calls import FAULTS, caller_of, full_url
from vataga.search import results
from vataga.search.query import KINDS, LAST_PAGE, LONGEST, Query
from vataga.search.scope import Scope
from vataga.throttling import rates
from vataga.web.exceptions import Denied, NotFound

router = Router()
_TEXT = {"type": "string", "maxLength": LONGEST}
_PARAMETERS = {
    "q": ("The words, each of which must be there in some form.", _TEXT),
    "world": ("A world's id.", _TEXT),
    "game": ("A game's id.", _TEXT),
    "scene": ("A story scene's id or, with `game`, the number of a scene.", _TEXT),
    "author": ("The name of a player, a character or a mask.", _TEXT),
    "kind": ("With none, the first page has a few of the other kinds too.", {"enum": list(KINDS)}),
    "order": ("Which posts and pages come first.", {"enum": ["newest", "oldest"]}),
    "page": (f"Each has {results.PAGE} hits.", {"type": "integer", "minimum": 1, "maximum": LAST_PAGE}),
}


class Hit(BaseModel):
    url: str
    snippet: str = Field(description="Plain text from round the words, as the caller may read it.")
    kind: Literal["post", "page", "character", "scene"]
    title: str = Field(description="A post's is the name that it was written under.")
    at: datetime | None


class Hits(BaseModel):
    hits: list[Hit]
    next: int | None = Field(description="The next `page`, if there is one.")
    incomplete: bool = Field(description="Whether some of the caller's posts are still being indexed.")


@router.get(
    "/search",
    response={200: Hits, 400: schemas.Error, 429: schemas.Error, **FAULTS},
    openapi_extra={
        "parameters": [
            {"name": name, "in": "query", "required": name == "q", "description": about, "schema": schema}
            for name, (about, schema) in _PARAMETERS.items()
        ]
    },
)
def search(request: HttpRequest) -> Status[dict[str, Any]]:
    """Finds the posts, pages, scenes and characters that the caller may read, by words in any form."""
    query = Query.read(request.GET)
    try:
        query.check()
    except Denied as error:
        return Status(400, {"error": error.message})
    rates.count(request, rates.SEARCHES)
    scope = Scope(caller_of(request), query.world, query.game)
    if query.scene and not scope.places_in(query.scene):
        raise NotFound
    found = results.search(scope, query)
    hits = [
        {
            "url": full_url(request, one.url),
            "snippet": str(one.snippet),
            "kind": one.kind,
            "title": one.title,
            "at": one.date,
        }
        for one in found.hits
    ]
    return Status(200, {"hits": hits, "next": found.next_page, "incomplete": found.is_incomplete})
