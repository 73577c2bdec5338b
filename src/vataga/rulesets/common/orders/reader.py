"""Orders in ordinary Russian or English, as a game file's moves. What is unclear is a fault, not a guess."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from typing import Any, ClassVar, Protocol

from vataga.engine import game
from vataga.engine.dice import Die
from vataga.engine.registry import ruleset_of
from vataga.engine.state import View
from vataga.readers.errors import ParseError, brief
from vataga.readers.orders.morphology import Form
from vataga.readers.orders.names import Fit, Names
from vataga.readers.orders.parts import Part, Parts, parts_of
from vataga.readers.orders.reader import Aliases, Keys, Order, OrderReader, Reading
from vataga.readers.orders.rolls import rolls_in
from vataga.readers.orders.small_words import CONDITIONS
from vataga.readers.orders.text import Span, Spans, words_of
from vataga.rulesets.common.orders import figures
from vataga.rulesets.common.orders.context import OrderContext
from vataga.rulesets.common.orders.dice import Total
from vataga.rulesets.common.orders.message import Message
from vataga.rulesets.common.orders.surroundings import Surroundings
from vataga.words.language import Phrase

LONGEST = 30_000  # Characters.
_ANY_DIE = Total(1, 1, "", range(10_000))
_A_LABEL = 4  # Words.


class Parser(Protocol):
    """Turns one writer's message into orders."""

    others: Names  # The characters whom he may name.

    def orders(self) -> list[Order]: ...


class BookOrderReader(OrderReader, ABC):
    """Finds verbs and rolls in the same way for every ruleset, and leaves their meaning to a `Parser`."""

    said_aloud: ClassVar[tuple[str, ...]] = ()  # The moves that are made by saying so, as a surrender is.

    def view_for(self, state: Any, who: str | None) -> View:
        """Return what the writer knows, since only that can be named."""
        return game.scene_view(state, "master" if who is None else "public")

    @abstractmethod
    def parser(self, message: Message, context: OrderContext[Any]) -> Parser: ...

    def doubts(self, message: Message, others: Names, context: OrderContext[Any]) -> list[Phrase]:
        """Return notes on the words that the orders leave unexplained."""
        return []

    def die_of(self, move: Keys, context: OrderContext[Any]) -> Die | None:
        """Return the dice that a move's roll is of, if they may differ from the usual."""
        return None

    def die_for(self, state: Any, who: str | None, move: Keys) -> Die | None:
        has_several = len(self.dice(game.config_of(state))) > 1
        return self.die_of(move, self._context(state, who)) if has_several else None

    def _context(self, state: Any, who: str | None, aliases: Aliases = ()) -> OrderContext[Any]:
        config = game.config_of(state)
        return OrderContext(self.view_for(state, who), config, who, lambda: game.offers(state, who), aliases)

    def read(
        self, state: Any, who: str | None, text: str, *, is_post: bool, aliases: Aliases = ()
    ) -> Reading:
        if len(text) > LONGEST:
            return Reading(
                faults=[Phrase("orders are looked for in no more than {limit} characters", limit=LONGEST)]
            )
        kind, context = ruleset_of(state).kind, self._context(state, who, aliases)
        usual, *others = dice = self.dice(context.config)
        if not others:
            return self._read_with(kind, context, text, usual, is_post=is_post)
        # Which dice are meant depends on the order, so that is read first.
        bare = self._read_with(kind, context, rolls_in(text, _ANY_DIE).rest, _ANY_DIE, is_post=is_post)
        die = next(filter(None, (self.die_of(move, context) for move in bare.moves)), None)
        if die is None and not self._has_orders(bare):  # A roll by itself may be for any order.
            die = next((one for one in dice if rolls_in(text, one).thrown), None)
        return replace(self._read_with(kind, context, text, die or usual, is_post=is_post), die=die)

    def _read_with(
        self, kind: str, context: OrderContext[Any], text: str, die: Die, *, is_post: bool
    ) -> Reading:
        who = context.who
        others = self.parser(Message(Part("", "", is_post), die, context.writer), context).others
        parts = parts_of(text, die, others, is_post=is_post)
        read = partial(self._read, kind, context, die)
        reading = self._read_post(parts, others, read) if is_post else read(parts.story)
        reading.faults[:0] = parts.faults
        reading.orders = [] if reading.faults else reading.orders
        reading.has_doubtful_rolls |= bool(parts.faults or parts.doubts)
        if is_post and who is not None:
            _heed_surroundings(
                reading, parts, " ".join([who, *(was for now, was in context.aliases if now == who)])
            )
        if is_post:
            reading.doubts = list({repr(one): one for one in (*reading.doubts, *parts.doubts)}.values())
            reading.doubts += self._why_not_sure(reading)
        return reading

    def _read_post(self, parts: Parts, others: Names, read: Callable[[Part], Reading]) -> Reading:
        """Read what stands under a heading, or else the story, or else what is said aloud."""
        assert parts.everything
        reading = read(parts.headed or parts.story)
        if parts.headed and not (reading.orders or reading.faults):
            reading = read(replace(parts.story, headed=Spans()))
            if parts.heading:
                reading.doubts.append(
                    Phrase("“{found}” is not understood", found=_quote(parts, parts.heading))
                )
        if parts.speech and not (reading.orders or reading.faults):
            own = sorted({*parts.speech} - _said_by(others, parts))
            spoken = read(parts.everything.only(own))
            if spoken.orders and all(move["do"] in self.said_aloud for move in spoken.moves):
                reading = read(replace(parts.everything.only(own), rolls=parts.story.rolls))
                reading.is_inferred = True
            elif spoken.is_sure and self._has_orders(spoken):
                found = _quote(parts, spoken.spans[0])
                reading.doubts.append(
                    Phrase("“{found}” is said aloud, and is not taken as an order", found=found)
                )
        if parts.asides:
            aside = read(parts.everything.only(parts.asides))
            if aside.is_meant and (aside.faults or _deeds(aside) != _deeds(reading)):
                found = _quote(parts, aside.spans[0])
                reading.doubts.append(
                    Phrase("“{found}” is out of character, and is not taken as an order", found=found)
                )
        return reading

    def _read(self, kind: str, context: OrderContext[Any], die: Die, part: Part) -> Reading:
        message, reading = Message(part, die, context.writer), Reading()
        try:
            parser = self.parser(message, context)
            if orders := parser.orders():
                if context.who is not None:
                    _require_no_condition(message, orders)
                on_rolls = figures.place_rolls(kind, message, orders)
                message.doubts, reading.has_doubtful_rolls = [*message.doubts, *on_rolls], bool(on_rolls)
                message.doubts += self.doubts(message, parser.others, context)
            reading.orders, reading.is_inferred = orders, message.is_inferred
        except ParseError as error:
            reading.faults.append(error.cause)
        reading.doubts = [*message.doubts, *_left_out(message, has_orders=bool(reading.orders))]
        reading.rolls, reading.spans = [roll.value for roll in message.rolls], message.understood()
        reading.is_only_rolls = bool(message.rolls) and len(message.words) <= _A_LABEL
        reading.is_meant = any(
            one.head.form is Form.FIRST and any(word.index in message.used for word in one.objects)
            for one in message.phrases
        )
        return reading

    def _has_orders(self, reading: Reading) -> bool:
        return any(self.posts_are_moves or move["do"] != "post" for move in reading.moves)

    def _why_not_sure(self, reading: Reading) -> Iterator[Phrase]:
        if self._has_orders(reading):
            if reading.is_inferred:
                yield Phrase("this is inferred from the story, and is not written as an order")
        elif reading.rolls and not (reading.faults or reading.orders):
            yield Phrase(
                "there is a roll, {rolls}, and no order", rolls=", ".join(map(str, reading.rolls[:10]))
            )


