"""Deleting a world. Its games go on, in no world, each with its own copy of the library."""

from django.urls import reverse
from django.utils.translation import gettext as _

from vataga.accounts.models import Person
from vataga.deletion.games import letters
from vataga.games import quotas
from vataga.games.models import Game, World
from vataga.games.worlds import hall_id, members
from vataga.notifications.notices import of_worlds as told
from vataga.web.exceptions import Denied
from vataga.worlds import access, games, masters
from vataga.worlds.hall import holding_world
from vataga.worlds.news import tell


def delete(world_id: str, owner: Person, typed_title: str) -> None:
    with holding_world(world_id) as world:
        masters.require_owner(world, owner)
        require_title(world, typed_title)
        destroy(world, owner)


def require_title(world: World, typed: str) -> None:
    if letters(typed) != letters(world.title):
        raise Denied("title", _("To delete the world, type its title."))


def destroy(world: World, by: Person) -> None:
    """Delete a world that is held, with its library, pages and talk, and tell its people."""
    people = set(members(world.pk))
    tell(people - {by}, told.WORLD_DELETED, world, reverse("home"))
    quotas.measure_again(people)
    for game in access.all_games(world):
        games.hide_whole(game)
    Game.objects.filter(pk=hall_id(world.pk)).delete()
    world.backdrops.filter(games=None).delete()
    world.delete()


def give_up_all(owner: Person) -> None:
    """Pass each of a person's worlds to another of its masters, and delete those that have none."""
    owner.offered_worlds.update(offered_to=None)
    for world_id in list(owner.worlds.values_list("pk", flat=True)):
        with holding_world(world_id) as world:
            if heir := masters.heir_of(world):
                masters.pass_to(world, heir)
                world.co_masters.remove(owner)
                tell(access.masters(world), told.OWNER_CHANGED, world, name=heir.name)
            else:
                destroy(world, owner)


def fates(owner: Person) -> list[tuple[World, Person | None]]:
    """Return a person's worlds, each with who would get it if his account were deleted."""
    return [(world, masters.heir_of(world)) for world in owner.worlds.order_by("made_at")]
