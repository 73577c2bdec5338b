"""Finding the site that is already running on this data folder."""

import http.client
from contextlib import closing, suppress
from pathlib import Path
from urllib.parse import urlsplit

from filelock import FileLock, Timeout


class Running:
    """The system frees the lock of a site that was killed, so an address left behind misleads nobody."""

    def __init__(self, folder: Path) -> None:
        self._lock, self._note = FileLock(folder / "serving.lock"), folder / "serving.txt"

    def already(self) -> str | None:
        """Its address. It waits for one that is still starting."""
        for _ in range(60):
            if self._take():
                break
            with suppress(OSError, ValueError, http.client.HTTPException):
                own, public = self._note.read_text(encoding="utf-8").split()
                with closing(http.client.HTTPConnection(urlsplit(own).netloc, timeout=5)) as site:
                    site.request("GET", "/health/")
                    site.getresponse()
                    return public
        return None

    def note(self, own: str, public: str) -> None:
        with suppress(OSError):
            if self._take(0):
                self._note.write_text(f"{own} {public}", encoding="utf-8")

    def _take(self, seconds: float = 0.3) -> bool:
        with suppress(Timeout):
            self._lock.acquire(seconds)
        return self._lock.is_locked
