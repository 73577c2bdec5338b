"""How the core asks a ruleset to read orders that are written in ordinary words."""

from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cache
from pkgutil import resolve_name
from typing import Any, ClassVar

from vataga.engine.dice import D100, Die
from vataga.engine.registry import get_ruleset
from vataga.readers.orders.text import Span, Word
from vataga.words.language import Phrase

Keys = dict[str, Any]  # A move as a game file writes it.
Aliases = Collection[tuple[str, str]]  # A character's name, with another that he has borne.


@dataclass(frozen=True)
class Order:
    """One move that was read from words."""

    keys: Keys
    at: Word | None = None  # Where it is given, to tell whose roll is whose.
    rolled: str = ""  # The verb of the deed that takes its roll, if that is not the move's own.


@dataclass
class Reading:
    """All that was read from one post or line."""

    orders: list[Order] = field(default_factory=list)
    faults: list[Phrase] = field(default_factory=list)  # With any, there are no orders.
    doubts: list[Phrase] = field(default_factory=list)  # What the orders leave unexplained.
    rolls: list[int] = field(default_factory=list)  # In the moves' order, and then the spare ones.
    die: Die | None = None  # What they are of, where a game's orders differ in that.
    has_doubtful_rolls: bool = False
    is_only_rolls: bool = False  # With a few words at most, to say what they are for.
    spans: list[Span] = field(default_factory=list)  # The words that it came from.
    is_inferred: bool = False  # The orders are told as story, and not written as orders.
    is_meant: bool = False  # It has a verb in the first person with its object, whatever came of it.
    takes_back: bool = False  # It withdraws something: «Отмена заявки».

    @property
    def is_sure(self) -> bool:
        """True if the orders may be entered unasked, should the rules allow them."""
        return bool(self.orders) and not (self.is_inferred or self.faults or self.doubts)

    @property
    def moves(self) -> list[Keys]:
        return [order.keys for order in self.orders]


class OrderReader:
    """Reads a ruleset's orders from words. This default reads none, and says so."""

    posts_are_moves: ClassVar[bool] = False  # True if prose alone takes a character's turn.

    def die(self, config: Any) -> Die:
        """Return the die that a roll in a post is expected to be of."""
        return D100

    def dice(self, config: Any) -> list[Die]:
        """Return every die that some order's roll may be of."""
        return [self.die(config)]

    def die_for(self, state: Any, who: str | None, move: Keys) -> Die | None:
        """Return the dice of a move's roll, or None if a game's orders do not differ in that."""
        return None

    def read(
        self, state: Any, who: str | None, text: str, *, is_post: bool, aliases: Aliases = ()
    ) -> Reading:
        """Return the orders of a character, or with no name of the master, as he knows the game.

        A post is mostly story, while a line is meant as an order from end to end.
        """
        if is_post:
            return Reading()
        return Reading(faults=[Phrase("this kind of game takes no orders in words; give the move as keys")])


@cache
def order_reader_of(kind: str) -> OrderReader:
    path = get_ruleset(kind).order_reader
    reader: OrderReader = resolve_name(path)() if path else OrderReader()
    return reader
