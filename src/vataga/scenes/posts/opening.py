"""A game's opening words. They are stored as its first move, after the events that they should lead up to.

What a game was made with bears the very time of the game's making, which tells it from a later first post.
"""

from collections.abc import Iterable
from datetime import datetime

from vataga.engine.step import Event
from vataga.games.models import Entry, Game, Post
from vataga.scenes.hooks import SceneHooks


def stamp(game: Game) -> None:
    """Give the first two posts of a new game's threads, and their entries, the time of the game itself."""
    posts = Post.objects.filter(thread__game=game, number__lte=2)
    Entry.objects.filter(pk__in=posts.values("entry")).update(made_at=game.made_at)
    posts.update(made_at=game.made_at)


def comes_first(kind: str, first_events: Iterable[Event], began_at: datetime, written_at: datetime) -> bool:
    """Return True if the master's first post is read before the game's first events."""
    led_up_to = SceneHooks.of(kind).after_the_opening
    return written_at == began_at and any(isinstance(event, led_up_to) for event in first_events)
