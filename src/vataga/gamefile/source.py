"""A file's bytes as plain data, with the line of every value."""

import codecs
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.reader import ReaderError

from vataga.gamefile import limits
from vataga.gamefile.unreadable import Place, Unreadable, brief
from vataga.words.language import Phrase

_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_INTEGER = re.compile(r"0|-?[1-9][0-9]{0,17}")


@dataclass(frozen=True)
class Source:
    data: object
    lines: dict[Place, int] = field(default_factory=dict)

    def located(self, error: Unreadable) -> Unreadable:
        """With the line of its place, or of the nearest place that holds it."""
        outward = (error.place[:length] for length in range(len(error.place), 0, -1))
        line = next((self.lines[place] for place in outward if place in self.lines), None)
        return Unreadable(error.cause, *error.place, line=line)


def from_path(path: Path) -> Source:
    try:
        with path.open("rb") as file:
            return from_bytes(file.read(limits.FILE_BYTES + 1))
    except FileNotFoundError:
        raise Unreadable(Phrase("there is no such file")) from None
    except OSError as error:
        raise Unreadable(Phrase("the file cannot be opened: {cause}", cause=error.strerror)) from None


def from_bytes(raw: bytes) -> Source:
    text = _decode(raw)
    if text.lstrip().startswith("{"):
        try:
            return Source(
                _json(text)
            )  # YAML reads most JSON, but slowly, and not its tabs or surrogate pairs.
        except (ValueError, RecursionError):
            pass  # The YAML reader finds the same fault, and knows its line.
    return _Reader(text).read()


def from_json(raw: bytes) -> object:
    try:
        return _json(_decode(raw))
    except json.JSONDecodeError as error:
        raise Unreadable(Phrase("this is not JSON: {cause}", cause=error.msg), line=error.lineno) from None
    except RecursionError:
        raise _too_deep() from None


def require_modest(data: object) -> None:
    """The limits of the YAML reader, for data that came another way."""
    level, values = [data], 0
    for _ in range(limits.DEPTH + 1):
        holders = (
            one.values() if isinstance(one, dict) else one for one in level if isinstance(one, dict | list)
        )
        level = [value for holder in holders for value in holder]
        values += len(level)
        if values > limits.VALUES:
            raise _too_many_values()
    if level:
        raise _too_deep()


def _decode(raw: bytes) -> str:
    if len(raw) > limits.FILE_BYTES:
        raise Unreadable(
            Phrase("the file is larger than the limit, {limit} MB", limit=limits.FILE_BYTES >> 20)
        )
    marked = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    # No guessing beyond these: guessers fail on short Russian text.
    for encoding in ("utf-16",) if marked else ("utf-8-sig", "windows-1251"):
        try:
            return raw.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise Unreadable(Phrase("this is not text in UTF-8, UTF-16 or windows-1251"))


def _json(text: str) -> object:
    def mapping(pairs: list[tuple[str, object]]) -> dict[str, object]:
        found: dict[str, object] = {}
        for key, value in pairs:
            if key in found:
                raise _repeated(key)
            found[key] = value
        return found

    data = json.loads(text, object_pairs_hook=mapping, parse_int=_plain, parse_float=str, parse_constant=str)
    require_modest(data)
    return data


def _plain(text: str) -> object:
    """Fewer types than YAML has, so that a name such as `No`, `007` or `1e3` stays as it was written."""
    return int(text) if _INTEGER.fullmatch(text) else _WORDS.get(text.lower(), text)


def _repeated(key: str) -> Unreadable:
    return Unreadable(Phrase("the key “{key}” is repeated", key=brief(key)))


def _too_deep() -> Unreadable:
    return Unreadable(Phrase("the nesting is deeper than the limit, {limit}", limit=limits.DEPTH))


def _too_many_values() -> Unreadable:
    return Unreadable(
        Phrase("there are more values than the limit, {limit}, with aliases written out", limit=limits.VALUES)
    )


