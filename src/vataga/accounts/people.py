"""Making and finding accounts."""

from collections.abc import Mapping
from contextlib import suppress

from django.contrib.auth.hashers import make_password
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from vataga.accounts import names
from vataga.accounts.models import Person, new_code

GUESTS_KEPT = 200


def has_owner() -> bool:
    return Person.objects.filter(is_owner=True).exists()


def setup_key() -> str:
    """Proves that a visitor from elsewhere has seen the console of the site's computer."""
    return salted_hmac("vataga.setup", "", algorithm="sha256").hexdigest()[:24]


def named(name: str) -> Person | None:
    return Person.objects.filter(key=names.key_of(name), is_guest=False).first()


def require_free(name: str) -> str:
    name = names.tidy(name)
    if named(name):
        raise _taken(name)
    return name


def register(name: str, password: str, *, guest: Person | None = None, may_own: bool = True) -> Person:
    """The first account is the owner's. A guest who registers keeps his demo games."""
    name = require_free(name)
    person = Person(pk=guest.pk, joined_at=guest.joined_at) if guest else Person()
    person.name, person.key, person.password = name, names.key_of(name), _hashed(password)
    # The constraints decide, since someone else may be quicker to the site or to the name.
    for is_owner in (True, False) if may_own and not has_owner() else (False,):
        person.is_owner = is_owner
        with suppress(IntegrityError), transaction.atomic():
            person.save()
            return person
    raise _taken(name)


def admit_guest() -> Person:
    """Anyone may become a guest, so only the latest are kept."""
    guests = Person.objects.filter(is_guest=True).order_by("-pk").values_list("pk", flat=True)
    Person.objects.filter(pk__in=list(guests[GUESTS_KEPT - 1 :])).delete()
    return Person.objects.create(name=_("Guest"), key=new_code(), is_guest=True, password=make_password(None))


def name_only(name: str, *, is_gone: bool = False) -> Person:
    """Stands for someone in a game's history. Nobody can sign in as it, and it takes up no name."""
    return Person.objects.create(name=name, key=new_code(), is_gone=is_gone, password=make_password(None))


def reset_password(person: Person, password: str) -> None:
    person.password = _hashed(password)
    person.save(update_fields=["password"])


def key_tried(request: HttpRequest, credentials: Mapping[str, str] | None) -> str:
    """Failed logins are counted by this, or each letter case would get its own tries."""
    return names.key_of((credentials or request.POST).get("username") or "")[:255]


def _hashed(password: str) -> str:
    if not password:
        raise ValidationError(_("A password cannot be empty."))
    return make_password(password)


def _taken(name: str) -> ValidationError:
    return ValidationError(_("The name “%(name)s” is taken. Choose another.") % {"name": name})
