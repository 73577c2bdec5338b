"""Each player's luck, from the rolls that a record of dice names him for."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import cast

from vataga.gamefile.dice_record import DiceRecord, TypedRoll
from vataga.odds.luck import Luck, luck_of
from vataga.rules.dice import Die, Purpose, Roll, Throw


@dataclass(frozen=True)
class Row:
    name: str
    is_typed: bool
    luck: Luck

    @property
    def percents(self) -> dict[str, int]:
        spread = round(100 * self.luck.spread)
        return {
            "mean": round(100 * self.luck.mean),
            "low": 50 - spread,
            "high": 50 + spread,
            "width": 2 * spread,
        }


def rows(record: DiceRecord, players: Mapping[str, str]) -> list[Row]:
    """`players` gives the player of a character. Anyone else stands under his own name."""
    throws: dict[tuple[str, bool], list[Throw]] = defaultdict(list)
    for roll in (*(roll for secret in record.secrets for roll in secret.rolls), *record.typed):
        if roll.who and roll.purpose:
            die = Die(roll.sides, roll.dice if isinstance(roll, TypedRoll) else 1)
            throws[players.get(roll.who, roll.who), isinstance(roll, TypedRoll)].append(
                Throw(die, cast(Purpose, roll.purpose), roll.who, Roll(roll.value))
            )
    found = [Row(name, is_typed, luck) for (name, is_typed), his in throws.items() if (luck := luck_of(his))]
    return sorted(found, key=lambda row: (row.name not in players.values(), row.name, row.is_typed))
