"""A move in words: «Брумгар: иду на C2, бью орка». It is read in its turn, as its writer knows the game."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from vataga.engine import game
from vataga.engine.refusals import GameReason, Refusal
from vataga.engine.registry import ruleset_of
from vataga.engine.state import State
from vataga.engine.step import Post
from vataga.gamefile import limits
from vataga.gamefile.fields import Name, Text
from vataga.gamefile.schema import Schema
from vataga.readers.errors import ParseError, brief
from vataga.readers.orders.names import Names
from vataga.readers.orders.reader import Aliases, Keys, Reading, order_reader_of
from vataga.readers.orders.text import fold
from vataga.words.language import Phrase

_MASTER = re.compile(r"(?:мастер|арбитр|гм|дм|ведущий|master|arbiter|gm|dm)\b[ ,]*\(?([^()]*)\)?")


class WordsEntry(Schema):
    do: str
    who: Name | None = None
    group: Name | None = None
    words: Text
    text: Text = ""


@dataclass(frozen=True)
class Worded:
    """A move in words that has not been read yet."""

    words: str
    who: str | None = None
    group: str | None = None
    text: str = ""
    is_signed: bool = False  # Its words begin with their writer's name, and a colon.


def as_worded(data: object) -> Worded | None:
    """Return a move that is given in words, or None for one that is given in keys."""
    if isinstance(data, dict) and data.get("do") == "words":
        entry = WordsEntry.read(data)
        return Worded(entry.words, entry.who, entry.group, entry.text)
    if isinstance(data, dict) and len(data) == 1 and "do" not in data:  # As YAML reads it with no quotes.
        ((name, words),) = data.items()
        data = f"{name}: {words}" if isinstance(words, str) and name not in WordsEntry.model_fields else data
    if not isinstance(data, str):
        return None
    if ":" not in data:
        raise ParseError(
            Phrase(
                "a move is keys with values, or a name, a colon and an order; this is “{found}”",
                found=brief(data),
            )
        )
    try:
        return Worded(WordsEntry.read({"do": "words", "words": data}).words, is_signed=True)
    except ParseError as error:
        raise ParseError(error.cause) from None


def signed_by(worded: Worded, states: Sequence[State], names: Iterable[str]) -> Worded:
    """Return the move with its writer found among `names`.

    Any other writer is kept as typed, for the rules to refuse.
    """
    if not worded.is_signed:
        return worded
    names, line = list(names), unicodedata.normalize("NFC", worded.words.strip())
    # The longest first, since a name may have a colon of its own, and then the one spelled as typed.
    for name in sorted(names, key=lambda name: (len(name), line.startswith(name)), reverse=True):
        if fold(line).startswith(f"{fold(name)}:"):
            return Worded(line[len(name) + 1 :], name)
    label, words = (part.strip() for part in line.split(":", 1))
    groups = Names(game.scene_names(states))
    master = _MASTER.fullmatch(fold(label))
    if found := () if master else Names(names).called(label):
        return Worded(words, _the_one(label, found))
    if found := groups.called(master[1] if master else label):
        return Worded(words, group=_the_one(label, found))
    if master and not master[1]:
        named = (name for name in game.scene_names(states) if fold(name) in fold(words))
        return Worded(words, group=next(named, None))
    return Worded(words, " ".join(label.split())[: limits.NAME] or "?")


def signer(label: str, names: Iterable[str]) -> str | None:
    """Return the one character whom a line's label names, or the empty name for the master."""
    found = Names(names).called(label)
    return "" if _MASTER.fullmatch(fold(label.strip())) else found[0] if len(found) == 1 else None


def _the_one(label: str, names: tuple[str, ...]) -> str:
    if names[1:]:
        raise ParseError(
            Phrase("“{found}” could be any of: {names}", found=brief(label), names=", ".join(names[:10]))
        )
    return names[0]


def everyone(states: Sequence[State]) -> list[str]:
    """Return the cast of all the scenes."""
    return list(dict.fromkeys(name for state in states for name in game.cast_of(state)))


def moves_of(worded: Worded, states: Sequence[State]) -> list[Keys]:
    """Return the moves that the words hold, in keys. The prose goes with the first."""
    scene = game.route(states, Post(who=worded.who, group=worded.group))
    found = reading(states[scene], worded.who, worded.words, is_post=False)
    for cause in (*found.faults, *found.doubts):
        raise ParseError(cause)
    if not found.orders:
        raise ParseError(Phrase("no order is found in “{found}”", found=brief(worded.words.strip())))
    given = {key: value for key, value in (("who", worded.who), ("group", worded.group)) if value}
    first, *rest = ({**given, **keys} for keys in found.moves)
    # An order that only means "I follow" is a post, and with no other words these are its text.
    text = worded.text if worded.text.strip() else worded.words.strip() if first["do"] == "post" else ""
    return [first | ({"text": text} if text else {}), *rest]


def reading(state: State, who: str | None, text: str, *, is_post: bool, aliases: Aliases = ()) -> Reading:
    """Read a text as a character's orders, or with no name as the master's."""
    if who is not None and who not in game.cast_of(state):
        raise Refusal(GameReason.UNKNOWN_CHARACTER, name=who)
    reader = order_reader_of(ruleset_of(state).kind)
    return reader.read(state, who, unicodedata.normalize("NFC", text), is_post=is_post, aliases=aliases)
