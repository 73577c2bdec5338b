"""Reads a battle's orders from words."""

from typing import Any, ClassVar

from vataga.engine.dice import Die
from vataga.engine.state import View
from vataga.readers.orders.names import Fit, Names
from vataga.readers.orders.reader import Keys
from vataga.rulesets.battle.orders.fighter import FighterParser
from vataga.rulesets.battle.orders.master import BattleMasterParser
from vataga.rulesets.battle.orders.targets import is_a_landmark
from vataga.rulesets.battle.rules.current import battle_at
from vataga.rulesets.battle.rules.view import BattleView, view
from vataga.rulesets.common.orders import dice
from vataga.rulesets.common.orders.context import OrderContext
from vataga.rulesets.common.orders.message import Message
from vataga.rulesets.common.orders.reader import BookOrderReader, Parser
from vataga.rulesets.common.rules.config import GameConfig
from vataga.words.language import Phrase


class BattleOrderReader(BookOrderReader):
    said_aloud: ClassVar[tuple[str, ...]] = ("surrender",)

    def die(self, config: GameConfig) -> Die:
        return dice.usual_die(config)

    def dice(self, config: GameConfig) -> list[Die]:
        return dice.every_die(config)

    def die_of(self, move: Keys, context: OrderContext[Any]) -> Die | None:
        fighters = context.view.fighters if isinstance(context.view, BattleView) else ()
        wields = next((one.wields for one in fighters if one.name == context.who), ())
        return dice.die_of(context.config, move, wields)

    def view_for(self, state: Any, who: str | None) -> View:
        if (battle := battle_at(state)) and (fighter := battle.named(who)):
            return view(battle, fighter.side)
        return super().view_for(state, who)

    def parser(self, message: Message, context: OrderContext[Any]) -> Parser:
        if context.who is None:
            return BattleMasterParser(message, context.characters(one.name for one in context.view.fighters))
        return FighterParser(message, context)

    def doubts(self, message: Message, others: Names, context: OrderContext[Any]) -> list[Phrase]:
        """Note an enemy who is named to no end: he may be the target of a verb that we do not know."""
        seen = context.view
        if not isinstance(seen, BattleView) or context.who is None:
            return []
        own = next(one.side for one in seen.fighters if one.name == context.who)
        enemies = {one.name for one in seen.fighters if one.side != own}
        mentions = [
            one for one in others.among(message.words) if one.fit >= Fit.NOUN and enemies & set(one.names)
        ]
        aimed_at = {name for one in mentions if one.words[0].index in message.used for name in one.names}
        sentences = {word.sentence for word in message.words if word.index in message.used}
        for one in mentions:
            first = one.words[0]
            is_object = not is_a_landmark(message, first) and first.clause not in message.denied
            if is_object and first.sentence in sentences and not aimed_at & set(one.names):
                return [Phrase("“{found}” is not understood", found=message.clause(first))]
        return []
