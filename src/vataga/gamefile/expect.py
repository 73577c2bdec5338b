"""Comparing a played game with its own `expect`."""

import json
from collections.abc import Iterator

from vataga.gamefile.games import GameFile
from vataga.gamefile.state import Json
from vataga.words.language import Words


def mismatches(say: Words, file: GameFile, result: Json) -> list[str]:
    expected = file.expect.refused and file.expect.refused.model_dump(exclude_none=True)
    return [
        *_compare(say, "refused", expected, result["refused"]),
        *_compare(say, "state", file.expect.state, result["state"]),
    ]


def _compare(say: Words, place: str, expected: object, found: object) -> Iterator[str]:
    if isinstance(expected, dict) and isinstance(found, dict):
        for key, value in expected.items():
            if key in found:
                yield from _compare(say, f"{place}.{key}", value, found[key])
            else:
                yield say(
                    "{place}: expected {expected}, but there is no such key",
                    place=f"{place}.{key}",
                    expected=_shown(value),
                )
    elif not _same(expected, found):
        yield say(
            "{place}: expected {expected}, found {found}",
            place=place,
            expected=_shown(expected),
            found=_shown(found),
        )


def _same(expected: object, found: object) -> bool:
    if isinstance(expected, list) and isinstance(found, list):
        return len(expected) == len(found) and sorted(map(_as_found, expected)) == sorted(map(_shown, found))
    return _shown(found) == (_as_found(expected) if isinstance(found, str) else _shown(expected))


def _as_found(expected: object) -> str:
    """A name such as 13 is a number in YAML, and text in the state."""
    return _shown(str(expected) if type(expected) is int else expected)


def _shown(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
