"""A stored game as it stands, with nothing hidden. For this package alone: others get a `Visit`."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property, lru_cache

from django.utils import timezone
from django.utils.translation import gettext as _

from vataga.accounts.models import Person
from vataga.gamefile.library.reading import Library
from vataga.gamefile.moves import WrittenMove, read_move
from vataga.gamefile.starter import starter_set
from vataga.prepared import Select
from vataga.rules import clashes, revising
from vataga.rules import game as rules
from vataga.rules.book import Book
from vataga.rules.campaign.state import Group
from vataga.tables import formats, libraries
from vataga.tables.denied import Conflict, Denied, NotFound
from vataga.tables.models import Absence, Clock, Entry, Game, Party, Seat, Table, Thread

_THREADS = Select(lambda game: Thread.objects.filter(game=game))
_TABLES = Select(lambda game: Table.objects.filter(game=game), "head", "head__revision")
_SEATS = Select(lambda game: Seat.objects.filter(party__table__game=game), "party", "player")
_CLOCKS = Select(lambda game: Clock.objects.filter(table__game=game))
_ABSENCES = Select(lambda game: Absence.objects.filter(game=game).order_by("starts_at"), "player", "stand_in")
_CO_MASTERS = Select(lambda game: Person.objects.filter(co_mastered=game).order_by("name"))
_PERSON = Select(lambda pk: Person.objects.filter(pk=pk))


def state_of(entry: Entry) -> rules.Table:
    return _state(bytes(entry.state), bytes(entry.revision.book))


@lru_cache(maxsize=256)
def _state(state: bytes, book: bytes) -> rules.Table:
    """Every request reads all of a game's tables, and a move changes only one."""
    return formats.unpack_state(state, formats.unpack_book(book))


@dataclass(frozen=True)
class Place:
    """A character with his seat."""

    table: int
    role: rules.Role
    seat: Seat


