"""The web server."""

import errno
import signal
import socket
import sys
from copy import copy
from dataclasses import dataclass
from threading import Event
from typing import Any

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.db import connection
from django.urls import reverse
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.server import create_server

from vataga.accounts import people
from vataga.site import store, worker
from vataga.site.startup import CannotStart
from vataga.web import addresses, limits
from vataga.words.language import Phrase


class _Parser(HTTPRequestParser):
    def parse_header(self, header_plus: bytes) -> None:
        """waitress saves a body before the site sees it, so each address gets only the room it needs."""
        super().parse_header(header_plus)
        if (largest := limits.largest_request(getattr(self, "path", ""))) != self.adj.max_request_body_size:
            self.adj = copy(self.adj)
            self.adj.max_request_body_size = largest


class _Channel(HTTPChannel):
    parser_class = _Parser


@dataclass(frozen=True)
class Site:
    url: str
    shared_urls: list[str]
    store: str
    _server: Any

    def run(self) -> None:
        signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # waitress then lets running requests finish.
        worker.start(Event())
        self._server.run()


def listen(port: int) -> Site:
    host = settings.VATAGA_HOST
    # Only a proxy on this computer is believed about the visitor's address.
    proxy: dict[str, Any] = {
        "trusted_proxy": "127.0.0.1",
        "trusted_proxy_headers": "x-forwarded-for x-forwarded-proto",
    }
    # Nothing believes these headers, but the first visit must see that it came through a proxy.
    no_proxy = {"clear_untrusted_proxy_headers": False}
    try:
        server: Any = create_server(
            get_wsgi_application(),
            host=_address_of(host),
            port=port,
            threads=4,
            # With waitress's defaults the 99th open page hangs everyone.
            connection_limit=_connection_limit(),
            channel_timeout=5,
            cleanup_interval=2,
            asyncore_use_poll=True,
            max_request_body_size=limits.REQUEST_BYTES,
            # The proxy does HTTPS, whether or not it says so.
            url_scheme="https" if settings.SECURE_SSL_REDIRECT else "http",
            ident="Vataga",
            **(proxy if settings.VATAGA_PUBLIC_URL else no_proxy),
        )
    except (OSError, ValueError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            cause = Phrase(
                "Port {port} is busy. Vataga may be running already; if not, choose another with --port.",
                port=port,
            )
        else:
            cause = Phrase("Cannot listen on {host}, port {port}: {cause}", host=host, port=port, cause=error)
        raise CannotStart(cause) from None
    server.channel_class = _Channel
    port = int(server.effective_port)
    url = settings.VATAGA_PUBLIC_URL or addresses.own(host, port)
    if not people.has_owner() and not addresses.is_loopback_url(url):
        url += f"{reverse('setup')}?key={people.setup_key()}"
    database = connection.settings_dict
    place = (
        store.folder() if connection.vendor == "sqlite" else f"{connection.display_name}, {database['NAME']}"
    )
    return Site(url, addresses.shared(port), str(place), server)


def _address_of(host: str) -> str:
    """One address, IPv4 if there is any: with port 0, each of several would get a port of its own."""
    found = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)
    return str(min(found, key=lambda one: one[0] != socket.AF_INET)[4][0])


def _connection_limit() -> int:
    if sys.platform == "win32":
        return 400  # Its select() crashes past 512.
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 4096 if hard == resource.RLIM_INFINITY else min(hard, 4096)
    if soft != resource.RLIM_INFINITY and soft < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    return min(2000, wanted // 2)
