"""Reading a thread that a `Visit` has handed out."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from django.db.models import Count, OuterRef, QuerySet, Subquery

from vataga.accounts.models import Person
from vataga.rules.step import Event
from vataga.tables import formats
from vataga.tables.denied import NotFound
from vataga.tables.locking import in_passing
from vataga.tables.models import Bookmark, Entry, Post, Prose, Thread, Wording
from vataga.tables.position import Position
from vataga.tables.privacy import Confidant

PAGE = 30
BEFORE_UNREAD = 2  # Posts shown above the first unread one, to pick up the story from.


@dataclass(frozen=True)
class Voice:
    speaker: str  # Empty for the master, and in talk.
    author: str
    portrait: str
    text: str  # Less the private parts that are not for its reader.
    is_mine: bool
    edited_at: datetime | None


@dataclass(frozen=True)
class EarlierWording:
    text: str
    replaced_at: datetime


@dataclass(frozen=True)
class ToldPost:
    number: int
    made_at: datetime
    voice: Voice | None  # None if this audience does not know whose move it was.
    events: list[Event]
    is_move: bool
    is_by_the_clock: bool
    may_be_overruled: bool
    battle: str
    is_taken_back: bool
    takes_back: bool
    may_be_taken_back: bool
    readers: int | None = None  # For the master: how many other audiences read its prose.


@dataclass(frozen=True)
class Page:
    thread: Thread
    posts: list[ToldPost]
    first_unread: int | None

    @property
    def start(self) -> int:
        return self.posts[0].number if self.posts else 1

    @property
    def earlier(self) -> int | None:
        return max(1, self.start - PAGE) if self.start > 1 else None

    @property
    def later(self) -> int | None:
        return (
            self.posts[-1].number + 1 if self.posts and self.posts[-1].number < self.thread.length else None
        )


def page(thread: Thread, reader: Person | None, start: int | None = None, *, size: int = PAGE) -> Page:
    """From `start`, or else from about the first unread post. Found by number, so any page costs the same."""
    read = bookmarks(reader, [thread]).get(thread.pk, 0) if reader else thread.length
    if start is None:
        start = min(read + 1 - BEFORE_UNREAD, last_page(thread))
    start = max(1, min(start, thread.length))
    end = min(start + size - 1, thread.length)
    posts = _told(thread, thread.posts.filter(number__range=(start, end)), reader)
    if reader and end > read:
        with in_passing():
            Bookmark.objects.update_or_create(person=reader, thread=thread, defaults={"read": end})
    unread = (post.number for post in posts if post.number > read and not (post.voice and post.voice.is_mine))
    return Page(thread, posts, next(unread, None))


def latest(thread: Thread, reader: Person | None) -> ToldPost | None:
    return next(iter(_told(thread, thread.posts.filter(number=thread.length), reader)), None)


def with_history(thread: Thread, reader: Person | None, number: int) -> tuple[ToldPost, list[EarlierWording]]:
    for post in _told(thread, thread.posts.filter(number=number), reader):
        wordings = Wording.objects.filter(prose__posts__thread=thread, prose__posts__number=number)
        earlier = wordings.order_by("-pk").values_list("text", "prose__author", "replaced_at")
        reads = _confidant(thread, reader).reads
        return post, [EarlierWording(reads(text, author), until) for text, author, until in earlier]
    raise NotFound


def milestones(thread: Thread) -> list[ToldPost]:
    return _told(thread, thread.posts.filter(is_milestone=True, entry__undone_by=None), None)


def of_round(thread: Thread, table_id: int, battle: str, round: int) -> list[ToldPost]:
    # Not one query: given the thread, the database would walk all of it to find the round.
    of_entries = Post.objects.filter(entry__table=table_id, entry__battle=battle, entry__round=round)
    numbers = [number for pk, number in of_entries.values_list("thread", "number") if pk == thread.pk]
    posts = _told(thread, thread.posts.filter(number__in=numbers), None)
    return [post for post in posts if not post.is_taken_back]


def of_entries(thread: Thread, entries: Iterable[int], reader: Person | None = None) -> dict[int, ToldPost]:
    """By the entry's id."""
    found = Post.objects.filter(entry__in=list(entries)).values_list("thread", "number", "entry")
    entry_of = {number: entry for pk, number, entry in found if pk == thread.pk}
    told = _told(thread, thread.posts.filter(number__in=entry_of), reader)
    return {entry_of[post.number]: post for post in told}


def bookmarks(reader: Person | None, threads: Iterable[Thread]) -> dict[int, int]:
    return (
        dict(Bookmark.objects.filter(person=reader, thread__in=threads).values_list("thread", "read"))
        if reader
        else {}
    )


def last_page(thread: Thread) -> int:
    return max(1, thread.length - PAGE + 1)


def _told(thread: Thread, posts: QuerySet[Post], reader: Person | None) -> list[ToldPost]:
    posts = posts.select_related("prose__author", "prose__seat", "entry")
    if thread.name.endswith("-master"):
        others = Post.objects.filter(prose=OuterRef("prose")).values("prose").annotate(others=Count("pk") - 1)
        posts = posts.annotate(readers=Subquery(others.values("others")))
    confidant = _confidant(thread, reader)
    return [_told_post(thread, post, confidant) for post in posts.order_by("number")]


def _confidant(thread: Thread, reader: Person | None) -> Confidant:
    return Confidant(reader, lambda: Position(thread.game))


def _is_by_the_clock(entry: Entry) -> bool:
    """The other moves with no author are those of fighters who play themselves."""
    move = formats.unpack("move", entry.move) if entry.move and entry.author_id is None else None
    return move is not None and ("who" not in move or "standing" in move)


def _told_post(thread: Thread, post: Post, reader: Confidant) -> ToldPost:
    prose, entry = post.prose, post.entry
    voice = _voice(prose, reader) if prose else None
    # By this thread's last post, not the table's last move, which may be hidden from the reader.
    is_his_last = bool(voice and voice.is_mine and post.number == thread.length)
    return ToldPost(
        number=post.number,
        made_at=post.made_at,
        voice=voice,
        events=formats.unpack_events(post.events),
        is_move=entry is not None,
        is_by_the_clock=bool(entry and _is_by_the_clock(entry)),
        may_be_overruled=bool(
            entry and entry.move and not (entry.undone_by_id or entry.is_undoing or entry.is_revising)
        ),
        battle=entry.battle if entry else "",
        is_taken_back=bool(entry and entry.undone_by_id),
        readers=getattr(post, "readers", None),
        takes_back=bool(entry and entry.is_undoing),
        may_be_taken_back=bool(entry and entry.may_be_taken_back and is_his_last),
    )


def _voice(prose: Prose, reader: Confidant) -> Voice:
    return Voice(
        speaker=prose.speaker,
        author=prose.author.name if prose.author else "",
        portrait=prose.seat.portrait if prose.seat else "",
        text=reader.reads(prose.text, prose.author_id),
        is_mine=reader.person is not None and prose.author_id == reader.person.pk,
        edited_at=prose.edited_at,
    )
