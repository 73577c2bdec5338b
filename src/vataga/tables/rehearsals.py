"""Orders that are written but not yet given, as their writer would see them carried out."""

from typing import Any

from vataga.gamefile.moves import write_move
from vataga.odds.stakes import Stakes, stakes_of
from vataga.rules import scenes
from vataga.rules.battle import offers, rehearsal
from vataga.rules.battle.cells import label
from vataga.rules.battle.moves import Order
from vataga.rules.battle.view import BattleView, view
from vataga.rules.character import Temperament
from vataga.rules.refusal import Refusal, Why
from vataga.rules.step import Event, Offer
from vataga.tables.position import Position
from vataga.tactics.senses import senses_of
from vataga.tactics.temperaments import order_of, temperament_of


class Rehearsal:
    """For the master alone: a player who could try his steps first would scout with them."""

    def __init__(self, position: Position, place: int) -> None:
        self._position, self._place = position, place
        self._battle = scenes.battle_at(position.states[place])
        self.events: list[Event] = []

    @property
    def view(self) -> BattleView | None:
        return view(self._battle, "master") if self._battle else None

    def offers(self, who: str) -> list[Offer]:
        return list(offers.offers(self._battle, who)) if self._battle else []

    def stakes(self, who: str) -> Stakes | None:
        return stakes_of(self._battle, who)

    def proposal(self, who: str) -> tuple[Temperament, dict[str, Any]]:
        """For a fighter who is awaited: what his temperament would order, after the orders so far."""
        assert self._battle
        senses = senses_of(self._battle, who)
        return temperament_of(senses.book, senses.sheet), write_move(order_of(senses))

    def add(self, move: dict[str, Any]) -> dict[str, Any]:
        """Gives the move with the cell that was found for it."""
        order = self._position.read(move, self._place).move
        if self._battle is None or not isinstance(order, Order):
            raise Refusal(Why.NO_BATTLE)
        order, step = rehearsal.rehearse(self._battle, order)
        self._battle = step.state
        self.events += step.told_to("master")
        return move if order.to is None else move | {"to": label(order.to)}
