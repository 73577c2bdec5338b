"""Reads the rulebook of one language from its TOML file.

Its texts are format strings:

- `{month}` is a setting, or one of the engine's own numbers that `facts.py` names;
- `{month:day|days}` adds the right plural form, and `{heal_bonus:+}` a sign;
- `{clause.round_halves}` is the wording that `[clauses]` has for the setting's value, or else for `other`;
- `{usual.month}` and `{usual.clause.round_halves}` are the same for a game with no house rules.
"""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import TypedDict


class RuleText(TypedDict):
    title: str
    text: list[str]


@dataclass(frozen=True, slots=True)
class Texts:
    chapters: dict[str, str]
    rules: dict[str, RuleText]
    clauses: dict[str, dict[str, str]]
    house_rules: dict[str, str]
    headers: dict[str, list[str]]
    cells: dict[str, str]


@cache
def texts_in(language: str) -> Texts:
    source = files("vataga.words.rulebook") / f"{language}.toml"
    return Texts(**tomllib.loads(source.read_text(encoding="utf-8")))
