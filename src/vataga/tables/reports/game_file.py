"""A stored game as a game file. It is the master's alone, since it holds everything."""

from collections.abc import Iterator
from dataclasses import asdict

from django.db.models import Count

from vataga.gamefile import state
from vataga.gamefile.recording import Played, Recording, recording
from vataga.render.prose import without_private
from vataga.rules import game as rules
from vataga.rules.routing import groups_of
from vataga.tables import formats
from vataga.tables.denied import NotFound
from vataga.tables.dice.rolling import throw_of
from vataga.tables.models import Entry, Post
from vataga.tables.position import Position
from vataga.tables.visit import Visit
from vataga.words.language import Words


def game_file(say: Words, visit: Visit) -> Recording:
    """The moves that stand. If they come out otherwise without the undone ones, then all, with rewinds."""
    if not visit.is_master:
        raise NotFound
    position = Position(visit.game)
    setup, end = _setup(position), state.state(rules.view(position.states, rules.MASTER))
    history = list(_history(position))
    standing = [played for entry, played in history if not (entry.undone_by_id or entry.is_undoing)]
    short = recording(say, setup, standing, end)
    if not short.faults or len(standing) == len(history):
        return short
    whole = recording(say, setup, [played for _, played in history], end)
    return short if whole.faults else whole


def _setup(position: Position) -> state.Json:
    game = position.game
    setup: state.Json = formats.unpack("setup", game.setup) | {"title": game.title}
    if seconds := game.deadline:
        setup["deadline"] = f"{seconds}s" if seconds % 3600 else f"{seconds // 3600}h"
    else:
        setup.pop("deadline", None)
    if setup.get("library") is None:  # The site gave it the starter set's things and spells.
        book = formats.unpack_book(bytes(game.revisions.earliest("pk").book))
        for section, entries in (("items", book.items), ("spells", book.spells)):
            setup[section] = {name: asdict(entry) for name, entry in entries.items()} or None
    return {key: value for key, value in setup.items() if value is not None}


def _history(position: Position) -> Iterator[tuple[Entry, Played]]:
    game = position.game
    last = max(position.head(table.place).pk for table in position.tables)
    groups = dict(zip((t.pk for t in position.tables), groups_of(position.states), strict=False))
    said = Post.objects.filter(thread__game=game, entry__isnull=False, prose__isnull=False)
    texts = dict(said.values_list("entry", "prose__text"))
    undone = Entry.objects.filter(table__game=game, undone_by__isnull=False)
    counts = dict(undone.values_list("undone_by").annotate(Count("pk")))
    echoes = set(undone.filter(twin__isnull=False).values_list("undone_by", flat=True))
    entries = Entry.objects.filter(table__game=game, twin=None, pk__lte=last).defer("state")
    for entry in entries.prefetch_related("rolls").order_by("pk"):
        # In a battle between two groups a take-back has an entry at each table, and no reason at either.
        if entry.is_undoing and not (entry.pk in echoes and entry.pk not in texts):
            move = {"do": "rewind", "count": counts[entry.pk]}
        elif entry.move and not entry.is_undoing:
            move = formats.unpack("move", entry.move)
        else:
            continue
        if len(groups) > 1 and not move.get("group"):
            move["group"] = groups[entry.table_id].name
        if text := without_private(texts.get(entry.pk, "")).strip():
            move["text"] = text
        throws = [throw_of(row) for row in entry.rolls.all()]
        yield entry, Played({key: value for key, value in move.items() if value is not None}, throws)
