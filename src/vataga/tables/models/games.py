"""Games, and the libraries that they are made from."""

import secrets
from typing import cast

from django.db import models

from vataga.accounts.models import Person, new_code
from vataga.rules.game import Kind


def new_game_id() -> str:
    return secrets.token_hex(6)


class Row(models.Model):
    class Meta:
        abstract = True
        ordering = ["pk"]  # PostgreSQL's own order changes as rows are updated.

    def __str__(self) -> str:
        return f"{type(self).__name__} {self.pk}"


class OwnLibrary(Row):
    owner = models.OneToOneField(Person, models.CASCADE, related_name="+")
    content = models.BinaryField()


class Backdrop(Row):
    """The picture under a map's grid. It stays while its owner's library or any game has it."""

    code = models.CharField(max_length=32, unique=True, default=new_code)
    owner = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="backdrops")
    webp = models.BinaryField()


class Game(Row):
    """The unit of locking, and of the API."""

    class Status(models.TextChoices):
        RUNNING = "running"
        PAUSED = "paused"
        ARCHIVED = "archived"

    id = models.CharField(primary_key=True, max_length=16, default=new_game_id)
    kind = models.CharField(max_length=16)
    title = models.TextField()
    language = models.CharField(max_length=8)  # Of the starter set's names in it.
    master = models.ForeignKey(Person, models.CASCADE, related_name="games")
    setup = models.BinaryField()  # The game file that it began from, less its moves.
    co_masters = models.ManyToManyField(Person, related_name="co_mastered")
    backdrops = models.ManyToManyField(Backdrop, related_name="games")
    status = models.CharField(max_length=16, default=Status.RUNNING.value)
    has_master = models.BooleanField(default=True)  # Or `master` only sent its challenge.
    is_open = models.BooleanField(default=False)
    is_over = models.BooleanField(default=False)
    deadline = models.PositiveIntegerField(null=True)  # Seconds for a phase.
    closes_early = models.BooleanField(default=False)
    is_on_forum = models.BooleanField(default=False)
    zone = models.CharField(max_length=64, default="UTC")  # Where its days off begin and end.
    weekdays_off = models.JSONField(default=list)  # Monday is 0.
    holidays = models.JSONField(default=list)  # Pairs of a first and a last date.
    made_at = models.DateTimeField(auto_now_add=True)

    @property
    def rulebook(self) -> Kind:
        return cast(Kind, self.kind)


class Revision(Row):
    """A book and a library: stored once, and referred to by every state played with them."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="revisions")
    book = models.BinaryField()
    library = models.BinaryField(null=True)  # The game's own copy. None for the starter set.


class Picture(Row):
    code = models.CharField(max_length=32, default=new_code)  # Posts name it, so a game's copy keeps it.
    game = models.ForeignKey(Game, models.CASCADE, related_name="pictures")
    uploader = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="+")
    webp = models.BinaryField()

    class Meta(Row.Meta):
        constraints = [models.UniqueConstraint(fields=["game", "code"], name="one_picture_of_a_code")]