class Position:
    def __init__(self, game: Game, now: datetime | None = None) -> None:
        self.game, self.now = game, now or timezone.now()
        self.moved: set[int] = set()  # The tables at which moves have been made since.
        # Threads first: if a move lands in between, a page then has an old version, and asks again.
        self.threads = {thread.name: thread for thread in _THREADS(game.pk)}
        self.tables = _TABLES(game.pk)
        rows: list[Thread | Table] = [*self.threads.values(), *self.tables]
        for row in rows:
            row.game = game
        self.states = [state_of(self.head(table.place)) for table in self.tables]
        self.found = list(self.states)  # As they were before those moves.
        self.rewound: set[int] = set()  # The tables whose players have all been told of a rewind since.
        self.has_rolled = False
        self.seats = _SEATS(game.pk)
        self._seats = {(seat.party.table_id, seat.character): seat for seat in self.seats}
        self._places: dict[int, list[Place]] = {}

    @property
    def book(self) -> Book:
        return self.states[0].book

    @property
    def library(self) -> Library:
        """The game's own copy."""
        blob = self.head(0).revision.library
        return starter_set(self.game.language).library if blob is None else libraries.unpacked(bytes(blob))

    def then(self, entry: Entry) -> rules.Table:
        """An earlier state, to be played on from."""
        return revising.refitted(state_of(entry), self.book)

    def in_step(self, table: int) -> list[int]:
        return clashes.in_step(self.states, table)

    def read(self, move: Mapping[str, object], table: int) -> WrittenMove:
        """As a move at this table, unless it names the group that this one is fighting."""
        groups = [state.name for at in self.in_step(table) if isinstance(state := self.states[at], Group)]
        group = {"group": groups[0]} if groups and move.get("group") not in groups else {}
        return read_move(self.game.rulebook, self.book, {**move, **group})

    def move_on(self, table: int, state: rules.Table, new_seats: list[Seat]) -> None:
        self.states[table] = state
        self.moved.add(table)
        self.seats += new_seats
        self._seats |= {(seat.party.table_id, seat.character): seat for seat in new_seats}
        self._places.pop(table, None)

    def read_again(self) -> "Position":
        """After part of a write is rolled back, with the memory of what the write has done."""
        again = Position(Game.objects.defer("setup").get(pk=self.game.pk), self.now)
        again.moved, again.found, again.rewound = self.moved, self.found, self.rewound
        return again

    def head(self, place: int) -> Entry:
        head = self.tables[place].head
        assert head is not None
        return head

    def places(self) -> list[Place]:
        return [place for table in self.tables for place in self.places_at(table.place)]

    def places_at(self, table: int) -> list[Place]:
        if table not in self._places:
            key, roles = self.tables[table].pk, rules.roles(self.states[table])
            self._places[table] = [Place(table, role, self._seats[key, role.id]) for role in roles]
        return self._places[table]

    def places_around(self, table: int) -> list[Place]:
        """With those of the group that it is fighting."""
        return [place for at in self.in_step(table) for place in self.places_at(at)]

    def places_of(self, person: Person | None) -> list[Place]:
        """A player's seats are all in one party."""
        seats = self.seats_of(person)
        return [p for p in self.places_at(self.table_of(seats[0].party)) if p.seat in seats] if seats else []

    def table_of(self, party: Party) -> int:
        return next(table.place for table in self.tables if table.pk == party.table_id)

    def seat_of(self, table: int, who: str | None) -> Seat | None:
        return next((place.seat for place in self.places_around(table) if place.role.name == who), None)

    def seat_in_hand(self, person: Person, character: str) -> Seat:
        """His own seat, or for the master anyone's."""
        is_master = self.viewer(person).is_master
        for place in self.places():
            if place.role.name == character and (is_master or place.seat.player_id == person.pk):
                return place.seat
        raise Denied("not_yours", _("That is not your character."))

    def is_master(self, person: Person | None) -> bool:
        if person is None or self.seats_of(person) or not self.game.has_master:
            return False
        return person.pk == self.game.master_id or person in self.co_masters

    @property
    def master(self) -> Person:
        if not Game.master.is_cached(self.game):
            (self.game.master,) = _PERSON(self.game.master_id)
        return self.game.master

    @cached_property
    def co_masters(self) -> list[Person]:
        return _CO_MASTERS(self.game.pk)

    @property
    def masters(self) -> list[Person]:
        return [one for one in (self.master, *self.co_masters) if self.is_master(one)]

    @cached_property
    def clocks(self) -> dict[int, Clock]:
        places = {table.pk: table.place for table in self.tables}
        return {places[clock.table_id]: clock for clock in _CLOCKS(self.game.pk)}

    @cached_property
    def absences(self) -> list[Absence]:
        return _ABSENCES(self.game.pk)

    def absence_of(self, player: Person | None, since: datetime | None = None) -> Absence | None:
        """Now, or at any time since then."""
        his = (one for one in self.absences if one.player == player and one.starts_at <= self.now)
        return next((one for one in his if one.ends_at > (since or self.now)), None) if player else None

    def may_stand_in_for(self, player: Person) -> list[Person]:
        """Those who know what he knows. In a duel only its owner writes for a character (D2)."""
        parties = {seat.party_id for seat in self.seats_of(player) if self.game.kind != "duel"}
        friends = (seat.player for seat in self.seats if seat.party_id in parties and seat.player != player)
        return [*dict.fromkeys(filter(None, friends)), *self.masters] if parties else []

    def stand_in_for(self, player: Person | None) -> Person | None:
        """One who is away himself is none."""
        absence = self.absence_of(player)
        deputy = absence.stand_in if absence else None
        is_able = (
            player and deputy and deputy in self.may_stand_in_for(player) and not self.absence_of(deputy)
        )
        return deputy if is_able else None

    def require_master(self, person: Person) -> None:
        if not self.viewer(person).is_master:
            raise Denied("not_yours", _("Only the master may do that."))

    def require_open_to(self, person: Person, *, moves: bool = True) -> None:
        """A pause stops only the players' moves, so that the master can put things right and all can talk."""
        if self.game.status == Game.Status.ARCHIVED:
            raise Conflict("archived", _("The game is in the archive, and can only be read."))
        if self.game.status == Game.Status.PAUSED and moves and not self.is_master(person):
            raise Conflict("paused", _("The master has paused the game."))

    def seats_of(self, person: Person | None) -> list[Seat]:
        return [seat for seat in self.seats if person and seat.player_id == person.pk]

    def viewer(self, person: Person | None) -> rules.Viewer:
        if self.is_master(person):
            return rules.MASTER
        if seats := self.seats_of(person):
            return rules.Viewer(party=seats[0].party.name)
        if self.game.is_open:
            return rules.Viewer()
        raise NotFound

    def may_play(self, person: Person | None, table: int, who: str | None) -> bool:
        """The master plays himself, his own fighters and the seats that nobody has taken."""
        seat = self.seat_of(table, who)
        if seat and seat.player_id:
            return person is not None and (
                seat.player_id == person.pk or self.stand_in_for(seat.player) == person
            )
        return self.is_master(person) or who in self.shared_with(person, table)

    def shared_with(self, person: Person | None, table: int) -> list[str]:
        """Those for whom a seated player may write beside his own."""
        is_seated = any(place.table == table for place in self.places_of(person))
        return rules.shared_cast(self.states[table]) if is_seated else []
