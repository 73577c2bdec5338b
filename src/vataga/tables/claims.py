"""The players of a game that was carried here come back to their places, each by a link of his own."""

from collections.abc import Iterable

from django.db.models import ManyToOneRel, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from vataga.accounts.models import Person, new_code
from vataga.tables import threads
from vataga.tables.denied import Denied, Expired
from vataga.tables.locking import holding
from vataga.tables.models import Bookmark, Claim, Game, Receipt
from vataga.tables.position import Position
from vataga.tables.time import steward


def offer(game: Game, absent: Iterable[Person]) -> None:
    Claim.objects.bulk_create(Claim(game=game, absent=person) for person in absent)


def open_in(position: Position) -> list[Claim]:
    """Of those who still have a part in the game."""
    taking_part = {seat.player for seat in position.seats} | set(position.co_masters)
    return [claim for claim in _all().filter(game=position.game) if claim.absent in taking_part]


def find(code: str) -> Claim:
    claim = _all().filter(code=code).first()
    if claim is None or claim.has_expired:
        raise Expired
    return claim


def renew(game_id: str, person: Person) -> None:
    with holding(game_id) as game:
        if not may_hand_out(Position(game), person):
            raise Denied("not_yours", _("Only the master may do that."))
        for claim in game.claims.all():
            claim.code, claim.made_at = new_code(), timezone.now()
            claim.save()


def may_hand_out(position: Position, person: Person | None) -> bool:
    """In a duel with no master, he who brought it may."""
    return position.is_master(person) or (not position.game.has_master and position.game.master == person)


def take(code: str, person: Person) -> None:
    with holding(find(code).game_id) as game:
        absent, position = find(code).absent, Position(game)
        if position.is_master(person) or position.seats_of(person):
            raise Denied("in_the_game", _("You are in this game already. That link is for another player."))
        if game.removals.filter(person=person).exists():
            raise Denied("removed", _("The master has closed this game to you."))
        # What he has here from looking on, or from an earlier seat, gives way.
        Bookmark.objects.filter(person=person, thread__game=game).delete()
        Receipt.objects.filter(person=person, game=game).delete()
        game.applicants.filter(person=person).delete()
        game.threads.filter(name=threads.whisper(person.pk)).update(name=f"gone-{person.pk}-{new_code()}")
        game.threads.filter(name=threads.whisper(absent.pk)).update(name=threads.whisper(person.pk))
        find(code).delete()
        absent.notices.all().delete()
        for relation in Person._meta.get_fields(include_hidden=True):
            if isinstance(relation, ManyToOneRel):
                name = relation.field.name
                relation.field.model._base_manager.filter(**{name: absent}).update(**{name: person})
        absent.delete()
        threads.stir(game.threads.all())
        steward.look_over(Position(game), person)


def _all() -> QuerySet[Claim]:
    return Claim.objects.select_related("absent", "game__master").defer("game__setup")
