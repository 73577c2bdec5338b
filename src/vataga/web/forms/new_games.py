"""The forms for a new campaign and a new duel, each of which writes a game file from the starter set."""

from dataclasses import dataclass
from itertools import cycle
from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext as _

from vataga.gamefile import limits
from vataga.gamefile.starter import StarterSet
from vataga.rules import names
from vataga.tables.denied import Denied

USUAL_GROUPS, USUAL_MEMBERS, MOST_MEMBERS = 2, 5, 20


@dataclass(frozen=True)
class Slot:
    key: str
    name: str
    template: str
    wants: str = ""


def _size(data: QueryDict, name: str, usual: int, most: int) -> int:
    given = data.get(name, "")
    size = int(given) if given.isascii() and given.isdigit() and len(given) < 4 else usual
    return max(1, min(size + (data.get("more") == name), most))


class CampaignForm:
    def __init__(self, starter: StarterSet, data: QueryDict) -> None:
        self.starter = starter
        self.title = data.get("title", starter.mission_title)
        self.pitch = data.get("pitch", starter.mission_pitch)
        self.size = _size(data, "members", USUAL_MEMBERS, MOST_MEMBERS)
        typed = {str(data[key]) for key in data}
        hero_names = (name for name in starter.hero_names if name not in typed)
        group_names = (name for name in starter.group_names if name not in typed)

        def given(key: str, spare: Any) -> str:
            return str(data[key]) if key in data else next(spare, "")

        self.groups: list[tuple[Slot, list[Slot]]] = []
        for group in range(_size(data, "groups", USUAL_GROUPS, limits.GROUPS)):
            keys = zip((f"{group}-{member}" for member in range(self.size)), cycle(starter.heroes))
            members = [
                Slot(key, given(f"name-{key}", hero_names), data.get(f"hero-{key}", hero))
                for key, hero in keys
            ]
            self.groups.append((Slot(str(group), given(f"group-{group}", group_names), ""), members))

    def file(self) -> dict[str, Any]:
        heroes = self.starter.heroes
        groups = [
            (group.name.strip(), [m for m in members if m.name.strip() and m.template in heroes])
            for group, members in self.groups
        ]
        groups = [(name, members) for name, members in groups if name and members]
        if not groups:
            raise Denied("empty", _("A campaign needs a group with a name and a member."))
        names.require_unique(name for name, _members in groups)
        names.require_unique(member.name.strip() for _name, members in groups for member in members)
        return {
            "kind": "campaign",
            "title": self.title,
            **self.starter.shelf,
            "groups": {
                name: {"members": {m.name: heroes[m.template].sheet for m in members}}
                for name, members in groups
            },
            "moves": [
                {"do": "post", "group": name, "text": self.pitch}
                for name, _members in groups
                if self.pitch.strip()
            ],
        }


class DuelForm:
    def __init__(self, starter: StarterSet, data: QueryDict) -> None:
        self.starter = starter
        self.title = data.get("title", "")
        self.fighters = [
            Slot(
                str(place),
                data.get(f"name-{place}", ""),
                data.get(f"sheet-{place}", key),
                data.get(f"wants-{place}", "dice"),
            )
            for place, key in enumerate(list(starter.duellists)[:2])
        ]

    def file(self) -> dict[str, Any]:
        sheets = self.starter.duellists
        chosen = [(slot, sheets.get(slot.template) or next(iter(sheets.values()))) for slot in self.fighters]
        fighters = [
            (slot.name.strip() or one.name, one.sheet | {"wants": slot.wants}) for slot, one in chosen
        ]
        names.require_unique(name for name, _sheet in fighters)
        return {
            "kind": "duel",
            "title": self.title.strip() or " — ".join(name for name, _sheet in fighters),
            "fighters": dict(fighters),
        }
