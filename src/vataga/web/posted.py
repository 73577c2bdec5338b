"""Plain values out of a request."""

from collections.abc import Mapping
from typing import IO, Any

from django.http import HttpRequest

LARGEST_UPLOAD = 20 * 1024 * 1024


def number_in(fields: Mapping[str, Any], name: str) -> int | None:
    value = fields.get(name, "")
    return int(value) if value.isascii() and value.isdigit() and len(value) < 10 else None


def file_in(request: HttpRequest, name: str) -> bytes | None:
    """Return an uploaded file, cut one byte past the largest limit so that its reader can refuse it."""
    file = request.FILES.get(name)
    return file.open().read(LARGEST_UPLOAD + 1) if file else None


def picture_in(request: HttpRequest, name: str) -> IO[bytes] | None:
    """Return an uploaded picture unread, for `games.uploads` to convert."""
    file = request.FILES.get(name)
    return file.file if file else None


def picked_sheet(request: HttpRequest) -> str | None:
    """Return the ready-made sheet that was just chosen, by its button or in the page's address."""
    return request.POST.get("pick") if request.POST else request.GET.get("sheet")
