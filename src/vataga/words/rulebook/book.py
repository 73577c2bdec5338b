"""Puts one game's rulebook together."""

from collections.abc import Mapping
from dataclasses import dataclass

from vataga.rules.game import Kind
from vataga.rules.settings import Settings
from vataga.words.rulebook.contents import CONTENTS, SETTINGS_OF
from vataga.words.rulebook.facts import facts_of
from vataga.words.rulebook.tables import table_of
from vataga.words.rulebook.texts import texts_in


@dataclass(frozen=True)
class Rule:
    id: str
    title: str
    paragraphs: tuple[str, ...]  # Plain text.
    table: tuple[tuple[str, ...], ...]  # The header first; empty if the rule has no table.
    house_rules: tuple[str, ...]  # A sentence for each of its settings that this game changed.


@dataclass(frozen=True)
class Chapter:
    title: str
    rules: tuple[Rule, ...]


def chapters(language: str, kind: Kind, settings: Settings) -> list[Chapter]:
    titles, facts = texts_in(language).chapters, facts_of(language, settings)
    return [
        Chapter(titles[chapter], tuple(_rule(rule, language, settings, facts) for rule in rules))
        for chapter, rules in CONTENTS[kind].items()
    ]


def _rule(rule: str, language: str, settings: Settings, facts: Mapping[str, object]) -> Rule:
    texts = texts_in(language)
    return Rule(
        id=rule,
        title=texts.rules[rule]["title"],
        paragraphs=tuple(text.format_map(facts) for text in texts.rules[rule]["text"]),
        table=table_of(rule, language, settings),
        house_rules=tuple(
            texts.house_rules[name].format_map(facts)
            for name in SETTINGS_OF.get(rule, ())
            if _is_changed(settings, name)
        ),
    )


def _is_changed(settings: Settings, name: str) -> bool:
    if name == "swappable":  # The same numbers in another order are the same rule.
        return set(settings.swappable) != set(Settings().swappable)
    return bool(getattr(settings, name) != getattr(Settings(), name))
