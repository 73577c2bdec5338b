"""A campaign's notices: of turns, deaths, leaders and the race."""

from collections.abc import Iterator, Sequence
from typing import cast

from django.utils.translation import gettext_lazy as _

from vataga.engine.state import State
from vataga.engine.step import Event
from vataga.games.loading import LoadedGame
from vataga.notifications.notices.kinds import Kind, kinds_in
from vataga.notifications.notices.sender import notify
from vataga.rulesets.battle.web.notices import BATTLE_ENDED, BattleNotices
from vataga.rulesets.campaign.rules.events import GoalReached, GroupLost, OrdersClosed
from vataga.rulesets.campaign.rules.state import Group, Member

ORDERS_CLOSED = Kind("orders_closed", "result", _("The turn's orders are closed."))
ROAD_ENDED = Kind("road_ended", "result", _("The group's journey is over."))
RACE_WON = Kind("race_won", "result", _("The race is won by: %(names)s."))
RACE_LOST = Kind("race_lost", "result", _("The race is over, and no group has reached the goal."))
DIED = Kind("died", "game", _("Your character has died: %(name)s."), is_for_stand_in=False)
LEADS = Kind(
    "leads", "game", _("%(name)s now leads the group. Each turn, you decide whether it travels or camps.")
)
RISK_NAMED = Kind(
    "risk_named", "move", _("%(name)s: the master has named the risk. You may try the skill now.")
)
WOULD_DIE = Kind("would_die", "deadline", _("%(name)s will die if this turn is missed too."))
WOULD_DIE_BY = Kind(
    "would_die_by", "deadline", _("%(name)s will die if this turn is missed too. The deadline is %(due)s.")
)
PLAYER_WOULD_DIE = Kind(
    "player_would_die",
    "deadline",
    _("%(name)s (%(player)s) will die if this turn is missed too, unless you excuse the miss."),
)


class CampaignNotices(BattleNotices):
    kinds = [*BattleNotices.kinds, *kinds_in(globals())]
    acts = {
        **BattleNotices.acts,
        "decide": _("As the leader, decide: travel on or make camp. A post alone is not enough."),
        "vote": _("Vote for a leader."),
        "post": _("Any post or action counts."),
        "try": _("You may try a skill on the obstacle."),
        "paste": _("Enter the forum's posts, and close the phase."),
        "risk": _("A player asks to try a skill. Name the risk."),
        "count": _("Count the votes, so that the leader can decide."),
        "tie": _("The votes elect nobody. Name a leader, and the orders stay open for the decision."),
        "let_them": _("Tell what happened. The players have rolls to make before the next turn."),
        "narrate": _("Tell what happened, and start a battle or the next turn."),
    }
    names_scenes = True

    def result_of(self, events: Sequence[Event]) -> Kind | None:
        """Rank the end of a battle first, then the end of the road, the closing of orders, and a round."""
        of_battle = super().result_of(events)
        if of_battle is BATTLE_ENDED:
            return of_battle
        if any(isinstance(event, GoalReached | GroupLost) for event in events):
            return ROAD_ENDED
        return ORDERS_CLOSED if any(isinstance(event, OrdersClosed) for event in events) else of_battle

    def character_news(self, was: State, now: State) -> Iterator[tuple[Kind, str]]:
        was, now = cast(Group, was), cast(Group, now)
        if leader := new_leader(was, now):
            yield LEADS, leader.name
        for before, member in zip(was.members, now.members, strict=False):
            if member.dead and not before.dead:
                yield DIED, member.name
            elif (
                before.asks and not member.asks and now.obstacle(before.asks[1]) and was.moment == now.moment
            ):
                yield RISK_NAMED, member.name

    def game_ended(self, loaded: LoadedGame) -> None:
        """Tell all how the race has ended. It may be settled by a rival's move, in no thread of theirs."""
        game, names = loaded.game, ", ".join(loaded.ruleset.winners(loaded.states))
        players = {seat.player for seat in loaded.seating.seats if seat.player}
        if names:
            notify(players, RACE_WON, game, names, f"/games/{game.pk}/", names=names)
        elif len(loaded.states) > 1:
            notify(players, RACE_LOST, game, "", f"/games/{game.pk}/")


def new_leader(was: Group, now: Group) -> Member | None:
    """Return the member who has taken the lead between two states, if any has."""
    if now.leader in (None, was.leader):
        return None
    return next(one for one in now.members if one.id == now.leader)
