"""The web server, in one process."""

import gc
import signal
import socket
import sys
from collections.abc import Iterable
from copy import copy
from importlib import import_module
from threading import Event
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.server import create_server

from vataga.site import worker
from vataga.web import limits

THREADS = 4
IDLE_SECONDS = 5


class _Parser(HTTPRequestParser):
    def parse_header(self, header_plus: bytes) -> None:
        """waitress saves a body before the site sees it, so each address gets only the room it needs."""
        super().parse_header(header_plus)
        if (largest := limits.largest_request(getattr(self, "path", ""))) != self.adj.max_request_body_size:
            self.adj = copy(self.adj)
            self.adj.max_request_body_size = largest


class _Channel(HTTPChannel):
    parser_class = _Parser


def serve(listening: socket.socket, *, with_worker: bool) -> None:
    server: Any = create_server(
        application(),
        sockets=[listening],
        threads=THREADS,
        # With waitress's defaults the 99th open page hangs everyone.
        connection_limit=connection_limit(),
        channel_timeout=IDLE_SECONDS,
        cleanup_interval=2,
        asyncore_use_poll=True,
        max_request_body_size=limits.REQUEST_BYTES,
        ident="Vataga",
        clear_untrusted_proxy_headers=False,
    )
    server.channel_class = _Channel
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # waitress then lets running requests finish.
    if with_worker:
        worker.start(Event())
    server.run()


def application() -> WSGIApplication:
    site = get_wsgi_application()
    import_module(settings.ROOT_URLCONF)
    gc.freeze()  # The collector need not look through all that was imported, again and again.
    if not settings.VATAGA_PUBLIC_URL:
        return (
            site  # Nothing believes a proxy's headers, but the first visit must see that it came through one.
        )

    def behind_a_proxy(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if environ["REMOTE_ADDR"] == settings.VATAGA_PROXY:
            visitor = environ.get("HTTP_X_FORWARDED_FOR", "").rpartition(",")[2].strip()
            environ["REMOTE_ADDR"] = visitor or environ["REMOTE_ADDR"]
        # The proxy does HTTPS, whether or not it says so.
        environ["wsgi.url_scheme"] = "https" if settings.SECURE_SSL_REDIRECT else "http"
        return site(environ, start_response)

    return behind_a_proxy


def connection_limit() -> int:
    if sys.platform == "win32":
        return 400  # Its select() crashes past 512.
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 4096 if hard == resource.RLIM_INFINITY else min(hard, 4096)
    if soft != resource.RLIM_INFINITY and soft < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    return min(2000, wanted // 2)
