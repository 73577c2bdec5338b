"""The one read path: a game as one person may know it. Pages and the API are built from this alone."""

from collections.abc import Mapping
from functools import cached_property

from vataga.accounts.models import Person
from vataga.gamefile.dice_record import DiceRecord
from vataga.gamefile.library.reading import Library
from vataga.gamefile.moves import read_move
from vataga.odds.stakes import Stakes, stakes_of
from vataga.prepared import Select
from vataga.rules import game as rules
from vataga.rules import scenes
from vataga.rules.battle import ahead
from vataga.rules.battle.moves import Order
from vataga.rules.battle.outlook import Outlook, outlook
from vataga.rules.battle.state import Battle
from vataga.rules.book import Book
from vataga.rules.campaign.moves import StartBattle
from vataga.rules.campaign.view import GroupView
from vataga.rules.dice import Dice
from vataga.rules.step import Offer
from vataga.tables import access, unattended, undoing
from vataga.tables.declarations import Declaration, declarations
from vataga.tables.denied import NotFound
from vataga.tables.desk.proposals import Desk, Fix
from vataga.tables.dice.record import record
from vataga.tables.models import Game, Thread
from vataga.tables.position import Position
from vataga.tables.rehearsals import Rehearsal
from vataga.tables.replaying import Pointed
from vataga.tables.roster import Roster
from vataga.tables.rounds import Rounds
from vataga.tables.time import remedies
from vataga.tables.time.timing import Timing, timing

_GAME = Select(lambda pk: Game.objects.filter(pk=pk), "master", but=["setup"])


