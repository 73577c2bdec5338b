from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from vataga.rules.step import Move


@dataclass(frozen=True, slots=True, kw_only=True)
class Correct(Move):
    """Sets things on a character outright. With no `target`, on the group."""

    target: str | None = None
    values: Mapping[str, Any]


@dataclass(frozen=True, slots=True, kw_only=True)
class Rewind(Move):
    """A state does not hold its past, so whoever keeps the table's history plays this, with `rewinding`."""

    count: int