def _quote(parts: Parts, span: Span) -> str:
    return brief(" ".join(parts.story.text[slice(*span)].split()))


def _heed_surroundings(reading: Reading, parts: Parts, who: str) -> None:
    """Add a note on the first words round the orders that may keep them from being meant."""
    deeds = {move["do"] for move in reading.moves} - {"post"}
    around = Surroundings(parts, reading.spans if deeds else (), who)
    reading.takes_back = around.take_back()
    for span in islice(around.doubtful(may_be_conditional=deeds <= {"watch", "improvise"}), 1):
        reading.doubts.append(
            Phrase("with “{found}” the order may not be meant for now", found=_quote(parts, span))
        )


def _deeds(reading: Reading) -> list[tuple[object, ...]]:
    return [(move["do"], move.get("target"), move.get("to")) for move in reading.moves]


def _said_by(others: Names, parts: Parts) -> set[Span]:
    """Return the speech on the lines whose story is about someone else: «— Привал! — решил Илья»."""
    words = words_of(parts.story.words)
    speakers = Spans(
        (one.words[0].start, one.words[-1].end)
        for one in others.among(words, "named")
        if one.fit >= Fit.NOUN and one.is_nominative
    )
    lines = Spans(
        found.span() for found in re.finditer(".+", parts.story.text) if speakers.meet(found.span())
    )
    return {span for span in parts.speech if lines.meet(span)}


def _require_no_condition(message: Message, orders: list[Order]) -> None:
    sentences = {one.sentence for one in message.phrases}
    words = (word for word in message.words if word.sentence in sentences)
    condition = next((word for word in words if word.text in CONDITIONS), None)
    if condition is None or all(order.keys["do"] in ("watch", "improvise", "post") for order in orders):
        return
    cause = Phrase(
        "with “{found}” it is not one order; name one thing to do", found=message.quote([condition])
    )
    # A story may go on to what would come of the deed: «…и если попаду, он упадёт».
    if message.is_post and message.is_inferred and condition.index > message.phrases[0].own[0].index:
        message.doubts.append(cause)
    else:
        raise ParseError(cause)


def _left_out(message: Message, *, has_orders: bool) -> Iterator[Phrase]:
    """Yield notes on a post's words that may have been meant, and are not taken."""
    if (story := message.story) is None:
        return
    for phrase in story.asked[:1]:
        yield Phrase(
            "“{found}” is a question, and is not taken as an order", found=message.clause(phrase.own[0])
        )
    others = chain((phrase.own[0] for phrase in story.left_out), story.corrections())
    for word in islice(others, 1) if has_orders else ():
        yield Phrase("the post also says “{found}”", found=message.clause(word))
    if not message.of("improvise", "watch"):
        for word in islice(chain(story.unexplained() if has_orders else (), story.unknown_deeds()), 1):
            yield Phrase("“{found}” is not understood", found=message.clause(word))
