"""One page of a search's hits. Nothing is counted or ranked, since hidden text could sway either."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from vataga.search import characters, indexing, pages, posts, scenes
from vataga.search.hits import Hit
from vataga.search.query import LAST_PAGE, Query
from vataga.search.scope import Scope

PAGE = 20
FEW = 5  # Of each other kind, above the first page of posts.


@dataclass(frozen=True)
class Group:
    kind: str  # One of `KINDS`.
    hits: list[Hit]
    has_more: bool


@dataclass(frozen=True)
class Results:
    groups: list[Group]  # The last is the one that is paged.
    next_page: int | None
    is_incomplete: bool  # Some posts that he may read are not indexed yet.

    @property
    def hits(self) -> list[Hit]:
        return [hit for group in self.groups for hit in group.hits]


def search(scope: Scope, query: Query) -> Results:
    """Return the hits of a query that has passed its `check`."""
    indexing.catch_up()
    number = query.page_number
    above = () if query.kind or number > 1 else ("characters", "scenes", "pages")
    groups = [_group(scope, query, kind, 0, FEW) for kind in above]
    groups.append(paged := _group(scope, query, query.kind or "posts", (number - 1) * PAGE, PAGE))
    next_page = number + 1 if paged.has_more and number < LAST_PAGE else None
    return Results(groups, next_page, posts.are_being_indexed(scope))


def _group(scope: Scope, query: Query, kind: str, start: int, size: int) -> Group:
    end = start + size + 1
    hits = list(islice(_find(scope, query, kind, end), start, end))
    return Group(kind, hits[:size], len(hits) > size)


def _find(scope: Scope, query: Query, kind: str, at_once: int) -> Iterator[Hit]:
    if kind == "posts":
        yield from posts.find(scope, query, at_once)
    elif kind == "characters" and not query.author:
        yield from characters.find(scope, query)
    elif kind == "scenes" and not (query.author or query.scene):
        yield from scenes.find(scope, query)
    elif kind == "pages" and not (query.author or query.scene):
        yield from pages.find(scope, query)
