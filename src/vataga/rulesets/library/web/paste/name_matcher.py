"""Matches the things and spells on pasted sheets with the library's, and asks about unknown ones."""

from dataclasses import dataclass
from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext as _

from vataga.engine import names
from vataga.engine.refusals import allowed
from vataga.gamefile import faults, limits
from vataga.gamefile.fields import read_name
from vataga.readers.errors import refused_at
from vataga.rulesets.common.files.things import ItemEntry, SpellEntry, config_with
from vataga.rulesets.common.messages import terms
from vataga.rulesets.common.questionnaires import vocabulary
from vataga.rulesets.common.rules import hands
from vataga.rulesets.common.rules.config import GameConfig
from vataga.rulesets.library.schema import Library, read_library
from vataga.web.forms.outline import Data, Input
from vataga.web.language import words

LEAVE_OUT = "out"
THINGS = ("wields", "wears", "carries")
_ENTRIES: dict[str, dict[str, Data]] = {
    "items": {
        "melee": {"kind": "melee"},
        "melee2": {"kind": "melee", "hands": 2},
        "ranged": {"kind": "ranged"},
        "ranged2": {"kind": "ranged", "hands": 2},
        "shield": {"kind": "shield"},
        "worn": {"kind": "worn"},
        "other": {"kind": "other"},
    },
    "spells": {"ally": {"target": "ally"}, "enemy": {"target": "enemy"}},
}
_PLAIN_FROM_ITS_LIST = {"wears": "worn", "carries": "other"}


@dataclass(frozen=True)
class Unknown:
    section: str
    name: str
    input: Input

    @property
    def entry(self) -> Data | None:
        return _ENTRIES[self.section].get(self.input.text)


def _title(entry: Data) -> str:
    if "target" in entry:
        return _("a spell %(target)s") % {"target": terms.spell_target(words(), entry["target"])}
    kind = terms.item_kind(words(), entry["kind"])
    return _("%(kind)s, two-handed") % {"kind": kind} if entry.get("hands") == 2 else kind


class NameMatcher:
    def __init__(self, library: Library, config: GameConfig, data: QueryDict) -> None:
        self.library, self.config, self._data = library, config, data
        self.unknown: dict[tuple[str, str], Unknown] = {}
        self._known = {"items": tuple(config.items), "spells": config.spell_names}
        self._races = {term: name for name in library.races if (term := vocabulary.race(name))}

    def additions(self) -> dict[str, dict[str, Data]]:
        """Return the new things and spells, as a game file's `items` and `spells`."""
        return {
            section: {
                one.name: one.entry for one in self.unknown.values() if one.section == section and one.entry
            }
            for section in _ENTRIES
        }

    def idle_answers(self) -> list[tuple[str, object]]:
        """Return the answers to questions that are not asked just now, so that the form keeps them."""
        asked = {one.input.name for one in self.unknown.values()}
        return [(key, self._data[key]) for key in self._data if key.startswith("new-") and key not in asked]

    def unanswered(self) -> Unknown | None:
        return next((one for one in self.unknown.values() if not one.input.text), None)

    def matched(self, typed: Data, remarks: list[str]) -> Data:
        """Return the sheet in the library's spelling, with each thing where it can be."""
        sheet = dict(typed)
        for key in (*THINGS, "spells"):
            with refused_at(key):
                if len(typed.get(key, ())) > limits.LIST:
                    raise faults.too_many_entries(limits.LIST)
                sheet[key] = [name for one in typed.get(key, ()) if (name := self._name(key, one))]
        with refused_at("skills"):
            names.require_no_twins(typed.get("skills", {}))
            sheet["skills"] = names.resolve_keys(typed.get("skills", {}), self.library.skills)
        if race := typed.get("race"):
            term = vocabulary.race(race)
            with refused_at("race"):
                own = names.find(race, self.library.races)
            sheet["race"] = own or (self._races.get(term, term) if term else race)
            if (known := self.library.races.get(sheet["race"])) and known.point_blank:
                sheet["point_blank"] = True
        return sheet | self._put_away(sheet, remarks)

    def _name(self, key: str, typed: str) -> str | None:
        section, spelling = "spells" if key == "spells" else "items", names.key(typed)
        if known := names.find(typed, self._known[section]) or (key == "spells" and vocabulary.spell(typed)):
            return known
        if (section, spelling) not in self.unknown:
            self._ask(section, spelling, read_name(typed), _PLAIN_FROM_ITS_LIST.get(key, ""))
        unknown = self.unknown[section, spelling]
        return unknown.name if unknown.entry else None

    def _ask(self, section: str, spelling: str, name: str, usual: str) -> None:
        if len(self.unknown) >= limits.LIST:
            raise faults.too_many_entries(limits.LIST)
        kinds = {kind: _title(entry) for kind, entry in _ENTRIES[section].items()}
        options = {"": _("choose what it is"), **kinds, LEAVE_OUT: _("leave it off the sheets")}
        input = Input(f"{section}-{spelling}", name, "select", list(options.items()))
        input.take(self._data, "new-")
        input.number("new-")
        if not input.typed or input.text not in options:
            input.typed = [usual]
        unknown = self.unknown[section, spelling] = Unknown(section, name, input)
        if entry := unknown.entry:
            added: Any = {name: (ItemEntry if section == "items" else SpellEntry).read(entry)}
            self.config = config_with(self.config, *((added, {}) if section == "items" else ({}, added)))

    def _put_away(self, sheet: Data, remarks: list[str]) -> dict[str, list[str]]:
        """Sort a sheet's things into held, worn and carried.

        A questionnaire lists weapons that cannot all be held, and shields among the armour.
        """
        places: dict[str, list[str]] = {"wields": [], "wears": [], "carries": list(sheet["carries"])}
        for key in ("wields", "wears"):
            for name in sheet[key]:
                if self.config.items[name].kind == "worn":
                    places["wears"].append(name)
                elif allowed(hands.require_holdable, self.config, [*places["wields"], name]):
                    places["wields"].append(name)
                else:
                    places["carries"].append(name)
                    remarks.append(
                        _("“%(name)s” cannot be held or worn here, so it is carried.") % {"name": name}
                    )
        weapons = (
            []
            if places["wields"]
            else [name for name in places["carries"] if self.config.items[name].is_weapon]
        )
        # A new thing turns out to be a weapon only as the form is confirmed, too late for a remark.
        if new := next((name for name in weapons if ("items", names.key(name)) in self.unknown), None):
            places["carries"].remove(new)
            places["wields"].append(new)
            remarks.append(_("“%(name)s” is put in hand, since nothing else is.") % {"name": new})
        elif weapons:
            remarks.append(_("A weapon is carried, but nothing is in hand."))
        return places


def with_new_things(library: Library, stock: NameMatcher) -> Library:
    """Return the library with the things and spells that the sheets brought."""
    written = library.written()
    for section, new in stock.additions().items():
        for name, entry in new.items():
            if not names.matches(name, written.setdefault(section, {})):
                written[section][name] = entry
    return read_library(written)
