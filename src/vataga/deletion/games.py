"""Deleting a game. Its people are told, and each can still read what he wrote in it."""

from collections import Counter
from dataclasses import dataclass

from django.db.models import QuerySet
from django.urls import reverse
from django.utils.translation import gettext as _

from vataga.accounts import names
from vataga.accounts.models import Person, new_code
from vataga.characters import own_data
from vataga.deletion.hooks import DeletionHooks
from vataga.games import quotas
from vataga.games.fights import with_fights
from vataga.games.loading import LoadedGame
from vataga.games.locking import holding
from vataga.games.models import Applicant, Application, Entry, Game, Outcome, Prose
from vataga.notifications.notices import of_recruitment as told
from vataga.notifications.notices.sender import notify
from vataga.recruitment import applications, handover, outcomes
from vataga.scenes.posts.privacy import Reader
from vataga.web.exceptions import Denied, NotFound


@dataclass(frozen=True)
class Losses:
    """What would go with a game, for the one who would delete it."""

    people: list[Person]  # The others who play, have a sheet in hand, or have asked to play.
    posts: int
    writers: list[tuple[str, int]]  # The others who have posted, and how often.
    sheets: int
    pictures: int
    refusal: str  # Why he may not delete it, or nothing.

    @property
    def needs_the_title(self) -> bool:
        return bool(self.writers or self.sheets)


def posts_in(game: Game) -> QuerySet[Prose]:
    """Return what people have written in a game and in the fights inside its scenes."""
    return Prose.objects.filter(game__in=with_fights(game.pk)).exclude(author=None)


def losses(game: Game, person: Person) -> Losses:
    """Return what deleting the game would lose. Only a master, or a player if it has none, may ask."""
    loaded = LoadedGame(game)
    if game.parent_id or not (
        loaded.permissions.is_master(person) or (loaded.seating.seats_of(person) and not game.has_master)
    ):
        raise NotFound
    written = posts_in(game)
    writers = Counter(written.exclude(author=person).values_list("author__name", flat=True))
    return Losses(
        people=sorted(_people(loaded) - {person}, key=lambda one: one.name),
        posts=written.count(),
        writers=sorted(writers.items()),
        sheets=applications.unapproved_in(game).count(),
        pictures=game.pictures.count(),
        refusal=_refusal(game, person),
    )


def delete(game_id: str, person: Person, typed_title: str) -> None:
    """Delete a game on a person's request. Once others have written in it, he must type its title."""
    with holding(game_id) as game:
        lost = losses(game, person)
        if lost.refusal:
            raise Denied("not_yours", lost.refusal)
        if lost.needs_the_title and letters(typed_title) != letters(game.title):
            raise Denied("title", _("Others have written in this game. To delete it, type its title."))
        destroy(game, person)


def destroy(game: Game, by: Person) -> None:
    """Delete a game that is held, and tell everyone who had a part in it."""
    loaded, gone = LoadedGame(game), Outcome.Kind.GAME_DELETED
    concerned = _people(loaded)
    for one in concerned:
        outcomes.record(game.pk, [one], gone, game, own_words=_words_of(loaded, one))
    outcomes.close_sheets(loaded, Application.objects.filter(party__scene__game=game), gone)
    outcomes.close_requests(game.applicants.all(), gone)
    if offer := handover.pending(game):
        handover.close(offer, gone)
    DeletionHooks.of(game.kind).game_deleting(loaded)
    game.outcomes.update(kind=gone)
    path = reverse("game", args=[game.pk])
    notify(concerned - {by}, told.GAME_DELETED, None, new_code(), path, title=game.title)
    quotas.measure_again({game.master, *concerned})
    game.delete()


def _refusal(game: Game, person: Person) -> str:
    """Return why this person may not delete the game, or an empty text if he may."""
    if game.has_master:
        return "" if person.pk == game.master_id else _("A co-master cannot delete the game.")
    moves = Entry.objects.filter(scene__game=game, move__isnull=False, author__is_gone=False)
    if moves.exclude(author=person).exists():
        return _("Your opponent has made a move, so the duel is his too. You can end it by yielding.")
    return ""


def _people(loaded: LoadedGame) -> set[Person]:
    game = loaded.game
    asking = game.applicants.exclude(status=Applicant.Status.DECLINED).select_related("person")
    found = {
        *loaded.permissions.masters,
        *(seat.player for seat in loaded.seating.seats if seat.player),
        *(one.player for one in applications.unapproved_in(game)),
        *(one.person for one in asking),
    }
    return {one for one in found if not one.is_gone}


def _words_of(loaded: LoadedGame, person: Person) -> str:
    """Return his biographies, answers and posts in the game, which he keeps after it is deleted."""
    biographies = map(Reader(person, lambda: loaded).biography, loaded.seating.seats_of(person))
    questions = list(loaded.game.questions.all())
    sheets = (own_data.by_title(one.row.answers, questions) for one in loaded.characters.of_player(person))
    answers = (f"{title}: {answer}" for sheet in sheets for title, answer in sheet.items())
    written = Prose.objects.filter(game__in=with_fights(loaded.game.pk), author=person)
    posts = written.values_list("text", flat=True)
    return "\n\n".join(filter(None, (*biographies, *answers, *posts)))


def letters(title: str) -> str:
    """Return a title's letters and digits alone, since it may have a long dash, which a phone hides."""
    return "".join(filter(str.isalnum, names.key_of(title))) or title.strip()
