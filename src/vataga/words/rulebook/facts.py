"""What the placeholders of the texts stand for in one game."""

from dataclasses import fields
from types import SimpleNamespace

from vataga.rules import points, wounds
from vataga.rules.battle.blows import BASE_CHANCE
from vataga.rules.battle.field import CLIMB, WALK
from vataga.rules.campaign.skills import LEAST_HEALTH_ON_THE_ROAD
from vataga.rules.duel.blows import MIGHTY_POWER, ORDINARY_POWER
from vataga.rules.duel.state import WOUNDS
from vataga.rules.numbers import NUMBERS
from vataga.rules.settings import Settings
from vataga.words import terms
from vataga.words.language import words_in
from vataga.words.rulebook import tables
from vataga.words.rulebook.counts import Count
from vataga.words.rulebook.texts import texts_in

_FIXED = {
    "climb_steps": WALK[CLIMB],
    "base_chance": BASE_CHANCE,
    "reward_points": points.REWARD_POINTS,
    "reward_skill_points": points.REWARD_SKILL_POINTS,
    "waking_health": wounds.WAKING_HEALTH,
    "least_health": LEAST_HEALTH_ON_THE_ROAD,
    "weak_power": ORDINARY_POWER - 1,
    "ordinary_power": ORDINARY_POWER,
    "mighty_power": MIGHTY_POWER,
    **{f"{wound}_strain": strain for strain, wound in enumerate(WOUNDS)},
}


def facts_of(language: str, settings: Settings) -> dict[str, object]:
    return {**_facts(language, settings), "usual": SimpleNamespace(**_facts(language, Settings()))}


def _facts(language: str, settings: Settings) -> dict[str, object]:
    say = words_in(language)
    values = {field.name: getattr(settings, field.name) for field in fields(settings)}
    facts: dict[str, object] = {
        **{name: Count(language, value) for name, value in (_FIXED | values).items() if type(value) is int},
        "numbers": terms.listed(terms.number(say, name) for name in NUMBERS),
        "swappable": terms.listed(terms.number(say, name) for name in NUMBERS if name in settings.swappable),
        "encounters": "; ".join(" — ".join(row) for row in tables.encounters(language, settings)),
        "duel_die": str(settings.duel_die),
        "duel_bands": "; ".join(f"{rolls} — {band}" for rolls, band, _ in tables.bands(language, settings)),
    }
    clauses = {
        name: _wording(wordings, values[name]).format_map(facts)
        for name, wordings in texts_in(language).clauses.items()
    }
    return {**facts, "clause": SimpleNamespace(**clauses)}


def _wording(wordings: dict[str, str], value: object) -> str:
    key = "empty" if value == () else str(value).lower()
    return wordings[key if key in wordings else "other"]
