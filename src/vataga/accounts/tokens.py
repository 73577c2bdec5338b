"""Tokens for the API. Only their hashes are kept."""

import hashlib
import secrets

from django.db import transaction

from vataga.accounts.models import Person
from vataga.prepared import Select

_HOLDERS = Select(lambda digest: Person.objects.filter(tokens__digest=digest))


def issue(person: Person) -> str:
    """The new token replaces any earlier one."""
    secret = secrets.token_hex(32)
    with transaction.atomic():
        person.tokens.all().delete()
        person.tokens.create(digest=digest_of(secret))
    return secret


def revoke(person: Person) -> None:
    person.tokens.all().delete()


def holder(secret: str) -> Person | None:
    return next(iter(_HOLDERS(digest_of(secret))), None)


def digest_of(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
