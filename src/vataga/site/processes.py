"""The web server in several processes, for many games. Not on Windows."""

import socket
from threading import Event
from wsgiref.types import WSGIApplication

from django.db import connection
from gunicorn.app.base import BaseApplication

from vataga.site import server, worker


class _Gunicorn(BaseApplication):  # type: ignore[misc]
    def __init__(self, **options: object) -> None:
        self._options = options
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._options.items():
            if name in self.cfg.settings:  # An older gunicorn has no control socket.
                self.cfg.set(name, value)

    def load(self) -> WSGIApplication:
        return server.application()


def serve(listening: socket.socket, processes: int, *, with_worker: bool) -> None:
    connection.close()  # Or the processes would share it.
    _Gunicorn(
        bind=f"fd://{listening.detach()}",
        workers=processes,
        worker_class="gthread",
        threads=server.THREADS,
        worker_connections=server.connection_limit(),
        keepalive=server.IDLE_SECONDS,
        limit_request_line=8190,
        preload_app=True,
        control_socket_disable=True,
        loglevel="warning",
        post_worker_init=lambda _: with_worker and worker.start(Event()),
    ).run()
