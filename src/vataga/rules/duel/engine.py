"""Plays one move of a duel."""

from collections.abc import Sequence
from dataclasses import replace

from vataga.rules import names
from vataga.rules.book import Book
from vataga.rules.dice import Dice
from vataga.rules.duel import exchange, moves, ruling, strain
from vataga.rules.duel.events import Demanded, DuelBegan, Injured, Passed
from vataga.rules.duel.state import Duel, Duellist
from vataga.rules.refusal import Refusal, Why
from vataga.rules.step import Chronicle, Move, Post, Step

SHORT_POST = 120  # Characters: about the book's two lines.


def is_short(text: str) -> bool:
    """D2: such a post draws a hint, never a refusal."""
    return len(text.strip()) < SHORT_POST


def begin(book: Book, fighters: Sequence[Duellist]) -> Step[Duel]:
    names.require_unique(fighter.name for fighter in fighters)
    challenger, opponent = fighters
    duel = Duel(book, (challenger, opponent))
    chronicle = Chronicle("master", "public")
    chronicle.tell(DuelBegan(challenger.name, opponent.name, duel.mode))
    return chronicle.step(duel)


def require_turn(duel: Duel, fighter: Duellist | None, move: type[Move]) -> None:
    if move is Post:
        return
    if duel.phase == "over":
        raise Refusal(Why.DUEL_OVER)
    if fighter is None or move in (moves.Demand, moves.Yield):
        return
    if duel.phase == "ruling":
        raise Refusal(Why.RULING_FIRST)
    if (duel.phase == "answer") != (move in (moves.Accept, moves.Defend)):
        raise Refusal(Why.ANSWER_FIRST if duel.phase == "answer" else Why.NOTHING_TO_ANSWER)
    if duel.turn != fighter.id and move is not moves.Hurt:
        raise Refusal(Why.OPPONENTS_TURN, awaited=duel.opponent(fighter).name)


def play(duel: Duel, move: Move, dice: Dice) -> Step[Duel]:
    chronicle = Chronicle("master", "public")
    fighter = None if move.who is None else ruling.duellist(duel, move.who)
    require_turn(duel, fighter, type(move))
    if isinstance(move, moves.Rule):
        duel = ruling.rule(duel, move, dice, chronicle)
    elif fighter:
        duel = _fighters_move(duel, fighter, move, dice, chronicle)
    return chronicle.step(duel)


def _fighters_move(duel: Duel, fighter: Duellist, move: Move, dice: Dice, chronicle: Chronicle) -> Duel:
    match move:
        case moves.Attack():
            return exchange.attack(duel, fighter, move, dice, chronicle)
        case moves.Accept() if duel.thrust:
            return exchange.accept(duel, duel.thrust, move, dice, chronicle)
        case moves.Defend() if duel.thrust:
            return exchange.defend(duel, duel.thrust, move, dice, chronicle)
        case moves.Pass():
            chronicle.tell(Passed(fighter.name, strain.require_skill(fighter, move.skill)))
            duel = strain.take_turn(duel, fighter, move.skill, chronicle)
            return strain.judge_collapse(
                replace(duel, turn=duel.opponent(fighter).id, passed_by=fighter.id), chronicle
            )
        case moves.Hurt():
            chronicle.tell(Injured(fighter.name, move.wound))
            return strain.judge_collapse(strain.take_wound(duel, fighter, move.wound, chronicle), chronicle)
        case moves.Demand():
            duel = duel.with_fighter(replace(fighter, wants=move.mode))
            chronicle.tell(Demanded(fighter.name, move.mode, duel.wished_mode))
            return duel
        case moves.Yield():
            return strain.end(duel, duel.opponent(fighter), "yield", chronicle)
    raise TypeError(f"not a duellist's move: {move}")
