"""A person's name: in any alphabet, and the same in any letter case."""

import unicodedata

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

LONGEST = 60


def tidy(name: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(name.split()))
    if not name or len(name) > LONGEST:
        raise ValidationError(_("A name is from 1 to %(limit)s characters long.") % {"limit": LONGEST})
    if not name.isprintable():
        raise ValidationError(_("A name cannot have invisible characters in it."))
    return name


def key_of(name: str) -> str:
    """SQLite's own case-blind match ignores Cyrillic. Phones and people swap ё and е freely."""
    folded = unicodedata.normalize("NFKC", " ".join(name.split())).casefold()
    return "".join(sign if sign.isprintable() else "?" for sign in folded).replace("ё", "е")
