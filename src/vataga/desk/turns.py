"""When a post was written: in the round or turn that is open, after its deadline, or in an earlier one."""

from datetime import datetime, timedelta, tzinfo
from functools import cached_property

from django.db.models import Max, QuerySet
from django.utils import timezone

from vataga.accounts import zones
from vataga.deadlines import clocks
from vataga.desk.hooks import DeskHooks
from vataga.games.loading import LoadedGame
from vataga.games.models import Clipping, Entry, Game
from vataga.games.states import state_of
from vataga.readers.post_dates import clock_of, moment_of
from vataga.readers.thread import ForumPost
from vataga.scenes import undo
from vataga.scenes.amendment import MOST_REPLAYED
from vataga.web.filters import time_in_words

# A game's first turn began on the forum, at a time that is not known. It is taken to be no longer than this.
FIRST_TURN = timedelta(days=7)
TOLD = (Clipping.Status.ENTERED, Clipping.Status.WORDS)


def zone_of(game: Game) -> tzinfo:
    """Return the zone of the forum's clock: the game's, or the master's until its deadlines have been set."""
    return timezone.get_current_timezone() if game.zone == "UTC" else zones.named(game.zone)


def time_of(post: ForumPost, loaded: LoadedGame) -> datetime | None:
    """Return when a post that is being pasted was written, or None if the page does not say it readably."""
    zone = zone_of(loaded.game)
    moment = moment_of(post.posted_at or post.posted, loaded.now.astimezone(zone))
    return moment.replace(tzinfo=zone) if moment else None


def told_time(post: ForumPost) -> str:
    """Return a fetched post's time as the desk's cards word it."""
    moment = moment_of(post.posted_at, timezone.localtime()) if post.posted_at else None
    return time_in_words(timezone.make_aware(moment)) if moment else post.posted


def has_unread_date(clipping: Clipping) -> bool:
    return bool(clipping.posted) and clipping.written_at is None


class Turn:
    """The round or turn that is open in a scene."""

    def __init__(self, loaded: LoadedGame, scene: int, waiting: list[Clipping]) -> None:
        self._loaded, self._scene, self._waiting = loaded, scene, waiting
        self._hooks = DeskHooks.of(loaded.game.kind)
        self._name = self._hooks.turn_of(loaded.states[scene])

    @cached_property
    def opened_at(self) -> datetime | None:
        """When the game first came to this turn. None for the turn that it began in, or if it has none."""
        if self._name is None:
            return None
        scene, opened = self._loaded.scenes[self._scene], None
        for entry in undo.standing(scene).select_related("revision").iterator(chunk_size=20):
            if self._hooks.turn_of(state_of(entry)) != self._name:
                # An amendment plays the turns again, which does not make their posts old.
                return min([opened or entry.made_at, *self._times(scene.entries.exclude(undone_by=None))])
            opened = entry.made_at
        return None

    @cached_property
    def began_at(self) -> datetime | None:
        """The time before which a post cannot have been written for this turn."""
        if self.opened_at:
            return self.opened_at
        entered = self._loaded.scenes[self._scene].clippings.filter(
            status=Clipping.Status.ENTERED, is_for_rolls=False, entry__undone_by=None
        )
        if self._name is None and (last := entered.exclude(written_at=None).order_by("entry", "pk").last()):
            return last.written_at  # With no turns, each post answers the one before it.
        # Those that are entered count too, or an old post would be the newest once they had left the desk.
        told = self._loaded.scenes[self._scene].clippings.filter(status__in=TOLD)
        times = [told.aggregate(last=Max("written_at"))["last"], *(one.written_at for one in self._waiting)]
        newest = max(filter(None, times), default=None)
        return newest - FIRST_TURN if newest else None

    def is_old(self, clipping: Clipping) -> bool:
        """Return True for a post that was pasted, or written, before this turn began."""
        if self.is_before((clipping.first or clipping).made_at):
            return True
        written = clipping.written_at
        rounded_off = timedelta(minutes=1) if clock_of(clipping.posted) else timedelta(days=1)
        return bool(written and self.began_at and written + rounded_off <= self.began_at)

    def is_before(self, moment: datetime | None) -> bool:
        """Return True if something was done on the site before this turn opened."""
        return bool(moment and self.opened_at and moment < self.opened_at)

    def may_be_late(self, clipping: Clipping) -> bool:
        """Return True if a post came after the deadline, or if its date is unreadable and it may have."""
        deadline = clocks.current_clock(self._loaded, self._scene).deadline_at
        latest = clipping.made_at if has_unread_date(clipping) else clipping.written_at
        return bool(deadline and latest and latest > deadline)

    def _times(self, entries: QuerySet[Entry]) -> list[datetime]:
        recent = entries.select_related("revision").order_by("-pk")[:MOST_REPLAYED]
        return [one.made_at for one in recent if self._hooks.turn_of(state_of(one)) == self._name]
