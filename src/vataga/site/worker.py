"""What the site does unasked. `serve` runs it beside the pages, and `vataga worker` on its own."""

import logging
from collections.abc import Callable
from datetime import datetime
from threading import Event, Thread

from django.db import close_old_connections, connection
from django.utils import timezone

from vataga.archives import daily
from vataga.channels import jobs as channels
from vataga.tables.time.ticking import tick

Job = Callable[[datetime], object]

# Each has a thread, so that a slow one holds up no other.
JOBS: tuple[Job, ...] = (
    tick,
    channels.send_mail,
    channels.send_telegrams,
    channels.hear_telegram,
    channels.tidy,
    daily.back_up,
)
REST = 1.0  # Seconds between two runs of a job.
REST_AFTER_A_FAULT = 5.0

_log = logging.getLogger(__name__)


def start(stop: Event) -> list[Thread]:
    threads = [Thread(target=_keep_doing, args=[job, stop], daemon=True) for job in JOBS]
    for thread in threads:
        thread.start()
    return threads


def _keep_doing(job: Job, stop: Event) -> None:
    rest = 0.0
    while not stop.wait(rest):
        rest = REST
        try:
            close_old_connections()
            job(timezone.now())
        except Exception:
            _log.exception("%s failed, and will be tried again", job.__name__)
            rest = REST_AFTER_A_FAULT
    connection.close()
