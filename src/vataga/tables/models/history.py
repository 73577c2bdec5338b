"""Tables, their moves and their dice."""

import secrets

from django.db import models
from django.utils import timezone

from vataga.accounts.models import Person
from vataga.tables.models.games import Game, Revision, Row


def new_secret() -> str:
    return secrets.token_hex(32)


class Table(Row):
    """One history: a group's campaign, a stand-alone battle or a duel."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="tables")
    place = models.PositiveSmallIntegerField()
    head = models.ForeignKey("Entry", models.SET_NULL, null=True, related_name="+")
    unattended = models.JSONField(default=list)  # The sides on which the master's fighters play themselves.

    class Meta(Row.Meta):
        ordering = ["place"]
        constraints = [models.UniqueConstraint(fields=["game", "place"], name="one_table_in_a_place")]


class Entry(Row):
    """A table's opening, a move or an undoing, with the state after it. Only `undone_by` is ever changed."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="entries")
    revision = models.ForeignKey(Revision, models.CASCADE, related_name="+")
    author = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="+")
    move = models.BinaryField(null=True)  # As it was written, less its prose.
    state = models.BinaryField()
    may_be_taken_back = models.BooleanField(default=False)
    is_undoing = models.BooleanField(default=False)
    is_revising = models.BooleanField(default=False)  # Like an undoing, it is no move that can be undone.
    twin = models.ForeignKey(
        "self", models.SET_NULL, null=True, related_name="+"
    )  # The same move at a rival's table.
    undone_by = models.ForeignKey("self", models.CASCADE, null=True, related_name="undone")
    battle = models.CharField(max_length=24, blank=True)  # With `round`: the part of a battle that it is in.
    round = models.PositiveIntegerField(default=0)
    made_at = models.DateTimeField(auto_now_add=True)

    class Meta(Row.Meta):
        indexes = [models.Index(fields=["table", "battle", "round"]), models.Index(fields=["table", "id"])]


class Receipt(Row):
    """Makes a repeated request apply once."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="receipts")
    person = models.ForeignKey(Person, models.CASCADE, related_name="+")
    key = models.CharField(max_length=64)  # A hash, as is `request`.
    request = models.CharField(max_length=64)
    entry = models.ForeignKey(Entry, models.CASCADE, null=True, related_name="+")  # None for talk.

    class Meta(Row.Meta):
        constraints = [models.UniqueConstraint(fields=["game", "person", "key"], name="a_key_applies_once")]


class Secret(Row):
    """What a table's dice are derived from. Its hash is public from the start."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="secrets")
    key = models.CharField(max_length=64, default=new_secret)
    rolled = models.PositiveIntegerField(default=0)
    is_masters = models.BooleanField(default=False)  # For his secret rolls.
    rival = models.ForeignKey(Table, models.CASCADE, null=True, related_name="+")  # Who may check it too.
    ended = models.CharField(max_length=8, blank=True)  # Why another took over.
    is_revealed = models.BooleanField(default=False)
    made_at = models.DateTimeField(default=timezone.now)

    class Meta(Row.Meta):
        constraints = [
            models.UniqueConstraint(
                fields=["table", "is_masters"], condition=models.Q(ended=""), name="one_secret_in_use"
            )
        ]
        indexes = [models.Index(fields=["table"], condition=models.Q(is_revealed=False), name="unrevealed")]


class Roll(Row):
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="rolls")
    secret = models.ForeignKey(
        Secret, models.CASCADE, null=True, related_name="rolls"
    )  # None if typed in or repeated.
    number = models.PositiveIntegerField(null=True)
    die = models.CharField(max_length=8)
    purpose = models.CharField(max_length=16)
    who = models.TextField()
    value = models.PositiveIntegerField()
    is_typed = models.BooleanField(default=False)
    repeats = models.ForeignKey(
        "self", models.CASCADE, null=True, related_name="+"
    )  # For a move played again.

    class Meta(Row.Meta):
        constraints = [models.UniqueConstraint(fields=["secret", "number"], name="a_roll_is_used_once")]
