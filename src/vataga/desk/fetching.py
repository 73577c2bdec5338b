"""Fetches a followed topic, by the master's button or by the worker.

A fetch claims the topic's row, reads the forum with no transaction open, and stores what came only if the
claim is still its own. So several machines never double a fetch, and an older reading undoes no newer one.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, fields
from datetime import datetime, timedelta

from django.db.models import Q
from django.urls import reverse
from django.utils import timezone, translation

from vataga.accounts import zones
from vataga.accounts.models import Person
from vataga.desk import arrivals, roll_call, turns
from vataga.desk.arrivals import Arrived
from vataga.forums import addresses, sign_ins
from vataga.forums.errors import Away, Closed
from vataga.forums.topics import Bookmark, Reading, TopicReader
from vataga.games.loading import LoadedGame, load_game
from vataga.games.locking import holding
from vataga.games.models import ForumTopic, Game
from vataga.notifications.notices import of_the_desk
from vataga.notifications.notices.sender import notify
from vataga.outbound.errors import FetchError
from vataga.transactions import writing
from vataga.web.exceptions import NotFound
from vataga.web.language import words
from vataga.words.language import DEFAULT_LANGUAGE

SECONDS = 30  # For one fetch.
LEASE = timedelta(minutes=2)
OFTEN, SELDOM, LONGEST_PAUSE = timedelta(minutes=5), timedelta(minutes=30), timedelta(hours=6)
QUIET, IDLE = timedelta(days=7), timedelta(days=30)  # With nothing new, it is fetched seldom, and then not.
FAILURES_TO_TELL = 6  # About five hours of them.
MOST_NOTES = 10


def fetch_due(now: datetime) -> None:
    """Fetch the topic that has been due longest. This is the worker's job."""
    due = ForumTopic.objects.filter(
        _is_free(now), due_at__lte=now, scene__game__status=Game.Status.RUNNING, scene__game__is_over=False
    )
    due = due.filter(scene__game__master__is_restricted=False, scene__game__master__is_blocked=False)
    topic = due.select_related("scene__game__master", "given_by").order_by("due_at").first()
    if topic and claim(topic, now, Q(due_at=topic.due_at)):
        with _as_seen_by(topic.given_by or topic.scene.game.master), suppress(NotFound):
            fetch(topic, tells=True)


def claim(topic: ForumTopic, now: datetime, still: Q | None = None) -> bool:
    """Take a topic for one fetch. Return False if another has it."""
    free = ForumTopic.objects.filter(_is_free(now), still or Q(), pk=topic.pk)
    with writing():
        # If this process dies, the topic comes round again by itself.
        is_taken = bool(free.update(claimed_until=now + LEASE, due_at=now + OFTEN))
        if is_taken:
            topic.refresh_from_db()
    return is_taken


def fetch(topic: ForumTopic, *, tells: bool = False) -> Arrived | None:
    """Read a claimed topic and store the outcome. Return None if it failed. `tells` sends notices."""
    return store(topic, read(topic), tells=tells)


def read(topic: ForumTopic) -> Reading | FetchError:
    """Read the topic, signed in as the master who gave its address if he still is one and may be."""
    loaded = load_game(topic.scene.game_id)
    giver = topic.given_by
    reader = giver if giver and giver.may_host and loaded.permissions.is_master(giver) else None
    bookmark = Bookmark(**{one.name: getattr(topic, one.name) for one in fields(Bookmark)})
    try:
        address = addresses.parse(topic.address)
        forum = sign_ins.forum_for(reader, address, seconds=SECONDS)
        return TopicReader(forum, turns.zone_of(loaded.game), turns.told_time).latest(
            bookmark, arrivals.watched(loaded, topic)
        )
    except FetchError as error:
        if isinstance(error, Closed) and not bookmark.is_found:  # He will sign in where the API answered.
            topic.address = forum.origin + address.url.removeprefix(address.origin)
        return error


def store(topic: ForumTopic, outcome: Reading | FetchError, *, tells: bool = False) -> Arrived | None:
    with holding(topic.scene.game_id) as game:
        stored = ForumTopic.objects.filter(pk=topic.pk, claimed_until=topic.claimed_until).first()
        if stored is None or game.status == Game.Status.ARCHIVED:
            return None
        loaded, arrived = LoadedGame(game), None
        topic.active_at, topic.claimed_until = max(topic.active_at, stored.active_at), None
        if isinstance(outcome, FetchError):
            _failed(loaded, topic, outcome.message(words()), outcome, tells)
        else:
            arrived = arrivals.take(loaded, topic, outcome)
            _succeeded(loaded, topic, outcome, arrived, tells)
        if loaded.now - topic.active_at > IDLE:
            topic.due_at = None
        topic.save()
    return arrived


def _succeeded(
    loaded: LoadedGame, topic: ForumTopic, reading: Reading, arrived: Arrived, tells: bool
) -> None:
    pasted, kept = arrived.pasted, ("last_post_id", "page") if arrived.stopped_by and topic.fetched_at else ()
    for name, value in asdict(reading.bookmark).items():
        if name not in kept:  # What was not taken must be read again.
            setattr(topic, name, value)
    topic.fetched_at = loaded.now
    if pasted.new or pasted.not_players or pasted.notes:
        lines = (" ".join(note.said(words()).split()) for note in pasted.notes[:MOST_NOTES])
        topic.active_at, topic.notes = loaded.now, "\n".join(lines)
    if arrived.stopped_by:
        _failed(loaded, topic, arrived.stopped_by, None, tells)
    else:
        topic.failures, topic.trouble, topic.needs_sign_in = 0, "", False
        topic.due_at = loaded.now + (OFTEN if loaded.now - topic.active_at < QUIET else SELDOM)
    for scene in pasted.new if tells else ():
        roll_call.tell_if_everyone_has_posted(loaded, scene)


def _failed(
    loaded: LoadedGame, topic: ForumTopic, trouble: str, error: FetchError | None, tells: bool
) -> None:
    topic.failures, topic.trouble, topic.needs_sign_in = (
        topic.failures + 1,
        trouble,
        isinstance(error, Closed),
    )
    asked = timedelta(seconds=error.retry_after if isinstance(error, Away) else 0)
    topic.due_at = loaded.now + max(asked, min(OFTEN * 2 ** min(topic.failures, 10), LONGEST_PAUSE))
    # The forum's errors are not told apart, so one refusal may only be a hiccup.
    if tells and topic.failures >= (2 if topic.needs_sign_in else FAILURES_TO_TELL):
        kind = of_the_desk.FORUM_CLOSED if topic.needs_sign_in else of_the_desk.FORUM_FAILING
        page = reverse("desk", args=[loaded.game.pk, topic.scene.index])
        occasion = f"{topic.pk} {topic.active_at.isoformat()}"
        notify(loaded.permissions.masters, kind, loaded.game, occasion, page)


def _is_free(now: datetime) -> Q:
    return Q(claimed_until=None) | Q(claimed_until__lte=now) | Q(claimed_until__gt=now + 2 * LEASE)


@contextmanager
def _as_seen_by(person: Person) -> Iterator[None]:
    with (
        translation.override(person.language or DEFAULT_LANGUAGE),
        timezone.override(zones.named(person.zone)),
    ):
        yield
