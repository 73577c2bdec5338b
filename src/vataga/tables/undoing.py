"""Undoing entries: for a take-back, a rewind and an amendment. What was undone stays, marked so."""

from django.db.models import QuerySet

from vataga.accounts.models import Person
from vataga.rules.overruling.rewinding import Known
from vataga.rules.table import audiences_of
from vataga.tables import formats, threads
from vataga.tables.models import Entry, Post, Table
from vataga.tables.position import Position


def standing(table: Table) -> QuerySet[Entry]:
    """The opening, and the moves that still count, latest first."""
    return table.entries.filter(undone_by=None, is_undoing=False).order_by("-pk")


def known(position: Position, place: int, since: Entry) -> Known:
    """What each audience was told of the moves that stand after an entry."""
    posts = Post.objects.filter(
        entry__in=standing(position.tables[place]).filter(pk__gt=since.pk).values("pk")
    )
    told = list(posts.order_by("pk").values_list("thread__name", "events"))
    return {
        audience: [
            formats.unpack_events(events) for name, events in told if name == threads.story(place, audience)
        ]
        for audience in audiences_of(position.states[place])
    }


def go_back(table: Table, to: Entry, author: Person, move: bytes | None = None) -> Entry:
    undoing = table.entries.create(
        author=author, move=move, state=to.state, revision=to.revision, is_undoing=True
    )
    standing(table).filter(pk__gt=to.pk).update(undone_by=undoing)
    table.head = undoing
    table.save(update_fields=["head"])
    return undoing
