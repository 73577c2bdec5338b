"""A post or a line as a parser sees it: the phrases that count as orders, and the names in them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby

from vataga.engine.dice import Die
from vataga.readers.errors import ParseError, brief
from vataga.readers.orders.morphology import Form
from vataga.readers.orders.names import Fit, Mention, Names
from vataga.readers.orders.parts import Part
from vataga.readers.orders.small_words import NEGATIONS, SMALL_WORDS
from vataga.readers.orders.story_words import is_of_any_order
from vataga.readers.orders.text import Span, Spans, Word, words_of
from vataga.readers.orders.verbs import Head, Verbs
from vataga.rulesets.common.orders.phrases import VerbPhrase, cut, heads_in, says
from vataga.rulesets.common.orders.story import Story
from vataga.words.language import Phrase

MOST_PHRASES = 40
_FEW_WORDS = 4


class Message:
    def __init__(self, part: Part, die: Die, writer: Names) -> None:
        self._part, self._writer = part, writer
        self.text, self.die, self.is_post = part.text, die, part.is_post
        self.rolls, self.words = list(part.rolls), words_of(part.words)
        self._lengths = Counter(word.sentence for word in self.words)
        self._numbers = Counter(word.sentence for word in self.words if word.number is not None)
        gaps = [
            *(word.gap for word in self.words[1:]),
            part.words[self.words[-1].end :] if self.words else "",
        ]
        self._questions = {word.sentence for word, gap in zip(self.words, gaps, strict=False) if "?" in gap}
        self.story: Story | None = None  # A post's, once its phrases are found.
        self.verbs = Verbs({})
        self.phrases: list[VerbPhrase] = []
        self._chosen: set[int] = set()  # Their sentences.
        self.denied: set[int] = set()  # Clauses.
        self.used: set[int] = set()  # The indexes of the words that were understood.
        self.doubts: list[Phrase] = []
        self.is_guessed = False  # A part of a post's order is taken from the story round it.

    def find_phrases(
        self,
        verbs: Verbs,
        others: Names,
        things: Names,
        nouns: Mapping[str, Names],
        least: Fit = Fit.WHOLE,
        found: Sequence[Head] = (),
    ) -> None:
        """Find the phrases that count as orders.

        `nouns` are names that stand for a verb by themselves, as a spell's does for `cast`. The verbs
        that the parser has `found` itself take the place of any others in the same words.
        """
        self.verbs = verbs
        heads = heads_in(self.words, verbs, others, things, nouns, least, found)
        if self.is_post:
            self.story = Story(self._part, self.words, verbs, self._writer, others, things)
            self.story.weigh(heads, self._questions)
            self.phrases, self.denied = self.story.chosen, self.story.denied
        else:
            self.phrases = self._of_a_line(list(cut(self.words, heads)), others, things)
        if len(self.phrases) > MOST_PHRASES:
            raise ParseError(
                Phrase("too many sentences here read as orders; begin the real one with “Order:”")
            )
        self._chosen = {phrase.sentence for phrase in self.phrases}
        for phrase in self.phrases:
            self.use([*phrase.own, *phrase.head.later])

    @property
    def is_inferred(self) -> bool:
        """True if what was understood is not written as an order."""
        if self.story is None:  # «C2, 35/50» tells how he is.
            return bool(self._part.measures.spans) and not self.phrases
        is_written = all(self.story.is_written(self.words[index]) for index in self.used)
        return self.is_guessed or self.story.is_inferred or not is_written

    def counts(self, word: Word) -> bool:
        """Return False for a word of a post that is outside its orders, as a cell in a status line is."""
        return self.story is None or word.sentence in self._chosen or word.sentence in self.story.bare

    def is_plain(self, word: Word) -> bool:
        """Return True if a word's sentence is worded as an order is, and not as a story."""
        return self.story is None or self.story.is_plain(word)

    def has_a_measure(self, words: Sequence[Word]) -> bool:
        """Return True if a figure among or beside these words was dropped as status, as «жизни 2» is."""
        return self.is_post and self._part.measures.meet((words[0].start - 3, words[-1].end + 3))

    def clause(self, word: Word) -> str:
        """Quote a word's clause."""
        return self.quote([one for one in self.words if one.clause == word.clause])

    def of(self, *verbs: str) -> list[VerbPhrase]:
        return [phrase for phrase in self.phrases if phrase.verb in verbs]

    def says(self, pattern: str) -> bool:
        """Return True if a pattern is in a sentence that holds an order, or in a terse one."""
        near = (one for one in self.words if one.sentence in self._chosen or self._is_terse(one))
        return says(pattern, near)

    def use(self, words: Iterable[Word]) -> None:
        """Mark words as understood."""
        self.used.update(word.index for word in words)

    def quote(self, words: Sequence[Word]) -> str:
        return brief(" ".join(self.text[slice(*_span(words))].split()))

    def before(self, word: Word) -> str:
        return self.words[word.index - 1].text if word.index else ""

    def following(self, word: Word) -> Word | None:
        return self.words[word.index + 1] if word.index + 1 < len(self.words) else None

    def mentions(self, names: Names, phrase: VerbPhrase, least: Fit = Fit.SHORTENED) -> list[Mention]:
        """Return the names in a phrase, those after the verb first.

        A verb is no part of a name: «удар» is not «удар сплеча».
        """
        found = [*names.among([*phrase.own, *phrase.after]), *names.among(phrase.before)]
        verb = phrase.own[-1].index
        return [
            one
            for one in found
            if one.fit >= least
            and (one.fit > Fit.SHORTENED or self.story is None or self.story.is_odd(one.words[0]))
            and (
                one.fit == Fit.WHOLE
                or phrase.head.is_a_name
                or not phrase.own[0].index <= one.words[0].index <= verb
            )
            and (one.words[0] in phrase.own or one.words[0].index not in self.used)
        ]

    def the_one(self, mention: Mention) -> str:
        """Return the one name that is meant.

        One that is nobody's is given as it was typed, for the rules to refuse.
        """
        self.use(mention.words)
        if mention.names[1:]:
            raise ParseError(
                Phrase(
                    "“{found}” could be any of: {names}",
                    found=self.quote(mention.words),
                    names=", ".join(mention.names[:10]),
                )
            )
        return mention.names[0] if mention.names else self.quote(mention.words)

    def named(self, names: Names, phrases: Iterable[VerbPhrase], least: Fit = Fit.SHORTENED) -> str | None:
        """Return the first of the names that fit best."""
        found = [one for phrase in phrases for one in self.mentions(names, phrase, least)]
        return self.the_one(max(found, key=lambda one: min(one.fit, Fit.NOUN))) if found else None

    def all_named(self, names: Names, phrase: VerbPhrase) -> list[str]:
        return [self.the_one(one) for one in self.mentions(names, phrase, Fit.NOUN)]

    def unknown(self, phrase: VerbPhrase) -> str | None:
        """Return the words that stand where a name should."""
        strange = {word.index for word in phrase.objects if not (self.is_post and is_of_any_order(word))}
        strange -= self.used
        runs = groupby(phrase.objects, lambda word: word.text not in SMALL_WORDS and word.index in strange)
        for words in (list(run) for is_strange, run in runs if is_strange):
            while words and (words[0].number is not None or words[0].text.endswith(("ом", "ем"))):
                words.pop(0)
            while words and (words[-1].number or 0) > 9:
                words.pop()
            if words:
                self.use(words)
                return self.quote(words[:4])
        return None

    def _is_terse(self, word: Word) -> bool:
        """Return True if a word's sentence is too short, or too full of cells, to be story."""
        is_short = self._lengths[word.sentence] - 2 * self._numbers[word.sentence] <= _FEW_WORDS
        return is_short and self.is_plain(word)

    def sentences(self) -> Iterator[list[Word]]:
        return (list(words) for _, words in groupby(self.words, lambda word: word.sentence))

    def understood(self) -> list[Span]:
        spans = [_span(words) for words in self.sentences() if any(word.index in self.used for word in words)]
        return sorted([*spans, *(roll.span for roll in self.rolls)])

    def _of_a_line(self, phrases: list[VerbPhrase], others: Names, things: Names) -> list[VerbPhrase]:
        """Return a line's phrases: those of its firm sentences, or with none of those, all."""
        rolls, kept, firm = Spans(roll.span for roll in self.rolls), [], set()
        for phrase in phrases:
            first, last = phrase.own[0], (phrase.after or phrase.own)[-1]
            is_denied = NEGATIONS.intersection(word.text for word in phrase.before[-3:])
            subjects = (one for one in others.among(phrase.before, "named") if one.fit >= Fit.NOUN)
            is_anothers = phrase.head.form is not Form.FIRST and any(one.is_nominative for one in subjects)
            if is_denied or is_anothers or first.sentence in self._questions:
                self.denied.add(first.clause)
                continue
            is_aimed = any(
                one.fit >= Fit.NOUN for names in (others, things) for one in names.among(phrase.after)
            )
            if phrase.verb == "idiom" or (phrase.head.is_a_hint and not is_aimed):
                continue
            kept.append(phrase)
            end = following.start if (following := self.following(last)) else len(self.text)
            has_a_figure = rolls.meet((first.start, end)) or any(
                word.number is not None for word in phrase.after
            )
            if phrase.head.form is Form.FIRST or is_aimed or has_a_figure:
                firm.add(first.sentence)
        return [phrase for phrase in kept if phrase.sentence in firm or not firm]


def _span(words: Sequence[Word]) -> Span:
    return min(word.start for word in words), max(word.end for word in words)
