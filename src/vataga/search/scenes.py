"""Finding story scenes by their headings. A searcher's scenes are loaded anyway, so none is indexed."""

from collections.abc import Iterator

from django.urls import reverse

from vataga.games.models import Scene
from vataga.markup.cache import cached_text
from vataga.markup.links import as_words
from vataga.search import snippets, terms
from vataga.search.hits import Hit
from vataga.search.query import Query
from vataga.search.scope import Scope


def find(scope: Scope, query: Query) -> Iterator[Hit]:
    """Yield those whose titles match, and then those whose place, date or summary has the words."""
    found = []
    for scene, url, game, summary in _readable(scope):
        about = " · ".join(filter(None, [scene.place, scene.date, summary]))
        held = _terms(f"{scene.title} {about}").split()
        if not any(word.isdisjoint(held) for word in query.words):
            found.append(
                Hit("scene", url, scene.title, snippets.of(about or scene.title, query.words), (game,))
            )
    yield from sorted(found, key=lambda hit: not snippets.matches(hit.title, query.words))


def _readable(scope: Scope) -> Iterator[tuple[Scene, str, str, str]]:
    """Yield each scene that he reads, with his address for it, its game's title, and its summary."""
    for viewer in scope.viewers:
        for one in viewer.story_scenes:
            yield one.row, one.url, viewer.game.title, as_words(one.row.summary)
    for place in scope.places:
        if place.viewer is None and (scene := place.thread.scene):
            # The summary is left out, since it may have the address of a game that is closed to him.
            url = reverse("world_scene", args=[place.thread.game.world_id, scene.code])
            yield scene, url, place.game_title, ""


@cached_text
def _terms(text: str) -> str:
    return " ".join(terms.of_text(text))
