"""Whose move it is, in a line."""

from collections.abc import Collection
from dataclasses import replace

from vataga.rules.battle.view import BattleView
from vataga.rules.campaign.view import GroupView
from vataga.rules.duel.view import DuelView
from vataga.rules.game import GameView, TableView
from vataga.words import battle, melee, terms
from vataga.words.language import Words

MOST_NAMED = 6


def whose_move(say: Words, view: TableView, not_awaited: Collection[str] = ()) -> str:
    awaited = tuple(name for name in view.awaited if name not in not_awaited)
    match view:
        case BattleView():
            return _battle(say, replace(view, awaited=awaited))
        case GroupView():
            fight = view.battle and replace(view.battle, awaited=awaited)
            is_undecided = view.phase == "orders" and not view.decided
            return _group(
                say, replace(view, awaited=awaited or (view.awaited if is_undecided else ()), battle=fight)
            )
        case DuelView():
            return _duel(say, view)


def race_result(say: Words, view: GameView) -> str | None:
    if view.winners:
        names = terms.listed(view.winners)
        if len(view.winners) > 1:
            return say("The race is won, on the same day, by: {names}.", names=names)
        return say("The race is won by: {names}.", names=names)
    return say("Every group has lost. Nobody wins the race.") if view.groups and view.is_over else None


def _awaited(say: Words, names: tuple[str, ...]) -> str:
    if len(names) > MOST_NAMED:
        first, rest = names[: MOST_NAMED - 2], names[MOST_NAMED - 2 :]
        return " " + say("Awaited: {names} and {count} more.", names=terms.listed(first), count=len(rest))
    return " " + say("Awaited: {names}.", names=terms.listed(names)) if names else ""


def _battle(say: Words, view: BattleView) -> str:
    if view.phase == "over":
        return f"{say('The battle is over.')} {battle.victory(say, view.winner)}"
    if view.phase == "master":
        return say("Round {round}. The dice wait for the master.", round=view.round)
    if view.phase == "attackers":
        return say("Round {round}. The attackers move.", round=view.round) + _awaited(say, view.awaited)
    return say("Round {round}. The defenders move.", round=view.round) + _awaited(say, view.awaited)


def _group(say: Words, view: GroupView) -> str:
    when = say("Turn {turn}, day {day}.", turn=view.turn, day=view.day)
    if view.phase == "muster":
        return say("The group musters. The master says when it sets out.")
    if view.phase == "finished":
        return say("The group reaches the goal on day {day}.", day=view.day)
    if view.phase == "lost":
        return say("The group has lost.")
    if view.phase == "battle" and view.battle:
        return f"{when} {say('A battle is on.')} {_battle(say, view.battle)}"
    if view.is_outrun:
        return f"{when} {say('The group has been outrun.')}"
    if view.phase == "master":
        return f"{when} {say('It is the master’s move.')}"
    election = "" if view.leader else " " + say("The group must elect a leader.")
    return (
        when
        + election
        + (_awaited(say, view.awaited) or " " + say("Everyone has acted. The master closes the orders."))
    )


def _duel(say: Words, view: DuelView) -> str:
    if view.phase == "muster":
        return say("The fighters are gathering. The master begins the duel.")
    if view.round and view.phase == "over":
        side = next((fighter.side for fighter in view.fighters if fighter.name in view.winners), None)
        return melee.victory(say, side, view.winners)
    if view.round:
        awaited = _awaited(say, view.awaited) or " " + say("The arbiter's ruling is awaited.")
        return say("Round {number} of the duel.", number=view.round) + awaited
    if view.phase == "attack":
        return say("{who} has the initiative.", who=view.turn)
    if view.phase == "answer":
        return say("{who} must answer the attack.", who=view.turn)
    if view.phase == "ruling":
        return say("The arbiter's ruling is awaited.")
    return (
        say("The duel is over. {winner} wins.", winner=view.winner)
        if view.winner
        else say("The duel ends in a draw.")
    )
