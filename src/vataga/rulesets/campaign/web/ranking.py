"""Which of a group's moves on the road is expected now, and which others are worth a button."""

from vataga.deadlines.timing import Timing
from vataga.engine.state import Act
from vataga.engine.step import Move
from vataga.rulesets.battle.rules.moves import Cast, RollWound, UseSkill
from vataga.rulesets.campaign.rules import moves
from vataga.rulesets.campaign.rules.members import acts
from vataga.rulesets.campaign.rules.view import GroupView
from vataga.scenes.moves.form import Choice
from vataga.scenes.moves.hooks import of_kinds

_ANSWERS: dict[Act | None, tuple[type[Move], ...]] = {
    "vote": (moves.Vote,),
    "decide": (moves.Choose, moves.Travel),
    "post": (RollWound, moves.Advise),
    "wound": (RollWound,),
    "try": (UseSkill,),
}


def act_of(view: GroupView, who: str | None) -> Act | None:
    """Return what a member must or may do in this phase."""
    return (acts.awaited(view) | acts.invited(view)).get(who or "")


def members_next(view: GroupView, who: str, actions: list[Choice]) -> Choice | None:
    """Return what is asked of a member. Of his tries at an obstacle, that is the likeliest to work."""
    answers = of_kinds(actions, *_ANSWERS.get(act_of(view, who), (RollWound, moves.Choose)))
    return max(answers, key=lambda one: one.worth, default=None)


def members_usual(view: GroupView, others: list[Choice]) -> list[Choice]:
    vote = (moves.Vote,) if view.leader is None else ()
    due = (RollWound, *vote, moves.Travel, moves.Camp, moves.Choose, moves.Advise, UseSkill)
    return of_kinds(others, *due, moves.Spend, moves.Buy, moves.Sell, Cast, moves.Ask)


def masters_next(view: GroupView, timing: Timing, actions: list[Choice]) -> Choice | None:
    """Return what holds the group up. While its players have yet to act, the master is not hurried."""
    risks = [one for one in of_kinds(actions, moves.AnnounceObstacle) if "name" in one.keys]
    trek, due = view.trek, list[type[Move]]()
    if view.phase == "muster":
        due = [moves.SetOut, moves.Enlist]
    elif "count" in timing.masters_acts or "tie" in timing.masters_acts:
        due = [moves.CountVotes, moves.Appoint]
    elif view.phase == "orders":
        is_waiting = set(view.awaited) - set(timing.not_awaited) and not timing.is_overdue
        due = [] if is_waiting else [moves.CloseTurn]
    elif view.phase == "master" and "let_them" not in timing.masters_acts:
        is_there = trek and trek.is_at_the_goal and not trek.trial
        due = [moves.StartBattle if trek and trek.fight_due else moves.Finish if is_there else moves.NextTurn]
    return next(iter(risks + of_kinds(actions, *due)), None)


def masters_usual(view: GroupView, others: list[Choice]) -> list[Choice]:
    leader = (moves.CountVotes, moves.Appoint) if view.leader is None else ()
    steps = of_kinds(others, moves.SetOut, moves.CloseTurn, moves.NextTurn, *leader, moves.Replace)
    if view.phase == "muster":
        return steps + of_kinds(others, moves.Enlist)
    return steps + of_kinds(others, moves.StartBattle, moves.AnnounceObstacle, moves.PutFork)