class _Reader:
    """Builds the data from the parser's events, so that it can stop at a limit before the rest is read."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._events: Iterator[Any] = YAML(typ="safe", pure=True).parse(text)
        self._lines: dict[Place, int] = {}
        self._anchors: dict[str, tuple[object, int]] = {}
        self._values = self._aliases = 0
        self._line = 1

    def read(self) -> Source:
        try:
            documents = []
            for event in self._events:
                if isinstance(event, events.DocumentStartEvent):
                    documents.append(self._value(self._next(), ()))
                    if any(document is not None for document in documents[1:]):
                        raise Unreadable(Phrase("a file holds one game, and a second one begins after `---`"))
            data = documents[0] if documents else None
            require_modest(data)
        except Unreadable as error:
            raise Unreadable(error.cause, *error.place, line=self._line) from None
        except ReaderError as error:
            cause = Phrase("this is not a text file, or it has a control character")
            raise Unreadable(cause, line=self._text.count("\n", 0, error.position) + 1) from None
        except MarkedYAMLError as error:
            raise self._bad_yaml(error) from None
        except (YAMLError, AssertionError, ValueError, OverflowError) as error:  # Bad versions and escapes.
            raise Unreadable(
                Phrase("this is not valid YAML ({cause})", cause=brief(error)), line=self._line
            ) from None
        return Source(data, self._lines)

    def _bad_yaml(self, error: MarkedYAMLError) -> Unreadable:
        line = error.problem_mark.line + 1 if error.problem_mark else self._line
        if "'\\t'" in str(error.problem):
            return Unreadable(Phrase("YAML takes spaces here, not tabs"), line=line)
        cause = Phrase(
            "this is not valid YAML ({cause}). Check the indents and brackets here and just above, and put "
            "quotes round text that has a colon or a comma in it",
            cause=error.problem,
        )
        return Unreadable(cause, line=line)

    def _next(self) -> Any:
        event = next(self._events)
        self._line = event.start_mark.line + 1
        return event

    def _count(self, values: int) -> None:
        self._values += values
        if self._values > limits.VALUES:
            raise _too_many_values()

    def _value(self, event: Any, place: Place) -> object:
        if len(place) > limits.DEPTH:
            raise _too_deep()
        self._lines.setdefault(place, self._line)
        if isinstance(event, events.AliasEvent):
            return self._alias(event.anchor)
        if event.tag not in (None, "tag:yaml.org,2002:str"):
            raise Unreadable(
                Phrase("YAML tags are not used here; put quotes round text that begins with `!`"), *place
            )
        before = self._values
        self._count(1)
        value: object
        if isinstance(event, events.MappingStartEvent):
            value = self._mapping(place)
        elif isinstance(event, events.SequenceStartEvent):
            value = self._list(place)
        else:
            self._count(len(event.value) // 100)  # Or aliases could multiply one long text without bound.
            value = event.value if event.style or event.tag else _plain(event.value)
        if event.anchor:
            self._anchors[event.anchor] = (value, self._values - before)
        return value

    def _alias(self, name: str) -> object:
        self._aliases += 1
        if self._aliases > limits.ALIASES:
            raise Unreadable(Phrase("there are more aliases than the limit, {limit}", limit=limits.ALIASES))
        if name not in self._anchors:
            raise Unreadable(
                Phrase(
                    "the alias *{name} has no anchor; put quotes round text that begins with `*`",
                    name=brief(name),
                )
            )
        value, size = self._anchors[name]
        self._count(size)
        return value

    def _list(self, place: Place) -> list[object]:
        items: list[object] = []
        while not isinstance(event := self._next(), events.SequenceEndEvent):
            if len(items) == limits.MOVES:
                raise Unreadable(
                    Phrase("there are more entries than the limit, {limit}", limit=limits.MOVES), *place
                )
            items.append(self._value(event, (*place, len(items))))
        return items

    def _mapping(self, place: Place) -> dict[str, object]:
        found: dict[str, object] = {}
        while not isinstance(event := self._next(), events.MappingEndEvent):
            if not isinstance(event, events.ScalarEvent):
                raise Unreadable(Phrase("a key must be plain text"), *place)
            if event.value in found:
                raise _repeated(event.value).under(*place)
            self._lines[(*place, event.value)] = self._line
            found[event.value] = self._value(self._next(), (*place, event.value))
        merged = found.pop("<<", [])
        for other in merged if isinstance(merged, list) else [merged]:
            if not isinstance(other, dict):
                raise Unreadable(
                    Phrase("keys with values are expected here, not {found}", found=brief(other)),
                    *place,
                    "<<",
                )
            found |= {key: value for key, value in other.items() if key not in found}
        return found
