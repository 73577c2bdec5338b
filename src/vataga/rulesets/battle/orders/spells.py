"""Spells that are thrown, loosed or called up, where «кастую» might have been written."""

from collections.abc import Iterator, Sequence

from vataga.readers.orders.morphology import Form
from vataga.readers.orders.names import Fit, Names
from vataga.readers.orders.text import Word
from vataga.readers.orders.verbs import Head, Verb, Verbs

_SENDING = Verbs(
    {
        "cast": Verb(
            "бросать, бросить, кидать, кинуть, метать, метнуть, швырять, швырнуть, пускать, пустить,"
            "запускать, запустить, выпускать, выпустить, посылать, послать, отправлять, отправить, насылать,"
            "наслать, направлять, направить, обрушивать, обрушить, создавать, создать, призывать, призвать,"
            "вызывать, вызвать, творить, сотворить, читать, прочитать, throw, hurl, fling, launch, unleash,"
            "conjure"
        )
    }
)
_ARTICLES = ("a", "an", "the", "my", "свой", "свою", "свое")
_AT = ("в", "во", "на", "по")
_FARTHEST = 8  # Words from the verb to the end of the spell's name.


def sent(words: Sequence[Word], spells: Names, in_part: Names, items: Names, others: Names) -> Iterator[Head]:
    """Yield the verbs whose object is a spell: «бросаю в орка огненный шар».

    The spells `in_part` may go by a noun of their names, unless that is an item's name.
    """
    for head in _SENDING.among(words, ()):
        verb = head.own[0]
        rest = [
            one for one in words[verb.index + 1 : verb.index + 1 + _FARTHEST] if one.clause == verb.clause
        ]
        if rest and rest[0].text in _AT:
            target = _length(others, rest[1:], Fit.NOUN)
            rest = rest[1 + target :] if target else []
        if rest and rest[0].text in _ARTICLES:
            rest = rest[1:]
        is_named_in_part = _length(in_part, rest, Fit.NOUN) and not _length(items, rest, Fit.WHOLE)
        if head.form is not Form.GERUND and (is_named_in_part or _length(spells, rest, Fit.WHOLE)):
            yield head


def _length(names: Names, words: Sequence[Word], least: Fit) -> int:
    """Return how many words at the start are one of these names."""
    found = (one for one in names.among(words)[:1] if one.words[0] is words[0] and one.fit >= least)
    return next((len(one.words) for one in found), 0)
