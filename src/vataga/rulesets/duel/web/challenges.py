"""One player challenges another. Their duel has no master until they agree on an arbiter."""

from collections.abc import Iterable
from typing import Any

from django.db.models import Q, QuerySet
from django.urls import reverse
from django.utils.translation import gettext as _

from vataga.accounts import rights
from vataga.accounts.models import Person
from vataga.characters import seats
from vataga.deadlines.clocks import MASTERLESS_DEADLINE
from vataga.engine import names
from vataga.gamefile import limits
from vataga.gamefile.deadline import WrittenDeadline, read_deadline
from vataga.gamefile.fields import Name, Text
from vataga.gamefile.games import read_game
from vataga.gamefile.source import from_data
from vataga.games import formats, quotas, uploads
from vataga.games.loading import LoadedGame
from vataga.games.models import Challenge, Game, Outcome, Seat
from vataga.notifications.notices.sender import notify
from vataga.readers.errors import refused_at
from vataga.recruitment import outcomes
from vataga.rulesets.duel.files.applications import DuelApplication
from vataga.rulesets.duel.rules.state import MODES
from vataga.rulesets.duel.web import arbiters, notices
from vataga.scenes import threads
from vataga.scenes.new_game import open_game
from vataga.scenes.posts import compose as prose
from vataga.transactions import writing
from vataga.web.exceptions import Denied, NotFound

UNANSWERED = 20  # From one person.
USUAL_DEADLINE = "3d"  # For a challenge that names none.


class Terms(DuelApplication):
    """What a challenger sends: his sheet, and the terms of the duel."""

    opponent: Name
    arbiter: Name | None = None
    text: Text = ""
    deadline: WrittenDeadline = None

    @property
    def seconds(self) -> int:
        return read_deadline(self.deadline or "none") or MASTERLESS_DEADLINE


class Answer(DuelApplication):
    """What his opponent sends back to accept."""

    agrees_to_arbiter: bool = False


def send(person: Person, written: dict[str, Any], portrait: uploads.Source | None) -> str:
    """Send a challenge, and return its code."""
    rights.require_unrestricted(person)
    quotas.require_room(person)
    terms = Terms.read(written | {"deadline": written.get("deadline") or USUAL_DEADLINE})
    webp = uploads.portrait(portrait) if portrait else None
    with refused_at("opponent"):
        opponent = arbiters.outsider(terms.opponent, person)
    with refused_at("arbiter"):
        arbiter = arbiters.eligible(terms.arbiter, person, opponent) if terms.arbiter else None
    with writing():
        if Challenge.objects.filter(challenger=person).count() >= UNANSWERED:
            raise Denied("over_the_limit", _("You have too many challenges out. Withdraw one first."))
        sheet = formats.pack(terms.model_dump())
        made = Challenge(challenger=person, opponent=opponent, arbiter=arbiter, terms=sheet, portrait=webp)
        made.save()
        path = reverse("challenge", args=[made.code])
        notify([opponent], notices.CHALLENGED, None, made.code, path, name=person.name)
        return made.code


def of(person: Person) -> QuerySet[Challenge]:
    """Return a person's challenges. A declined one stays with its challenger until he has seen that."""
    his = Challenge.objects.filter(Q(challenger=person) | Q(opponent=person, is_declined=False))
    return his.select_related("challenger", "opponent", "arbiter").order_by("pk")


def find(code: str, person: Person) -> tuple[Challenge, Terms]:
    challenge = of(person).filter(code=code).first()
    if challenge is None:
        raise NotFound
    return challenge, Terms.read(formats.unpack("application", challenge.terms))


def drop(code: str, person: Person) -> None:
    """Withdraw a challenge as its challenger, or decline it as his opponent."""
    with writing():
        challenge, path = _held(code, person)[0], reverse("challenge", args=[code])
        if challenge.challenger == person:
            if not challenge.is_declined:
                notify([challenge.opponent], notices.CHALLENGE_WITHDRAWN, None, code, path, name=person.name)
            _close([challenge], Outcome.Kind.CHALLENGE_WITHDRAWN)
        else:
            Challenge.objects.filter(pk=challenge.pk).update(is_declined=True)
            outcomes.record(code, [person], Outcome.Kind.CHALLENGE_DECLINED, None)
            notify([challenge.challenger], notices.CHALLENGE_DECLINED, None, code, path, name=person.name)


