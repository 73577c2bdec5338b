"""The site's dice: derived from a table's secret and each roll's number, so that they can be checked."""

import hmac
from itertools import count

from vataga.rules.dice import Dice
from vataga.tables.models import Entry, Roll, Secret, Table

_SPAN = 2**256


def face(key: str, number: int, sides: int) -> int:
    """HMAC-SHA-256 of `NUMBER:TRY`. A digest in the uneven tail is tried again, so no face is favoured."""
    digests = (
        hmac.digest(bytes.fromhex(key), f"{number}:{attempt}".encode(), "sha256") for attempt in count()
    )
    return next(value for value in map(int.from_bytes, digests) if value < _SPAN - _SPAN % sides) % sides + 1


class TableDice(Dice):
    """The dice of one move. Nothing is used up until `keep`, so a refused move rolls nothing."""

    def __init__(self, table: Table, typed: tuple[int, ...], secret: Secret | None = None) -> None:
        """Moves that are all played before any is kept must share one `secret`."""
        super().__init__(self._next_face, typed)
        self._table, self._secret = table, secret
        self._numbers: list[int] = []

    def _next_face(self, sides: int) -> int:
        self._secret = self._secret or self._table.secrets.latest("pk")
        self._secret.rolled += 1
        self._numbers.append(self._secret.rolled)
        return face(self._secret.key, self._secret.rolled, sides)

    def keep(self, entry: Entry) -> None:
        numbers = iter(self._numbers)
        Roll.objects.bulk_create(
            Roll(
                entry=entry,
                secret=None if throw.roll.typed else self._secret,
                number=None if throw.roll.typed else next(numbers),
                die=str(throw.die),
                purpose=throw.purpose,
                who=throw.who,
                value=throw.roll.value,
                is_typed=throw.roll.typed,
            )
            for throw in self.record
        )
        if self._secret and self._numbers:
            self._secret.save(update_fields=["rolled"])
