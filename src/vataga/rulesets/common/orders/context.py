"""What an order's writer knows. Only that can be named, so a guess at a hidden enemy tells nothing (B19)."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from vataga.engine.step import Offer
from vataga.readers.orders.names import Names
from vataga.readers.orders.reader import Aliases
from vataga.rulesets.common.messages import terms
from vataga.rulesets.common.rules.config import BOLT, HEAL, GameConfig
from vataga.words.language import LANGUAGES, words_in
from vataga.words.terms import Terms

View = TypeVar("View", covariant=True)

_SPELLS = {
    BOLT: ("магический удар", "магическая стрела", "магическая атака", "магия", "magic", "magic bolt"),
    HEAL: ("исцеление",),
}


@dataclass(frozen=True)
class OrderContext(Generic[View]):
    view: View
    config: GameConfig
    who: str | None
    offers: Callable[[], Iterable[Offer]]
    aliases: Aliases = ()

    @property
    def writer(self) -> Names:
        return self.characters([self.who] if self.who else [])

    def characters(self, names: Iterable[str], *, may_hide: bool = False) -> Names:
        """Return these characters' names, with the others that they have borne."""
        known = dict.fromkeys(names)
        return Names(known, (one for one in self.aliases if one[0] in known), may_hide=may_hide)

    def spells(self, own: Iterable[str]) -> Names:
        """Return the spells' names. A master's own spell comes before another word for a built-in one."""
        names = list(dict.fromkeys([*own, *self.config.spell_names]))
        taken = {name.casefold() for name in names}
        also = [(name, way) for name, ways in _SPELLS.items() for way in ways if way not in taken]
        return Names(names, [*translations(terms.spell, _SPELLS), *also])


def translations(term: Terms, keys: Iterable[str]) -> list[tuple[str, str]]:
    return [(key, term(words_in(language), key)) for key in keys for language in LANGUAGES]
