"""The geometry of one map: where one can walk, and what can be seen from where."""

from functools import lru_cache

from vataga.rules.battle import shadows
from vataga.rules.battle.cells import STEPS, STRIDE, Cell, cell_at, cells_in, column_of, row_of

OPEN, COVER, CLIMB, WATER, WALL = SIGNS = ".", "*", "^", "~", "#"
WALK = {OPEN: 1, COVER: 1, CLIMB: 2}

_AROUND = tuple(down * STRIDE + across for down in (-1, 0, 1) for across in (-1, 0, 1))


class Field:
    """Never part of a state: a state holds the map's text, and `field_of` finds this by it."""

    def __init__(self, text: str) -> None:
        self.rows = tuple(text.split("\n"))
        self.width, self.height = len(self.rows[0]), len(self.rows)
        self.signs = {cell_at(x, y): sign for y, row in enumerate(self.rows) for x, sign in enumerate(row)}
        self.cost = {cell: WALK[sign] for cell, sign in self.signs.items() if sign in WALK}
        self.exits = {cell: [cell + step for step in STEPS if cell + step in self.cost] for cell in self.cost}
        self.cover = self._mask(COVER)
        self._all = self._mask(*SIGNS)
        walls = {(column_of(cell), row_of(cell)) for cell in cells_in(self._mask(WALL))}
        self._walls = tuple(walls)
        self._pinches = tuple(
            (2 * x + side, 2 * y + 1) for x, y in walls for side in (-1, 1) if (x + side, y + 1) in walls
        )
        self._lines: dict[Cell, int] = {}
        self._adjacent: dict[Cell, int] = {}

    def _mask(self, *signs: str) -> int:
        return sum(1 << cell for cell, sign in self.signs.items() if sign in signs)

    def lines_from(self, cell: Cell) -> int:
        """B1: the mask of the cells that have a line to this one."""
        if cell not in self._lines:
            x, y, hidden = column_of(cell), row_of(cell), 0
            for wall_x, wall_y in self._walls:
                hidden |= shadows.behind_wall(wall_x - x, wall_y - y, self.height)
            for half_x, half_y in self._pinches:
                hidden |= shadows.behind_corner(half_x - 2 * x, half_y - 2 * y, self.height)
            self._lines[cell] = self._all & ~(hidden << cell >> shadows.centre(self.height))
        return self._lines[cell]

    def within_reach_of(self, cell: Cell) -> int:
        """B2: the mask of the cell itself and those adjacent to it."""
        if cell not in self._adjacent:
            touching = sum(1 << (cell + step) for step in _AROUND if cell + step in self.signs)
            self._adjacent[cell] = touching & self.lines_from(cell)
        return self._adjacent[cell]

    def noticed_from(self, cell: Cell, exposed: bool) -> int:
        """B3: the mask of the cells on which a fighter standing here would notice an enemy."""
        lines = self.lines_from(cell)
        return lines if exposed else lines & ~self.cover | self.within_reach_of(cell)

    def has_line(self, one: Cell, other: Cell) -> bool:
        return bool(self.lines_from(one) >> other & 1)

    def reaches(self, one: Cell, other: Cell) -> bool:
        return bool(self.within_reach_of(one) >> other & 1)

    def notices(self, onlooker: Cell, cell: Cell, exposed: bool) -> bool:
        return bool(self.noticed_from(onlooker, exposed) >> cell & 1)


@lru_cache(maxsize=64)
def field_of(text: str) -> Field:
    return Field(text)
