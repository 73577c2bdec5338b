"""The ways that a fighter may take (B9), judged only by what his side sees (B10)."""

from collections.abc import Container
from heapq import heappop, heappush
from math import inf

from vataga.rules.battle.cells import STEPS, Cell, label
from vataga.rules.battle.field import Field
from vataga.rules.battle.moves import Order
from vataga.rules.battle.sight import is_known_to, watched_cells
from vataga.rules.battle.state import Battle, Fighter, other
from vataga.rules.refusal import Refusal, Why

Route = tuple[Cell, ...]  # The cells stepped on.


def _explore(
    field: Field,
    start: Cell,
    barred: Container[Cell],
    in_view: int,
    *,
    steps: float,
    goal: Cell | None = None,
) -> dict[Cell, Route]:
    """A cheapest route to each cell, and of those the one with the fewest cells in view."""
    routes: dict[Cell, Route] = {}
    frontier: list[tuple[int, int, Cell, Route]] = [(0, 0, start, ())]
    while frontier and goal not in routes:
        cost, shown, cell, route = heappop(frontier)
        if cell in routes:
            continue
        routes[cell] = route
        for onward in field.exits[cell]:
            onward_cost = cost + field.cost[onward]
            if onward_cost <= steps and onward not in routes and onward not in barred:
                heappush(frontier, (onward_cost, shown + (in_view >> onward & 1), onward, (*route, onward)))
    return routes


class Ways:
    """Where one fighter can go."""

    def __init__(self, battle: Battle, fighter: Fighter) -> None:
        self._battle, self._fighter, self._field = battle, fighter, battle.field
        self._taken = {
            f.at: f for f in battle.fighters if f.stands and f is not fighter and is_known_to(f, fighter.side)
        }
        self._enemies = {cell: f for cell, f in self._taken.items() if f.side == other(fighter.side)}

    def _routes(self, steps: float, goal: Cell | None = None) -> dict[Cell, Route]:
        in_view = watched_cells(self._battle, self._enemies.values(), self._battle.is_exposed(self._fighter))
        return _explore(self._field, self._fighter.at, self._enemies, in_view, steps=steps, goal=goal)

    def open(self) -> dict[Cell, Route]:
        """Every cell that he may end on, his own first and then from near to far."""
        routes = self._routes(self._fighter.in_play.speed)
        return {cell: route for cell, route in routes.items() if cell not in self._taken}

    def ordered(self, order: Order) -> Route:
        route = order.path if order.path is not None else () if order.to is None else self._to(order.to)
        self._require_walkable(route)
        return route

    def _to(self, goal: Cell) -> Route:
        self._require_footing(goal)
        self._require_free(goal, self._taken)
        route = self._routes(inf, goal).get(goal)
        if route is None:
            but_for_enemies = goal in _explore(self._field, self._fighter.at, (), 0, steps=inf, goal=goal)
            raise Refusal(Why.WAY_BARRED if but_for_enemies else Why.NO_WAY, cell=label(goal))
        return route

    def _require_walkable(self, route: Route) -> None:
        here = self._fighter.at
        for cell in route:
            self._require_footing(cell)
            if cell - here not in STEPS:
                raise Refusal(Why.NOT_A_STEP, start=label(here), cell=label(cell))
            self._require_free(cell, self._enemies)
            here = cell
        self._require_free(here, self._taken)
        cost, speed = sum(self._field.cost[cell] for cell in route), self._fighter.in_play.speed
        if cost > speed:
            raise Refusal(Why.TOO_FAR, cell=label(here), count=cost, speed=speed)

    def _require_footing(self, cell: Cell) -> None:
        if cell not in self._field.cost:
            raise Refusal(
                Why.IMPASSABLE if cell in self._field.signs else Why.PAST_THE_EDGE, cell=label(cell)
            )

    @staticmethod
    def _require_free(cell: Cell, taken: dict[Cell, Fighter]) -> None:
        if cell in taken:
            raise Refusal(Why.CELL_TAKEN, cell=label(cell), name=taken[cell].name)
