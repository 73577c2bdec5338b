"""Where the site keeps its data."""

import os
from pathlib import Path
from typing import Any

import dj_database_url
from platformdirs import user_data_path


def folder() -> Path:
    given = os.environ.get("VATAGA_DATA")
    return Path(given).expanduser().resolve() if given else user_data_path("Vataga", appauthor=False)


def database() -> dict[str, Any]:
    # Connections stay open: opening SQLite anew for each request costs more than the move.
    if url := os.environ.get("DATABASE_URL"):
        return dict(dj_database_url.parse(url, conn_max_age=None, conn_health_checks=True))
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": folder() / "vataga.sqlite3",
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # FULL makes a commit durable. A deferred transaction fails at once when it meets another writer.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            "transaction_mode": "IMMEDIATE",
            "timeout": 60,
        },
    }
