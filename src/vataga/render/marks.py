"""The short marks that stand for fighters on a map."""

import re
from collections.abc import Iterable
from itertools import count


def marks(names: Iterable[str]) -> dict[str, str]:
    """Two characters for most names: «Волк 3» is «В3», «Вера» is «Ве». Twins are numbered."""
    chosen: dict[str, str] = {}
    used: set[str] = set()
    for name in names:
        letters = [sign for sign in name if sign.isalnum()] or ["@"]
        number = re.search(r"(?<=\D)\d{1,2}$", name)
        mark = letters[0].upper() + (number[0] if number else "".join(letters[1:2]))
        numbered = (f"{mark}{twin}" if twin > 1 else mark for twin in count(1))
        chosen[name] = next(free for free in numbered if free not in used)
        used.add(chosen[name])
    return chosen
