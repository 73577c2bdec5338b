"""What the desk's template needs of each proposal."""

from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property

from django.http import QueryDict
from django.utils.translation import gettext as _

from vataga.accounts.language import words
from vataga.gamefile.moves import ENTRIES
from vataga.notation.orders.rolls import places_for_rolls
from vataga.notation.orders.scene import Keys
from vataga.notation.orders.text import Span
from vataga.tables.desk import replies
from vataga.tables.desk.proposals import Proposal
from vataga.tables.visit import Visit
from vataga.web.forms import desk as form
from vataga.web.moves import titles
from vataga.web.reports import for_the_forum
from vataga.web.trouble import Trouble, trouble
from vataga.words import terms
from vataga.words.events import sentence

_LONGEST_COMPARED = 1500  # Words. Comparing takes time by the square.
_SHORT = 240  # Characters of a post that is shown whole at once.

Pieces = list[tuple[str, bool]]  # Of a text, each marked or not.


@dataclass
class Row:
    proposal: Proposal
    visit: Visit
    posted: QueryDict

    @property
    def id(self) -> int:
        return self.proposal.clipping.pk

    @property
    def typed(self) -> dict[str, str]:
        names = ("who", "order", "words", "at", "roll", "anew")
        return {name: self.posted.get(f"{name}-{self.id}", "") for name in names}

    @property
    def pieces(self) -> Pieces:
        one = self.proposal
        return list(_marked(one.clipping.text, [] if one.fix.words else one.reading.spans))

    @property
    def gist(self) -> list[str]:
        """Of a long post: the words that the order came from."""
        marked = [text for text, is_marked in self.pieces if is_marked]
        return marked if len(self.proposal.clipping.text) > _SHORT else []

    @cached_property
    def forms(self) -> tuple[Pieces, Pieces] | None:
        """An edited post's first form and its last, with the words that differ."""
        clipping = self.proposal.clipping
        if clipping.first is None:
            return None
        was, now = clipping.first.text.split(" "), clipping.text.split(" ")
        if max(len(was), len(now)) > _LONGEST_COMPARED:
            return [(clipping.first.text, False)], [(clipping.text, False)]
        runs = SequenceMatcher(None, was, now).get_opcodes()
        return (
            [(" ".join(was[a:b]) + " ", how != "equal") for how, a, b, _c, _d in runs if a < b],
            [(" ".join(now[c:d]) + " ", how != "equal") for how, _a, _b, c, d in runs if c < d],
        )

    @property
    def orders(self) -> list[str]:
        return [self._in_a_line(move) for move in self.proposal.moves]

    @property
    def amendment(self) -> tuple[str, str] | None:
        edit = self.proposal.edit
        if edit is None or edit.entered is None:
            return None
        return self._in_a_line(edit.entered), self._in_a_line(edit.amended) if edit.amended else ""

    @property
    def has_two_rolls(self) -> bool:
        one = self.proposal
        if one.edit:
            is_thrown = one.edit.first_rolls or one.edit.entered
            return bool(is_thrown and one.edit.new_rolls) and one.edit.new_rolls != one.edit.first_rolls
        return one.case == "roll" and one.clipping.first is not None

    @property
    def outcome(self) -> list[str]:
        """In a battle the map tells it."""
        return (
            [sentence(words(), event) for event in self.proposal.events]
            if self.visit.game.kind == "duel"
            else []
        )

    @property
    def trouble(self) -> Trouble | None:
        return trouble(self.proposal.fault) if self.proposal.fault else None

    @property
    def doubts(self) -> list[str]:
        one = self.proposal
        causes = one.reading.faults if one.case in ("roll", "edit") else one.reading.doubts
        return [] if one.fix.move else [cause.said(words()) for cause in causes]

    @cached_property
    def reply(self) -> str:
        reply = replies.reply_to(self.proposal, self.visit.game, self.visit.book)
        return reply and "\n".join(for_the_forum(self.visit.game, reply))

    @property
    def fate(self) -> str:
        return _("Goes with his order") if self.proposal.is_spent else fates()[self.proposal.fate]

    @property
    def fates(self) -> dict[str, str]:
        one = self.proposal
        closed = {"enter"} if one.case not in ("late", "repeat") or not one.moves else set()
        if one.case in ("roll", "edit", "nobodys") or not one.offers or self.visit.game.kind == "duel":
            closed.add("words")
        return {fate: title for fate, title in fates().items() if fate not in closed}

    @property
    def options(self) -> list[form.Option]:
        return list(form.orders(self.proposal.offers, self.proposal.stakes))

    def _in_a_line(self, move: Keys) -> str:
        entry = ENTRIES[self.visit.game.rulebook].get(move["do"])
        if entry is None:
            return ""
        rolls = [str(holder[key]) for holder, key in places_for_rolls(move) if key in holder]
        roll = _("roll %(rolls)s") % {"rolls": terms.listed(rolls)} if rolls else ""
        return " · ".join(filter(None, [titles.of_written(move, entry.plays), roll]))


def fates() -> dict[str, str]:
    return {
        "enter": _("Enter it"),
        "words": _("Enter the words, with no order"),
        "keep": _("Leave it on the desk"),
        "aside": _("Set it aside"),
    }


def _marked(text: str, spans: list[Span]) -> Iterator[tuple[str, bool]]:
    done = 0
    for start, end in spans:
        if start > done:
            yield text[done:start], False
        if end > done:
            yield text[max(start, done) : end], True
        done = max(done, end)
    yield text[done:], False
