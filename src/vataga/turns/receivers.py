"""How turns follow posts, casts and seats."""

from collections.abc import Sequence

from django.dispatch import receiver

from vataga.accounts.models import Person
from vataga.characters import signals as seat_signals
from vataga.deadlines import clocks, refresh, timed
from vataga.engine import game as rules
from vataga.engine.state import State
from vataga.games.loading import LoadedGame
from vataga.games.models import Post, Prose, Scene, Seat, Thread, Wording
from vataga.games.story_scenes import StoryScene
from vataga.scenes import signals
from vataga.turns.clock import StoryClock
from vataga.turns.order import has_one_party
from vataga.turns.rows import TurnRows


def story_clocks(loaded: LoadedGame) -> Sequence[StoryClock]:
    TurnRows.of(loaded).forget()
    return [StoryClock(loaded, scene) for scene in loaded.story_scenes.all]


timed.add_scenes(story_clocks)


def _clock_of(loaded: LoadedGame, scene_id: int | None) -> StoryClock:
    return next(one for one in story_clocks(loaded) if one.row.pk == scene_id)


@receiver(signals.scene_posted)
def on_scene_posted(sender: LoadedGame, scene: StoryScene, post: Post, **kwargs: object) -> None:
    assert post.prose
    clock = _clock_of(sender, scene.pk)
    waiting = clock.waiting()
    waiting.order.record_post(post)
    waiting.clock.lapses = 0
    clock.refresh(post.prose.author)


@receiver(signals.scene_changed)
def on_scene_changed(
    sender: LoadedGame, scene: StoryScene | Scene, by: Person | None, **kwargs: object
) -> None:
    _clock_of(sender, scene.pk).follow_players(by)


@receiver(signals.prose_edited)
def on_prose_edited(sender: LoadedGame, prose: Prose, before: Wording, **kwargs: object) -> None:
    if bool(prose.text) != bool(before.text):
        on_words_gone_or_back(sender, prose)


@receiver(signals.words_removed)
def on_words_gone_or_back(sender: LoadedGame, prose: Prose, **kwargs: object) -> None:
    for post in prose.posts.filter(thread__kind=Thread.Kind.SCENE).select_related("thread"):
        clock = _clock_of(sender, post.thread.scene_id)
        clock.waiting().order.recount(post.number)
        clock.refresh(None)


@receiver(seat_signals.seat_taken)
def on_seat_taken(sender: LoadedGame, person: Person, seat: Seat, **kwargs: object) -> None:
    """Give a seat's new player a whole deadline wherever he is awaited."""
    for clock in (one for one in story_clocks(sender) if not one.scene.is_finished):
        waiting = clock.waiting()
        if any(one.seat and one.seat.pk == seat.pk for one in waiting.awaited):
            waiting.clock.lapses = 0
            clocks.give_whole_time(sender, waiting.clock)
            clock.refresh(person)
            clock.refresh_pages()


@receiver([signals.status_changed, signals.mute_changed])
def on_game_changed(sender: LoadedGame, by: Person, **kwargs: object) -> None:
    refresh.refresh_unrefereed(sender, by)


@receiver(signals.write_finished)
def on_write_finished(sender: LoadedGame, mover: Person | None, afresh: bool, **kwargs: object) -> None:
    """Follow a rewind, and a move that changes who can write. Other moves cost no query here."""
    if afresh or any(
        _changes_turns(sender, sender.initial_states[at], sender.states[at]) for at in sender.moved
    ):
        sender.characters.forget()
        sender.story_scenes.forget()
        refresh.refresh_unrefereed(sender, mover)


def _changes_turns(loaded: LoadedGame, was: State, now: State) -> bool:
    """Return True if a character has come or gone, or an ended game goes on. Its end needs no write."""
    is_revived = loaded.ruleset.has_ended(was) and not loaded.ruleset.has_ended(now)
    return is_revived or _roll(loaded, was) != _roll(loaded, now)


def _roll(loaded: LoadedGame, state: State) -> set[int]:
    """Return the ids of a state's characters who could take turns."""
    drops_the_gone = has_one_party(loaded)
    return {one.id for one in rules.roles(state) if not (one.npc or (one.dead and drops_the_gone))}
