"""Reading a folder of content files, and checking that what one refers to is in another."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from vataga.gamefile import source
from vataga.gamefile.games import Shelf
from vataga.gamefile.schema import Schema, not_one_of
from vataga.gamefile.starter import entries
from vataga.gamefile.unreadable import Unreadable, brief
from vataga.rules.battle.state import other
from vataga.rules.book import Book
from vataga.words.language import Phrase

Entry = TypeVar("Entry", bound=Schema)


@dataclass(frozen=True)
class Content:
    creation: entries.CreationFile
    shelf: entries.ShelfFile
    heroes: dict[str, entries.FighterEntry]
    enemies: dict[str, entries.FighterEntry]
    duellists: dict[str, entries.DuellistEntry]
    names: entries.NamesFile
    maps: dict[str, entries.MapEntry]
    mission: entries.MissionFile
    demo: entries.DemoFile


def read_content(folder: Path) -> Content:
    with _file(folder / "creation.yaml") as data:
        creation = entries.CreationFile.read(data)
    with _file(folder / "shelf.yaml") as data:
        shelf = entries.ShelfFile.read(data)
        book = Shelf(items={**shelf.items}, spells={**shelf.spells}).book()
    with _file(folder / "heroes.yaml") as data:
        heroes = _fighters(data, book, creation)
    with _file(folder / "enemies.yaml") as data:
        enemies = _fighters(data, book, creation)
    with _file(folder / "duellists.yaml") as data:
        duellists = _each(entries.DuellistEntry, data)
    with _file(folder / "names.yaml") as data:
        names = entries.NamesFile.read(data)
    with _file(folder / "maps.yaml") as data:
        maps = _each(entries.MapEntry, data)
    with _file(folder / "mission.yaml") as data:
        mission = entries.MissionFile.read(data)
        _check_fights(mission, maps, enemies)
        _check_legs(mission, creation.skills)
    with _file(folder / "demo.yaml") as data:
        demo = entries.DemoFile.read(data)
        for place, fighter in enumerate(demo.fighters):
            _require_known(fighter.sheet, heroes | enemies, "fighters", place, "sheet")
    return Content(creation, shelf, heroes, enemies, duellists, names, maps, mission, demo)


@contextmanager
def _file(path: Path) -> Iterator[object]:
    try:
        text = source.from_path(path)
    except Unreadable as error:
        raise error.under(path.name) from None
    try:
        yield text.data
    except Unreadable as error:
        raise text.located(error).under(path.name) from None


def _each(schema: type[Entry], data: object, book: Book | None = None) -> dict[str, Entry]:
    if not isinstance(data, dict):
        raise Unreadable(Phrase("keys with values are expected here, not {found}", found=brief(data)))
    found = {}
    for key, entry in data.items():
        try:
            found[key] = schema.read(entry, book)
        except Unreadable as error:
            raise error.under(key) from None
    return found


def _fighters(data: object, book: Book, creation: entries.CreationFile) -> dict[str, entries.FighterEntry]:
    fighters = _each(entries.FighterEntry, data, book)
    for key, fighter in fighters.items():
        _require_known(fighter.sheet.race, creation.races, key, "sheet", "race")
        for skill in fighter.sheet.skills:
            _require_known(skill, creation.skills, key, "sheet", "skills", skill)
    return fighters


def _check_fights(
    mission: entries.MissionFile, maps: Mapping[str, entries.MapEntry], enemies: Collection[str]
) -> None:
    for key, fight in mission.fights.items():
        _require_known(fight.map, maps, "fights", key, "map")
        for enemy in fight.enemies:
            _require_known(enemy, enemies, "fights", key, "enemies", enemy)
        count, room = sum(fight.enemies.values()), len(maps[fight.map].starts.of(other(fight.side)))
        if count > room:
            cause = Phrase("{found} is too large; the limit is {limit}", found=count, limit=room)
            raise Unreadable(cause, "fights", key, "enemies")


def _check_legs(mission: entries.MissionFile, skills: Collection[str]) -> None:
    for leg_place, leg in enumerate(mission.legs):
        for way_place, way in enumerate(leg.ways):
            place = ("legs", leg_place, "ways", way_place)
            _require_known(way.fight, mission.fights, *place, "fight")
            if way.obstacle:
                _require_known(way.obstacle.fight, mission.fights, *place, "obstacle", "fight")
                for skill in way.obstacle.skills:
                    _require_known(skill, skills, *place, "obstacle", "skills")


def _require_known(key: str | None, known: Collection[str], *place: str | int) -> None:
    if key is not None and key not in known:
        raise Unreadable(not_one_of(key, ", ".join(known)), *place)
