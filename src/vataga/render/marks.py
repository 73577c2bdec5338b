"""The short marks that stand for fighters on a map."""

import re
from collections import Counter
from collections.abc import Iterable


def marks(names: Iterable[str]) -> dict[str, str]:
    """Two characters for most names: «Волк 3» is «В3», «Вера» is «Ве». Twins are numbered."""
    chosen: dict[str, str] = {}
    used: Counter[str] = Counter()
    for name in names:
        letters = [sign for sign in name if sign.isalnum()] or ["?"]
        number = re.search(r"(?<=\D)\d{1,2}$", name)
        mark = letters[0].upper() + (number[0] if number else "".join(letters[1:2]))
        used[mark] += 1
        chosen[name] = mark if used[mark] == 1 else f"{mark}{used[mark]}"
    return chosen
