"""Taking and freeing seats, the links that lead to them, and who may look on."""

from dataclasses import dataclass

from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from vataga.accounts.models import Person, new_code
from vataga.rules import game as rules
from vataga.rules.table import audiences_of
from vataga.tables import pictures, prose, threads
from vataga.tables.denied import Conflict, Denied, Expired, NotFound
from vataga.tables.locking import holding
from vataga.tables.models import Applicant, Party, Seat
from vataga.tables.notices import of_recruitment as told
from vataga.tables.notices.sending import notify
from vataga.tables.position import Place, Position
from vataga.tables.time import steward


@dataclass(frozen=True)
class Welcome:
    """What a party's link shows to whoever holds it."""

    game_id: str
    title: str
    kind: rules.Kind
    master: Person
    is_master: bool
    is_mustering: bool
    party: str
    characters: list[tuple[str, Person | None]]  # The living but for NPCs, each with his player.
    view: rules.TableView  # As the party knows it: whoever holds its link could take a seat and look.


def welcome(code: str, person: Person | None = None) -> Welcome:
    party = party_of(code)
    game = party.table.game
    if party.has_expired:
        raise Expired
    if person and game.removals.filter(person=person).exists():
        raise NotFound
    position = Position(game)
    characters = [(place.role.name, place.seat.player) for place in _living(position, party)]
    view = rules.view(position.states, rules.Viewer(party=party.name)).tables[party.table.place]
    assert view is not None
    is_master, musters = position.is_master(person), rules.is_mustering(position.states[party.table.place])
    return Welcome(
        game.pk, game.title, game.rulebook, game.master, is_master, musters, party.name, characters, view
    )


def take(code: str, person: Person, character: str) -> None:
    with holding(party_of(code).table.game_id) as game:
        party, position = party_of(code), Position(game)
        seat = next((place.seat for place in _living(position, party) if place.role.name == character), None)
        if seat and seat.player_id == person.pk:
            return
        require_may_sit(position, person, party)
        if seat is None or seat.player_id:
            raise Conflict("seat_taken", _("That seat has just been taken. Choose another."))
        sit(position, person, seat)


def require_may_sit(position: Position, person: Person, party: Party) -> None:
    position.require_open_to(person, moves=False)
    if position.is_master(person):
        raise Denied("is_master", _("You are the master here, and play every free seat already."))
    if any(mine.party_id != party.pk or position.game.kind == "duel" for mine in position.seats_of(person)):
        raise Denied("other_party", _("You already play for another side in this game."))
    if position.game.removals.filter(person=person).exists():
        raise Denied("removed", _("The master has closed this game to you."))


def sit(position: Position, person: Person, seat: Seat) -> None:
    seat.player = person
    seat.save(update_fields=["player"])
    # One who came in by a party's link no longer waits for an answer.
    position.game.applicants.filter(person=person).exclude(status=Applicant.Status.JOINED).delete()
    position.game.threads.get_or_create(name=threads.whisper(person.pk))
    _stir(position, seat.party)
    steward.look_over(position, person)


def introduce(position: Position, seat: Seat, biography: str, portrait: bytes | memoryview | None) -> None:
    assert seat.player
    seat.biography = biography
    seat.portrait = pictures.keep(position.game, seat.player, bytes(portrait)).code if portrait else ""
    seat.save(update_fields=["biography", "portrait"])


def set_biography(game_id: str, person: Person, character: str, text: str) -> None:
    with holding(game_id) as game:
        seat = (position := Position(game)).seat_in_hand(person, character)
        position.require_open_to(person, moves=False)
        seat.biography = prose.checked(text)
        seat.save(update_fields=["biography"])


def free(game_id: str, person: Person, character: str) -> None:
    """By the master, or by the player himself."""
    with holding(game_id) as game:
        position = Position(game)
        seat = position.seat_in_hand(person, character)
        position.require_open_to(person, moves=False)
        if not game.has_master:
            raise Denied("no_master", _("This duel has no master to take your seat over. You can yield."))
        player, seat.player = seat.player, None
        seat.save(update_fields=["player"])
        threads.renew_pulses(position.threads.values())
        steward.look_over(position, person)
        if player and not position.seats_of(player):
            game.applicants.filter(person=player, status=Applicant.Status.JOINED).delete()
        if player == person:
            path, facts = reverse("players", args=[game.pk]), {"name": person.name, "character": character}
            notify(position.masters, told.LEFT_A_SEAT, game, new_code(), path, **facts)
        elif player:
            notify([player], told.SEAT_FREED, game, new_code(), reverse("home"), character=character)


def renew_link(game_id: str, master: Person, party: str) -> None:
    with holding(game_id) as game:
        Position(game).require_master(master)
        for renewed in Party.objects.filter(table__game=game):
            if renewed.name == party:
                renewed.code, renewed.invites_since = new_code(), timezone.now()
                renewed.save(update_fields=["code", "invites_since"])


def let_in_onlookers(game_id: str, master: Person, *, is_open: bool) -> None:
    with holding(game_id) as game:
        Position(game).require_master(master)
        game.is_open = is_open
        game.save(update_fields=["is_open"])
        if not is_open:
            threads.renew_pulses(game.threads.all())


def party_of(code: str) -> Party:
    party = Party.objects.select_related("table__game__master").filter(code=code).first()
    if party is None or party.table.game.master.is_guest:  # Or a demo would let anyone make an account.
        raise NotFound
    return party


def _living(position: Position, party: Party) -> list[Place]:
    places = position.places_at(party.table.place)
    return [
        place
        for place in places
        if place.seat.party_id == party.pk and not (place.role.dead or place.role.npc)
    ]


def _stir(position: Position, party: Party) -> None:
    audiences = ("master", "group", party.name, *(["public"] if position.game.kind == "duel" else []))
    names = [threads.story(party.table.place, a) for a in audiences_of(position.states[0]) if a in audiences]
    threads.stir(position.game.threads.filter(name__in=names))
