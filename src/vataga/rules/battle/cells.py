"""Cells as integers, and sets of cells as bit masks."""

from collections.abc import Iterator

from vataga.rules.limits import MAP_SIDE

Cell = int

# Twice the widest map, so that a mask shifted sideways spills into the margin and not into the next row.
# Stored states hold cells, so this is part of the stored format.
STRIDE = 2 * MAP_SIDE
STEPS = (-STRIDE, -1, 1, STRIDE)  # B9


def cell_at(column: int, row: int) -> Cell:
    return row * STRIDE + column


def column_of(cell: Cell) -> int:
    return cell % STRIDE


def row_of(cell: Cell) -> int:
    return cell // STRIDE


def column_label(column: int) -> str:
    """A to Z, then AA, AB and so on."""
    first, last = divmod(column, 26)
    return (chr(64 + first) if first else "") + chr(65 + last)


def label(cell: Cell) -> str:
    return f"{column_label(column_of(cell))}{row_of(cell) + 1}"


def steps_between(one: Cell, other: Cell) -> int:
    """Across and down, ignoring terrain (B16)."""
    return abs(column_of(one) - column_of(other)) + abs(row_of(one) - row_of(other))


def cells_in(mask: int) -> Iterator[Cell]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest
