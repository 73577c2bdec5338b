"""Rows as plain values, the same from any database. It works on the models of any release."""

import base64
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime, time, timedelta
from itertools import islice
from typing import Any

from django.apps.registry import Apps
from django.db import connections, transaction
from django.db.migrations.loader import MigrationLoader
from django.db.models import Field, Model, QuerySet
from django.utils.duration import duration_iso_string

APPS = ("accounts", "tables", "channels")
Row = dict[str, Any]
Kind = type[Model]
_AT_ONCE = 200


def kinds(apps: Apps) -> dict[str, Kind]:
    found = apps.get_models(include_auto_created=True)
    return {kind._meta.db_table: kind for kind in found if kind._meta.app_label in APPS}


def columns(kind: Kind) -> dict[str, "Field[Any, Any]"]:
    return {field.attname: field for field in kind._meta.fields}


def applied(database: str = "default") -> dict[str, str]:
    """The last migration of each app. Ours stand in one line, in the order of their names."""
    done = sorted(MigrationLoader(connections[database]).applied_migrations)
    return {app: name for app, name in done if app in APPS}


def apps_at(migrations: dict[str, str]) -> Apps:
    return MigrationLoader(None).project_state(list(migrations.items())).apps


@contextmanager
def snapshot(database: str = "default") -> Iterator[None]:
    """All that is read within is of one moment, and holds up no writer."""
    connection = connections[database]
    if connection.in_atomic_block:
        yield
    elif connection.vendor == "postgresql":
        with transaction.atomic(database), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            yield
    else:
        with connection.cursor() as cursor:
            cursor.execute("BEGIN DEFERRED")  # Django's own would take the write lock.
            try:
                yield
            finally:
                connection.connection.rollback()


def read(found: QuerySet[Any]) -> Iterator[Row]:
    for row in found.order_by("pk").values(*columns(found.model)).iterator(_AT_ONCE):
        yield {name: _plain(value) for name, value in row.items()}


def _plain(value: object) -> object:
    """As each field's `to_python` reads it."""
    if isinstance(value, bytes | memoryview):
        return base64.b64encode(value).decode()
    if isinstance(value, datetime | time):
        return value.isoformat()
    return duration_iso_string(value) if isinstance(value, timedelta) else value


def insert(kind: Kind, rows: Iterable[Row], database: str = "default") -> None:
    """In a transaction, since a row may refer to a later one. `bulk_create` would stamp each with today."""
    connection, fields = connections[database], columns(kind)
    quote = connection.ops.quote_name
    names = ", ".join(quote(str(field.column)) for field in fields.values())
    statement = (
        f"INSERT INTO {quote(kind._meta.db_table)} ({names}) VALUES ({', '.join(['%s'] * len(fields))})"
    )
    values = (
        [field.get_db_prep_save(field.to_python(row[name]), connection) for name, field in fields.items()]
        for row in rows
    )
    with connection.cursor() as cursor:
        while some := list(islice(values, _AT_ONCE)):
            cursor.executemany(statement, some)
