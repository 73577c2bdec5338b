"""Undoing entries: for a take-back, a rewind and an amendment. What was undone stays, marked so."""

from bisect import bisect_left
from collections.abc import Mapping

from django.db.models import QuerySet

from vataga.accounts.models import Person
from vataga.rules import game as rules
from vataga.rules.campaign.state import Group
from vataga.rules.duel.state import Duel
from vataga.rules.overruling import rewinding
from vataga.rules.overruling.rewinding import Knowledge, Known
from vataga.rules.table import audiences_of
from vataga.tables import formats, history, threads
from vataga.tables.models import Entry, Post, Prose, Table, Thread
from vataga.tables.position import Position, state_of

Earlier = dict[int, Entry]  # By the place of its table.


def standing(table: Table) -> QuerySet[Entry]:
    """The opening, and the moves that still count, latest first."""
    return table.entries.filter(undone_by=None, is_undoing=False, is_revising=False).order_by("-pk")


def earlier(position: Position, place: int, count: int) -> Earlier:
    """The entry that is `count` moves back, at this table and at that of a rival that it is fighting."""
    own = standing(position.tables[place])
    rewinding.require_count(count, own.count() - 1)
    rewinding.require_within_reach(position.states[place], state_of(own[count]), state_of(own[count - 1]))
    return {at: standing(position.tables[at])[count] for at in position.in_step(place)}


def first_within_reach(position: Position, thread: Thread) -> int:
    """The number of the earliest post of a master's thread that can still be overruled."""
    for place, now in enumerate(position.states):
        if thread.name == threads.story(place, "master") and isinstance(now, Group) and now.seals:
            entries = standing(position.tables[place]).select_related("revision")
            ids = list(entries.values_list("pk", flat=True))
            since = bisect_left(
                ids, True, key=lambda pk: rewinding.crosses_a_seal(now, state_of(entries.get(pk=pk)))
            )
            sealing = thread.posts.filter(entry=ids[since - 1]).values_list("number", flat=True)
            return max(sealing, default=0) + (not rewinding.may_be_called_off(now))
    return 0


def take_back(position: Position, to: Earlier, author: Person) -> None:
    states = {place: position.then(entry) for place, entry in to.items()}
    for place, state in states.items():
        history.tell_undone(position, place, _go_back(position, place, to[place], state, author), state)
    history.advance(position, states)


def rewind(
    position: Position,
    to: Earlier,
    reason: Prose,
    move: Mapping[str, object] | None = None,
    amended_to: Mapping[int, rules.Table] | None = None,
) -> Entry:
    assert reason.author
    states = {place: position.then(entry) for place, entry in to.items()}
    undoings: list[Entry] = []
    for place, state in states.items():
        known, in_the_end = _known(position, place, to[place]), amended_to[place] if amended_to else None
        step = rewinding.rewind(position.states[place], state, known, amended_to=in_the_end)
        undoings.append(_go_back(position, place, to[place], state, reason.author, move, *undoings[:1]))
        history.tell(position, place, undoings[-1], step, reason)
        # A new secret would tell the others that something hidden from them has been undone.
        if all(step.told_to(by) for by in audiences_of(state) if by != "public" or isinstance(state, Duel)):
            position.rewound.add(place)
    history.advance(position, states)
    for place in states:
        history.free_vanished_seats(position, place)
    return undoings[0]


def _known(position: Position, place: int, since: Entry) -> Known:
    """What each audience was told of the moves that stand after an entry."""
    first = standing(position.tables[place]).filter(pk__gt=since.pk).values_list("pk", flat=True).last()
    posts = Post.objects.filter(
        entry__table=position.tables[place],
        entry__gt=since.pk,
        entry__undone_by=None,
        entry__is_undoing=False,
        entry__is_revising=False,
    )
    told = list(posts.order_by("pk").values_list("thread__name", "entry", "prose", "events"))

    def knowledge(thread: str) -> Knowledge:
        his = [(entry, prose, events) for name, entry, prose, events in told if name == thread]
        heard_the_first = any(entry == first and prose for entry, prose, _ in his)
        return Knowledge([formats.unpack_events(events) for _, _, events in his], heard_the_first)

    return {by: knowledge(threads.story(place, by)) for by in audiences_of(position.states[place])}


def _go_back(
    position: Position,
    place: int,
    to: Entry,
    state: rules.Table,
    author: Person,
    move: Mapping[str, object] | None = None,
    twin: Entry | None = None,
) -> Entry:
    table = position.tables[place]
    undoing = table.entries.create(
        author=author,
        move=None if move is None else formats.pack(move),
        state=formats.pack_state(state),
        revision=position.head(place).revision,
        is_undoing=True,
        twin=twin,
    )
    standing(table).filter(pk__gt=to.pk).update(undone_by=undoing)
    table.head = undoing
    table.save(update_fields=["head"])
    return undoing
