"""The maps, which are the same in both languages."""

import pytest

from tests.starter.bot import steps_from
from vataga.gamefile.fields import read_cell
from vataga.gamefile.starter import starter_set
from vataga.rules.battle.cells import steps_between
from vataga.rules.battle.field import SIGNS, field_of
from vataga.rules.battle.state import SIDES


@pytest.fixture(params=["glade", "ford", "causeway", "toll_fort", "lake_shore", "belfry"])
def ground(request):
    return starter_set("en").maps[request.param]


def test_a_map_fits_a_phone_and_uses_every_terrain(ground):
    assert [len(row) for row in ground.rows] == [12] * 10
    assert set("".join(ground.rows)) == set(SIGNS)


def test_start_cells_are_free_distinct_and_connected(ground):
    field = field_of("\n".join(ground.rows))
    cells = [read_cell(label) for side in SIDES for label in ground.starts[side]]
    assert all(len(ground.starts[side]) >= 10 for side in SIDES)
    assert len(set(cells)) == len(cells)
    assert set(cells) <= field.cost.keys()
    assert steps_from(field, cells[:1]).keys() == field.cost.keys()


def test_the_best_starts_are_nine_cells_apart(ground):
    attackers, defenders = ([read_cell(label) for label in ground.starts[side][:3]] for side in SIDES)
    assert min(steps_between(one, other) for one in attackers for other in defenders) == 9


def test_the_glade_favours_neither_side():
    text = "\n".join(starter_set("en").maps["glade"].rows)
    assert text == text[::-1]
