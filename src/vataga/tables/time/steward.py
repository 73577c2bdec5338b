"""What follows any change to a game: waiting orders are given, clocks are set, and people are called."""

from collections.abc import Iterable

from vataga import prepared
from vataga.accounts.models import Person
from vataga.rules import scenes
from vataga.tables import unattended
from vataga.tables.dice import secrets
from vataga.tables.models import Clock, Game
from vataga.tables.position import Position
from vataga.tables.time import ahead, clocks
from vataga.tables.time.reminders import Reminders
from vataga.tables.time.waiting import Waiting


def after_a_move(position: Position, mover: Person | None, *, afresh: bool = False) -> None:
    """Last in its transaction. After a rewind, `afresh` gives the players their whole time again."""
    if position.game.status == Game.Status.RUNNING:
        for place in sorted(position.moved):
            _give_orders(position, place, afresh=afresh)
    secrets.after_a_move(position)
    for place in sorted(position.moved):
        clock = clocks.opened(position, place, afresh=afresh)
        clock.lapses = 0 if mover else clock.lapses
        _wind(position, place, clock, mover)


def _give_orders(position: Position, place: int, *, afresh: bool) -> None:
    ahead.give(position, place)
    battle = scenes.battle_at(position.states[place])
    # What the master has just undone must not be done again, and bots alone must not hold the game for long.
    while battle and not afresh and unattended.give(position, place, last_round=battle.round + 1):
        ahead.give(position, place)


def after_a_change(position: Position, by: Person, places: Iterable[int]) -> None:
    """Of an absence or of the pace. No post tells of it, so open pages are stirred."""
    for place in places:
        _wind(position, place, clocks.opened(position, place), by)
        clocks.stir(position, place)


def look_over(position: Position, present: Person | None, places: Iterable[int] | None = None) -> None:
    """When a seat has changed hands, or time has passed. Pages are stirred only if a deadline has moved."""
    for place in range(len(position.tables)) if places is None else places:
        clock = clocks.opened(position, place)
        was = clock.deadline_at
        _wind(position, place, clock, present)
        if clock.deadline_at != was:
            clocks.stir(position, place)


def _wind(position: Position, place: int, clock: Clock, present: Person | None) -> None:
    waiting, game = Waiting(position, place, clock.opened_at), position.game
    clocks.wind(position, clock, waiting)
    if game.status == Game.Status.RUNNING and not game.is_over:
        Reminders(position, place, clock, waiting).whose_move(present)
    if clock.pk:
        prepared.update(clock)
    else:
        prepared.insert(clock)
