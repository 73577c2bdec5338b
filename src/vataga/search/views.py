"""The page of search."""

from dataclasses import replace
from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponseBase
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from vataga.accounts.requests import person_of
from vataga.characters.viewing import card_of, known_characters
from vataga.search import results
from vataga.search.query import LONGEST, Query
from vataga.search.scope import Scope
from vataga.throttling import rates
from vataga.web.exceptions import Denied, NotFound
from vataga.web.shortcuts import page


@require_safe
def search(request: HttpRequest) -> HttpResponseBase:
    query, person = Query.read(request.GET), person_of(request)
    if person is None and not (query.game or query.world):
        return redirect_to_login(request.get_full_path())
    try:
        scope = Scope(person, query.world, query.game)
    except NotFound:
        if person is None:
            return redirect_to_login(request.get_full_path())
        raise Http404 from None
    if scope.world and scope.game and scope.game.game.world_id != query.world:  # He has chosen another world.
        query, scope = replace(query, game=""), Scope(person, query.world)
    if query.scene and query.scene not in scope.scene_choices:  # It was chosen for another game.
        query = replace(query, scene="")
    context = {"query": query, "scope": scope, "longest": LONGEST, **_filters(scope, query)}
    if query.q:
        try:
            query.check()
        except Denied as error:
            return page(request, "search/search.html", context | {"trouble": error})
        rates.count(request, rates.SEARCHES)
        context |= _found(query, results.search(scope, query))
    return page(request, "search/search.html", context)


def _filters(scope: Scope, query: Query) -> dict[str, Any]:
    game, world = scope.game, scope.world
    where = game.game.title if game else world.world.title if world else _("Everywhere")
    cards = [card_of(game, one) for one in known_characters(game)] if game else []
    wider = [
        (_("By any author"), query.but(author=""), query.author),
        (_("In the whole game") if game else _("In the whole world"), query.but(scene=""), query.scene),
        (
            _("Everywhere"),
            query.but(world="", game="", scene="", author=""),
            scope.person and (game or world),
        ),
    ]
    return {
        "chosen": list(filter(None, [where, query.scene and scope.scene_choices[query.scene], query.author])),
        "authors": sorted({name for card in cards for name in (card.name, card.player) if name}),
        "wider": [(title, address) for title, address, is_offered in wider if is_offered],
    }


def _found(query: Query, found: results.Results) -> dict[str, Any]:
    titles = {"characters": _("Characters"), "scenes": _("Scenes"), "pages": _("Pages"), "posts": _("Posts")}
    number, paged = query.page_number, found.groups[-1]
    return {
        "results": found,
        "groups": [
            (titles[one.kind], one.hits, one.has_more and one is not paged and query.but(kind=one.kind))
            for one in found.groups
            if one.hits
        ],
        "earlier": number > 1 and query.but(page=str(number - 1)),
        "later": found.next_page and query.but(page=str(found.next_page)),
        "is_cut_short": paged.has_more and not found.next_page,
    }
