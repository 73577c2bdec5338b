"""Puts on the desk those of a topic's fetched posts that are new or edited."""

import hashlib
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from django.db.models import Q
from django.utils.translation import gettext as _

from vataga.desk import clippings, nicknames, turns
from vataga.desk.decisions import waiting_in
from vataga.forums.topics import Fetched, Reading, left_on_the_forum, number_of
from vataga.games import quotas
from vataga.games.loading import LoadedGame
from vataga.games.models import Clipping, ForumTopic
from vataga.readers.errors import ParseError
from vataga.readers.thread import ForumPost

MOST_AT_FIRST = 30
BEFORE_THE_GAME = timedelta(days=30)  # No post that is older than the game by this much is for it.
_OLD = "-"  # In place of the hash of a post that stays on the forum.
_ANY_ZONE = timedelta(hours=14)  # A page may show a guest its times in any zone.


@dataclass
class Arrived:
    pasted: clippings.Pasted = field(default_factory=clippings.Pasted)
    old: int = 0  # Left on the forum, by the first fetch.
    stopped_by: str = ""  # Why some of them could not be taken yet.


def watched(loaded: LoadedGame, topic: ForumTopic) -> set[int]:
    """Return the ids of the posts whose edits matter: those that wait, and those entered in the open turn."""
    if topic.fetched_at is None:
        return set()
    matters = Q(status=Clipping.Status.WAITING)
    if began := turns.Turn(loaded, topic.scene.index, []).began_at:
        matters |= Q(status__in=turns.TOLD, written_at__gte=began)
    found = Clipping.objects.filter(matters, scene__game=loaded.game, is_for_rolls=topic.is_for_rolls)
    seen = _seen(topic)  # A post of this topic may have gone to another group's desk.
    return {
        number_of(post_id)
        for post_id, scene in found.values_list("post_id", "scene")
        if scene == topic.scene_id or _hash(post_id) in seen
    } - {0}


def take(loaded: LoadedGame, topic: ForumTopic, reading: Reading) -> Arrived:
    """Add the posts to a held game, and change `topic.seen` and `topic.since` to match."""
    scene, is_first = topic.scene.index, topic.fetched_at is None
    seen = _seen(topic)
    if is_first:
        topic.since = _beginning(loaded, scene, [one.post for one in reading.posts])
        seen = {_key(one.post): _OLD for one in reading.posts[:-MOST_AT_FIRST]}
    arrived, now_seen = Arrived(), {}
    arrived.pasted.notes += reading.notes
    ids = [one.post.post_id for one in reading.posts if one.post.post_id]
    on_a_desk = set(
        Clipping.objects.filter(scene__game=loaded.game, post_id__in=ids).values_list("post_id", flat=True)
    )
    fresh = []
    for one in reading.posts:
        key = _key(one.post)
        is_old = seen.get(key) == _OLD or _is_before(one.post, topic.since, loaded)
        if is_old and one.post.post_id not in on_a_desk:
            now_seen[key] = _OLD
            arrived.old += is_first
        elif key in seen and seen[key] == _hash(one.post.text):
            now_seen[key] = seen[key]
        else:
            now_seen |= {key: seen[key]} if key in seen else {}
            fresh.append(one)
    if fresh:
        nicknames.learn_accounts(loaded, [one.post for one in reading.posts])
        now_seen |= _add(loaded, topic, fresh, {key for key, was in seen.items() if was != _OLD}, arrived)
    topic.seen = "\n".join(f"{key} {digest}" for key, digest in now_seen.items())
    return arrived


def _add(
    loaded: LoadedGame, topic: ForumTopic, fresh: list[Fetched], known: set[str], arrived: Arrived
) -> dict[str, str]:
    """Add posts in order while there is room, and return the hashes of those that were dealt with."""
    master, authors, taken, size = loaded.game.master, nicknames.Authors(loaded), {}, 0
    for one in fresh:
        post, wanted = one.post, size + len(one.post.text.encode())
        scenes = {topic.scene.index, *arrived.pasted.new}
        if any(waiting_in(loaded.scenes[at]).count() >= clippings.MOST_WAITING for at in scenes):
            arrived.stopped_by = _("The desk is full. Confirm the posts on it, and the rest will be fetched.")
            break
        if not quotas.has_room(master, wanted):
            arrived.stopped_by = _(
                "The master's space on this site is used up. Ask the site's owner for more."
            )
            break
        arrived.pasted.notes += one.notes
        try:
            clippings.add_fetched(
                loaded, topic, post, authors, arrived.pasted, has_changed=_key(post) in known
            )
        except ParseError as error:
            arrived.pasted.notes.append(left_on_the_forum(post, turns.told_time(post), error.cause))
        taken[_key(post)], size = _hash(post.text), wanted
    quotas.charge(master, size)
    return taken


def _beginning(loaded: LoadedGame, scene: int, posts: list[ForumPost]) -> datetime:
    """Return the time of the earliest post that may be for the turn that is open."""
    earliest = loaded.game.made_at - BEFORE_THE_GAME
    turn = turns.Turn(loaded, scene, [])
    if turn.opened_at:
        return turn.opened_at
    times = [time for post in posts if (time := turns.time_of(post, loaded))]
    return max(earliest, turn.began_at or earliest, max(times, default=earliest) - turns.FIRST_TURN)


def _is_before(post: ForumPost, since: datetime | None, loaded: LoadedGame) -> bool:
    written = turns.time_of(post, loaded)
    leeway = timedelta(minutes=1) if post.posted_at else _ANY_ZONE
    return bool(since and written and written + leeway < since)


def _seen(topic: ForumTopic) -> dict[str, str]:
    return dict(line.partition(" ")[::2] for line in topic.seen.splitlines())


def _key(post: ForumPost) -> str:
    return _hash(post.post_id or f"{post.author} {post.number} {post.text}")


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]
