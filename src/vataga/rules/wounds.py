"""The permanent wounds of the fallen (B26)."""

from dataclasses import dataclass, replace

from vataga.rules.character import Character
from vataga.rules.dice import D100, Dice, Roll
from vataga.rules.numbers import DEFENCES, Number
from vataga.rules.refusal import Refusal, Why
from vataga.rules.step import Event

# The top roll of each row.
TABLE = (
    (10, "broken_arm"),
    (20, "stomach_stab"),
    (30, "concussion"),
    (60, None),
    (70, "dislocated_leg"),
    (80, "heart_attack"),
    (90, "dizziness"),
    (100, "weakness"),
)
EFFECTS: dict[str, dict[Number, int]] = {
    "broken_arm": {"strength": -5},
    "stomach_stab": {"melee_defence": -5, "ranged_defence": -5},
    "concussion": {"magic_defence": -5},
    "dislocated_leg": {"agility": -5},
    "heart_attack": {"life": -10},
    "dizziness": {"mind": -5},
    "weakness": {"speed": -1},
}
WAKING_HEALTH = 1


@dataclass(frozen=True, slots=True)
class Woke(Event):
    who: str
    roll: Roll
    wound: str | None
    changes: dict[Number, int]  # What the wound really took, after the floors.


def wake(sheet: Character, dice: Dice, typed: int | None = None) -> tuple[Character, Woke]:
    if not sheet.is_down:
        raise Refusal(Why.NO_WOUND_DUE, who=sheet.name)
    roll = dice.roll(D100, "wound", sheet.name, typed)
    wound = next(wound for top, wound in TABLE if roll.value <= top)
    changes: dict[Number, int] = {}
    for number, change in (EFFECTS[wound] if wound else {}).items():
        floor = 0 if number in DEFENCES else 1
        # A number that is under its floor already is not raised by a wound.
        changes[number] = min(0, max(change, floor - sheet.numbers[number]))
    wounds = (*sheet.wounds, wound) if wound else sheet.wounds
    woken = replace(sheet, numbers=sheet.numbers.plus(changes), health=WAKING_HEALTH, wounds=wounds)
    return woken, Woke(sheet.name, roll, wound, changes)
