"""The schemas of the content files. Entries refer to each other by key, and are named in both languages."""

from typing import Annotated, Generic, TypeVar

from pydantic import Field

from vataga.gamefile.fields import Cell, Count, Map, Name, Names, Percent, Positive, Text, Title, Whole
from vataga.gamefile.schema import Schema
from vataga.gamefile.sheets import DuelSkill, ItemEntry, Sheet, SpellEntry
from vataga.rules.battle.state import Side
from vataga.rules.numbers import Number

Said = TypeVar("Said")


class Both(Schema, Generic[Said]):
    ru: Said
    en: Said

    def said(self, language: str) -> Said:
        return {"ru": self.ru, "en": self.en}[language]


class Named(Schema):
    name: Both[Name]


class CreationEntry(Schema):
    start: dict[Number, Count]
    points: Count
    most_points: dict[Number, Count]
    skill_points: Count
    most_on_a_skill: Count
    spells_at_mind: dict[Count, Count]


class RaceEntry(Named):
    bonus: dict[Number, Whole] = {}


class CreationFile(Schema):
    creation: CreationEntry
    races: dict[Name, RaceEntry]
    skills: dict[Name, Both[Name]]


class NamedItem(Named, ItemEntry):
    pass


class NamedSpell(Named, SpellEntry):
    pass


class ShelfFile(Schema):
    items: dict[Name, NamedItem]
    spells: dict[Name, NamedSpell]


class FighterEntry(Named):
    about: Both[Title]
    sheet: Sheet


class NamedDuelSkill(Named, DuelSkill):
    pass


class DuellistEntry(Named):
    about: Both[Title]
    skills: tuple[NamedDuelSkill, ...]


class NamesFile(Schema):
    heroes: Both[Names]
    groups: Both[Names]


class Starts(Schema):
    attackers: tuple[Cell, ...]
    defenders: tuple[Cell, ...]

    def of(self, side: Side) -> tuple[int, ...]:
        return self.attackers if side == "attackers" else self.defenders


class MapEntry(Named):
    map: Map
    starts: Starts


class FightEntry(Schema):
    map: Name
    side: Side
    enemies: Annotated[dict[Name, Positive], Field(min_length=1)]


class ObstacleEntry(Named):
    skills: Names
    risk: Annotated[Percent, Field(ge=1)]
    damage: Count = 0
    delay: Count = 0
    fight: Name | None = None


class WayEntry(Named):
    days: Positive
    obstacle: ObstacleEntry | None = None
    fight: Name | None = None


class LegEntry(Named):
    text: Both[Text]
    ways: Annotated[tuple[WayEntry, ...], Field(min_length=1)]


class MissionFile(Schema):
    title: Both[Title]
    pitch: Both[Text]
    fights: dict[Name, FightEntry]
    legs: tuple[LegEntry, ...]


class DemoFighter(Named):
    sheet: Name  # A hero's or an enemy's key.
    side: Side
    at: Cell


class DemoFile(Schema):
    title: Both[Title]
    map: Map
    fighters: tuple[DemoFighter, ...]
