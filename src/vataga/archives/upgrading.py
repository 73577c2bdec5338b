"""An archive of an earlier release, brought up to date by the same migrations as a database."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from django.db import connections, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.utils import ConnectionHandler

from vataga.archives import files, rows
from vataga.archives.files import Archive, Content
from vataga.notation.unreadable import Unreadable
from vataga.words.language import Phrase

_SCRATCH = "archive"


def latest() -> dict[str, str]:
    return {app: name for app, name in MigrationLoader(None).graph.leaf_nodes() if app in rows.APPS}


@contextmanager
def opened(file: IO[bytes], content: Content, most_bytes: int | None = None) -> Iterator[Archive]:
    with files.watching_for_damage():
        archive = Archive(file, content)
        if most_bytes and archive.unpacked_bytes > most_bytes:
            raise Unreadable(Phrase("the file is larger than the limit, {limit} MB", limit=most_bytes >> 20))
        if archive.manifest.migrations == latest():
            yield archive
            return
        with TemporaryDirectory(prefix="vataga-") as folder, (Path(folder) / "new.zip").open("w+b") as new:
            with scratch_database(Path(folder) / "old.sqlite3") as database:
                _upgrade(archive, database, new)
            yield Archive(new, content)


@contextmanager
def scratch_database(path: Path) -> Iterator[str]:
    sqlite = {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": path,
        "OPTIONS": {"init_command": "PRAGMA synchronous=OFF"},
    }
    with closing(ConnectionHandler({"default": {}, _SCRATCH: sqlite})[_SCRATCH]) as connection:
        connections[_SCRATCH] = connection  # For this thread alone.
        try:
            yield _SCRATCH
        finally:
            del connections[_SCRATCH]


def _upgrade(archive: Archive, database: str, new: IO[bytes]) -> None:
    manifest = archive.manifest
    MigrationExecutor(connections[database]).migrate(list(manifest.migrations.items()))
    with transaction.atomic(database):
        for table, kind in rows.kinds(rows.apps_at(manifest.migrations)).items():
            rows.insert(kind, archive.rows(table) if table in manifest.rows else (), database)
    MigrationExecutor(connections[database]).migrate(list(latest().items()))
    kinds = rows.kinds(rows.apps_at(latest()))
    tables = {table: rows.read(kind._base_manager.using(database)) for table, kind in kinds.items()}
    files.write(new, manifest.format, latest(), tables, manifest.made_at)
