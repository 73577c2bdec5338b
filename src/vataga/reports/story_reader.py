"""A stretch of a scene's story, read from its audience's threads."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from vataga.engine.overruling.events import Rewound
from vataga.engine.step import Audience
from vataga.games import formats
from vataga.games.loading import LoadedGame
from vataga.games.models import Entry, Post, Prose
from vataga.render.reporter import ReportedMove, reporter_of
from vataga.scenes.dice.shown import rolls_of, words_of
from vataga.scenes.posts import opening


@dataclass(frozen=True)
class StoredMove:
    entry: Entry
    prose: Prose | None
    told: ReportedMove


class StoryReader:
    """Reads a story as it was at the entry `until`: what was undone only later still stands."""

    def __init__(self, loaded: LoadedGame, scene: int, by: Sequence[Audience], until: int) -> None:
        self._threads = [loaded.story(scene, one).pk for one in by]
        self._kind, self._reporter = loaded.game.kind, reporter_of(loaded.game.kind)
        self._scene, self._until = loaded.scenes[scene], until

    def since(self, entry: int) -> list[StoredMove]:
        """Return the moves after an entry.

        One that is undone before anyone has read it is left out, but the master's overruling never is.
        """
        moves = [
            self._counted(one)
            for one in self._standing(entry__gt=entry)
            if not one.told.takes_back or any(self._heard(entry__undone_by=one.entry, entry__lte=entry))
        ]
        if len(moves) > 1 and self._is_the_opening(moves[0], moves[1]):
            moves[:2] = moves[1], moves[0]
        return moves

    def _is_the_opening(self, start: StoredMove, words: StoredMove) -> bool:
        is_narration = words.told.prose and not (words.told.speaker or words.told.events)
        if start.prose or not is_narration:
            return False
        return opening.comes_first(self._kind, start.told.events, start.entry.made_at, words.entry.made_at)

    def of_rounds(self, battle: str, first: int) -> list[ReportedMove]:
        """Return a battle's moves from the round `first` on."""
        moves = self._standing(entry__scene=self._scene, entry__battle=battle, entry__round__gte=first)
        return [one.told for one in moves]

    def _standing(self, **which: object) -> Iterator[StoredMove]:
        for one in self._heard(**which):
            if one.entry.undone_by_id is None or one.entry.undone_by_id > self._until:
                yield one

    def _counted(self, heard: StoredMove) -> StoredMove:
        """Give a rewind the count of undone moves that both sides knew of, which neither's thread says."""
        if len(self._threads) == 1 or not heard.entry.is_undoing:
            return heard
        count = len(list(self._heard(entry__undone_by=heard.entry)))
        events = [replace(one, count=count) if isinstance(one, Rewound) else one for one in heard.told.events]
        return replace(heard, told=replace(heard.told, events=events))

    def _heard(self, **which: object) -> Iterator[StoredMove]:
        posts = Post.objects.filter(thread__in=self._threads, entry__lte=self._until).filter(**which)
        posts = posts.select_related("entry", "prose").defer("entry__state", "entry__move")
        for entry, of_entry in groupby(posts.order_by("entry"), key=lambda post: post.entry):
            assert entry
            by_thread = {post.thread_id: post for post in of_entry}
            versions = [by_thread.get(thread) for thread in self._threads]
            each = [formats.unpack_events(post.events) if post else [] for post in versions]
            events = each[0] if len(each) == 1 else self._reporter.common_events(each)
            heard = [post.prose if post else None for post in versions]
            prose = heard[0] if all(heard) else None
            takes_back = entry.is_undoing and all(versions) and not any(each)
            if events or prose or takes_back:
                speaker, text = (prose.speaker, prose.text) if prose else ("", "")
                rolls = rolls_of(prose) if prose else ()
                told = ReportedMove(events, speaker, words_of(text, rolls), takes_back, rolls=rolls)
                yield StoredMove(entry, prose, told)
