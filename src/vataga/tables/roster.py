"""Who plays a game, and who asks to, as one person may know it."""

from dataclasses import dataclass
from functools import cached_property

from vataga.accounts.models import Person
from vataga.rules import game as rules
from vataga.tables import applications, claims
from vataga.tables.models import Application, Claim, Party
from vataga.tables.position import Position
from vataga.tables.privacy import Confidant
from vataga.tables.recruitment import standing


@dataclass(frozen=True)
class SeatView:
    table: int
    party: str
    name: str
    dead: bool
    player: str | None
    is_mine: bool
    npc: bool
    biography: str
    arbiter: str | None  # Whom its player proposes, in a duel with no master.


class Roster:
    def __init__(
        self, position: Position, person: Person | None, viewer: rules.Viewer, *, is_disguised: bool
    ) -> None:
        """A master is disguised while he looks with a party's eyes."""
        self._position, self._game, self._person = position, position.game, person
        self._is_master, self._party, self._is_disguised = viewer.is_master, viewer.party, is_disguised

    def seats(self) -> list[SeatView]:
        """Those of his own party; all of them for the master, and in a duel."""
        mine = self._position.seats_of(self._person)
        reads = Confidant(self._person, lambda: self._position).reads
        return [
            SeatView(
                p.table,
                p.role.party,
                p.role.name,
                p.role.dead,
                p.seat.player.name if p.seat.player else None,
                p.seat in mine,
                p.role.npc,
                reads(p.seat.biography, p.seat.player_id),
                p.seat.arbiter.name if p.seat.arbiter else None,
            )
            for p in self._position.places()
            if self._is_master or p.role.party == self._party or self._game.kind == "duel"
        ]

    def portraits(self, place: int) -> dict[str, str]:
        """To be looked up by the names in a view. Each picture checks for itself who asks for it."""
        return {p.role.name: p.seat.portrait for p in self._position.places_around(place) if p.seat.portrait}

    def names_in_use(self) -> list[str]:
        return list(rules.names_in_use(self._position.states)) if self._is_master else []

    def plans(self) -> dict[str, tuple[str, str | None]]:
        """The standing orders of the living whom he plays, each with the friend to follow."""
        position = self._position
        names = {place.seat.pk: place.role.name for place in position.places()}
        return {
            place.role.name: (place.seat.plan, names.get(place.seat.follows_id or 0))
            for place in position.places()
            if self._game.kind != "duel"
            and not place.role.dead
            and position.may_play(self._person, place.table, place.role.name)
        }

    def stand_ins(self) -> list[Person]:
        """Those whom he could name."""
        return self._position.may_stand_in_for(self._person) if self._person else []

    def co_masters(self) -> list[Person]:
        return self._position.co_masters

    def links(self) -> dict[str, str]:
        """The code of each party's link."""
        return {name: party.code for name, party in self.invitations().items()}

    def invitations(self) -> dict[str, Party]:
        return (
            {one.name: one for one in Party.objects.filter(table__game=self._game)} if self._is_master else {}
        )

    def claims(self) -> list[Claim]:
        may = claims.may_hand_out(self._position, self._person) and not self._is_disguised
        return claims.open_in(self._position) if may else []

    @cached_property
    def sheets_in_hand(self) -> list[Application]:
        """The applications that the master has yet to approve, drafts too."""
        return list(applications.in_hand(self._game)) if self._is_master else []

    def applications(self, place: int) -> list[Application]:
        sent = (one for one in self.sheets_in_hand if one.status == Application.Status.SENT)
        return [one for one in sent if one.party.table.place == place]

    @cached_property
    def _standings(self) -> list[standing.Standing]:
        return standing.in_game(self._position) if self._is_master else []

    def applicants(self, place: int) -> list[str]:
        """Those who wait for the master's answer."""
        waiting = standing.waiting_at(self._position, self._standings, place)
        return [one.applicant.person.name for one in waiting]

    def calls(self, place: int) -> list[str]:
        """For the master: the dead for whom no newcomer is found yet."""
        calls = standing.unanswered_calls(self._position, self._standings) if self._is_master else []
        return [call.role.name for call in calls if call.table == place]
