"""Builds a scene's `Timing` from what a viewer may know."""

from datetime import timedelta

from vataga.accounts.models import Person
from vataga.deadlines import clocks, late
from vataga.deadlines.hooks import DeadlineHooks
from vataga.deadlines.timing import Away, PendingMove, Prompt, Timing
from vataga.deadlines.waiting import Waiting
from vataga.engine import game as rules
from vataga.engine.state import Perspective
from vataga.games.loading import LoadedGame
from vataga.games.models import Absence
from vataga.games.seating import SeatedCharacter
from vataga.scenes.viewer import Viewer


def timing_of(viewer: Viewer, scene: int) -> Timing:
    """Return a scene's deadline, and who is awaited there."""
    viewer.scene_view(scene)
    person, perspective = (
        None if viewer.view_as else viewer.person,
        Perspective(viewer.is_master, viewer.party),
    )
    return viewer.cached((timing_of, scene), lambda: _build(viewer.loaded, scene, person, perspective))


def _build(loaded: LoadedGame, scene: int, person: Person | None, perspective: Perspective) -> Timing:
    """Return a scene's clock and absences as this person may know them."""
    waiting, shown = clocks.waiting_in(loaded, scene), DeadlineHooks.of(loaded.game.kind).timing()
    tasks = [call.task for call in waiting.calls() if call.person == person]
    shown.acts, shown.is_his_move = [one.act for one in tasks], not all(one.is_optional for one in tasks)
    shown.since = waiting.clock.opened_at if shown.is_his_move else None
    if perspective.is_master:
        shown.masters_acts = shown.acts
    else:
        his = (one for one in (*waiting.awaited, *waiting.invited) if person in (one.player, one.stand_in))
        shown.prompts = [
            Prompt.of(waiting, one.name, one.act)
            for one in his
            if one.act in shown.acts and shown.is_prompted(waiting, one)
        ]
    if loaded.game.is_over:
        return shown
    _add_deadline(shown, waiting, perspective)
    shown.add_for_anyone(waiting)
    known = [
        one
        for one in loaded.seating.in_scene(scene)
        if perspective.is_master or one.role.party == perspective.party
    ]
    if known and person:
        shown.mark = clocks.deadline_token(waiting.clock) if perspective.is_master else ""
        _add_arrangements(shown, waiting, person, known)
        shown.add_for_party(waiting, person, known)
    return shown


def _add_deadline(shown: Timing, waiting: Waiting, perspective: Perspective) -> None:
    """Fill in the deadline, or the reason why there is none."""
    loaded, scene, clock, game = waiting.loaded, waiting.scene, waiting.clock, waiting.loaded.game
    audience = rules.audience(loaded.states, scene, perspective) or "public"
    should_run = game.deadline and game.status == game.Status.RUNNING
    if DeadlineHooks.of(game.kind).is_clock_hidden(loaded, scene, audience):
        if should_run and shown.shows_why_hidden_clock_stands(waiting):
            shown.stands_for = "silence" if clocks.is_resting(clock) else "master"
    elif clock.deadline_at:
        shown.deadline_at, shown.is_overdue = clock.deadline_at, clock.is_overdue
        shown.left = max(clock.deadline_at - loaded.now, timedelta())
    elif should_run and waiting.is_timed:
        shown.stands_for = (
            "silence" if clocks.is_resting(clock) else "absent" if waiting.is_on_the_absent else "master"
        )


def _add_arrangements(shown: Timing, waiting: Waiting, person: Person, known: list[SeatedCharacter]) -> None:
    """Fill in the party's absences, requests to wait and late moves."""
    loaded, clock, game = waiting.loaded, waiting.clock, waiting.loaded.game
    players = {one.seat.player for one in known}
    absences = [one for one in loaded.absences.all if one.player in players and one.ends_at > loaded.now]
    shown.absences = [_away(loaded, one, absences) for one in absences]
    if not waiting.waits_for_the_absent:
        shown.not_waited_for = [one.player.name for one in shown.absences if one.has_begun]
    if waiting.has_early_closing:
        shown.closes_at, shown.may_ask_to_wait = clock.closes_at, game.closes_early and not game.is_on_forum
        shown.waits_for = [
            one for one in (*filter(None, players), *loaded.permissions.masters) if one.pk in clock.waits_for
        ]
    for one in late.seen_by(loaded, person, waiting.scene):
        move = late.move_of(one)
        shown.late.append(
            PendingMove(move["who"], move, one.is_rejected, one.code, one.author.name, one.made_at)
        )


def _away(loaded: LoadedGame, absence: Absence, others: list[Absence]) -> Away:
    named = (
        absence.stand_in if absence.stand_in in loaded.absences.possible_stand_ins(absence.player) else None
    )
    since = max(absence.starts_at, loaded.now)
    clashes = [
        one
        for one in others
        if one.player == named and one.starts_at < absence.ends_at and one.ends_at > since
    ]
    is_there = all(one.starts_at > since for one in clashes)
    has_begun = absence.starts_at <= loaded.now
    return Away(
        absence.player,
        absence.starts_at,
        absence.ends_at,
        has_begun,
        named if is_there else None,
        named if clashes else None,
    )
