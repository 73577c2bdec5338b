"""Which rows make up a game, and packing them to be carried to another site."""

from functools import cache
from typing import IO

from django.apps import apps
from django.db.models import ForeignKey, Model

from vataga.accounts.models import Person
from vataga.archives import files, rows, upgrading
from vataga.archives.rows import Kind
from vataga.tables.denied import NotFound
from vataga.tables.dice import secrets
from vataga.tables.models import Backdrop, Claim, Game, Handover

_LEFT_BEHIND = (Claim, Handover)  # Offers to accounts of this site.


@cache
def carried() -> dict[Kind, str]:
    """Each kind of row that cannot be without a game, with the way from it to its game."""
    ways: dict[Kind, str] = {Game: ""}
    waiting = [kind for kind in rows.kinds(apps).values() if kind not in _LEFT_BEHIND]
    while found := {
        kind: f"{field.name}__{ways[field.related_model]}"
        for kind in waiting
        for field in references(kind)
        if kind not in ways and not field.null and field.related_model in ways
    }:
        ways |= found
    return {kind: f"{way}pk" for kind, way in ways.items()} | {Backdrop: "games"}


def references(kind: Kind) -> list["ForeignKey[Model, Model]"]:
    return [field for field in kind._meta.fields if isinstance(field, ForeignKey)]


def write(file: IO[bytes], game_id: str) -> None:
    """It holds all that the master may know. Of people it holds only the names."""
    with rows.snapshot():
        found = {kind: kind._base_manager.filter(**{way: game_id}) for kind, way in carried().items()}
        if not found[Game].exists():
            raise NotFound
        people = {
            pk
            for kind, some in found.items()
            for field in references(kind)
            if field.related_model is Person
            for pk in some.order_by().values_list(field.attname, flat=True).distinct()
        }
        tables = {kind._meta.db_table: rows.read(some) for kind, some in found.items()}
        tables[Person._meta.db_table] = map(_bare, rows.read(Person.objects.filter(pk__in=people - {None})))
        files.write(file, "vataga-game", upgrading.latest(), tables)
    secrets.spend(game_id)


def _bare(person: rows.Row) -> rows.Row:
    blank = {name: field.get_default() for name, field in rows.columns(Person).items()}
    kept = {name: person[name] for name in ("id", "name", "joined_at", "is_gone")}
    return blank | kept | {"key": str(person["id"])}
