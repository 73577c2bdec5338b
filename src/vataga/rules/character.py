"""A character's sheet, and the numbers that he plays with."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from vataga.rules.book import Book
from vataga.rules.numbers import Number, Numbers
from vataga.rules.refusal import Refusal, Why

LIGHT_ELF = "light_elf"


@dataclass(frozen=True, slots=True)
class Character:
    name: str
    numbers: Numbers
    health: int
    race: str | None = None
    point_blank: bool = False
    wields: tuple[str, ...] = ()
    wears: tuple[str, ...] = ()
    carries: tuple[str, ...] = ()
    coins: int = 0
    spells: tuple[str, ...] = ()
    skills: Mapping[str, int] = field(default_factory=dict)
    points: int = 0
    skill_points: int = 0
    wounds: tuple[str, ...] = ()

    @property
    def is_down(self) -> bool:
        return self.health <= 0  # B23

    @property
    def shoots_point_blank(self) -> bool:
        return self.point_blank or self.race == LIGHT_ELF  # B14

    def skill(self, name: str) -> int:
        return self.skills.get(name, 0)  # C13


def numbers_in_play(
    book: Book,
    sheet: Character,
    spells_in_force: Iterable[str] = (),
    effects: Iterable[Mapping[Number, int]] = (),
) -> Numbers:
    """S1."""
    numbers = sheet.numbers
    for item in (*sheet.wields, *sheet.wears):
        numbers = numbers.plus(book.items[item].bonus)
    for spell in spells_in_force:
        numbers = numbers.plus(book.spell(spell).effect)
    for effect in effects:
        numbers = numbers.plus(effect)
    return numbers.with_values({"life": sheet.numbers.life, "speed": max(1, numbers.speed)})


def require_spell(sheet: Character, spell: str) -> None:
    """S3."""
    if spell not in sheet.spells:
        raise Refusal(Why.UNKNOWN_SPELL, who=sheet.name, spell=spell)
