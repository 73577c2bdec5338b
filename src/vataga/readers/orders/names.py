"""Finding known names among words: in any case, in part, shortened, and with a number or an ordinal."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache

from vataga.readers.declension import Case, forms, is_adjective
from vataga.readers.orders.small_words import ORDINALS, SMALL_WORDS
from vataga.readers.orders.text import Word, words_of

_CASE_ENDING = re.compile(r"(?<=\w{3})(?:ом|ой|[ауеыиюя])$")
_NUMBER_GAP = re.compile(r"[ .]? ?[-_№#]? ?")
_HIGHEST_UNKNOWN_NUMBER = 9  # Above it, a number that is nobody's is a roll.


class Fit(IntEnum):
    """How much of a name was written, from the least."""

    SHORTENED = 1
    ADJECTIVE = 2
    NOUN = 3
    WHOLE = 4


@dataclass(frozen=True)
class Mention:
    names: tuple[str, ...]  # Several if it is ambiguous. None if its number is nobody's.
    words: Sequence[Word]
    fit: Fit
    spelt: Collection[str] = ()  # The words of the spellings that it fits, such as a former name's.

    @property
    def is_nominative(self) -> bool:
        own = (word.text for name in self.names for word in words_of(name))
        return self.words[0].text in {*own, *self.spelt}


@dataclass(frozen=True)
class _Spelling:
    name: str
    words: tuple[str, ...]
    number: int | None


@dataclass(frozen=True)
class _Match:
    spelling: _Spelling
    length: int
    fit: Fit
    cases: Collection[Case]


_Index = dict[str, list[tuple[_Spelling, int]]]


@lru_cache(maxsize=256)
def _indexed(spellings: tuple[tuple[str, str], ...]) -> tuple[_Index, _Index]:
    """Index each word of each name, by its forms and by its first letters."""
    by_form: _Index = {}
    by_start: _Index = {}
    for name, way in spellings:
        words = words_of(way)
        number = words[-1].number if words[1:] else None
        texts = tuple(word.text for word in (words if number is None else words[:-1]))
        for index, text in enumerate(texts):
            entry = (_Spelling(name, texts, number), index)
            by_start.setdefault(text[:2], []).append(entry)
            for form in forms(text):
                by_form.setdefault(form, []).append(entry)
    return by_form, by_start


class Names:
    def __init__(
        self, names: Iterable[str], also: Iterable[tuple[str, str]] = (), *, may_hide: bool = False
    ) -> None:
        """Index names.

        `also` pairs a name with another way to say it. With `may_hide`, «Орк 2» is not Орк.
        """
        self._spellings = tuple(dict.fromkeys([*((name, name) for name in names), *also]))
        self._by_form, self._by_start = _indexed(self._spellings)
        self._may_hide = may_hide

    def __add__(self, other: "Names") -> "Names":
        return Names((), self._spellings + other._spellings)

    def among(self, words: Sequence[Word], case: Case = "whom") -> list[Mention]:
        """Return the mentions among some words.

        `case` is what the verb asks for, and only tells «Лиса» from «Лис».
        """
        mentions, index = [], 0
        while index < len(words):
            matches = list(self._matches(words, index))
            if not matches:
                index += 1
                continue
            longest = max(match.length for match in matches)
            matches = [match for match in matches if match.length == longest]
            start, end, matches = self._numbered(words, index, index + longest, matches)
            fit = max((match.fit for match in matches), default=Fit.NOUN)
            best = [match for match in matches if match.fit == fit]
            wanted = _case_at(words, start) or case
            best = [match for match in best if wanted in match.cases] or best
            names = tuple(dict.fromkeys(match.spelling.name for match in best))
            spelt = tuple(word for match in best for word in match.spelling.words)
            mentions.append(Mention(names, words[start:end], fit, spelt))
            index = end
        return mentions

    def called(self, text: str) -> tuple[str, ...]:
        """Return those whom all of this text could name."""
        words = words_of(text)
        whole = (one for one in self.among(words, "named") if len(one.words) == len(words))
        return next((one.names for one in whole), ())

    def _matches(self, words: Sequence[Word], index: int) -> Iterator[_Match]:
        word = words[index]
        for spelling, first in self._by_form.get(word.text, ()):
            length = _run(words[index : index + len(spelling.words)], spelling.words[first:])
            is_whole = length == len(spelling.words)
            if is_whole or (word.text not in SMALL_WORDS and len(word.text) > 2 and word.number is None):
                own = spelling.words[first : first + length]
                part = Fit.ADJECTIVE if all(map(is_adjective, own)) else Fit.NOUN
                # «Орк» is the whole of Орк, and only a part of «Орк 2».
                fit = Fit.WHOLE if is_whole and spelling.number is None else Fit.NOUN if is_whole else part
                yield _Match(spelling, length, fit, forms(own[0])[word.text])
        is_mark = any(not after.gap and after.number for after in words[index + 1 : index + 2])  # «Во3».
        if word.text not in SMALL_WORDS and word.number is None and len(word.text) > 2 - is_mark:
            start = _CASE_ENDING.sub("", word.text)
            for spelling, first in self._by_start.get(word.text[:2], ()):
                if spelling.words[first].startswith(start) and (len(word.text) > 2 or spelling.number):
                    yield _Match(spelling, 1, Fit.SHORTENED, ())

    def _numbered(
        self, words: Sequence[Word], start: int, end: int, matches: list[_Match]
    ) -> tuple[int, int, list[_Match]]:
        known = {match.spelling.number for match in matches} - {None}
        if not known and not self._may_hide:
            return start, end, matches
        at = end + any(word.text in ("номер", "number", "no") for word in words[end : end + 1])
        after = words[at] if at < len(words) and _NUMBER_GAP.fullmatch(words[at].gap) else None
        if after and "." in after.gap and at == end and all(match.fit > Fit.SHORTENED for match in matches):
            after = None  # A full stop, and not «разб. 2».
        number = after and (after.number or ORDINALS.get(after.text))
        if number and (number in known or number <= _HIGHEST_UNKNOWN_NUMBER):
            end = at + 1
        elif known and start and (number := ORDINALS.get(words[start - 1].text)):
            start -= 1
        else:
            return start, end, matches
        own = [match for match in matches if match.spelling.number == number]
        first = [match for match in matches if match.spelling.number is None and number == 1 and known]
        return start, end, own or first


def _run(words: Sequence[Word], name: Sequence[str]) -> int:
    for length, (word, part) in enumerate(zip(words, name, strict=False)):
        if word.text not in forms(part) or word.sentence != words[0].sentence:
            return length
    return min(len(words), len(name))


def _case_at(words: Sequence[Word], index: int) -> Case | None:
    before = words[index - 1].text if index else ""
    if ":" in words[index].gap or before in ("цель", "→"):
        return "named"
    return "to_whom" if before in ("по", "к", "ко") else None
