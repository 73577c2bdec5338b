"""Every setting of a new game, under the rule that it changes."""

import re
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any, get_args, get_type_hints

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from vataga.accounts.language import language, words
from vataga.gamefile.games import Shelf
from vataga.gamefile.unreadable import Unreadable
from vataga.rules.game import Kind
from vataga.rules.numbers import NUMBERS
from vataga.rules.settings import Settings
from vataga.tables.denied import Denied
from vataga.words import terms
from vataga.words.rulebook import Rule, chapters, tables
from vataga.words.rulebook.contents import SETTINGS_OF

LABELS = {
    "number_per_point": _("A point adds to a characteristic"),
    "life_per_point": _("A point adds to life"),
    "speed_price": _("Points for +1 speed"),
    "skill_per_point": _("A point adds to a skill"),
    "enemy_sheets": _("What is known of an enemy in sight"),
    "exposed_rounds": _("Rounds exposed after that of the attack"),
    "silent_round_is_miss": _("A round with no order is a missed turn"),
    "least_chance": _("The lowest chance to hit, percent"),
    "most_chance": _("The highest chance to hit, percent"),
    "round_halves": _("Halves are rounded"),
    "least_damage": _("The least damage"),
    "master_ends_rounds": _("Every round waits for the master"),
    "month": _("Days in a month"),
    "encounter_shown": _("Players learn the encounter"),
    "encounters": _("The encounters: rolls, a colon and a name on each line"),
    "fatal_misses": _("Misses in a row that kill"),
    "swappable": _("What a newcomer may exchange"),
    "heal_bonus": _("Added to the chance to heal"),
    "open_threads": _("Groups see each other's play"),
    "tired_at": _("Strain at which one tires"),
    "spent_at": _("Strain at which one barely moves"),
    "collapsed_at": _("Strain at which one collapses"),
    "duel_die": _("The die"),
    "duel_bands": _("The top roll of each of the five bands; d10, d20 and 3d6 need none"),
    "gap_of_three": _("A gap of exactly 3 counts as"),
    "bare_power": _("The power of an attack with no skill"),
    "decisive_blow_fells": _("A decisive blow ends the duel by itself"),
}
OPTIONS = {
    "looks": _("only his looks and weapons"),
    "numbers": _("also his numbers and health"),
    "whole": _("his whole sheet"),
    "down": _("down"),
    "up": _("up"),
    "at_close": _("when orders close"),
    "at_once": _("at once"),
    "glancing": _("a glancing blow"),
    "clean": _("a gap of 4"),
}


class HouseRulesForm(forms.Form):
    prefix = "rule"

    def __init__(self, data: QueryDict, kind: Kind) -> None:
        # Boxes left unticked are not posted, so only this mark tells an untouched form from an emptied one.
        super().__init__(data if "house_rules" in data else None, label_suffix="")
        book = chapters(language(), kind, Settings())
        self._rules = [rule for chapter in book for rule in chapter.rules if rule.id in SETTINGS_OF]
        for name in (name for rule in self._rules for name in SETTINGS_OF[rule.id]):
            self.fields[name] = _field(name)
            self.fields[name].label, self.fields[name].required = LABELS[name], False

    @property
    def sections(self) -> Iterator[tuple[Rule, list[forms.BoundField]]]:
        return ((rule, [self[name] for name in SETTINGS_OF[rule.id]]) for rule in self._rules)

    @property
    def is_in_use(self) -> bool:
        return self.is_bound and self.has_changed()

    def rules(self) -> dict[str, Any]:
        """As a game file writes them. A field left empty keeps the usual value."""
        given = self.changed_data if self.is_valid() else []
        rules = {
            name: _written(name, self.cleaned_data[name]) for name in given if self.cleaned_data[name] != ""
        }
        try:
            Shelf.read({"rules": rules}).book()
        except Unreadable as error:
            name, cause = next(iter(error.place[1:]), None), error.cause.said(words())
            cause = re.sub(
                r"`(\w+)`", lambda key: f"«{LABELS[key[1]]}»" if key[1] in LABELS else key[0], cause
            )
            if isinstance(name, str) and name in self.fields:
                self.add_error(name, cause)
                cause = f"{LABELS[name]}: {cause}"
            raise Denied("unreadable", cause) from None
        return rules


def _field(name: str) -> forms.Field:
    usual = asdict(Settings())[name]
    if name == "encounters":
        rows = "\n".join(f"{rolls}: {text}" for rolls, text in tables.encounters(language(), Settings()))
        return _Lines(initial=rows, widget=forms.Textarea({"rows": 9}))
    if name == "swappable":
        choices = [(number, terms.number(words(), number)) for number in NUMBERS]
        return forms.MultipleChoiceField(
            choices=choices, initial=list(usual), widget=forms.CheckboxSelectMultiple
        )
    if isinstance(usual, bool):
        return forms.BooleanField(initial=usual)
    if isinstance(usual, str):
        return forms.ChoiceField(
            choices=[(key, OPTIONS[key]) for key in get_args(get_type_hints(Settings)[name])], initial=usual
        )
    return forms.CharField(
        initial={"duel_die": str(Settings().duel_die), "duel_bands": ""}.get(name, str(usual))
    )


class _Lines(forms.CharField):
    def to_python(self, value: Any) -> str:
        return "\n".join((super().to_python(value) or "").splitlines())  # A browser ends lines with CR LF.


def _written(name: str, value: Any) -> Any:
    if name == "duel_bands":
        return value.replace(",", " ").split()
    if name == "encounters":
        rows = [line.partition(":") for line in value.splitlines() if line.strip()]
        table = {rolls.strip(): terms.encounter.key_of(words(), text.strip()) for rolls, _colon, text in rows}
        return table if len(table) == len(rows) else {}  # Repeated rolls are then refused like missing ones.
    return value
