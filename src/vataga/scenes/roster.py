"""Who plays a game, as one person may know it."""

from collections.abc import Collection
from dataclasses import dataclass

from vataga.accounts.models import Person
from vataga.engine import game as rules
from vataga.engine import names
from vataga.engine.state import Perspective
from vataga.games.loading import LoadedGame
from vataga.games.models import Mute, Party, Thread
from vataga.games.seating import SeatedCharacter
from vataga.scenes.posts import addressees
from vataga.scenes.posts.address_book import AddressBook
from vataga.scenes.posts.privacy import Reader


@dataclass(frozen=True)
class SeatView:
    scene: int
    party: str
    name: str
    dead: bool
    player: str | None
    is_mine: bool
    npc: bool
    biography: str
    arbiter: str | None  # Whom its player proposes, in a duel with no master.


class Roster:
    def __init__(self, loaded: LoadedGame, person: Person | None, perspective: Perspective) -> None:
        self._loaded, self._game, self._person = loaded, loaded.game, person
        self._is_master, self._party = perspective.is_master, perspective.party

    def seats(self) -> list[SeatView]:
        """Return the seats of his own party, or all of them for the master and where nothing is hidden."""
        mine = self._loaded.seating.seats_of(self._person)
        reader = Reader(self._person, lambda: self._loaded)
        return [
            SeatView(
                p.scene,
                p.role.party,
                p.role.name,
                p.role.dead,
                p.seat.player.name if p.seat.player else None,
                p.seat in mine,
                p.role.npc,
                reader.biography(p.seat),
                p.seat.arbiter.name if p.seat.arbiter else None,
            )
            for p in self.known_characters()
        ]

    def other_players(self, characters: Collection[str]) -> list[str]:
        """Return the names of those who play these characters now, if he may know them, but for his own."""
        holders = (p.seat.player for p in self.known_characters() if p.role.name in characters)
        players = (self._stand_in_for(one) or one for one in holders)
        return list(dict.fromkeys(one.name for one in players if one and one != self._person))

    def _stand_in_for(self, player: Person | None) -> Person | None:
        """Return an absent player's stand-in, unless his name would give a hidden seat away."""
        deputy = self._loaded.absences.stand_in_for(player)
        is_known = deputy and (self._is_master or deputy == self._person or deputy in self.people())
        return deputy if is_known else None

    def people(self) -> list[Person]:
        """Return the masters, and the players whose seats he knows."""
        players = (p.seat.player for p in self.known_characters() if p.seat.player)
        return list(
            dict.fromkeys([*self._loaded.permissions.masters, *players, *self._loaded.permissions.talkers])
        )

    def own_mute(self) -> Mute | None:
        return self._loaded.permissions.mute_of(self._person)

    def mutes(self) -> list[tuple[Person, Mute | None]]:
        """Return to a master every player, with his mute if he has one."""
        seats = self._loaded.seating.seats if self._is_master else ()
        players = dict.fromkeys(seat.player for seat in seats if seat.player)
        talkers = self._loaded.permissions.talkers if self._is_master else ()
        return [(one, self._loaded.permissions.mute_of(one)) for one in (*players, *talkers)]

    def known_characters(self) -> list[SeatedCharacter]:
        sees_all = self._is_master or all(map(rules.is_public, self._loaded.states))
        return [p for p in self._loaded.seating.characters() if sees_all or p.role.party == self._party]

    def with_unseen_past(self) -> list[str]:
        """Return to a master the characters whose past has private parts that their players cannot read."""
        unseen = addressees.unseen_past(self._loaded) if self._is_master else ()
        return [seated.role.name for seated in self._loaded.seating.characters() if seated.seat.pk in unseen]

    def readers(self, thread: Thread) -> list[str]:
        """Return the characters to whom he can write a private part in that thread."""
        return AddressBook(self._loaded, self._person).readers_of(thread)

    def names_to_call(self, thread: Thread) -> list[str]:
        """Return the names to offer after `@`: the characters and people he knows who read that thread."""
        return AddressBook(self._loaded, self._person).names_to_call(thread, self.people())

    def portraits(self, scene: int) -> dict[str, str]:
        """Return the portraits' codes by character. Each picture checks for itself who asks for it."""
        return {p.role.name: p.seat.portrait for p in self._loaded.seating.around(scene) if p.seat.portrait}

    def names_in_use(self) -> list[str]:
        return list(rules.names_in_use(self._loaded.states)) if self._is_master else []

    def names_in_use_for_fighters(self, scene: int) -> list[str]:
        return rules.names_in_use_for_fighters(self._loaded.states, scene) if self._is_master else []

    def stand_ins(self) -> list[Person]:
        """Return those whom he could name to play for him while he is away."""
        return self._loaded.absences.possible_stand_ins(self._person) if self._person else []

    def co_masters(self) -> list[Person]:
        return self._loaded.permissions.co_masters

    def links(self) -> dict[str, str]:
        """Return to a master the code of each party's link."""
        return {name: party.code for name, party in self.invitations().items()}

    def invitations(self) -> dict[str, Party]:
        return (
            {one.name: one for one in Party.objects.filter(scene__game=self._game)}
            if self._is_master and not self._game.parent_id
            else {}
        )

    def is_name_taken(self, name: str) -> bool:
        """Return True if a name is in use. Only a master is told, since it may be a rival's."""
        return bool(names.matches(name, self.names_in_use()))
