"""Saving the whole site, and putting it back. Both are safe while it runs."""

from pathlib import Path
from typing import IO

from django.apps import apps
from django.conf import settings
from django.core.management.color import no_style
from django.db import connection
from django.utils import timezone

from vataga.accounts.models import Person
from vataga.archives import files, rows, upgrading
from vataga.archives.files import Manifest
from vataga.channels import outbox
from vataga.channels.models import MAIL, TELEGRAM
from vataga.tables.dice import secrets
from vataga.tables.locking import writing
from vataga.tables.models import Game, Notice, Secret


def own_folder() -> Path:
    return Path(settings.VATAGA_DATA) / "backups"


def name(occasion: str = "") -> str:
    return "-".join(filter(None, ["vataga", f"{timezone.now():%Y-%m-%d-%H%M%S}", occasion])) + ".zip"


def write(file: IO[bytes], database: str = "default") -> Manifest:
    """By the models that the database has now, which before a migration are not this release's."""
    with rows.snapshot(database):
        migrations = rows.applied(database)
        kinds = rows.kinds(apps if migrations == upgrading.latest() else rows.apps_at(migrations))
        tables = {table: rows.read(kind._base_manager.using(database)) for table, kind in kinds.items()}
        return files.write(file, "vataga-backup", migrations, tables)


def hand_out(file: IO[bytes]) -> None:
    """For a download, after which the secrets in the file must foretell nothing."""
    write(file)
    for game in list(Game.objects.values_list("pk", flat=True)):
        secrets.spend(game)


def save(path: Path) -> None:
    with files.saving(path) as file:
        write(file)


def save_beside_the_games(occasion: str) -> Path:
    own_folder().mkdir(exist_ok=True)
    save(path := own_folder() / name(occasion))
    return path


def restore(file: IO[bytes]) -> tuple[Manifest, Path | None]:
    """All of it or nothing. Also gives where the site as it stood was saved, if it had any people."""
    kinds = rows.kinds(apps)
    with upgrading.opened(file, "vataga-backup") as archive, writing(), connection.cursor() as cursor:
        tables = [connection.ops.quote_name(table) for table in (Game._meta.db_table, *kinds)]
        if connection.vendor == "postgresql":  # Games first, as every move takes its locks.
            cursor.execute(f"LOCK TABLE {', '.join(tables)} IN EXCLUSIVE MODE")
        before = save_beside_the_games("before-restore") if Person.objects.exists() else None
        for table in tables[1:]:
            cursor.execute(f"DELETE FROM {table}")
        for table, kind in kinds.items():
            rows.insert(kind, archive.rows(table))
        connection.check_constraints(list(kinds))
        for statement in connection.ops.sequence_reset_sql(no_style(), list(kinds.values())):
            cursor.execute(statement)
        # Their coming rolls may have been seen since the backup, and its letters sent.
        secrets.renew(Secret.objects.all(), "restore")
        Notice.objects.filter(is_routed=False).update(is_routed=True)
        for channel in (MAIL, TELEGRAM):
            outbox.drop_all(channel)
    return archive.manifest, before
