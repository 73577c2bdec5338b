"""Making a world."""

from django.utils.translation import gettext as _

from vataga.accounts import rights
from vataga.accounts.models import Person
from vataga.accounts.names import key_of
from vataga.games import quotas
from vataga.games.models import World
from vataga.transactions import writing
from vataga.web.exceptions import Denied

MOST_OWNED = 50


def create_world(owner: Person, title: str = "") -> World:
    """Make a closed world. With no title, it is named after its owner."""
    rights.require_unrestricted(owner)
    quotas.require_room(owner)
    if owner.worlds.count() >= MOST_OWNED:
        raise Denied("over_the_limit", _("One person may own %(limit)s worlds.") % {"limit": MOST_OWNED})
    return World.objects.create(owner=owner, title=title or usual_title(owner))


def create_another(owner: Person, title: str) -> World:
    """Make a world, unless he owns one of this title: in his list he could not tell the two apart."""
    Person.objects.select_for_update().get(pk=owner.pk)
    if key_of(title) in map(key_of, owner.worlds.values_list("title", flat=True)):
        text = _(
            "You have a world “%(title)s” already. Open it from the first page, or choose another title."
        )
        raise Denied("title_taken", text % {"title": title})
    return create_world(owner, title)


def usual_title(owner: Person) -> str:
    return _("%(name)s's world") % {"name": owner.name}


def first_world(person: Person) -> World | None:
    """Return the world that a person has owned the longest. An address that names no world means this one."""
    return person.worlds.order_by("owned_since", "pk").first()


def need_first_world(person: Person) -> World:
    """Return a person's first world, making it if he has none."""
    with writing():
        Person.objects.select_for_update().get(pk=person.pk)
        return first_world(person) or World.objects.create(owner=person, title=usual_title(person))
