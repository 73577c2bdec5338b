"""A player leaves a game, or the master removes him. His characters stay, and the master plays them."""

from django.urls import reverse
from django.utils.translation import gettext as _

from vataga.accounts import people
from vataga.accounts.models import Person, new_code
from vataga.tables import applications, claims, threads
from vataga.tables.denied import Conflict, Denied
from vataga.tables.locking import holding
from vataga.tables.models import Application, Game, Party, Seat
from vataga.tables.notices import of_recruitment as told
from vataga.tables.notices.sending import notify
from vataga.tables.position import Position
from vataga.tables.recruitment import masters
from vataga.tables.time import steward


def leave(game_id: str, person: Person) -> None:
    with holding(game_id) as game:
        (position := Position(game)).require_open_to(person, moves=False)
        if not game.has_master:
            raise Denied("no_master", _("This duel has no master to take your seat over. You can yield."))
        if part_with(position, person):
            path = reverse("players", args=[game.pk])
            notify(position.masters, told.LEFT, game, new_code(), path, name=person.name)


def remove(game_id: str, master: Person, name: str) -> None:
    with holding(game_id) as game:
        masters.require(position := Position(game), master)
        absent = (claim.absent for claim in claims.open_in(position) if claim.absent.name == name)
        person = next(absent, None) or people.named(name)
        parties = part_with(position, person) if person else set()
        if person is None or not parties:
            if game.removals.filter(person=person).exists():  # A second tap.
                return
            raise Conflict("not_in_the_game", _("That person is not in this game."))
        game.removals.get_or_create(person=person)
        for party in parties:  # Or he would come back by the link that he has, under another name.
            Party.objects.filter(pk=party).update(code=new_code(), invites_since=position.now)
        notify([person], told.REMOVED, game, new_code(), reverse("home"))


def readmit(game_id: str, master: Person, name: str) -> None:
    with holding(game_id) as game:
        masters.require(Position(game), master)
        game.removals.filter(person=people.named(name)).delete()


def roll(game: Game) -> tuple[list[Person], list[Person]]:
    """For the master: those who have a seat or a sheet in hand, and those whom he has removed."""
    seated = Person.objects.filter(seats__party__table__game=game)
    players = {*seated, *(one.player for one in applications.in_hand(game))}
    removed = [one.person for one in game.removals.select_related("person").order_by("pk")]
    return sorted(players, key=lambda person: person.key), removed


def part_with(position: Position, person: Person) -> set[int]:
    """Gives the parties in which he had a seat, or a sheet in hand."""
    game, seats = position.game, position.seats_of(person)
    sheets = Application.objects.filter(party__table__game=game, player=person)
    parties = {*(seat.party_id for seat in seats), *sheets.filter(seat=None).values_list("party", flat=True)}
    sheets.delete()  # The approved too, or a rewind would put them before the master again.
    game.applicants.filter(person=person).delete()
    Seat.objects.filter(pk__in=[seat.pk for seat in seats]).update(player=None)
    if seats:
        game.absences.filter(player=person).delete()
        steward.look_over(Position(game), None)
        threads.renew_pulses(position.threads.values())
    masters.stir(position)
    return parties
