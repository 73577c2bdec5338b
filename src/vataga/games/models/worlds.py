"""Worlds: what several games and their masters share."""

import secrets

from django.db import models
from django.utils import timezone

from vataga.accounts.models import INVITATION_LIFE, Person, new_code
from vataga.games.models.games import Row


def new_world_id() -> str:
    return secrets.token_hex(6)


class World(Row):
    """A home for games, with its masters, its library and its front page."""

    id = models.CharField(primary_key=True, max_length=16, default=new_world_id)
    title = models.TextField()
    description = models.TextField(blank=True)
    owner = models.ForeignKey(Person, models.CASCADE, related_name="worlds")
    owned_since = models.DateTimeField(default=timezone.now)
    co_masters = models.ManyToManyField(Person, related_name="co_mastered_worlds")  # Never the owner.
    # A co-master who is asked to become the owner, and has not answered.
    offered_to = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="offered_worlds")
    is_open = models.BooleanField(default=False)  # To visitors, who need no account.
    made_at = models.DateTimeField(default=timezone.now)

    class Meta(Row.Meta):
        db_table = "tables_world"


class WorldInvitation(Row):
    """A link that makes one person a master of a world."""

    world = models.ForeignKey(World, models.CASCADE, related_name="invitations")
    code = models.CharField(max_length=32, unique=True, default=new_code)
    made_at = models.DateTimeField(default=timezone.now)

    class Meta(Row.Meta):
        db_table = "tables_worldinvitation"

    @property
    def has_expired(self) -> bool:
        return self.made_at + INVITATION_LIFE <= timezone.now()


class WorldLibrary(Row):
    """A world's library. It is apart from the world's row, which every page of it reads."""

    world = models.OneToOneField(World, models.CASCADE, related_name="+")
    content = models.BinaryField()

    class Meta(Row.Meta):
        db_table = "tables_worldlibrary"
