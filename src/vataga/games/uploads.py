"""Checks an uploaded picture and has it converted to WebP, by `render/uploads.py` in a process of its own.

That keeps the decoders' memory, and their crashes on a hostile file, away from the site.
"""

import logging
import os
import shutil
import subprocess
import sys
from io import BytesIO
from tempfile import TemporaryFile
from threading import Lock, Semaphore
from typing import IO

from django.conf import settings
from django.utils.translation import gettext as _
from PIL import Image

from vataga.accounts.models import Person
from vataga.render import uploads
from vataga.web.exceptions import Denied
from vataga.web.posted import LARGEST_UPLOAD

SECONDS = 60
AT_ONCE = 4  # One is converted and the rest wait. Each holds a thread, so the server must have more.

Source = bytes | IO[bytes]  # An upload stays a file, so that it takes no memory while it waits its turn.

_places, _converting = Semaphore(AT_ONCE), Lock()
_log = logging.getLogger(__name__)


class Busy(Denied):
    """Nothing is wrong with the picture, but too many others are waiting."""


def require_account(person: Person) -> None:
    """Refuse a guest. Call it before the costly decoding, since anyone may be a guest."""
    if person.is_guest:
        raise Denied("guest", _("Pictures need an account."))


def picture(raw: Source) -> bytes:
    return _converted(raw, "picture")


def portrait(raw: Source) -> bytes:
    return _converted(raw, "portrait")


def backdrop(raw: Source) -> bytes:
    return _converted(raw, "backdrop")


def cover(raw: Source) -> bytes:
    return _converted(raw, "cover")


def is_converted(webp: bytes) -> bool:
    """Tell by its header whether a picture from another site is one that an upload could have made."""
    try:
        with Image.open(BytesIO(webp), formats=["WEBP"]) as image:
            return max(image.size) <= uploads.LONGEST_SIDE
    except (OSError, Image.DecompressionBombError):
        return False


def _converted(raw: Source, kind: str) -> bytes:
    source = BytesIO(raw) if isinstance(raw, bytes) else raw
    if source.seek(0, os.SEEK_END) > LARGEST_UPLOAD:
        raise _refusal(f"large {uploads.MEGAPIXELS}")
    if not _places.acquire(blocking=False):
        raise Busy("busy", _("The site is busy with other pictures. Send this one again in a minute."))
    try:
        with _converting, TemporaryFile(dir=settings.VATAGA_DATA) as file:
            source.seek(0)
            shutil.copyfileobj(source, file)
            file.seek(0)
            command = [sys.executable, "-P", uploads.__file__, kind]
            done = subprocess.run(command, stdin=file, capture_output=True, timeout=SECONDS)
    except subprocess.TimeoutExpired:
        raise _refusal("complex") from None
    finally:
        _places.release()
    if done.returncode == uploads.REFUSED:
        raise _refusal(done.stdout.decode())
    if done.returncode:
        last_line = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        _log.error("Converting a picture ended with status %s: %s", done.returncode, last_line)
        raise _refusal("complex")
    return done.stdout


def _refusal(reason: str) -> Denied:
    match reason.split():
        case ["large", megapixels]:
            message = _(
                "The picture is too large. The limits for such a file are %(megabytes)s MB and "
                "%(megapixels)s megapixels."
            ) % {"megabytes": LARGEST_UPLOAD >> 20, "megapixels": megapixels}
        case ["long"]:
            message = _(
                "The animation is too long. The limits are %(frames)s frames and %(megapixels)s megapixels "
                "in all of them."
            ) % {"frames": uploads.MOST_FRAMES, "megapixels": uploads.MEGAPIXELS_IN_ALL_FRAMES}
        case ["complex"]:
            message = _("The picture takes too much memory or time to read. Save it smaller, or as JPEG.")
        case _:
            message = _("This is not a picture in JPEG, PNG, HEIC, AVIF, WebP or GIF, or it is damaged.")
    return Denied("bad_picture", message)
