"""Moves tried one after another on a copy of the game. No real die is rolled, and nothing is stored."""

from vataga.accounts.models import Person
from vataga.notation.orders.scene import Keys
from vataga.odds.stakes import Stakes, stakes_of
from vataga.rules import game as rules
from vataga.rules import scenes
from vataga.rules.battle import rehearsal
from vataga.rules.battle.moves import Order
from vataga.rules.battle.view import BattleView, view
from vataga.rules.dice import Dice
from vataga.rules.duel.state import Duel
from vataga.rules.step import Event, Offer
from vataga.tables import playing
from vataga.tables.position import Position


class Trial:
    def __init__(self, position: Position, master: Person, place: int) -> None:
        self._position, self._master, self._place = position, master, place
        self.states = list(position.states)
        self._drawn = scenes.battle_at(self.table)
        self.orders: list[Event] = []  # For the map.
        self.is_blind = False  # A die of ours has been thrown, so what follows is not known.
        self.is_closed = False  # Later posts answer to something that has not happened yet.

    @property
    def table(self) -> rules.Table:
        return self.states[self._place]

    @property
    def view(self) -> rules.TableView:
        return rules.table_view(self.table, "master")

    @property
    def map(self) -> BattleView | None:
        """With the round's orders given, and its dice not yet rolled."""
        return view(self._drawn, "master") if self._drawn and not self._drawn.is_over else None

    def table_of(self, who: str | None) -> rules.Table:
        """His own group's, in a battle between two."""
        own = (
            at
            for at in self._position.in_step(self._place)
            if any(r.name == who for r in rules.roles(self.states[at]))
        )
        return self.states[next(own, self._place)]

    def offers(self, who: str | None) -> list[Offer]:
        return list(rules.offers(self.table_of(who), who))

    def stakes(self, who: str | None) -> Stakes | None:
        return stakes_of(scenes.battle_at(self.table_of(who)), who)

    def add(self, moves: list[Keys]) -> list[Event]:
        """All of them or none. Gives what is sure to come of them."""
        states, drawn, orders, sure = list(self.states), self._drawn, list(self.orders), list[Event]()
        is_blind = self.is_blind
        for keys in moves:
            written = self._position.read(keys, self._place)
            playing.table_for(self._position, self._master, written)
            dice = Dice(lambda sides: sides, written.rolls)
            place = rules.route(states, written.move)
            battle = scenes.battle_at(states[self._place])
            step = rules.play(states, place, written.move, dice)
            for at, one in step.everywhere(place):
                states[at] = one.state
            if battle and not battle.is_over and isinstance(written.move, Order):
                _, shown = rehearsal.rehearse(battle, written.move)
                drawn, orders = shown.state, orders + shown.told_to("master")
            is_blind |= any(not throw.roll.typed for throw in dice.record)
            sure += [] if is_blind else step.told_to("master")
        before, after = scenes.battle_at(self.table), scenes.battle_at(states[self._place])
        is_new_round = bool(
            before and after and (before.round, before.is_over) != (after.round, after.is_over)
        )
        self.is_closed |= is_new_round or (is_blind and isinstance(self.table, Duel))
        self.states, self._drawn, self.orders, self.is_blind = states, drawn, orders, is_blind
        return sure
