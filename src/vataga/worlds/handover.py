"""A world's owner hands it over to another of its masters, who agrees to take it."""

from django.db.models import QuerySet
from django.urls import reverse
from django.utils.translation import gettext as _

from vataga.accounts import rights
from vataga.accounts.models import Person
from vataga.games import quotas
from vataga.games.models import World
from vataga.notifications.notices import of_worlds as told
from vataga.web.exceptions import Denied
from vataga.worlds import access, masters
from vataga.worlds.hall import holding_world
from vataga.worlds.news import take_back_offer, tell


def offer(world_id: str, owner: Person, heir_id: int) -> None:
    """Offer the world to one of its other masters, in place of any earlier offer."""
    with holding_world(world_id) as world:
        masters.require_owner(world, owner)
        rights.require_may_master(heir := masters.co_master(world, heir_id))
        if world.offered_to_id != heir.pk:
            take_back_offer(world)
            _store(world, heir)
            tell([heir], told.WORLD_OFFERED, world, _page(world), name=owner.name)


def recall(world_id: str, owner: Person) -> None:
    with holding_world(world_id) as world:
        masters.require_owner(world, owner)
        take_back_offer(world)
        _store(world, None)


def offered_to(person: Person) -> QuerySet[World]:
    return World.objects.filter(offered_to=person).select_related("owner").order_by("made_at", "pk")


def accept(world_id: str, heir: Person) -> None:
    """Make him the owner. The old one stays as a master."""
    with holding_world(world_id) as world:
        if world.owner_id == heir.pk:  # He has accepted on another page, or has inherited it since.
            raise Denied("stale", _("The world is already yours."))
        _require_offered(world, heir)
        rights.require_may_master(heir)
        masters.pass_to(world, heir)
        if not quotas.has_room(heir):  # He is measured with the world, and the refusal takes it back.
            text = _("%(name)s has too little space for this world. The site's owner can give more.")
            raise Denied("over_quota", text % {"name": heir.name})
        tell(set(access.masters(world)) - {heir}, told.OWNER_CHANGED, world, name=heir.name)


def decline(world_id: str, heir: Person) -> None:
    with holding_world(world_id) as world:
        _require_offered(world, heir)
        _store(world, None)
        tell([world.owner], told.WORLD_DECLINED, world, _page(world), name=heir.name)


def _require_offered(world: World, person: Person) -> None:
    if world.offered_to_id != person.pk:
        raise Denied("stale", _("The world is not offered to you now."))


def _store(world: World, heir: Person | None) -> None:
    world.offered_to = heir
    world.save(update_fields=["offered_to"])


def _page(world: World) -> str:
    return reverse("world_masters", args=[world.pk])
