"""A world's masters. Its owner invites and removes them."""

from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from vataga.accounts import rights
from vataga.accounts.models import INVITATION_LIFE, Person
from vataga.games import quotas
from vataga.games.models import World, WorldInvitation
from vataga.notifications.notices import of_worlds as told
from vataga.web.exceptions import Denied, NotFound
from vataga.worlds import access, hall
from vataga.worlds.hall import holding_world
from vataga.worlds.news import take_back_offer, tell

MOST_MASTERS = 50  # With those who are invited.


def invite(world_id: str, owner: Person) -> WorldInvitation:
    """Make a link that makes one person a master."""
    rights.require_unrestricted(owner)
    with holding_world(world_id) as world:
        require_owner(world, owner)
        world.invitations.filter(made_at__lte=timezone.now() - INVITATION_LIFE).delete()
        if 1 + world.co_masters.count() + world.invitations.count() >= MOST_MASTERS:
            text = _("A world may have %(limit)s masters, with those who are invited.")
            raise Denied("over_the_limit", text % {"limit": MOST_MASTERS})
        return world.invitations.create()


def withdraw(world_id: str, owner: Person, code: str) -> None:
    with holding_world(world_id) as world:
        require_owner(world, owner)
        world.invitations.filter(code=code).delete()


def find_invitation(code: str) -> WorldInvitation:
    """Return an invitation that still works."""
    found = WorldInvitation.objects.select_related("world__owner").filter(code=code).first()
    if found is None or found.has_expired or not found.world.owner.may_host:
        raise NotFound
    return found


def accept(code: str, person: Person) -> World:
    """Make a person a master. The link is used up, unless he was one already."""
    with holding_world(find_invitation(code).world_id) as world:
        invitation = find_invitation(code)
        if not access.is_master(world, person):
            rights.require_may_master(person)
            tell(access.masters(world), told.MASTER_JOINED, world, name=person.name)
            world.co_masters.add(person)
            invitation.delete()
        return world


def remove(world_id: str, by: Person, master_id: int) -> None:
    """Take a master off a world, at its owner's word or his own. His games stay in it, and stay his."""
    with holding_world(world_id) as world:
        if by.pk != master_id:
            require_owner(world, by)
        master = co_master(world, master_id)
        others = set(access.masters(world)) - {by}
        world.co_masters.remove(master)
        if world.offered_to_id == master.pk:
            take_back_offer(world)
        master.offered_worlds.filter(pk=world.pk).update(offered_to=None)
        hall.follow(world)
        tell(others, told.MASTER_LEFT, world, reverse("home"), name=master.name)


def pass_to(world: World, heir: Person) -> None:
    """Give a held world another owner, asking nobody. The old one's links and offer stop working."""
    quotas.measure_again([world.owner, heir])
    world.co_masters.add(world.owner)
    world.co_masters.remove(heir)
    world.invitations.all().delete()
    world.owner, world.owned_since, world.offered_to = heir, timezone.now(), None
    world.save(update_fields=["owner", "owned_since", "offered_to"])
    hall.follow(world)


def heir_of(world: World) -> Person | None:
    """Return who gets a world if its owner's account is deleted: its longest-serving other master."""
    links = World.co_masters.through.objects.filter(world=world).select_related("person").order_by("pk")
    others: list[Person] = [link.person for link in links]
    return next((one for one in others if one.may_host), next(iter(others), None))


def require_owner(world: World, person: Person) -> None:
    if person.pk != world.owner_id:
        raise Denied("not_yours", _("Only the world's owner may do that."))


def co_master(world: World, pk: int) -> Person:
    """Return one of a world's masters other than its owner, or refuse."""
    found = world.co_masters.filter(pk=pk).first()
    if found is None:
        raise Denied("stale", _("That person is not among the world's other masters."))
    return found
