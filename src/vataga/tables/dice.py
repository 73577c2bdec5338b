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

    def __init__(self, table: Table, typed: tuple[int, ...]) -> None:
        super().__init__(self._next_face, typed)
        self._table = table
        self._secret: Secret | None = None

    def _next_face(self, sides: int) -> int:
        self._secret = self._secret or self._table.secrets.latest("pk")
        self._secret.rolled += 1
        return face(self._secret.key, self._secret.rolled, sides)

    def keep(self, entry: Entry) -> None:
        rolls = [
            Roll(entry=entry, die=str(t.die), purpose=t.purpose, who=t.who, value=t.roll.value)
            for t in self.record
        ]
        if self._secret:
            ours = [roll for roll, throw in zip(rolls, self.record, strict=True) if not throw.roll.typed]
            for number, roll in enumerate(ours, start=self._secret.rolled - len(ours) + 1):
                roll.secret, roll.number = self._secret, number
            self._secret.save(update_fields=["rolled"])
        Roll.objects.bulk_create(rolls)
