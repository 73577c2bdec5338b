"""Importing a game that another site has packed, beside this site's own. Its file is not trusted."""

import base64
import pickle
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryFile
from typing import IO, Any

from django.db.models import BinaryField, CharField
from django.utils import timezone

from vataga.accounts import names, people, rights
from vataga.accounts.models import Person, new_code
from vataga.backups import rows, upgrades
from vataga.backups.files import Archive
from vataga.backups.games import carried, references, without_world
from vataga.backups.rows import ModelType, Row
from vataga.characters import claims
from vataga.deadlines import refresh
from vataga.engine.registry import rulesets
from vataga.gamefile import limits
from vataga.games import quotas, uploads
from vataga.games.ids import reserve_ids
from vataga.games.loading import LoadedGame
from vataga.games.models import Backdrop, Clock, Fight, Game, Party, Report, Scene, Secret, Thread
from vataga.games.models.games import new_game_id
from vataga.games.models.history import Entry
from vataga.render.drawings import drawn
from vataga.scenes import signals, threads
from vataga.scenes.dice import secrets
from vataga.scenes.viewer import get_viewer
from vataga.transactions import writing
from vataga.worlds.workplace import Workplace

UNPACKED_BYTES = 1 << 30
_PICTURES = {"webp", "portrait"}
_CODES = ("code", "picture", "portrait", "cover")  # Pages make addresses of them.
_LARGEST_STORED = 4 * limits.FILE_BYTES


def import_game(
    file: IO[bytes], master: Person, *, by_name: bool = False, world_id: str | None = None
) -> Game:
    """Import a game, with this person as its master, into one of his worlds or else his first.

    With `by_name`, which is for the owner alone, accounts of the same names take its players' seats.
    """
    rights.require_unrestricted(master)
    with (
        upgrades.opened(file, "vataga-game", UNPACKED_BYTES) as archive,
        _checked(archive, master) as checked,
        writing(),
    ):
        renumbering = _Renumbering(checked, master, by_name)
        for model in carried():
            rows.insert(model, renumbering.renumbered(model))
        game = Game.objects.get(pk=renumbering.game_id)
        if game.has_master:
            game.world = Workplace(master, world_id).need_world()
            game.save(update_fields=["world"])
        family = list(Game.objects.filter(pk__in=renumbering.game_ids))
        for one in family:
            _require_whole(one, game)
        secrets.renew(Secret.objects.filter(scene__game__in=family), "import")
        quotas.measure_again([master])
        claims.offer(game, renumbering.absent)
        for one in family:
            refresh.refresh_deadlines(LoadedGame(one), master)
            get_viewer(one.pk, master).roster.seats()  # What cannot be shown is refused now.
        signals.settings_changed.send(LoadedGame(game), by=master)
    return game


def _require_whole(game: Game, carried_game: Game) -> None:
    """Refuse a game that cannot be loaded, and any beside the carried one that is not a fight of it."""
    refereed = game.scenes.exclude(number=None)
    if game.kind not in rulesets() or not refereed.exists() or refereed.filter(head=None).exists():
        raise ValueError(game.kind)
    if game != carried_game:
        fight = Fight.objects.filter(played_as=game, scene=game.parent_id, kind=game.kind)
        if game.has_fights or not fight.filter(scene__game=carried_game, scene__number=None).exists():
            raise ValueError("parent")


class _Checked:
    """An archive's rows, decoded and checked. They wait in a file, since they may not fit in memory."""

    def __init__(self, archive: Archive, file: IO[bytes]) -> None:
        self._file, self._starts = file, dict[ModelType, int]()
        self.ids: dict[ModelType, list[Any]] = {}
        models: list[ModelType] = [Person, *carried()]
        for model in models:
            self._starts[model], self.ids[model] = file.tell(), []
            for row in _decoded(archive, model):
                self.ids[model].append(row["id"])
                pickle.dump(row, file)

    def rows(self, model: ModelType) -> Iterator[Row]:
        """Yield a model's rows. Finish with one model before asking for another, since they share a file."""
        self._file.seek(self._starts[model])
        for _ in self.ids[model]:
            yield pickle.load(self._file)


@contextmanager
def _checked(archive: Archive, master: Person) -> Iterator[_Checked]:
    """Yield the archive's rows, decoded and checked.

    This is slow, so it is done before taking the write lock.
    """
    quotas.require_room(master, archive.unpacked_bytes)
    with TemporaryFile() as file:
        yield _Checked(archive, file)


def _decoded(archive: Archive, model: ModelType) -> Iterator[Row]:
    fields = rows.columns(model)
    binary = {name for name, field in fields.items() if isinstance(field, BinaryField)}
    packed, pictures = binary - _PICTURES, binary & _PICTURES
    codes = [name for name in _CODES if isinstance(fields.get(name), CharField)]
    for written in archive.rows(model._meta.db_table):
        row = {name: field.to_python(written[name]) for name, field in fields.items() if name not in binary}
        row |= {name: None if written[name] is None else base64.b64decode(written[name]) for name in binary}
        for name in packed:
            _require_unpackable(row[name])
        if any(row[name] and not uploads.is_converted(row[name]) for name in pictures):
            raise ValueError("a picture is too large, or is not WebP")
        for name in codes:
            if not _is_code(name, row[name]):
                raise ValueError(f"{model._meta.db_table}.{name}")
        row = without_world(row)
        if model is Scene:
            _require_showable(row)
        yield row


