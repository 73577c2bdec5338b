"""Deleting an account. Others' games stay whole: a nameless row keeps his place in them."""

from django.contrib.auth.hashers import make_password
from django.db.models import CASCADE, ManyToOneRel
from django.utils.translation import gettext as _

from vataga.accounts.models import Person, new_code
from vataga.tables import threads
from vataga.tables.denied import Denied
from vataga.tables.locking import holding, writing
from vataga.tables.models import Game, Notice, Picture, Prose, Seat, Wording
from vataga.tables.position import Position
from vataga.tables.recruitment import leaving
from vataga.tables.visit import games_of


def in_the_way(person: Person) -> list[Game]:
    """Running games that others could not go on with."""
    return [
        game
        for game in games_of(person)
        if not game.is_over
        and game.status != Game.Status.ARCHIVED
        and (game.master == person or not game.has_master)
        and _has_others(game, person)
    ]


def erase(person: Person, *, with_words: bool) -> None:
    if person.is_owner:
        raise Denied("owner", _("The owner's account cannot be deleted: the site would be anyone's to take."))
    with writing():
        wrote_in = Prose.objects.filter(author=person).order_by().values_list("game", flat=True).distinct()
        for game_id in sorted({*wrote_in, *(game.pk for game in games_of(person))}):
            with holding(game_id) as game:
                _leave(game, person, with_words)
        person.backdrops.filter(games=None).delete()
        for relation in Person._meta.get_fields(include_hidden=True):
            if (
                isinstance(relation, ManyToOneRel)
                and relation.on_delete is CASCADE
                and relation.field.model is not Game
            ):
                relation.field.model._base_manager.filter(**{relation.field.name: person}).delete()
        Notice.objects.filter(facts__name=person.name).delete()
        blank = Person(
            name=_("A deleted account"), key=new_code(), is_gone=True, password=make_password(None)
        )
        blank.pk, blank.joined_at = person.pk, person.joined_at
        blank.save()


def _leave(game: Game, person: Person, with_words: bool) -> None:
    if game in in_the_way(person):
        raise Denied(
            "in_the_game",
            _("Others still play “%(title)s” with you. Hand it over, finish it or put it in the archive.")
            % {"title": game.title},
        )
    if game.master == person and not _has_others(game, person):
        game.delete()
        return
    if with_words:
        Wording.objects.filter(prose__game=game, prose__author=person).delete()
        game.prose.filter(author=person).update(text="")
        Seat.objects.filter(party__table__game=game, player=person).update(biography="")
        his = Picture.objects.filter(game=game, uploader=person)
        Seat.objects.filter(party__table__game=game, portrait__in=his.values("code")).update(portrait="")
        his.delete()
    if game.has_master:
        leaving.part_with(Position(game), person)
    threads.stir(game.threads.all())


def _has_others(game: Game, person: Person) -> bool:
    others = Person.objects.filter(is_gone=False).exclude(pk=person.pk)
    return others.filter(seats__party__table__game=game).exists() or others.filter(co_mastered=game).exists()
