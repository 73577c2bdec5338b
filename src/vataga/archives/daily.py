"""The daily backup, into the folder that the owner has chosen."""

import hashlib
import os
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path
from typing import Literal

from django.conf import settings
from django.db.models import Q
from django.utils import timezone

from vataga.accounts import people
from vataga.archives import backups
from vataga.archives.models import Site, site
from vataga.tables.locking import writing
from vataga.words.system import cause_of

EVERY = timedelta(days=1)
AFTER_A_FAULT = timedelta(hours=1)
LATEST_KEPT, MONTHS_KEPT = 7, 12
_BETWEEN_LOOKS = timedelta(minutes=5)
_CLOUDS = ("OneDrive", "YandexDisk", "Yandex.Disk", "Dropbox", "Google Drive", "Cloud Mail.Ru", "iCloudDrive")

_looked_at: datetime | None = None


def chosen_folder() -> Path | None:
    given = settings.VATAGA_BACKUPS or site().backup_folder
    return Path(given) if given else None


def wants_attention() -> Literal["failed", "unchosen"] | None:
    return "failed" if site().backup_fault else None if chosen_folder() else "unchosen"


def likely_folders() -> list[Path]:
    home = Path(os.path.expanduser("~"))  # noqa: PTH111  Path's own raises where there is no home.
    return [home / name / "Vataga" for name in _CLOUDS if os.path.isdir(home / name)]  # noqa: PTH112


def choose(folder: Path) -> None:
    """It is tried at once, and kept only if it takes a backup."""
    _save_in(folder)
    _note(backup_folder=str(folder), backup_fault="", **_made(timezone.now()))


def back_up(now: datetime) -> None:
    """The worker's job. Of any number of workers, one makes it."""
    global _looked_at
    if _looked_at is None or abs(now - _looked_at) > _BETWEEN_LOOKS:
        _looked_at = now
        if_due(now)


def if_due(now: datetime) -> None:
    due = Site.objects.filter(Q(backup_due_at=None) | Q(backup_due_at__lte=now))
    if not (due.exists() and people.has_owner()):
        return
    with writing():
        is_mine = due.update(backup_due_at=now + AFTER_A_FAULT)
    if is_mine:
        make(now)


def make(now: datetime) -> str:
    """Gives the fault, if any. While the folder is away, as a USB stick may be, the data folder serves."""
    try:
        _save_in(chosen_folder() or backups.own_folder())
    except OSError as error:
        with suppress(OSError):
            _save_in(backups.own_folder(), once_a_day=True)
        _note(backup_fault=(fault := cause_of(error)))
        return fault
    _note(backup_fault="", **_made(now))
    return ""


def _made(now: datetime) -> dict[str, datetime]:
    return {"backed_up_at": now, "backup_due_at": now + EVERY}


def _note(**facts: object) -> None:
    with writing():
        Site.objects.filter(pk=site().pk).update(**facts)


def _save_in(folder: Path, *, once_a_day: bool = False) -> None:
    # Another site's backups may lie here too, such as those of a lost laptop.
    mark = f"daily-{hashlib.sha256(site().signing_key.encode()).hexdigest()[:6]}"
    folder.mkdir(exist_ok=True)  # Not its parents: they may be a disk that is unplugged.
    name = backups.name(mark)
    if not (once_a_day and any(folder.glob(f"{_day(name)}-*-{mark}.zip"))):
        backups.save(folder / name)
        _thin(sorted(folder.glob(f"vataga-????-??-??-??????-{mark}.zip")))


def _day(name: str) -> str:
    return name[: len("vataga-YYYY-MM-DD")]


def _thin(saved: list[Path]) -> None:
    last_of_days = list({_day(path.name): path for path in saved}.values())
    last_of_months = list({_day(path.name)[:-3]: path for path in saved}.values())
    for path in set(saved) - {*last_of_days[-LATEST_KEPT:], *last_of_months[-MONTHS_KEPT:]}:
        path.unlink(missing_ok=True)
