"""A game that another site has packed, taken in beside this site's own. Its file is not trusted."""

import base64
import re
import zlib
from collections.abc import Iterator
from typing import IO, Any

from django.db import connection
from django.db.models import BinaryField
from django.utils import timezone

from vataga.accounts import names, people
from vataga.accounts.models import Person, new_code
from vataga.archives import rows, upgrading
from vataga.archives.files import Archive
from vataga.archives.games import carried, references
from vataga.archives.rows import Kind, Row
from vataga.gamefile import limits
from vataga.tables import claims, threads
from vataga.tables.dice import secrets
from vataga.tables.locking import writing
from vataga.tables.models import Backdrop, Clock, Game, Party, Report, Secret, Thread
from vataga.tables.models.games import new_game_id
from vataga.tables.models.history import Entry
from vataga.tables.position import Position
from vataga.tables.time import steward
from vataga.tables.visit import visit

UNPACKED_BYTES = 1 << 30
_PICTURES = ("webp", "portrait")
_LARGEST_STORED = 4 * limits.FILE_BYTES


def take_in(file: IO[bytes], master: Person, *, by_name: bool = False) -> Game:
    """He becomes its master. With `by_name`, for the owner alone, namesakes take its players' places."""
    with upgrading.opened(file, "vataga-game", UNPACKED_BYTES) as archive, writing():
        arrival = _Arrival(archive, master, by_name)
        for kind in carried():
            rows.insert(kind, arrival.renumbered(kind))
        game = Game.objects.get(pk=arrival.game_id)
        if game.kind not in ("battle", "campaign", "duel") or not game.tables.exists():
            raise ValueError(game.kind)
        if game.tables.filter(head=None).exists():
            raise ValueError("head")
        secrets.renew(Secret.objects.filter(table__game=game), "import")
        claims.offer(game, arrival.absent)
        steward.look_over(Position(game), master)
        visit(game.pk, master).roster.seats()  # What cannot be shown is refused now.
    return game


class _Arrival:
    def __init__(self, archive: Archive, master: Person, by_name: bool) -> None:
        self._archive = archive
        (game,) = self._rows(Game)
        is_free = re.fullmatch("[0-9a-f]{12}", game["id"]) and not Game.objects.filter(pk=game["id"]).exists()
        self.game_id: str = game["id"] if is_free else new_game_id()
        self.absent: list[Person] = []
        self._ids: dict[Kind, dict[Any, Any]] = {Game: {game["id"]: self.game_id}, Person: {}}
        for row in self._rows(Person):
            is_master = row["id"] == game["master_id"]
            self._ids[Person][row["id"]] = master.pk if is_master else self._person(row, master, by_name).pk
        for kind in carried().keys() - {Game}:
            old = sorted(row["id"] for row in self._rows(kind))
            self._ids[kind] = dict(zip(old, _new_ids(kind, len(old)), strict=True))
        self._here = set()
        for row in self._rows(Backdrop):
            # States name a backdrop by its code, so a game that comes back finds its own.
            if same := Backdrop.objects.filter(code=row["code"], webp=base64.b64decode(row["webp"])).first():
                self._ids[Backdrop][row["id"]] = same.pk
                self._here.add(row["id"])

    def _rows(self, kind: Kind) -> Iterator[Row]:
        return self._archive.rows(kind._meta.db_table)

    def _person(self, row: Row, master: Person, by_name: bool) -> Person:
        name = str(row["name"])[: names.LONGEST]
        namesake = people.named(name) if by_name and not row["is_gone"] else None
        if namesake and namesake != master and namesake.pk not in self._ids[Person].values():
            return namesake
        person = people.name_only(name, is_gone=bool(row["is_gone"]))
        self.absent += [] if person.is_gone else [person]
        return person

    def renumbered(self, kind: Kind) -> Iterator[Row]:
        """A reference to a row that the file does not hold is an error, so none can reach this site's own."""
        fields, keys = rows.columns(kind), references(kind)
        codes = [name for name, field in fields.items() if field.unique and field.default is new_code]
        packed = [n for n, field in fields.items() if isinstance(field, BinaryField) and n not in _PICTURES]
        for row in self._rows(kind):
            if kind is Backdrop and row["id"] in self._here:
                continue
            row["id"] = self._ids[kind][row["id"]]
            for key in keys:
                if row[key.attname] is not None:
                    row[key.attname] = self._ids[key.related_model][row[key.attname]]
            for name in packed:
                _require_modest(row[name])
            if "code" in fields and not re.fullmatch("[0-9a-f]{24}", row["code"]):
                raise ValueError(row["code"])
            new_codes = {} if kind is Backdrop else {name: new_code() for name in codes}
            yield row | new_codes | self._at_home(kind, row)

    def _at_home(self, kind: Kind, row: Row) -> Row:
        """The ids that are written inside values, and what must start afresh."""
        if kind is Game:
            is_on = row["status"] == Game.Status.RUNNING and row["has_master"] and not row["is_over"]
            return {"status": Game.Status.PAUSED.value} if is_on else {}
        if kind is Thread:
            return {"name": threads.renamed(row["name"], self._ids[Party], self._ids[Person])}
        if kind is Party:
            return {"invites_since": timezone.now().isoformat()}
        if kind is Report:
            return {key: [pk and self._ids[Entry][pk] for pk in row[key]] for key in ("heads", "reached")}
        if kind is Clock:
            return {"deadline_at": None, "closes_at": None, "is_overdue": False, "waits_for": [], "told": []}
        return {}


def _require_modest(packed: str | None) -> None:
    if packed is not None:
        unpacking = zlib.decompressobj()
        unpacking.decompress(base64.b64decode(packed), _LARGEST_STORED)
        if not unpacking.eof:
            raise ValueError("a stored value is cut short, or too large")


def _new_ids(kind: Kind, count: int) -> list[int]:
    """In rising order, since history is read in the order of its ids."""
    table = kind._meta.db_table
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute(
                "SELECT nextval(pg_get_serial_sequence(%s, 'id')) FROM generate_series(1, %s)", [table, count]
            )
            return sorted(pk for (pk,) in cursor.fetchall())
        cursor.execute("SELECT max(seq) FROM sqlite_sequence WHERE name = %s", [table])
        last = cursor.fetchone()[0] or 0
    return list(range(last + 1, last + 1 + count))