class Visit:
    def __init__(self, game: Game, person: Person | None, *, whole: bool = False, eyes: str = "") -> None:
        """With `eyes`, the master sees the game as that party does, and can make no move."""
        self.game, self.person = game, person
        self._position = position = Position(game)
        viewer = position.viewer(person)
        is_party = viewer.is_master and any(seat.party.name == eyes for seat in position.seats)
        self.eyes = eyes if is_party else ""
        viewer = rules.Viewer(party=eyes) if is_party else viewer
        self.may_move = not is_party and game.status in (
            Game.Status.RUNNING,
            viewer.is_master and Game.Status.PAUSED,
        )
        self.is_master, self.party = viewer.is_master, viewer.party
        self.is_whole = whole and game.is_over  # Once a game ends, all may see it as the master did.
        self._viewer = rules.MASTER if self.is_whole else viewer
        self.view = rules.view(position.states, self._viewer)
        self.is_ahead = False  # Whether a defender is offered the orders of his phase to come.
        self._timings: dict[int, Timing] = {}
        self.rooms = access.rooms(position, person)
        self.roster = Roster(position, person, viewer, is_disguised=is_party)

    @cached_property
    def rounds(self) -> Rounds:
        return Rounds(self._position, self._viewer, self.story)

    @property
    def book(self) -> Book:
        """For the settings, and for the things and spells that a view names."""
        return self._position.book

    @property
    def library(self) -> Library:
        """The game's own copy, which is the master's alone."""
        if not self.is_master:
            raise NotFound
        return self._position.library

    @property
    def own_table(self) -> int | None:
        """His group's table, or else the first that he may look at."""
        seen = (place for place, view in enumerate(self.view.tables) if view)
        return next((place.table for place in self._position.places_of(self.person)), next(seen, None))

    def table(self, place: int) -> rules.TableView:
        view = self.view.tables[place] if place < len(self.view.tables) else None
        if view is None:
            raise NotFound
        return view

    def story(self, place: int) -> Thread:
        self.table(place)
        thread = access.story(self._position, self._viewer, place)
        assert thread is not None
        return thread

    def thread(self, name: str) -> Thread:
        for thread in access.readable(self._position, self.person):
            if thread.name == name:
                return thread
        raise NotFound

    def characters(self, place: int) -> list[str]:
        """Those whom he plays at this table."""
        if not self.may_move:
            return []
        position, person = self._position, self.person
        taken = {p.role.name: p.seat.player_id for p in position.places_around(place) if p.seat.player_id}
        stood_in_for = [
            name for name in taken if position.absences and position.may_play(person, place, name)
        ]
        if self.is_master:
            cast = rules.cast_of(position.states[place])
            return [name for name in cast if name not in taken or name in stood_in_for]
        own = [name for name, player in taken.items() if person and player == person.pk]
        return list(dict.fromkeys([*own, *stood_in_for, *position.shared_with(person, place)]))

    def timing(self, place: int) -> Timing:
        self.table(place)
        if place not in self._timings:
            viewer = rules.Viewer(self.is_master, self.party)
            self._timings[place] = timing(self._position, place, None if self.eyes else self.person, viewer)
        return self._timings[place]

    @property
    def may_choose_arbiter(self) -> bool:
        return bool(self.party) and not self.game.is_over and remedies.may_choose_arbiter(self._position)

    def is_his_move(self, place: int) -> bool:
        view = self.view.tables[place]
        if (
            view is None
            or self.view.is_over
            or self.game.status != Game.Status.RUNNING
            or view.phase in ("finished", "lost")
        ):
            return False
        is_asked = isinstance(view, GroupView) and any(m.asks and not m.dead for m in view.members)
        if self.is_master and (
            is_asked
            or self.roster.applications(place)
            or self.roster.applicants(place)
            or self.timing(place).late
        ):
            return True
        return bool(set(view.awaited) & set(self.characters(place))) if view.awaited else self.is_master

    def awaited_fighters(self, place: int) -> list[str]:
        """The master's own, in a battle."""
        battle = scenes.battle_in(self.table(place)) if self.is_master else None
        return [name for name in battle.awaited if name in self.characters(place)] if battle else []

    def awaited_followers(self, place: int) -> list[str]:
        """The master's own members of a group, who would miss the turn. On a forum they are his players'."""
        view = self.table(place)
        if not (self.is_master and isinstance(view, GroupView) and view.phase == "orders"):
            return []
        his = [] if self.game.is_on_forum else self.characters(place)
        return [name for name in view.awaited if name in his and name != view.leader]

    def rehearsal(self, place: int) -> Rehearsal:
        if not self.is_master:
            raise NotFound
        return Rehearsal(self._position, place)

    def desk(self, place: int, fixes: Mapping[int, Fix]) -> Desk:
        if not (self.is_master and self.person):
            raise NotFound
        self.table(place)
        return Desk(self._position, self.person, place, fixes)

    def ready_rivals(self, place: int) -> dict[str, int]:
        """The groups that the master could set against this one, with their places."""
        others = (at for at in range(len(self.view.groups)) if at != place)
        return {
            self.view.groups[at]: at
            for at in others
            if any(o.move is StartBattle for o in self.offers(at, None))
        }

    def offers(self, place: int, who: str | None) -> list[Offer]:
        position = self._position
        if not (self.may_move and position.may_play(self.person, place, who)):
            return []
        if self.is_ahead and (battle := self._foreseen(place, who)):
            return [offer for offer in rules.offers(battle, who) if issubclass(offer.move, Order)]
        offers = rules.offers(position.states[place], who)
        return [
            offer for offer in offers if remedies.is_offered(position, place, offer, to_master=self.is_master)
        ]

    def may_order_ahead(self, place: int, who: str | None) -> bool:
        return who in self.characters(place) and self._foreseen(place, who) is not None

    def _foreseen(self, place: int, who: str | None) -> Battle | None:
        battle = scenes.battle_at(self._position.states[place])
        return ahead.foreseen(battle, who) if self._position.seat_of(place, who) else None

    def _battle_for(self, place: int, who: str | None) -> Battle | None:
        """The battle in which he would order this fighter."""
        if not (self.may_move and self._position.may_play(self.person, place, who)):
            return None
        return (self.is_ahead and self._foreseen(place, who)) or scenes.battle_at(
            self._position.states[place]
        )

    def outlook(self, place: int, who: str | None) -> Outlook | None:
        battle = self._battle_for(place, who)
        return outlook(battle, who) if battle else None

    def stakes(self, place: int, who: str | None) -> Stakes | None:
        return stakes_of(self._battle_for(place, who), who)

    def unattended(self, place: int) -> list[unattended.Switch]:
        return unattended.switches(self._position, place) if self.is_master and self.may_move else []

    def battle_preview(self, place: int, move: object) -> Battle:
        """As it would be after the master's move. Nothing is stored, and no real die is rolled."""
        written = read_move(self.game.rulebook, self.book, move)
        if not self.is_master:
            raise NotFound
        step = rules.play(self._position.states, place, written.move, Dice(lambda sides: sides // 2))
        battle = scenes.battle_at(step.state)
        assert battle
        return battle

    def declarations(self, place: int) -> list[Declaration]:
        """A duel's unsettled attacks, each with the posts that made and answered it."""
        return declarations(self._position, place, self.story(place), self.person)

    def dice(self) -> DiceRecord:
        return record(self._position, self._viewer)

    def before(self, place: int, number: int) -> tuple["Visit", dict[str, object], int]:
        """For the master: the game before a post's move, with every seat his; the move; how long ago."""
        if self.person is None:
            raise NotFound
        pointed = Pointed(self._position, self.person, place, number)
        past = Visit(self.game, self.person)
        for at, entry in pointed.earlier.items():
            past._position.move_on(at, self._position.then(entry), [])
        for seat in past._position.seats:
            seat.player = None
        past.view = rules.view(past._position.states, rules.MASTER)
        return past, pointed.move, pointed.later.count()

    def first_within_reach(self, thread: Thread) -> int:
        return undoing.first_within_reach(self._position, thread)


def visit(game_id: str, person: Person | None, *, whole: bool = False, eyes: str = "") -> Visit:
    found = _GAME(game_id)
    if not found:
        raise NotFound
    return Visit(found[0], person, whole=whole, eyes=eyes)


def games_of(person: Person) -> list[Game]:
    # One filter with OR across the joins would read every game of the site.
    ways = ("master", "co_masters", "tables__parties__seats__player")
    first, *others = (Game.objects.filter(**{way: person}).order_by().values("pk") for way in ways)
    his = first.union(*others)
    return list(Game.objects.filter(pk__in=his).select_related("master").defer("setup").order_by("-made_at"))
