"""For the commands that work on the site's data."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from vataga.cli.console import LANGUAGE, fail, loading, say

if TYPE_CHECKING:
    from vataga.accounts.models import Person


def prepare() -> None:
    with loading():
        from vataga.site import startup

        try:
            startup.prepare()
        except startup.CannotStart as error:
            fail(error.cause.said(say))


@contextmanager
def site() -> Iterator[None]:
    prepare()
    from django.core.exceptions import ValidationError
    from django.db import OperationalError
    from django.utils import translation

    with translation.override(LANGUAGE):
        try:
            yield
        except ValidationError as error:
            fail(" ".join(error.messages))
        except OperationalError as error:
            fail(say("The database has failed, and nothing was changed: {cause}", cause=error))


def person(name: str) -> "Person":
    from vataga.accounts import people

    return people.named(name) or fail(say("There is no account named “{name}”.", name=name))
