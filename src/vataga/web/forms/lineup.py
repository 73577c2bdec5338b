"""Choosing a map and putting fighters on it: for a new battle, and for one in a campaign."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import count
from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext as _

from vataga.accounts.language import words
from vataga.gamefile.fields import read_cell, read_map, read_whole
from vataga.gamefile.source import from_bytes
from vataga.gamefile.starter import StarterSet, Template
from vataga.gamefile.unreadable import Unreadable
from vataga.rules.battle.cells import column_of, label, row_of
from vataga.rules.battle.field import field_of
from vataga.rules.battle.state import Side
from vataga.rules.battle.view import BattleView
from vataga.rules.limits import FIGHTERS
from vataga.tables.denied import Denied


@dataclass(frozen=True)
class Fighter:
    """A line of the form. The name and the cell that are proposed hold unless the master types his own."""

    key: str
    team: str
    side: Side
    template: Template | None  # None for a member of the group.
    proposed_name: str
    proposed_cell: str
    typed_name: str
    typed_cell: str

    @property
    def name(self) -> str:
        return self.typed_name or self.proposed_name

    @property
    def cell(self) -> str:
        return self.typed_cell or self.proposed_cell


def both_sides() -> dict[str, tuple[str, Side]]:
    return {"attackers": (_("Attackers"), "attackers"), "defenders": (_("Defenders"), "defenders")}


class Lineup:
    def __init__(
        self,
        starter: StarterSet,
        data: QueryDict,
        teams: Mapping[str, tuple[str, Side]],
        taken: Iterable[str] = (),
        running: BattleView | None = None,
    ) -> None:
        """`teams` gives the title and the side of each team that is picked from the starter set."""
        self.starter, self.data, self._teams = starter, data, teams
        self.running = running
        self.fighters: list[Fighter] = []
        self.map = ""
        self._taken = {name.casefold() for name in taken}

    @property
    def teams(self) -> Iterator[tuple[str, list[tuple[str, Template, str]], bool]]:
        for team, (title, _side) in self._teams.items():
            named = {f"{team}-{key}": template for key, template in self._templates(team).items()}
            counts = [(name, template, self.data.get(name, "")) for name, template in named.items()]
            yield title, counts, any(typed for _name, _template, typed in counts)

    def arrange(self, members: Iterable[str] = (), side: Side = "attackers") -> None:
        cells = self._read_map()
        for place, name in enumerate(members):
            self._add(f"member-{place}", "members", side, None, name, cells)
        for team, (_title, team_side) in self._teams.items():
            for key, template in self._templates(team).items():
                for number in range(self._count(f"{team}-{key}", template)):
                    self._add(f"{team}-{key}-{number}", team, team_side, template, template.name, cells)
        self._number_namesakes()
        if twin := next(
            (name for name, times in Counter(f.name for f in self.fighters).items() if times > 1), None
        ):
            raise Denied("name_taken", _("The name “%(name)s” is taken. Choose another.") % {"name": twin})

    def sheets(self, team: str) -> dict[str, dict[str, Any]]:
        return {
            f.name: f.template.sheet | {"at": f.cell} for f in self.fighters if f.team == team and f.template
        }

    def sheets_with_sides(self) -> dict[str, dict[str, Any]]:
        return {
            name: sheet | {"side": side}
            for team, (_title, side) in self._teams.items()
            for name, sheet in self.sheets(team).items()
        }

    def with_own(self, made: dict[str, Any], keys: tuple[str, ...]) -> dict[str, Any]:
        """Adds what the master wrote by hand, as in a game file."""
        own = from_bytes(self.data.get("own", "").encode()).data or {}
        if not isinstance(own, dict) or any(key not in keys or not isinstance(own[key], dict) for key in own):
            raise Denied(
                "unreadable",
                _("Your own additions must begin with one of these keys: %(keys)s.")
                % {"keys": ", ".join(keys)},
            )
        return made | {key: made.get(key, {}) | own[key] for key in own}

    def _templates(self, team: str) -> dict[str, Template]:
        heroes, enemies = self.starter.heroes, self.starter.enemies
        return heroes | enemies if team in ("attackers", "allies") else enemies | heroes

    def _read_map(self) -> dict[Side, Iterator[str]]:
        chosen = self.starter.maps.get(self.data.get("map", ""), next(iter(self.starter.maps.values())))
        own = "\n".join(self.running.field.rows) if self.running else self.data.get("own_map", "").strip()
        self.map = read_map(own or list(chosen.rows))
        field = field_of(self.map)
        from_the_left = sorted(
            field.cost, key=lambda cell: (column_of(cell), abs(2 * row_of(cell) - field.height))
        )
        ends: dict[Side, list[int]] = {"attackers": from_the_left, "defenders": from_the_left[::-1]}
        typed = (self.data[key] for key in self.data if key.startswith("at-"))
        used = {label(read_cell(cell)) for cell in typed if str(cell).strip()}
        used |= {label(fighter.at) for fighter in self.running.fighters} if self.running else set()

        def free(side: Side) -> Iterator[str]:
            for cell in (*(() if own else chosen.starts[side]), *map(label, ends[side])):
                if cell not in used:
                    used.add(cell)
                    yield cell

        return {side: free(side) for side in ends}

    def _count(self, key: str, template: Template) -> int:
        try:
            wanted = read_whole(self.data.get(key, "").strip() or 0)
        except Unreadable as error:
            raise Denied("unreadable", f"{template.name}: {error.message(words())}") from None
        if not 0 <= wanted <= FIGHTERS - len(self.fighters):
            raise Denied(
                "over_the_limit",
                _("%(name)s: the count is from 0, and a battle holds %(limit)s fighters at most.")
                % {"name": template.name, "limit": FIGHTERS},
            )
        return wanted

    def _number_namesakes(self) -> None:
        """Those in sight come first: a gap in the numbers would tell of one who hides."""
        field, times = field_of(self.map), Counter(fighter.proposed_name for fighter in self.fighters)
        cells = {one.key: read_cell(one.cell) for one in self.fighters if one.cell}
        cells = {key: cell for key, cell in cells.items() if cell in field.signs}

        def is_hidden(one: Fighter) -> bool:
            enemies = (cells[f.key] for f in self.fighters if f.side != one.side and f.key in cells)
            return one.key not in cells or not any(field.notices(at, cells[one.key], False) for at in enemies)

        names = {
            one.key: self._free_name(one.proposed_name, numbered=times[one.proposed_name] > 1)
            for one in sorted(self.fighters, key=is_hidden)
            if one.template
        }
        self.fighters = [replace(f, proposed_name=names.get(f.key, f.proposed_name)) for f in self.fighters]

    def _free_name(self, name: str, *, numbered: bool) -> str:
        names = (f"{name} {number}" if numbered or number > 1 else name for number in count(1))
        free = next(one for one in names if one.casefold() not in self._taken)
        self._taken.add(free.casefold())
        return free

    def _add(
        self,
        key: str,
        team: str,
        side: Side,
        template: Template | None,
        name: str,
        cells: dict[Side, Iterator[str]],
    ) -> None:
        typed_name = self.data.get(f"name-{key}", "").strip() if template else ""
        typed_cell = self.data.get(f"at-{key}", "").strip()
        cell = "" if typed_cell else next(cells[side], "")
        self.fighters.append(Fighter(key, team, side, template, name, cell, typed_name, typed_cell))
