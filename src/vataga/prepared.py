"""Statements that are built once, for what every move and every poll does.

The ORM takes ten times as long to build a query as the database takes to answer it, and a move makes twenty.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field, Model, QuerySet
from django.db.models.base import ModelState
from django.db.models.expressions import RawSQL

M = TypeVar("M", bound=Model)


@dataclass(frozen=True)
class _Slot:
    number: int


class _Columns:
    """Those of one model in a row of results."""

    def __init__(self, model: type[Model], path: str, but: Sequence[str] = ()) -> None:
        fields = [field for field in model._meta.fields if field.name not in but]
        self.model, self.names = model, [field.attname for field in fields]
        self.lookups = [f"{path}__{name}" if path else name for name in self.names]
        connection = connections[DEFAULT_DB_ALIAS]
        self._converters = [
            (field.attname, convert, column)
            for field in fields
            for column in [field.get_col(model._meta.db_table)]
            for convert in (*connection.ops.get_db_converters(column), *column.get_db_converters(connection))
        ]

    def instance(self, values: Sequence[object], connection: object) -> Model | None:
        if values[0] is None:
            return None
        found = self.model.__new__(self.model)  # As pickle makes one.
        own = found.__dict__
        own.update(zip(self.names, values, strict=True))
        for name, convert, column in self._converters:
            own[name] = convert(own[name], column, connection)
        found._state = state = ModelState()
        state.adding, state.db = False, DEFAULT_DB_ALIAS
        return found


class Select(Generic[M]):
    """`Select(lambda game: Thread.objects.filter(game=game))(game.pk)`. Its arguments are ids or strings.

    `related` is as for `select_related`, each path after the one that it extends; `but` is as for `defer`.
    """

    def __init__(self, query: Callable[..., QuerySet[M]], *related: str, but: Sequence[str] = ()) -> None:
        self._query, self._related, self._but = query, related, but
        self._built = cache(self._build)

    def _build(self, count: int) -> tuple[str, Sequence[Any], dict[str, _Columns]]:
        slots = (RawSQL("%s", [_Slot(number)]) for number in range(count))
        query = self._query(*slots)
        parts = {"": _Columns(query.model, "", self._but)}
        for path in self._related:
            owner, _, name = path.rpartition("__")
            model: Any = parts[owner].model._meta.get_field(name).related_model
            parts[path] = _Columns(model, path)
        lookups = (lookup for part in parts.values() for lookup in part.lookups)
        return *query.values_list(*lookups).query.sql_with_params(), parts

    def __call__(self, *values: int | str) -> list[M]:
        statement, given, parts = self._built(len(values))
        connection = connections[DEFAULT_DB_ALIAS]
        with connection.cursor() as cursor:
            cursor.execute(
                statement, [values[one.number] if isinstance(one, _Slot) else one for one in given]
            )
            rows = cursor.fetchall()
        found = []
        for row in rows:
            made: dict[str, Any] = {}
            start = 0
            for path, part in parts.items():
                made[path] = part.instance(row[start : (start := start + len(part.names))], connection)
                owner, _, name = path.rpartition("__")
                if path and made[owner]:
                    made[owner]._state.fields_cache[name] = made[path]
            found.append(made[""])
        return found


def insert(row: M) -> M:
    """As `save` of a new row whose id the database gives. No signal is sent."""
    connection, (statement, fields) = connections[DEFAULT_DB_ALIAS], _insertion(type(row))
    values = [field.get_db_prep_save(field.pre_save(row, True), connection) for field in fields]
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":  # An old one has no RETURNING.
            cursor.execute(statement, values)
            row.pk = cursor.lastrowid
        else:
            cursor.execute(f"{statement} RETURNING id", values)
            (row.pk,) = cursor.fetchone()
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS
    return row


def update(row: Model, *names: str) -> None:
    """As `save(update_fields=names)`. With no names, it is every field."""
    connection, (statement, fields) = connections[DEFAULT_DB_ALIAS], _updating(type(row), names)
    values = [field.get_db_prep_save(getattr(row, field.attname), connection) for field in fields]
    with connection.cursor() as cursor:
        cursor.execute(statement, [*values, row.pk])


@cache
def _insertion(model: type[Model]) -> tuple[str, list["Field[Any, Any]"]]:
    fields = [field for field in model._meta.fields if not field.primary_key]
    columns, slots = ", ".join(f'"{field.column}"' for field in fields), ", ".join(["%s"] * len(fields))
    return f'INSERT INTO "{model._meta.db_table}" ({columns}) VALUES ({slots})', fields


@cache
def _updating(model: type[Model], names: tuple[str, ...]) -> tuple[str, list["Field[Any, Any]"]]:
    by_name = {field.name: field for field in model._meta.fields if not field.primary_key}
    fields = [by_name[name] for name in names or by_name]
    changes = ", ".join(f'"{field.column}" = %s' for field in fields)
    return f'UPDATE "{model._meta.db_table}" SET {changes} WHERE id = %s', fields
