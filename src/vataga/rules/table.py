"""A table of any kind, and its audiences."""

from vataga.rules.battle import view as battle_view
from vataga.rules.battle.state import SIDES, Battle
from vataga.rules.campaign import view as campaign_view
from vataga.rules.campaign.state import Group
from vataga.rules.duel import view as duel_view
from vataga.rules.duel.state import Duel
from vataga.rules.step import Audience

Table = Battle | Group | Duel
TableView = battle_view.BattleView | campaign_view.GroupView | duel_view.DuelView


def audiences_of(table: Table) -> tuple[Audience, ...]:
    match table:
        case Battle():
            return ("master", *SIDES, "public")
        case Group():
            return ("master", "group")
        case Duel():
            return ("master", "public")


def table_view(table: Table, by: Audience) -> TableView:
    match table:
        case Battle():
            return battle_view.view(table, by)
        case Group():
            return campaign_view.view(table, by)
        case Duel():
            return duel_view.view(table)
