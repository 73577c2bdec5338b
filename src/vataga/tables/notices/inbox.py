"""A person's notices on the site."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from vataga.accounts.models import Person
from vataga.tables.locking import in_passing, writing
from vataga.tables.models import Game, Notice, Thread
from vataga.tables.notices.kinds import all_kinds
from vataga.tables.notices.wording import Reader, Worded

PAGE = 30
KEPT = timedelta(days=90)


@dataclass(frozen=True)
class Page:
    notices: list[Worded]
    has_more: bool


def unread(person: Person) -> int:
    return _standing(person).filter(read_at=None).count()


def page(person: Person, number: int = 1) -> Page:
    """The latest first. What is shown is read, though this page still has it as new."""
    notices = _standing(person).select_related("game", "post__entry", "post__prose__author")
    start = (number - 1) * PAGE
    found = list(notices.defer("game__setup", "post__entry__state").order_by("-pk")[start : start + PAGE + 1])
    _mark_read(person.notices.filter(pk__in=[notice.pk for notice in found[:PAGE]]))
    reader = Reader(person)
    return Page([worded for notice in found[:PAGE] if (worded := reader.word(notice))], len(found) > PAGE)


def read_all(person: Person) -> None:
    _mark_read(person.notices.all())


def read_in_game(person: Person, game: Game, thread: Thread | None, *, is_there: bool) -> None:
    """A notice of a post is read with its own thread, so that a glance at the map silences no whisper.

    A page that refreshes itself may have nobody in front of it, and must not silence a deadline.
    """
    shown = Q(post=None) | Q(post__thread=thread) if thread else Q(post=None)
    urgent = [] if is_there else [name for name, kind in all_kinds().items() if kind.topic == "deadline"]
    _mark_read(person.notices.filter(shown, game=game).exclude(kind__in=urgent))


def prune(now: datetime) -> None:
    """A post is made once. Any other occasion may be raised again, so its key stays as long as its game."""
    old = Notice.objects.filter(made_at__lt=now - KEPT).exclude(kind="")
    if ids := list(old.values_list("pk", flat=True)[:5000]):
        with writing():
            Notice.objects.filter(pk__in=ids).exclude(post=None).delete()
            Notice.objects.filter(pk__in=ids).update(kind="", path="", facts={}, read_at=now)


def _standing(person: Person) -> QuerySet[Notice]:
    return person.notices.filter(post__entry__undone_by=None).exclude(kind="")


def _mark_read(notices: QuerySet[Notice]) -> None:
    # Looked up first, so that a page with nothing new waits for no writer.
    if ids := list(notices.filter(read_at=None).values_list("pk", flat=True)):
        with in_passing():
            Notice.objects.filter(pk__in=ids).update(read_at=timezone.now())
