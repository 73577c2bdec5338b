"""Rolls, derived from a secret and each roll's number."""

from vataga import prepared
from vataga.gamefile.proof import face
from vataga.rules import dice as rules
from vataga.rules.dice import Dice, Die, Purpose, Throw
from vataga.rules.routing import groups_of
from vataga.tables.models import Entry, Roll, Secret
from vataga.tables.position import Position

_IN_USE = prepared.Select(lambda table: Secret.objects.filter(table=table, ended=""))


class TableDice(Dice):
    """The dice of one move. Nothing is used up until `keep`, so a refused move rolls nothing."""

    def __init__(
        self, position: Position, place: int, typed: tuple[int, ...], beside: "TableDice | None" = None
    ) -> None:
        """Moves that are all played before any is kept must count on `beside` one another."""
        super().__init__(self._next_face, typed)
        self._position, self._place = position, place
        self._secrets: dict[tuple[int, bool], Secret] = beside._secrets if beside else {}
        self._wanted = (place, False)
        self._drawn: list[tuple[Secret, int]] = []

    def roll(self, die: Die, purpose: Purpose, who: str, typed: int | None = None) -> rules.Roll:
        # A clash begins with the wounds of both groups, and each can check only its own secret.
        groups = groups_of(self._position.states) if purpose == "wound" else ()
        own = next((place for place, group in enumerate(groups) if group.named(who)), self._place)
        self._wanted = (own, purpose == "secret")
        return super().roll(die, purpose, who, typed)

    def _next_face(self, sides: int) -> int:
        if self._wanted not in self._secrets:
            place, is_masters = self._wanted
            table = self._position.tables[place]
            self._secrets[self._wanted] = next(
                one for one in _IN_USE(table.pk) if one.is_masters == is_masters
            )
        secret = self._secrets[self._wanted]
        secret.rolled += 1
        self._drawn.append((secret, secret.rolled))
        return face(secret.key, secret.rolled, sides)

    def keep(self, entry: Entry) -> None:
        drawn, rows = iter(self._drawn), []
        for throw in self.record:
            secret, number = (None, None) if throw.roll.typed else next(drawn)
            rows.append(
                Roll(
                    entry=entry,
                    secret=secret,
                    number=number,
                    die=str(throw.die),
                    purpose=throw.purpose,
                    who=throw.who,
                    value=throw.roll.value,
                    is_typed=throw.roll.typed,
                )
            )
        for row in rows:
            prepared.insert(row)
        self._position.has_rolled |= bool(self._drawn)
        for secret in {secret for secret, _ in self._drawn}:
            prepared.update(secret, "rolled")


def throw_of(row: Roll) -> Throw:
    count, sides = row.die.split("d")
    purpose: Purpose = row.purpose  # type: ignore[assignment]
    return Throw(Die(int(sides), int(count or 1)), purpose, row.who, rules.Roll(row.value, row.is_typed))
