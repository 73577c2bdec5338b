"""A battle round by round, as one viewer knew it."""

from collections.abc import Callable
from dataclasses import dataclass

from vataga.rules import game as rules
from vataga.rules import scenes
from vataga.rules.battle.view import BattleView
from vataga.tables.denied import NotFound
from vataga.tables.models import Thread
from vataga.tables.position import Position, state_of
from vataga.tables.posts import ToldPost, of_round


@dataclass(frozen=True)
class Frame:
    """A battle as a round left it. Round 0 is how it began."""

    battle: BattleView
    posts: list[ToldPost]
    last_round: int
    first_round: int  # Above 0 if the rounds up to it were played elsewhere.


class Rounds:
    def __init__(self, position: Position, viewer: rules.Viewer, story: Callable[[int], Thread]) -> None:
        self._position, self._viewer, self._story = position, viewer, story
        self._rounds: dict[tuple[int, str, int], list[ToldPost]] = {}

    def battle_name(self, place: int) -> str:
        return scenes.battle_name(self._position.states[place])

    def posts(self, place: int, battle: str, round: int) -> list[ToldPost]:
        if (key := (place, battle, round)) not in self._rounds:
            self._rounds[key] = of_round(self._story(place), self._position.tables[place].pk, battle, round)
        return self._rounds[key]

    def frame(self, place: int, battle: str, round: int) -> Frame:
        told = self.posts(place, battle, round)
        entries = (
            self._position.tables[place].entries.filter(battle=battle, undone_by=None).exclude(battle="")
        )
        entry = entries.filter(round=round).order_by("pk").last()
        audience = rules.audience(self._position.states, place, self._viewer)
        view = scenes.battle_in(rules.table_view(state_of(entry), audience)) if entry and audience else None
        # The round in play counts only once he has heard of it: its first move may be hidden from him.
        rounds = entries.order_by("round").values_list("round", flat=True)  # Min and Max would read them all.
        last_round = rounds.last() or 0
        if last_round and not self.posts(place, battle, last_round):
            last_round -= 1
        if view is None or round > last_round:
            raise NotFound
        return Frame(view, told, last_round, rounds.first() or 0)
