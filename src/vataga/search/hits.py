"""One thing that a search has found."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from vataga.search.snippets import Snippet


@dataclass(frozen=True)
class Hit:
    kind: Literal["post", "page", "character", "scene"]
    url: str
    title: str  # A post's is the name that it was written under.
    snippet: Snippet
    where: tuple[str, ...]  # Its game or world, and its scene.
    author: str = ""  # Empty behind a mask, for all but its wearer and the masters.
    date: datetime | None = None
