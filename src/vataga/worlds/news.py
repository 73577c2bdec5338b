"""Telling people what has happened to a world."""

from collections.abc import Iterable

from django.urls import reverse

from vataga.accounts.models import Person, new_code
from vataga.games.models import Notice, World
from vataga.notifications.notices import of_worlds as told
from vataga.notifications.notices.kinds import Kind
from vataga.notifications.notices.sender import notify


def tell(people: Iterable[Person], kind: Kind, world: World, path: str = "", **facts: str) -> None:
    """Send a notice, which leads to the world's front page unless `path` says otherwise."""
    notify(
        people, kind, None, new_code(), path or reverse("world", args=[world.pk]), title=world.title, **facts
    )


def take_back_offer(world: World) -> None:
    """Delete the notice of the world's standing offer, which would lead to a page with nothing to accept."""
    path = reverse("world_masters", args=[world.pk])
    Notice.objects.filter(person=world.offered_to_id, kind=told.WORLD_OFFERED.name, path=path).delete()
