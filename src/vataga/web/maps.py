"""What the map's template needs, for a live battle or for one of its past rounds."""

from dataclasses import dataclass, field

from django.urls import reverse

from vataga.render.board import Board, Outcome, Spot, Stroke, board, outcomes, strokes
from vataga.rules.battle.cells import label
from vataga.rules.battle.outlook import Outlook
from vataga.rules.battle.view import BattleView
from vataga.rules.step import Event
from vataga.tables.posts import ToldPost
from vataga.tables.rounds import Frame
from vataga.tables.visit import Visit


@dataclass
class Map:
    board: Board
    strokes: list[Stroke] = field(default_factory=list)
    past_strokes: list[Stroke] = field(default_factory=list)
    outcomes: list[Outcome] = field(default_factory=list)
    outlook: Outlook | None = None
    actor: str | None = None
    backdrop: str = ""  # The address of the picture under the grid.

    @property
    def ways(self) -> dict[str, list[str]]:
        ways = self.outlook.ways if self.outlook else {}
        return {label(cell): [label(step) for step in route] for cell, route in ways.items()}

    @property
    def stops(self) -> list[tuple[Spot, bool, bool]]:
        """Where he can go, and whether he would be noticed there, and could be reached."""
        look = self.outlook
        return (
            [(Spot(cell), cell in look.noticed, cell in look.threatened) for cell in look.ways]
            if look
            else []
        )


def portraits(visit: Visit, place: int, names: list[str]) -> dict[str, str]:
    codes = visit.roster.portraits(place)
    return {name: reverse("picture", args=[visit.game.pk, codes[name]]) for name in names if name in codes}


def live_map(visit: Visit, place: int, view: BattleView, actor: str | None) -> Map:
    shown = bare_map(visit, place, view)
    shown.outlook, shown.actor = visit.outlook(place, actor), actor
    name = visit.rounds.battle_name(place)
    events = _events(visit.rounds.posts(place, name, view.round))
    shown.strokes = list(strokes(events, view))
    if view.phase != "over" and view.round > 1:
        last = visit.rounds.frame(place, name, view.round - 1)
        events = _events(last.posts)
        shown.past_strokes = list(strokes(events, last.battle))
    shown.outcomes = outcomes(events, view)
    return shown


def past_map(visit: Visit, place: int, frame: Frame) -> Map:
    shown, events = bare_map(visit, place, frame.battle), _events(frame.posts)
    shown.strokes, shown.outcomes = (
        list(strokes(events, frame.battle)),
        outcomes(events, frame.battle),
    )
    return shown


def bare_map(visit: Visit, place: int, view: BattleView) -> Map:
    faces = portraits(visit, place, [fighter.name for fighter in view.fighters])
    backdrop = reverse("backdrop", args=[visit.game.pk, view.picture]) if view.picture else ""
    return Map(board(view, faces), backdrop=backdrop)


def _events(posts: list[ToldPost]) -> list[Event]:
    return [event for post in posts for event in post.events]