def accept(
    code: str, person: Person, written: dict[str, Any], portrait: uploads.Source | None, language: str
) -> Game:
    """Accept a challenge, and return the duel that it opens, with both players seated."""
    answer, webp = Answer.read(written), uploads.portrait(portrait) if portrait else None
    with writing():
        challenge, terms = _held(code, person)
        if challenge.opponent != person:
            raise NotFound
        if not (challenge.challenger.may_host and quotas.has_room(challenge.challenger)):
            raise Denied("restricted", _("The challenger cannot start a game now, so the duel cannot begin."))
        if webp:
            quotas.require_room(person, len(webp))
        with refused_at("name"):
            names.require_distinct([answer.name], [terms.name])
        title = f"{terms.name} — {answer.name}"[: limits.TITLE]
        file = {
            "kind": "duel",
            "title": title,
            "deadline": terms.deadline,
            "fighters": {one.name: one.sheet() for one in (terms, answer)},
        }
        game = open_game(challenge.challenger, read_game(from_data(file)), language)
        game.has_master = False
        game.save(update_fields=["has_master"])
        loaded = LoadedGame(game)
        first, second = (seated.seat for seated in loaded.seating.characters())
        for seat, player, one, face in (
            (first, challenge.challenger, terms, challenge.portrait),
            (second, person, answer, webp),
        ):
            seats.sit(loaded, player, seat)
            seats.introduce(loaded, seat, one.biography, face)
        if terms.text.strip():
            talk = loaded.talk
            threads.append(talk, prose.write(loaded, challenge.challenger, terms.text))
        first.arbiter = challenge.arbiter
        second.arbiter = challenge.arbiter if answer.agrees_to_arbiter else None
        Seat.objects.bulk_update([first, second], ["arbiter"])
        arbiters.ask_if_agreed(loaded)
        news = [notices.CHALLENGE_ACCEPTED]
        if MODES.index(answer.wants) > MODES.index(terms.wants):
            news.append(notices.STRICTER_WISHED)
        if first.arbiter != second.arbiter:
            news.append(notices.ARBITER_NOT_AGREED)
        for kind in news:
            notify(
                [challenge.challenger], kind, game, code, reverse("game", args=[game.pk]), name=person.name
            )
        _close([challenge], Outcome.Kind.CHALLENGE_ACCEPTED, game)
        return game


def close_all_of(person: Person) -> None:
    """Close the challenges of an account that is being deleted, and tell those who wait on them."""
    for challenge in Challenge.objects.filter(Q(challenger=person) | Q(opponent=person)):
        if not challenge.is_declined:
            other = {challenge.challenger, challenge.opponent} - {person}
            path = reverse("challenge", args=[challenge.code])
            notify(other, notices.CHALLENGE_LAPSED, None, challenge.code, path)
        _close([challenge], Outcome.Kind.ACCOUNT_DELETED)
    Challenge.objects.filter(arbiter=person).update(arbiter=None)


def _close(challenges: Iterable[Challenge], kind: Outcome.Kind, game: Game | None = None) -> None:
    """Delete these challenges. One that was declined stays known as declined."""
    for one in challenges:
        terms = formats.unpack("application", one.terms)
        written = "\n\n".join(filter(None, (terms.get("text"), terms.get("biography"))))
        ending = Outcome.Kind.CHALLENGE_DECLINED if one.is_declined else kind
        outcomes.record(one.code, [one.challenger], ending, game, own_words="" if game else written)
        outcomes.record(one.code, [one.opponent], ending, game)
        one.delete()


def _held(code: str, person: Person) -> tuple[Challenge, Terms]:
    """Lock the challenge, so that of two answers only the first finds it."""
    Challenge.objects.select_for_update().filter(code=code).first()
    return find(code, person)
