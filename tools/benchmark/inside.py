"""The site inside the benchmark's own process: requests go through all of Django, with no network."""

import atexit
import json
import os
import shutil
import statistics
import tempfile
import time
from collections.abc import Callable, Sequence
from functools import cache
from io import BytesIO
from typing import Any
from uuid import uuid4
from wsgiref.types import WSGIApplication

from tools.benchmark.games import moves_in
from vataga.site import startup


@cache
def site() -> WSGIApplication:
    from django.core.wsgi import get_wsgi_application

    folder = tempfile.mkdtemp(prefix="vataga-benchmark-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    os.environ |= {"VATAGA_DATA": folder, "DATABASE_URL": os.environ.get("VATAGA_TEST_DATABASE_URL", "")}
    startup.prepare()
    return get_wsgi_application()


def request(address: str, headers: dict[str, str], body: object = None) -> bytes:
    raw, (path, _, query) = b"" if body is None else json.dumps(body).encode(), address.partition("?")
    environ = {
        "REQUEST_METHOD": "POST" if raw else "GET",
        "PATH_INFO": path,
        "QUERY_STRING": query,
        "CONTENT_LENGTH": str(len(raw)),
        "CONTENT_TYPE": "application/json",
        "HTTP_HOST": "localhost",
        "SERVER_PORT": "80",
        "REMOTE_ADDR": "127.0.0.1",
        "wsgi.url_scheme": "http",
        "wsgi.input": BytesIO(raw),
    }
    response: Any = site()(environ | headers, lambda *_: lambda _: None)
    content = b"".join(response)
    response.close()
    assert response.status_code < 300, content
    return content


class Master:
    """With a game of his own, in which he plays everyone."""

    def __init__(self, file: dict[str, Any]) -> None:
        site()
        from django.test import Client

        from vataga.accounts import people, tokens

        self.person, browser = people.register(uuid4().hex, "benchmark"), Client()
        browser.force_login(self.person, "django.contrib.auth.backends.ModelBackend")
        self.headers = {
            "HTTP_AUTHORIZATION": f"Bearer {tokens.issue(self.person)}",
            "HTTP_COOKIE": f"vataga_session={browser.cookies['vataga_session'].value}",
        }
        self.game, self._moves = (
            json.loads(request("/api/v1/games", self.headers, file))["id"],
            moves_in(file),
        )

    def move(self) -> None:
        request(f"/api/v1/games/{self.game}/moves", self.headers, next(self._moves))

    def page(self, address: str) -> bytes:
        return request(address.format(game=f"/games/{self.game}"), self.headers)


def medians(actions: Sequence[Callable[[], object]], repeats: int) -> list[float]:
    """In milliseconds. They are taken in turn, so that the machine's own drift falls on all alike."""
    times: list[list[float]] = [[] for _ in actions]
    for _ in range(repeats):
        for action, taken in zip(actions, times, strict=True):
            started = time.perf_counter()
            action()
            taken.append(time.perf_counter() - started)
    return [statistics.median(taken) * 1000 for taken in times]
