"""The file itself: a zip of a manifest, and of one file of JSON lines for each table of the database."""

import json
import os
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from tempfile import mkstemp
from typing import IO, Literal
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from django.core.exceptions import ValidationError
from django.db import DataError, IntegrityError
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone
from pydantic import AwareDatetime, BaseModel

import vataga
from vataga.archives.rows import APPS, Row
from vataga.notation.unreadable import Unreadable, brief
from vataga.tables import formats
from vataga.words.language import Phrase

Content = Literal["vataga-backup", "vataga-game"]
VERSION = 1
_MANIFEST = "manifest.json"
_LONGEST_ROW = 32 << 20
# What a reader meets in a file that is cut short, spoilt or made up.
_DAMAGE = (
    *(
        BadZipFile,
        zlib.error,
        EOFError,
        NotImplementedError,
        RuntimeError,
        LookupError,
        TypeError,
        ValueError,
    ),
    *(OverflowError, ValidationError, IntegrityError, DataError, formats.Unopenable),
)


class Manifest(BaseModel):
    format: Content
    version: int = VERSION
    vataga: str = vataga.__version__
    stored_format: int = formats.FORMAT
    made_at: AwareDatetime
    migrations: dict[str, str]
    rows: dict[str, int]


def write(
    file: IO[bytes],
    content: Content,
    migrations: dict[str, str],
    tables: Mapping[str, Iterable[Row]],
    made_at: datetime | None = None,
) -> Manifest:
    counts = dict.fromkeys(tables, 0)
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=3) as archive:
        for table, rows in tables.items():
            with archive.open(f"{table}.jsonl", "w", force_zip64=True) as lines:
                for row in rows:
                    lines.write(json.dumps(row, ensure_ascii=False).encode(errors="backslashreplace") + b"\n")
                    counts[table] += 1
        manifest = Manifest(
            format=content, made_at=made_at or timezone.now(), migrations=migrations, rows=counts
        )
        archive.writestr(_MANIFEST, manifest.model_dump_json(indent=1))
    return manifest


@contextmanager
def saving(path: Path) -> Iterator[IO[bytes]]:
    """The file appears only once it is whole and on the disk, and only its owner can read it."""
    handle, name = mkstemp(dir=path.parent, prefix=".vataga-", suffix=".part")
    try:
        with os.fdopen(handle, "wb") as file:
            yield file
            file.flush()
            os.fsync(handle)
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)


@contextmanager
def watching_for_damage() -> Iterator[None]:
    try:
        yield
    except Unreadable:
        raise
    except _DAMAGE as error:
        raise Unreadable(
            Phrase("the file is damaged, so nothing was changed ({cause})", cause=brief(error))
        ) from None


def _folder_in(archive: ZipFile) -> str:
    """One that was unpacked, as Safari does with a download, comes back inside its folder."""
    names = archive.namelist()
    folders = [name.removesuffix(_MANIFEST) for name in names if name.endswith(f"/{_MANIFEST}")]
    return folders[0] if len(folders) == 1 and _MANIFEST not in names else ""


class Archive:
    """Read it while `watching_for_damage`."""

    def __init__(self, file: IO[bytes], content: Content) -> None:
        try:
            self._zip = ZipFile(file)
            self._folder = _folder_in(self._zip)
            with self._zip.open(self._folder + _MANIFEST) as lines:
                found = json.loads(lines.read(_LONGEST_ROW))
        except (BadZipFile, KeyError):
            raise Unreadable(Phrase("this is no archive of Vataga's, or it is cut short")) from None
        known = MigrationLoader(None).graph.nodes
        if (
            found["version"] > VERSION
            or found["stored_format"] > formats.FORMAT
            or any(step not in known for step in dict(found["migrations"]).items())
        ):
            raise Unreadable(Phrase("this was saved by a newer Vataga; update this one to open it"))
        self.manifest = Manifest.model_validate(found)
        if not set(self.manifest.migrations) <= set(APPS):
            raise ValueError(*self.manifest.migrations)
        if self.manifest.format != content:
            raise Unreadable(
                Phrase("this is one game, not a backup of a site; bring it in on the page “A new game”")
                if content == "vataga-backup"
                else Phrase("this is a backup of a whole site, not one game; the owner can restore it")
            )

    @property
    def unpacked_bytes(self) -> int:
        return sum(member.file_size for member in self._zip.infolist())

    def rows(self, table: str) -> Iterator[Row]:
        count = 0
        with self._zip.open(f"{self._folder}{table}.jsonl") as lines:
            while line := lines.readline(_LONGEST_ROW):
                count += 1
                yield json.loads(line)
        if count != self.manifest.rows[table]:
            raise ValueError(table)
