"""Reads a duel's moves from words."""

from typing import Any

from vataga.engine.dice import Die
from vataga.rulesets.common.orders.context import OrderContext
from vataga.rulesets.common.orders.message import Message
from vataga.rulesets.common.orders.reader import BookOrderReader, Parser
from vataga.rulesets.common.rules.config import GameConfig
from vataga.rulesets.duel.orders.arbiter import ArbiterParser
from vataga.rulesets.duel.orders.duellist import DuellistParser


class DuelOrderReader(BookOrderReader):
    posts_are_moves = True
    said_aloud = ("yield", "demand")

    def die(self, config: GameConfig) -> Die:
        return config.settings.duel_die

    def parser(self, message: Message, context: OrderContext[Any]) -> Parser:
        if context.who is None:
            return ArbiterParser(message, context.characters(one.name for one in context.view.fighters))
        return DuellistParser(message, context)
