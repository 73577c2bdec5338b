"""What a searcher asks for, read from an address."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from typing import Any
from urllib.parse import urlencode

from django.utils.translation import gettext as _

from vataga.search import terms
from vataga.search.snippets import Words
from vataga.web.exceptions import Denied

LONGEST = 200  # Signs, in the words and in each filter.
MOST_WORDS = 20
LAST_PAGE = 50
KINDS = ("posts", "pages", "characters", "scenes")


@dataclass(frozen=True)
class Query:
    """Each field is named as its parameter is. An empty filter leaves nothing out."""

    q: str = ""
    world: str = ""
    game: str = ""
    scene: str = ""
    author: str = ""
    kind: str = ""
    order: str = ""
    page: str = ""

    @classmethod
    def read(cls, given: Mapping[str, Any]) -> "Query":
        def tidy(text: str) -> str:  # PostgreSQL raises an error at a NUL.
            return " ".join(text.replace("\0", " ").split())

        return cls(**{name: tidy(given.get(name, "")) for name in asdict(cls())})

    def check(self) -> None:
        """Raise `Denied` with the cause, unless it can be searched for."""
        if max(map(len, asdict(self).values())) > LONGEST or len(terms.words_in(self.q)) > MOST_WORDS:
            message = _("A search may have at most %(words)s words and %(signs)s characters.")
            raise Denied("too_long", message % {"words": MOST_WORDS, "signs": LONGEST})
        if not self.words:
            raise Denied("empty", _("Type a word to search for."))
        for name, allowed in (("kind", KINDS), ("order", ("newest", "oldest"))):
            if getattr(self, name) not in ("", *allowed):
                message = _("“%(name)s” must be one of: %(allowed)s.")
                raise Denied("bad_filter", message % {"name": name, "allowed": ", ".join(allowed)})
        if self.page and not (self.page.isdecimal() and 1 <= int(self.page) <= LAST_PAGE):
            raise Denied(
                "bad_filter", _("The page must be a number from 1 to %(last)s.") % {"last": LAST_PAGE}
            )

    @cached_property
    def words(self) -> Words:
        return list(filter(None, dict.fromkeys(map(terms.sought, terms.words_in(self.q)))))

    @property
    def page_number(self) -> int:
        return int(self.page or 1)

    @property
    def oldest_first(self) -> bool:
        return self.order == "oldest"

    def but(self, **changes: str) -> str:
        """Return the query string of this search with these changes, from its first page."""
        changed = asdict(replace(self, **{"page": "", **changes}))
        return "?" + urlencode({name: value for name, value in changed.items() if value})
