import os

import pytest
from django.utils import translation

from tests import postgres
from tests.server import PASSWORD
from vataga.accounts import people


@pytest.fixture(autouse=True)
def _store(db):
    """Every test here has an empty database, and Russian is in force outside a request."""
    with translation.override("ru"):
        yield


@pytest.fixture
def person(_store):
    """`person("Вера")` is the account of that name, made when it is first asked for."""
    return lambda name: people.named(name) or people.register(name, PASSWORD)


@pytest.fixture
def master(person):
    return person("Мастер")


@pytest.fixture
def stranger(master, person):
    return person("Прохожий")


@pytest.fixture
def database():
    """For a site in a process of its own. On PostgreSQL, an empty database beside the tests' own."""
    if url := os.environ.get("VATAGA_TEST_DATABASE_URL"):
        with postgres.database_beside(url) as empty:
            yield empty
    else:
        yield ""
