"""Making a notice, in the transaction of what it tells of."""

import hashlib
from collections.abc import Iterable

from vataga.accounts.models import Person
from vataga.tables import threads
from vataga.tables.models import Game, Notice, Post
from vataga.tables.notices.kinds import Kind

_LEAD_IN = 2  # Posts shown above the one that is linked to.


def notify(
    people: Iterable[Person], kind: Kind, game: Game | None, occasion: str, path: str, **facts: str
) -> None:
    """Each of them is told of one occasion once. `facts` must be what they may know."""
    _store(people, kind, game.pk if game else None, occasion, path=path, facts=facts)


def notify_of_post(people: Iterable[Person], kind: Kind, post: Post, occasion: str) -> None:
    """The notice copies nothing from the post, so it is gone once its reader may not read that."""
    thread = post.thread
    place = threads.place_of(thread.name)
    page = f"/games/{thread.game_id}/{f'talk/{thread.name}' if place is None else place}/"
    path = f"{page}?from={max(1, post.number - _LEAD_IN)}#post-{post.number}"
    _store(people, kind, thread.game_id, occasion, path=path, post=post)


def _store(people: Iterable[Person], kind: Kind, game_id: str | None, occasion: str, **told: object) -> None:
    key = hashlib.sha256(f"{game_id}:{kind.name}:{occasion}".encode(errors="replace")).hexdigest()
    notices = [
        Notice(person=person, key=key, game_id=game_id, kind=kind.name, **told)
        for person in people
        if not person.is_guest
    ]
    if notices:
        Notice.objects.bulk_create(notices, ignore_conflicts=True)
