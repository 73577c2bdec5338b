"""Putting the content into one language: things, spells and skills go by name, no longer by key."""

from typing import Any

from vataga.gamefile.sheets import Sheet
from vataga.gamefile.starter import entries, parts
from vataga.gamefile.starter.reading import Content
from vataga.rules.battle.cells import label
from vataga.rules.battle.state import SIDES, other
from vataga.rules.book import BUILT_IN_SPELLS
from vataga.rules.numbers import NUMBERS, Numbers


def worded(content: Content, language: str) -> parts.StarterSet:
    say = _Wording(content, language)
    races, mission = content.creation.races, content.mission
    return parts.StarterSet(
        creation=_creation(content.creation.creation),
        races={key: parts.Race(race.name.said(language), dict(race.bonus)) for key, race in races.items()},
        shelf=say.shelf(),
        skills=tuple(say.skill(key) for key in content.creation.skills),
        heroes={key: say.fighter(hero) for key, hero in content.heroes.items()},
        enemies={key: say.fighter(enemy) for key, enemy in content.enemies.items()},
        duellists={key: say.duellist(duellist) for key, duellist in content.duellists.items()},
        maps={key: say.map(entry) for key, entry in content.maps.items()},
        hero_names=content.names.heroes.said(language),
        group_names=content.names.groups.said(language),
        mission_title=mission.title.said(language),
        mission_pitch=mission.pitch.said(language),
        legs=tuple(say.leg(leg) for leg in mission.legs),
        fights={key: say.fight(fight) for key, fight in mission.fights.items()},
        demo=say.demo(),
    )


def _creation(entry: entries.CreationEntry) -> parts.Creation:
    return parts.Creation(start=Numbers().with_values(entry.start), **entry.model_dump(exclude={"start"}))


class _Wording:
    def __init__(self, content: Content, language: str) -> None:
        self._content, self._language = content, language

    def _name(self, entry: entries.Named) -> str:
        return entry.name.said(self._language)

    def _by_name(self, *named: entries.Named) -> dict[str, Any]:
        return {self._name(one): one.model_dump(exclude={"name"}, exclude_unset=True) for one in named}

    def _spell(self, key: str) -> str:
        return key if key in BUILT_IN_SPELLS else self._name(self._content.shelf.spells[key])

    def skill(self, key: str) -> str:
        return self._content.creation.skills[key].said(self._language)

    def shelf(self) -> dict[str, Any]:
        shelf = self._content.shelf
        return {
            "items": self._by_name(*shelf.items.values()),
            "spells": self._by_name(*shelf.spells.values()),
        }

    def _sheet(self, sheet: Sheet) -> dict[str, Any]:
        written = sheet.model_dump(mode="json", include={*NUMBERS, *sheet.model_fields_set})
        for place in written.keys() & {"wields", "wears", "carries"}:
            written[place] = [self._name(self._content.shelf.items[key]) for key in written[place]]
        if sheet.spells:
            written["spells"] = [self._spell(key) for key in sheet.spells]
        if sheet.skills:
            written["skills"] = {self.skill(key): value for key, value in sheet.skills.items()}
        return written

    def fighter(self, entry: entries.FighterEntry) -> parts.Template:
        return parts.Template(self._name(entry), entry.about.said(self._language), self._sheet(entry.sheet))

    def duellist(self, entry: entries.DuellistEntry) -> parts.Template:
        sheet = {"skills": self._by_name(*entry.skills)}
        return parts.Template(self._name(entry), entry.about.said(self._language), sheet)

    def map(self, entry: entries.MapEntry) -> parts.StarterMap:
        starts = {side: tuple(label(cell) for cell in entry.starts.of(side)) for side in SIDES}
        return parts.StarterMap(self._name(entry), tuple(entry.map.split("\n")), starts)

    def leg(self, entry: entries.LegEntry) -> parts.Leg:
        ways = tuple(self._way(way) for way in entry.ways)
        return parts.Leg(self._name(entry), entry.text.said(self._language), ways)

    def _way(self, entry: entries.WayEntry) -> parts.Way:
        obstacle = self._obstacle(entry.obstacle) if entry.obstacle else None
        return parts.Way(self._name(entry), entry.days, obstacle, entry.fight)

    def _obstacle(self, entry: entries.ObstacleEntry) -> parts.Obstacle:
        skills = tuple(self.skill(key) for key in entry.skills)
        return parts.Obstacle(self._name(entry), skills, entry.risk, entry.damage, entry.delay, entry.fight)

    def fight(self, entry: entries.FightEntry) -> parts.Fight:
        cells = iter(self._content.maps[entry.map].starts.of(other(entry.side)))
        enemies = {}
        for key, count in entry.enemies.items():
            enemy = self._content.enemies[key]
            for number in range(1, count + 1):
                name = f"{self._name(enemy)} {number}" if count > 1 else self._name(enemy)
                enemies[name] = {**self._sheet(enemy.sheet), "at": label(next(cells))}
        return parts.Fight(entry.map, entry.side, enemies)

    def demo(self) -> dict[str, Any]:
        demo = self._content.demo
        known = self._content.heroes | self._content.enemies
        fighters = {
            self._name(one): {"side": one.side, "at": label(one.at), **self._sheet(known[one.sheet].sheet)}
            for one in demo.fighters
        }
        return {
            "kind": "battle",
            "title": demo.title.said(self._language),
            **self.shelf(),
            "map": demo.map.split("\n"),
            "fighters": fighters,
        }
