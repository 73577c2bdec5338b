"""The game just after one of its entries, as one person may know it."""

from dataclasses import dataclass

from django.db.models import Q

from vataga.accounts.models import Person
from vataga.prepared import Select
from vataga.rules import game as rules
from vataga.rules.step import Event
from vataga.tables import access
from vataga.tables.denied import NotFound
from vataga.tables.formats import unpack_events
from vataga.tables.models import Entry, Post
from vataga.tables.position import Position, state_of

_POSTS = Select(lambda entry: Post.objects.filter(entry=entry))


@dataclass(frozen=True)
class Aftermath:
    view: rules.GameView
    events: list[Event]  # What he was told of that entry.


def of(position: Position, person: Person, entry: Entry) -> Aftermath:
    viewer, states = position.viewer(person), []
    for table, now in zip(position.tables, position.states, strict=True):
        if position.head(table.place).pk <= entry.pk:
            states.append(now)
        else:
            states.append(state_of(table.entries.filter(Q(pk__lte=entry.pk) | Q(twin=entry)).latest("pk")))
    story = access.story(position, viewer, entry.table.place)
    if story is None:
        raise NotFound
    told = (post for post in _POSTS(entry.pk) if post.thread_id == story.pk)
    return Aftermath(rules.view(states, viewer), [one for post in told for one in unpack_events(post.events)])
