"""Appending to a table's history. Only the writers of this package come here, with the game held."""

from collections.abc import Mapping, Sequence

from vataga import prepared
from vataga.accounts.models import Person
from vataga.gamefile.library.reading import Library
from vataga.rules import game as rules
from vataga.rules import scenes
from vataga.rules.book import Book
from vataga.rules.step import Audience, Step
from vataga.rules.table import audiences_of
from vataga.tables import formats, libraries, threads
from vataga.tables.models import Entry, Game, Party, Post, Prose, Revision, Seat, Table, Thread
from vataga.tables.notices import of_play
from vataga.tables.position import Position
from vataga.tables.recruitment import calls


def new_entry(
    table: Table, before: rules.Table | None, after: rules.Table, author: Person | None, **fields: object
) -> Entry:
    round = scenes.round_played(before, after)
    entry = Entry(
        table=table,
        author=author,
        state=formats.pack_state(after),
        battle="" if round is None else scenes.battle_name(after),
        round=round or 0,
        **fields,
    )
    table.head = prepared.insert(entry)
    prepared.update(table, "head")
    return entry


def new_revision(game: Game, master: Person, book: Book, library: Library | None) -> Revision:
    if library:
        game.backdrops.add(
            *master.backdrops.filter(code__in=libraries.pictures_of(library)).values_list("pk", flat=True)
        )
    return game.revisions.create(
        book=formats.pack_book(book), library=formats.pack(library.written()) if library else None
    )


def record(
    position: Position,
    steps: Sequence[tuple[int, Step[rules.Table]]],
    author: Person | None,
    keys: Mapping[str, object],
    prose: Prose,
    *,
    may_be_taken_back: bool = False,
    revision: Revision | None = None,
    is_news: bool = True,
) -> Entry:
    """A move, at each table that it reaches. Gives the entry at the first, where its rolls belong."""
    own = None
    for place, step in steps:
        entry = new_entry(
            position.tables[place],
            position.states[place],
            step.state,
            author,
            revision=revision or position.head(place).revision,
            move=formats.pack(keys),
            may_be_taken_back=may_be_taken_back and own is None,
            is_revising=revision is not None,
            twin=own,
        )
        tell(position, place, entry, step, prose, is_news=is_news)
        own = own or entry
    advance(position, {place: step.state for place, step in steps})
    assert own
    return own


def add_seats(table: Table, state: rules.Table, seated: int = 0) -> list[Seat]:
    """For all but the first `seated` characters. A new table gets its parties even if they are empty."""
    roles = rules.roles(state)[seated:]
    names = dict.fromkeys(role.party for role in roles) if seated else rules.parties(state)
    parties = {name: Party.objects.get_or_create(table=table, name=name)[0] for name in names}
    return [prepared.insert(Seat(party=parties[role.party], character=role.id)) for role in roles]


def tell(
    position: Position,
    place: int,
    entry: Entry,
    step: Step[rules.Table],
    prose: Prose | None,
    *,
    is_news: bool = True,
) -> None:
    """Gives each audience its own version of a move, and nothing at all if it would learn nothing."""
    for audience in audiences_of(position.states[place]):
        thread = position.threads[threads.story(place, audience)]
        heard = prose if audience in step.heard_by else None
        if (events := step.told_to(audience)) or heard:
            post = threads.append(thread, heard, entry, events)
            if is_news:
                of_play.moved(position, place, post, events)
        else:
            _stir_if_seen(thread, audience, position.states[place], step.state)


def tell_undone(position: Position, place: int, undoing: Entry, state: rules.Table) -> None:
    """Only those who were told of a move are told that it is taken back."""
    told = set(Post.objects.filter(entry__undone_by=undoing).values_list("thread", flat=True))
    for audience in audiences_of(position.states[place]):
        thread = position.threads[threads.story(place, audience)]
        if thread.pk in told:
            threads.append(thread, None, undoing)
        else:
            _stir_if_seen(thread, audience, position.states[place], state)


def _stir_if_seen(thread: Thread, audience: Audience, before: rules.Table, after: rules.Table) -> None:
    if rules.table_view(before, audience) != rules.table_view(after, audience):
        thread.version += 1
        prepared.update(thread, "version")


def free_vanished_seats(position: Position, place: int) -> None:
    """A newcomer whose joining was undone takes his seat with him."""
    table, kept = position.tables[place], len(rules.roles(position.states[place]))
    if vanished := [s for s in position.seats if s.party.table_id == table.pk and s.character >= kept]:
        position.seats = [seat for seat in position.seats if seat not in vanished]
        Seat.objects.filter(pk__in=[seat.pk for seat in vanished]).delete()
        threads.renew_pulses(position.threads.values())


def advance(position: Position, states: Mapping[int, rules.Table]) -> None:
    calls.announce(position, states)
    for place, state in states.items():
        table = position.tables[place]
        seated = sum(seat.party.table_id == table.pk for seat in position.seats)
        position.move_on(place, state, add_seats(table, state, seated))
    game = position.game
    if game.is_over != rules.is_over(position.states):
        game.is_over = not game.is_over
        game.save(update_fields=["is_over"])
        if game.is_over:
            of_play.game_ended(position)
        for thread in position.threads.values():
            thread.version += 1
        threads.stir(game.threads.all())
