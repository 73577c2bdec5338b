"""Brings the clocks up to date after any change to a game, and calls those who are now awaited."""

from collections.abc import Iterable

from vataga.accounts.models import Person
from vataga.deadlines import clocks, timed
from vataga.deadlines.hooks import DeadlineHooks
from vataga.deadlines.timed import RefereedScene
from vataga.games.loading import LoadedGame
from vataga.games.models import Game, Scene, Seat
from vataga.notifications.notices import of_characters


def play_pending(loaded: LoadedGame, *, after_rewind: bool) -> None:
    """Play the moves that were waiting, in the scenes that have moved."""
    if loaded.game.status == Game.Status.RUNNING:
        for scene in sorted(loaded.moved):
            DeadlineHooks.of(loaded.game.kind).play_pending(loaded, scene, after_rewind=after_rewind)


def after_a_move(loaded: LoadedGame, mover: Person | None, *, afresh: bool) -> None:
    """Set the clocks of the scenes that have moved. `afresh` gives the players their whole time again."""
    hooks = DeadlineHooks.of(loaded.game.kind)
    for scene in sorted(loaded.moved):
        of_characters.changed(loaded, scene, mover)
        clock = clocks.current_clock(loaded, scene, afresh=afresh)
        clock.lapses = 0 if mover and _have_all_heard(loaded, scene) else clock.lapses
        if hooks.restarts_clock(loaded.initial_states[scene], loaded.states[scene]):
            clocks.give_whole_time(loaded, clock)
            clock.told = []
        RefereedScene(loaded, scene).set_clock(mover)


def _have_all_heard(loaded: LoadedGame, scene: int) -> bool:
    """Return True if every party has a post of this write. A clock woken by a hidden move would betray it."""
    parties = loaded.ruleset.parties(loaded.states[scene])
    audiences = (loaded.ruleset.audience(loaded.states, scene, party) for party in parties)
    stories = [loaded.story(scene, by) for by in audiences if by]
    return all(one.length > loaded.initial_lengths[one.name] for one in stories)


def after_a_change(loaded: LoadedGame, by: Person, scenes: Iterable[int]) -> None:
    """Set the clocks after a change of an absence or of the pace, and refresh the pages: no post will."""
    for scene in scenes:
        RefereedScene(loaded, scene).set_clock(by)
        clocks.refresh_pages(loaded, scene, about=by)


def after_a_seat_is_taken(loaded: LoadedGame, person: Person, seat: Seat) -> None:
    """Give a seat's new player a whole phase if he is awaited, and none of the last one's silence."""
    taken = next(one for one in loaded.seating.characters() if one.seat.pk == seat.pk)
    scene, name = taken.scene, taken.role.name
    DeadlineHooks.of(loaded.game.kind).seat_taken(loaded, person, taken)
    for at in loaded.in_step(scene):
        clock = clocks.current_clock(loaded, at)
        if any(one.name == name for one in clocks.waiting_in(loaded, at).awaited):
            clock.lapses, was = 0, clock.deadline_at
            clocks.give_whole_time(loaded, clock)
            if clock.deadline_at != was:
                clocks.refresh_pages(loaded, at)
    refresh_deadlines(loaded, person)


def refresh_deadlines(loaded: LoadedGame, present: Person | None) -> None:
    """Set all the clocks when a seat has changed hands. `present` gets no notice.

    Open pages are refreshed only if a deadline has moved.
    """
    for scene in range(len(loaded.scenes)):
        RefereedScene(loaded, scene).refresh(present)
    refresh_unrefereed(loaded, present)


def refresh_unrefereed(loaded: LoadedGame, present: Person | None) -> None:
    """Set the clocks of the scenes that no ruleset runs, after a change that concerns the whole game."""
    for one in timed.unrefereed(loaded):
        if one.row.status != Scene.Status.FINISHED:  # There may be hundreds. Resuming one sets its clock.
            one.follow_players(present)
