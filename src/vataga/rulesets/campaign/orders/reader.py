"""Reads a campaign's orders from words, on the road and in its battles."""

from typing import Any

from vataga.engine import game
from vataga.engine.state import View
from vataga.rulesets.battle.orders.master import BattleMasterParser
from vataga.rulesets.battle.orders.reader import BattleOrderReader
from vataga.rulesets.campaign.orders.member import MemberParser
from vataga.rulesets.campaign.rules.state import Group
from vataga.rulesets.campaign.rules.view import GroupView
from vataga.rulesets.common.orders.context import OrderContext
from vataga.rulesets.common.orders.message import Message
from vataga.rulesets.common.orders.reader import Parser


class CampaignOrderReader(BattleOrderReader):
    said_aloud = ("surrender", "travel", "camp", "choose", "advise", "vote", "appoint")

    def view_for(self, state: Group, who: str | None) -> View:
        if state.named(who) and not (state.running_battle and state.running_battle.named(who)):
            return game.scene_view(state, "group")
        return super().view_for(state, who)

    def parser(self, message: Message, context: OrderContext[Any]) -> Parser:
        view = context.view
        if not isinstance(view, GroupView):
            return super().parser(message, context)
        if context.who is not None:
            return MemberParser(message, context)
        cast = [one.sheet.name for one in view.members]
        cast += [one.name for one in view.battle.fighters] if view.battle else []
        return BattleMasterParser(
            message, context.characters(cast), close="end_phase" if view.phase == "battle" else "close_turn"
        )
