"""Names of characters: unique in a game, whatever their letter case."""

from collections.abc import Iterable

from vataga.rules.refusal import Refusal, Why


def require_unique(new: Iterable[str], taken: Iterable[str] = ()) -> None:
    seen = {name.casefold() for name in taken}
    for name in new:
        if name.casefold() in seen:
            raise Refusal(Why.NAME_TAKEN, name=name)
        seen.add(name.casefold())
