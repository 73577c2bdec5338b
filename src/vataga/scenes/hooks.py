"""What a ruleset may do round the write path and the read path. It overrides these in `web/scenes.py`."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar

from django.http import HttpRequest

from vataga.accounts.models import Person
from vataga.engine import game as rules
from vataga.engine.state import State, View
from vataga.engine.step import Event, Move, Offer
from vataga.gamefile.games import GameFile
from vataga.gamefile.moves import WrittenMove
from vataga.games.hooks import RulesetHooks
from vataga.games.loading import LoadedGame
from vataga.games.models import Entry

if TYPE_CHECKING:
    from vataga.scenes.viewer import Viewer


@dataclass(frozen=True)
class Content:
    """What a game is played with, as a `Revision` stores it."""

    config: Any
    library: bytes | None = None  # Packed. Only the ruleset reads it.
    backdrops: Collection[str] = ()  # The codes of the master's pictures that the game must keep.


@dataclass(frozen=True)
class Tab:
    title: str
    url: str
    is_current: bool = False
    unread: int = 0


class SceneHooks(RulesetHooks):
    module = "scenes"

    # False for a kind whose play is all in story scenes. Its own scene then has no page, tab or chapter.
    is_refereed: ClassVar[bool] = True
    milestones: ClassVar[tuple[type[Event], ...]] = ()  # A post with one of these marks a stage of the story.
    after_the_opening: ClassVar[tuple[type[Event], ...]] = ()  # First events that its opening post precedes.
    # By purpose: the event that shows a roll made for the whole scene, perhaps some moves after it.
    scene_rolls: ClassVar[Mapping[str, type[Event]]] = {}
    # Hidden moves that followed a slip are made again when it is taken back, but not these: it let them in.
    phase_moves: ClassVar[tuple[type[Move], ...]] = ()
    # Hidden moves that add characters. If one is refused when it is made again, their seats go.
    joining_moves: ClassVar[tuple[type[Move], ...]] = ()

    # Writing

    def first_content(self, file: GameFile, language: str) -> Content:
        """Return what a new game begins with."""
        return Content(file.config)

    def store_setup(self, loaded: LoadedGame, file: GameFile) -> None:
        """Store whatever a new game's file has outside its states, in the transaction that makes the game."""

    def exported_setup(self, loaded: LoadedGame, setup: dict[str, Any]) -> dict[str, Any]:
        """Return the set-up for the game's file, with what `store_setup` stores as it is now."""
        return setup

    def revised_content(self, loaded: LoadedGame, written: WrittenMove, config: Any) -> Content:
        """Return what the game is played with after a `Reconfigure` move, which has made `config`."""
        return Content(config)

    def check_player_may(self, loaded: LoadedGame, scene: int, move: Move) -> None:
        """Raise `Denied` if a player may not make this move of his own character's now."""

    def check_move(self, loaded: LoadedGame, scene: int, written: WrittenMove) -> None:
        """Refuse a move that a game file may hold, but that a person may not make on the site."""

    def play_instead(
        self, loaded: LoadedGame, person: Person, written: WrittenMove, moment: str | None
    ) -> Entry | None:
        """Play whatever a person's move stands for, and return its entry. None has it played as written."""
        return None

    def round_of(self, before: State | None, after: State) -> tuple[str, int]:
        """Return the name of the fight that a move belongs to, and its round, for looking back at it."""
        return "", 0

    # Reading

    def offers(self, viewer: "Viewer", scene: int, who: str | None) -> Iterable[Offer]:
        """Return the moves to show for a character whom the viewer plays, or with no name for the master."""
        return rules.offers(viewer.loaded.states[scene], who)

    def names_in_view(self, state: State, view: View) -> set[str]:
        """Return the characters of any party whom this view's players know of, and so may write to."""
        return set(rules.cast_of(state)) if rules.is_public(state) else set()

    def shows_portrait(self, view: View, character: str, *, is_own_scene: bool) -> bool:
        """Return True if this view may show a character's portrait. He may be from a rival's scene."""
        return True

    def tabs(self, request: HttpRequest, viewer: "Viewer", scene: int | None, lens: str) -> list[Tab]:
        """Return the tabs of its own pages. `lens` is the query that keeps the viewer's perspective."""
        return []

    def frame_context(self, viewer: "Viewer") -> dict[str, Any]:
        """Return variables for the templates of every page of the game."""
        return {}
