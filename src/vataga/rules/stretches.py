"""A stretch is a battle, a duel or a turn. Once it ends, its rolls give nothing away, and can be checked."""

from vataga.rules.campaign.state import Group
from vataga.rules.campaign.turns import encounter_is_shown
from vataga.rules.table import Table


def stretch_of(table: Table) -> tuple[int, ...]:
    """A battle with a rival also ends the stretch before it, since the rival may check only that battle."""
    if isinstance(table, Group):
        return table.turn, table.battles - bool(table.running_battle), table.seals, table.is_playing
    return (is_at_rest(table),)


def is_at_rest(table: Table) -> bool:
    """No stretch is left to end."""
    return not table.is_playing if isinstance(table, Group) else table.phase == "over"


def may_hide_a_roll(table: Table) -> bool:
    """Whether the present stretch may hold one that its players do not know of."""
    if is_at_rest(table):
        return False
    if not isinstance(table, Group):
        return True
    battle = table.running_battle
    return battle.round > 1 if battle else bool(table.decision) and not encounter_is_shown(table)
