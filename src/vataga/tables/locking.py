"""One writer at a time in a game."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from threading import RLock

from django.db import OperationalError, connection, transaction

from vataga.prepared import Select
from vataga.tables.denied import NotFound
from vataga.tables.models import Game

_SQLITE_WRITER = RLock()
_HELD = Select(lambda pk: Game.objects.select_for_update().filter(pk=pk), but=["setup"])


@contextmanager
def writing() -> Iterator[None]:
    """SQLite's own wait sleeps in growing steps, so its writers queue here instead."""
    with _SQLITE_WRITER if connection.vendor == "sqlite" else nullcontext(), transaction.atomic():
        yield


@contextmanager
def in_passing() -> Iterator[None]:
    """For a note that a page makes of being read. On a full disk the page is still shown."""
    with suppress(OperationalError), writing():
        yield


@contextmanager
def holding(game_id: str) -> Iterator[Game]:
    with writing():
        found = _HELD(game_id)
        if not found:
            raise NotFound
        yield found[0]
