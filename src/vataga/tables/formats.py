"""States, books and events as stored: compressed JSON that carries its format's version.

To change what is stored, append to UPGRADES a function that turns the last format into the new one.
"""

import json
import re
import zlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any, Literal

from pydantic import TypeAdapter, ValidationError
from pydantic_core import PydanticSerializationError, to_json

from vataga.rules import free_rolls, wounds
from vataga.rules.battle import events as battle_events
from vataga.rules.battle.state import Battle
from vataga.rules.book import Book
from vataga.rules.campaign import events as campaign_events
from vataga.rules.campaign.state import Group
from vataga.rules.duel import events as duel_events
from vataga.rules.duel.state import Duel
from vataga.rules.game import Table
from vataga.rules.overruling import events as overruling_events
from vataga.rules.step import Event
from vataga.tables.upgrades import to_format_2, to_format_3

Blob = bytes | memoryview
Subject = Literal["book", "state", "events", "move", "setup", "library", "application"]
Upgrade = Callable[[Subject, Any], Any]

UPGRADES: tuple[Upgrade, ...] = (to_format_2, to_format_3)
FORMAT = len(UPGRADES) + 1


def kind_of(model: type) -> str:
    return re.sub(r"(?<=.)(?=[A-Z])", "_", model.__name__).lower()


STATES: dict[str, type[Table]] = {kind_of(state): state for state in (Battle, Group, Duel)}
EVENTS: dict[str, type[Event]] = {
    kind_of(found): found
    for module in (battle_events, campaign_events, duel_events, overruling_events, free_rolls, wounds)
    for found in vars(module).values()
    if isinstance(found, type) and issubclass(found, Event) and found is not Event
}
_WITHOUT_BOOK: dict[str, Any] = {"book": True, "battle": {"book": True}}


class Unopenable(Exception):
    """Stored data that this release cannot read whole. Guessing would change an old game."""


def pack(data: object) -> bytes:
    # Not a JSON column: PostgreSQL's would reorder keys, and the order of fighters and skills matters.
    stored = {"format": FORMAT, "data": data}
    try:
        return zlib.compress(to_json(stored))
    except PydanticSerializationError:  # Half a surrogate pair, which only the slower encoder can escape.
        return zlib.compress(json.dumps(stored).encode())


def unpack(subject: Subject, blob: Blob, upgrades: Sequence[Upgrade] = UPGRADES) -> Any:
    stored = json.loads(zlib.decompress(blob))
    if stored["format"] > len(upgrades) + 1:
        raise Unopenable(f"format {stored['format']} is of a newer Vataga")
    data = stored["data"]
    for upgrade in upgrades[stored["format"] - 1 :]:
        data = upgrade(subject, data)
    return data


def pack_book(book: Book) -> bytes:
    return pack(_plain(book))


@lru_cache(maxsize=256)
def unpack_book(blob: bytes) -> Book:
    data = unpack("book", blob)
    book: Book = _strictly(Book, data, data)
    return book


def pack_state(state: Table) -> bytes:
    return pack([kind_of(type(state)), _plain(state)])


def unpack_state(blob: Blob, book: Book) -> Table:
    kind, data = unpack("state", blob)
    battle = {"battle": {**data["battle"], "book": book}} if data.get("battle") else {}
    state: Table = _strictly(_known(STATES, kind), {**data, **battle, "book": book}, data)
    return state


def pack_events(events: Iterable[Event]) -> bytes:
    return pack([[kind_of(type(event)), _plain(event)] for event in events])


def unpack_events(blob: Blob) -> list[Event]:
    return [_strictly(_known(EVENTS, kind), data, data) for kind, data in unpack("events", blob)]


def _known(models: Mapping[str, type], kind: str) -> type:
    if kind not in models:
        raise Unopenable(f"this release knows no {kind}")
    return models[kind]


@cache
def _adapter(model: type) -> TypeAdapter[Any]:
    return TypeAdapter(model)


def _plain(value: object) -> Any:
    model: type = type(value)
    return _adapter(model).dump_python(
        value, mode="json", exclude=_WITHOUT_BOOK if model in STATES.values() else None
    )


def _strictly(model: type, data: object, stored: object) -> Any:
    """pydantic would give a renamed field its default and say nothing, so the result is written out again."""
    try:
        value = _adapter(model).validate_python(data)
    except ValidationError as error:
        raise Unopenable(f"a stored {model.__name__} does not fit: {error}") from None
    if _plain(value) != stored:
        raise Unopenable(f"a stored {model.__name__} has other fields than this release knows")
    return value
