"""The starter set: ready-made heroes, enemies, maps and a mission. It is Vataga's own, not the books'."""

from functools import cache
from pathlib import Path

from vataga.gamefile.starter.parts import (
    Creation,
    Fight,
    Leg,
    Obstacle,
    Race,
    StarterMap,
    StarterSet,
    Template,
    Way,
)
from vataga.gamefile.starter.reading import Content, read_content
from vataga.gamefile.starter.wording import worded

__all__ = [
    "CONTENT",
    "Creation",
    "Fight",
    "Leg",
    "Obstacle",
    "Race",
    "StarterMap",
    "StarterSet",
    "Template",
    "Way",
    "read_set",
    "starter_set",
]

CONTENT = Path(__file__).parents[2] / "content"


@cache
def starter_set(language: str) -> StarterSet:
    """One object is shared by all callers: copy a sheet or the demo before changing it."""
    return worded(_our_content(), language)


def read_set(folder: Path, language: str) -> StarterSet:
    """A master's changed copy of `CONTENT`. Raises `Unreadable` with the file and the line."""
    return worded(read_content(folder), language)


@cache
def _our_content() -> Content:
    return read_content(CONTENT)
