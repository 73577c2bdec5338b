"""Undoing entries: for a take-back, a rewind and an amendment. What was undone stays, marked so."""

from django.db.models import QuerySet

from vataga.accounts.models import Person
from vataga.rules.overruling.rewinding import Knowledge, Known
from vataga.rules.table import audiences_of
from vataga.tables import formats, threads
from vataga.tables.models import Entry, Post, Table
from vataga.tables.position import Position


def standing(table: Table) -> QuerySet[Entry]:
    """The opening, and the moves that still count, latest first."""
    return table.entries.filter(undone_by=None, is_undoing=False).order_by("-pk")


def known(position: Position, place: int, since: Entry) -> Known:
    """What each audience was told of the moves that stand after an entry."""
    first = standing(position.tables[place]).filter(pk__gt=since.pk).values_list("pk", flat=True).last()
    posts = Post.objects.filter(
        entry__table=position.tables[place],
        entry__gt=since.pk,
        entry__undone_by=None,
        entry__is_undoing=False,
    )
    told = list(posts.order_by("pk").values_list("thread__name", "entry", "prose", "events"))

    def knowledge(thread: str) -> Knowledge:
        his = [(entry, prose, events) for name, entry, prose, events in told if name == thread]
        heard_the_first = any(entry == first and prose for entry, prose, _ in his)
        return Knowledge([formats.unpack_events(events) for _, _, events in his], heard_the_first)

    return {by: knowledge(threads.story(place, by)) for by in audiences_of(position.states[place])}


def go_back(table: Table, to: Entry, author: Person, move: bytes | None = None) -> Entry:
    undoing = table.entries.create(
        author=author, move=move, state=to.state, revision=to.revision, is_undoing=True
    )
    standing(table).filter(pk__gt=to.pk).update(undone_by=undoing)
    table.head = undoing
    table.save(update_fields=["head"])
    return undoing
