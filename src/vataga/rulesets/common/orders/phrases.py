"""A text cut into phrases: a verb each, with the words that go with it."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from vataga.readers.orders.morphology import Form
from vataga.readers.orders.names import Fit, Names
from vataga.readers.orders.text import Word
from vataga.readers.orders.verbs import Head, Verbs


@dataclass(frozen=True)
class VerbPhrase:
    head: Head
    after: Sequence[Word]  # Up to the next verb, or the sentence's end.
    before: Sequence[Word]  # From its clause's start.

    @property
    def verb(self) -> str:
        return self.head.verb

    @property
    def own(self) -> Sequence[Word]:
        """The verb's words."""
        return self.head.own

    @property
    def words(self) -> list[Word]:
        return [*self.own, *self.after, *self.before]

    @property
    def objects(self) -> list[Word]:
        """The words after the verb in its own clause."""
        return [word for word in self.after if word.clause == self.own[-1].clause]

    @property
    def sentence(self) -> int:
        return self.own[0].sentence

    def says(self, pattern: str) -> bool:
        return says(pattern, (*self.before, *self.own, *self.after))


def says(pattern: str, words: Iterable[Word]) -> bool:
    return bool(re.search(rf"\b(?:{pattern})\b", " ".join(word.text[:40] for word in words)))


def heads_in(
    words: Sequence[Word],
    verbs: Verbs,
    others: Names,
    things: Names,
    nouns: Mapping[str, Names],
    least: Fit,
    found: Sequence[Head],
) -> list[Head]:
    """Return the verbs, and the names that stand for a verb where their clause has had none."""
    named = [one for one in things.among(words) if one.fit == Fit.WHOLE and one.words[1:]]
    named += [  # «Лечу Колю» stabs nobody.
        one
        for one in others.among(words)
        if one.fit == Fit.WHOLE
        and one.words[0].index
        and words[one.words[0].index - 1].clause == one.words[0].clause
    ]
    skipped = {word.index for one in named for word in one.words} | {head.own[0].index for head in found}
    heads = [
        head for head in verbs.among(words, skipped) if head.form is not Form.GERUND or verbs[head.verb].aims
    ]
    heads = sorted([*heads, *found], key=lambda head: head.own[0].index)
    first_verbs = {head.own[0].clause: head.own[0].index for head in reversed(heads)}
    for verb, names in nouns.items():
        for one in names.among(words):
            first = one.words[0]
            if one.fit >= least and first_verbs.get(first.clause, len(words)) > first.index:
                heads.append(Head(verb, Form.NOUN, one.words, is_a_name=True))
    return sorted(heads, key=lambda head: head.own[0].index)


def cut(words: Sequence[Word], heads: list[Head]) -> Iterator[VerbPhrase]:
    clause_starts = {word.clause: word.index for word in reversed(words)}
    ends = {word.sentence: word.index + 1 for word in words}
    starts, done = [], 0
    for head in heads:
        start = clause_starts[head.own[0].clause]
        starts.append(start if start >= done else head.own[0].index)
        done = head.own[-1].index + 1
    for head, (start, end) in zip(heads, pairwise([*starts, len(words)]), strict=True):
        first, last = head.own[0], head.own[-1]
        yield VerbPhrase(
            head, words[last.index + 1 : min(end, ends[last.sentence])], words[start : first.index]
        )