def _is_code(column: str, value: str) -> bool:
    """Return whether a column may hold this value. A picture is optional, and a portrait may be a drawing."""
    if not value:
        return column != "code"
    return bool(re.fullmatch("[0-9a-f]{24}", value) or (column == "portrait" and drawn(value)))


def _require_showable(scene: Row) -> None:
    """Refuse a story scene whose state, or whose place in the chronology, no page could have given it."""
    Scene.Status(scene["status"])
    position = scene["placed_at"]
    if position is not None and not (position and all(type(one) in (int, float) for one in position)):
        raise ValueError("placed_at")


class _Renumbering:
    """Gives an imported game's rows the ids, codes and people of this site."""

    def __init__(self, archive: _Checked, master: Person, by_name: bool) -> None:
        self._archive, self._master = archive, master
        (game,) = (row for row in self._rows(Game) if row["parent_id"] is None)  # The rest are its fights.
        games = {old: _free_game_id(old) for old in archive.ids[Game]}
        self.game_id, self.game_ids = games[game["id"]], list(games.values())
        self.absent: list[Person] = []
        self._ids: dict[ModelType, dict[Any, Any]] = {Game: games, Person: {}}
        for row in self._rows(Person):
            is_master = row["id"] == game["master_id"]
            self._ids[Person][row["id"]] = master.pk if is_master else self._person(row, master, by_name).pk
        for model in carried().keys() - {Game}:
            old = sorted(archive.ids[model])  # History is read in the order of its ids.
            self._ids[model] = dict(zip(old, reserve_ids(model, len(old)), strict=True))
        self._here = set()
        for row in self._rows(Backdrop):
            # States name a backdrop by its code, so a game that comes back finds its own.
            if same := Backdrop.objects.filter(code=row["code"], webp=row["webp"]).first():
                self._ids[Backdrop][row["id"]] = same.pk
                self._here.add(row["id"])

    def _rows(self, model: ModelType) -> Iterator[Row]:
        return self._archive.rows(model)

    def _person(self, row: Row, master: Person, by_name: bool) -> Person:
        """Return who stands here for a person of the archive: a namesake, or a new row with only a name."""
        name = str(row["name"])[: names.LONGEST]
        namesake = people.named(name) if by_name and not row["is_gone"] else None
        if namesake and namesake != master and namesake.pk not in self._ids[Person].values():
            return namesake
        person = people.name_only(name, is_gone=bool(row["is_gone"]))
        self.absent += [] if person.is_gone else [person]
        return person

    def renumbered(self, model: ModelType) -> Iterator[Row]:
        """Yield a model's rows with their new ids and codes.

        A reference to a row that the file does not hold is an error, so none can reach this site's own.
        """
        fields, keys = rows.columns(model), references(model)
        codes = [name for name, field in fields.items() if field.unique and field.default is new_code]
        for row in self._rows(model):
            if model is Backdrop and row["id"] in self._here:
                continue
            row["id"] = self._ids[model][row["id"]]
            for key in keys:
                if row[key.attname] is not None:
                    row[key.attname] = self._ids[key.related_model][row[key.attname]]
            new_codes = {} if model is Backdrop else {name: new_code() for name in codes}
            yield row | new_codes | self._adjusted(model, row)

    def _adjusted(self, model: ModelType, row: Row) -> Row:
        """Return new values for the columns that have ids inside them, or that must start afresh."""
        if model is Game:
            is_on = row["status"] == Game.Status.RUNNING and row["has_master"] and not row["is_over"]
            return {"status": Game.Status.PAUSED.value} if is_on else {}
        if model is Backdrop:  # So that it counts against his quota, and is tidied away with his others.
            return {"owner_id": self._master.pk}
        if model is Thread and row["kind"] == Thread.Kind.PARTY:
            return {"name": threads.party_slug(int(row["party_id"]))}
        if model is Thread and row["kind"] == Thread.Kind.WHISPER:
            return {"name": threads.whisper_slug(row["player_id"])}
        if model is Party:
            return {"invites_since": timezone.now().isoformat()}
        if model is Report:
            return {key: [pk and self._ids[Entry][pk] for pk in row[key]] for key in ("heads", "reached")}
        if model is Clock:
            return {"deadline_at": None, "closes_at": None, "is_overdue": False, "waits_for": [], "told": []}
        return {}


def _free_game_id(old: str) -> str:
    is_free = re.fullmatch("[0-9a-f]{12}", old) and not Game.objects.filter(pk=old).exists()
    return old if is_free else new_game_id()


def _require_unpackable(packed: bytes | None) -> None:
    """Refuse a packed value that is cut short, or too large when unpacked."""
    if packed is not None:
        unpacking = zlib.decompressobj()
        unpacking.decompress(packed, _LARGEST_STORED)
        if not unpacking.eof:
            raise ValueError("a stored value is cut short, or too large")
