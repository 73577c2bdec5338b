"""A battle inside a story scene, and the sheet that a character brings to it and takes away."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from vataga.engine.overruling.events import Facts
from vataga.engine.state import State, View
from vataga.fights.hooks import Sheet, SheetForm, Texts
from vataga.games.loading import LoadedGame
from vataga.rulesets.battle.rules.state import SIDES, Battle
from vataga.rulesets.battle.rules.view import BattleView
from vataga.rulesets.battle.web.forms.story_sheets import (
    PointBuyForm,
    SpendingForm,
    TypedForm,
    character_of,
    numbers_of,
)
from vataga.rulesets.battle.web.sheets import sheet_context
from vataga.rulesets.common.files import sheets
from vataga.rulesets.common.files.things import write_thing
from vataga.rulesets.common.messages import descriptions, terms
from vataga.rulesets.common.rules import creation
from vataga.rulesets.common.rules.character import numbers_in_play
from vataga.rulesets.common.rules.stats import STATS
from vataga.rulesets.library.schema import read_library
from vataga.rulesets.library.web.fight_hooks import BookFightHooks, library_of, merged_list, store_library
from vataga.rulesets.library.web.sheet_inputs import named
from vataga.web.language import words
from vataga.words.terms import listed

_COUNTED = (*STATS, "health", "coins", "points", "skill_points")
_LEAST = {"life": 1} | dict.fromkeys(
    ("strength", "agility", "mind", "speed", "coins", "points", "skill_points"), 0
)
_KEYED = ("skills", "stats", "spent")
_THINGS = ("wields", "wears", "carries")


class BattleFights(BookFightHooks):
    texts = Texts(
        setting=gettext_lazy("Battles, on a map or without"),
        about=gettext_lazy("The master places the characters and their enemies."),
        start=gettext_lazy("Start a battle"),
        sheet=gettext_lazy("Battle sheet"),
        no_sheet=gettext_lazy(
            "One who has no battle sheet fights with the starting numbers, and bare hands."
        ),
        rest=gettext_lazy("Restore health"),
        began=gettext_lazy("A battle begins."),
        goes_on=gettext_lazy("The battle's end is undone, and it goes on."),
        called_off=gettext_lazy("The battle is called off, and leaves the sheets as they were."),
    )
    start_route = "scene_battle"
    sheet_template = "battle/story_sheet.html"

    def sides(self, view: View) -> list[list[str]]:
        assert isinstance(view, BattleView)
        sides = ([one.name for one in view.fighters if one.side == side] for side in SIDES)
        return [side for side in sides if side]

    def outcome(self, state: State, role: int, brought: Sheet) -> str:
        assert isinstance(state, Battle)
        sheet = state.fighters[role].sheet
        gained = {
            "points": max(sheet.points - brought["points"], 0),
            "skill": max(sheet.skill_points - brought["skill_points"], 0),
        }
        facts = [
            _("unconscious") if sheet.is_down else _health(sheets.sheet(sheet)),
            _("points +%(points)s, skill points +%(skill)s") % gained if any(gained.values()) else "",
            *(
                terms.lasting_wound(words(), wound)
                for wound in merged_list(sheet.wounds, brought["wounds"], [])
            ),
        ]
        return listed(filter(None, facts))

    def usual_sheet(self, host: LoadedGame) -> Sheet:
        library = library_of(host)
        blank = creation.draft(library.config(), library.menu(), "", creation.Choices())
        return sheets.sheet(blank) | {"points": 0, "skill_points": 0}

    def sheet_in(self, state: State, role: int, brought: Sheet) -> Sheet:
        assert isinstance(state, Battle)
        return sheets.with_portrait(state.fighters[role].sheet)

    def bring_back(self, host: LoadedGame, fight: LoadedGame, taken: Sequence[Sheet]) -> None:
        """Add to the story's library the things and spells that its characters got only in this battle."""
        known, config, written = library_of(host).config(), fight.config, library_of(host).written()
        things = {name for sheet in taken for name in _things(sheet) if name not in known.items}
        spells = {name for sheet in taken for name in sheet["spells"] if name not in known.spell_names}
        for section, names, entries in (("items", things, config.items), ("spells", spells, config.spells)):
            for name in sorted(names):
                written.setdefault(section, {})[name] = write_thing(entries[name]) | {"reserved": True}
        if things or spells:
            store_library(host, host.game.master, read_library(written))

    def merged(self, sheet: Sheet, before: Sheet, after: Sheet) -> Sheet:
        if before in (sheet, after):
            return after if sheet == before else sheet
        made = sheet | {key: after[key] for key in after if after[key] != before.get(key)}
        for key in _COUNTED:
            value = sheet[key] + after[key] - before[key]
            made[key] = max(value, min(_LEAST.get(key, value), sheet[key], after[key]))
        made = {key: value for key, value in made.items() if key not in ("stats", "spent")}
        made |= _merged_own(sheet, before, after)
        # Only a change that fells him, or one that leaves him lying, gives a sheet of the fallen.
        is_down = after["health"] <= 0 < before["health"] or (sheet["health"] <= 0 >= made["health"])
        made["health"] = min(made["health"], 0) if is_down else min(max(made["health"], 1), made["life"])
        skills: Counter[str] = Counter(sheet["skills"])
        skills.update(after["skills"])
        skills.subtract(before["skills"])
        made["skills"] = dict(+skills)
        made["wounds"] = merged_list(sheet["wounds"], before["wounds"], after["wounds"])
        made["spells"] = list(dict.fromkeys(merged_list(sheet["spells"], before["spells"], after["spells"])))
        things = merged_list(_things(sheet), _things(before), _things(after))
        for key in ("wields", "wears"):  # Taken whole from one version, so that his hands can hold it.
            wanted = after[key] if sheet[key] == before[key] else sheet[key]
            made[key] = list((Counter[str](wanted) & Counter(things)).elements())
            things = merged_list(things, made[key], [])
        return made | {"carries": things}

    def fitted(self, host: LoadedGame, sheet: Sheet) -> Sheet:
        return sheets.within(library_of(host).config().system, sheet)

    def affords(self, sheet: Sheet, before: Sheet, after: Sheet) -> bool:
        return all(sheet[key] + after[key] >= before[key] for key in ("points", "skill_points"))

    def rested(self, sheet: Sheet) -> Sheet:
        return {key: value for key, value in sheet.items() if key != "spent"} | {"health": sheet["life"]}

    def why_unfit(self, host: LoadedGame, sheet: Sheet) -> str:
        is_down = sheet["health"] <= 0
        return _("unconscious, until the roll for a wound or the master's healing") if is_down else ""

    def summary(self, host: LoadedGame, sheet: Sheet) -> str:
        system, known = library_of(host).config().system, numbers_of(sheet)
        say = named(system)
        numbers = (
            f"{terms.number(say, one)} {known[one]}"
            for one in descriptions.main_stats(system)
            if one in known
        )
        unspent = [_("has points to spend")] if sheet["points"] or sheet["skill_points"] else []
        return listed([_health(sheet), *numbers, *sheet["wields"], *unspent])

    def sheet_facts(self, sheet: Sheet) -> Facts:
        plain: Facts = {
            (key, None): tuple(value) if isinstance(value, list) else value
            for key, value in _as_shown(sheet).items()
            if key not in _KEYED
        }
        return plain | {(key, name): value for key in _KEYED for name, value in sheet.get(key, {}).items()}

    def renamed(self, host: LoadedGame) -> Mapping[str, str]:
        return library_of(host).config().system.renamed

    def roll_numbers(self, host: LoadedGame, sheet: Sheet) -> dict[tuple[str, str | None], int]:
        config = library_of(host).config()
        facts = self.sheet_facts(sheets.sheet(character_of(config, sheet)))
        return self.ruleset.numbers_for_rolls(config, facts)

    def sheet_context(self, host: LoadedGame, sheet: Sheet) -> dict[str, Any]:
        config = library_of(host).config()
        character = character_of(config, _as_shown(sheet))
        return {"sheet": character, **sheet_context(config, character, numbers_in_play(config, character))}

    def sheet_forms(
        self, host: LoadedGame, sheet: Sheet, *, is_master: bool, is_first: bool
    ) -> dict[str, SheetForm]:
        forms: dict[str, SheetForm] = {}
        if sheet["points"] or sheet["skill_points"]:
            forms["spend"] = SpendingForm(host, sheet)
        if is_first and not is_master:
            return {"make": PointBuyForm(host, self.usual_sheet(host)), **forms}
        return forms | {"change": TypedForm(host, sheet, is_master=is_master)}


def _merged_own(sheet: Sheet, before: Sheet, after: Sheet) -> Sheet:
    """Return a system's own stats and spent resources, with a change laid over them."""
    now, was, become = (one.get("stats", {}) for one in (sheet, before, after))
    stats = become | now
    for stat in now.keys() & was.keys() & become.keys():
        stats[stat] += become[stat] - was[stat]
    for stat in become.keys() - was.keys():
        stats[stat] = become[stat]
    spent: Counter[str] = Counter(sheet.get("spent", {}))
    spent.update(after.get("spent", {}))
    spent.subtract(before.get("spent", {}))
    return {key: dict(value) for key, value in (("stats", stats), ("spent", +spent)) if value}


def _things(sheet: Sheet) -> list[str]:
    return [name for key in _THINGS for name in sheet[key]]


def _as_shown(sheet: Sheet) -> Sheet:
    """Return a sheet with no health below 0, as a battle's page shows it. No rule reads how far it fell."""
    return sheet | {"health": max(sheet["health"], 0)}


def _health(sheet: Sheet) -> str:
    return _("health %(health)s of %(life)s") % _as_shown(sheet)
