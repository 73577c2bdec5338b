"""A scene's clock and absences, as one person may know them. `viewing.py` fills it in."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any, ClassVar, Literal

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy

from vataga.accounts.models import Person
from vataga.deadlines.wait import Awaited
from vataga.deadlines.waiting import Waiting
from vataga.engine.state import Act
from vataga.games.seating import SeatedCharacter
from vataga.notifications.notices.hooks import NoticeHooks


@dataclass(frozen=True)
class PendingMove:
    """A move that is stored and not played, such as a late one."""

    who: str
    move: dict[str, Any]
    is_refused: bool
    code: str = ""
    author: str = ""
    made_at: datetime | None = None


@dataclass(frozen=True)
class Away:
    """An absence, with how far its stand-in covers it."""

    player: Person
    starts_at: datetime
    ends_at: datetime
    has_begun: bool
    stand_in: Person | None  # Only one who covers it now, or will as it begins.
    also_away: Person | None  # The one who was named, if he is away on any of its days to come.


@dataclass(frozen=True)
class Prompt:
    """A character, and the words for the act that he should make."""

    name: str
    text: str

    @classmethod
    def of(cls, waiting: Waiting, name: str, act: Act) -> "Prompt":
        return cls(name, str(NoticeHooks.of(waiting.loaded.game.kind).acts[act]))


@dataclass
class Timing:
    """What the pages show of a clock. A ruleset's subclass adds its own fields, and fills them in."""

    template: ClassVar[str] = "deadlines/clock.html"
    absence_link: ClassVar[Promise | str] = gettext_lazy("Announce an absence")
    prompted_acts: ClassVar[tuple[Act, ...]] = ()  # Those that the page spells out for their player.

    is_his_move: bool = False
    acts: list[Act] = field(default_factory=list)  # What he is called to do.
    since: datetime | None = None  # When he was called, if he is.
    deadline_at: datetime | None = None
    left: timedelta | None = None
    is_overdue: bool = False
    stands_for: Literal["master", "absent", "silence"] | None = None  # Why a game's deadline is not running.
    not_awaited: list[str] = field(default_factory=list)  # They have not acted, but hold nobody up.
    # The rest is for those who play in this scene, and for the master.
    mark: str = ""
    closes_at: datetime | None = None
    may_ask_to_wait: bool = False
    waits_for: list[Person] = field(default_factory=list)
    absences: list[Away] = field(default_factory=list)
    not_waited_for: list[str] = field(default_factory=list)  # Absent players, where the game goes on.
    prompts: list[Prompt] = field(default_factory=list)  # For his own characters.
    masters_acts: list[Act] = field(default_factory=list)
    late: list[PendingMove] = field(default_factory=list)

    def is_prompted(self, waiting: Waiting, one: Awaited) -> bool:
        """Return True if the page should tell this character's player what to do."""
        return one.act in self.prompted_acts

    def shows_why_hidden_clock_stands(self, waiting: Waiting) -> bool:
        """Return True if those from whom the clock is hidden know anyway that it waits for the master."""
        return False

    def add_for_anyone(self, waiting: Waiting) -> None:
        """Fill in the ruleset's own part, as far as an onlooker may know it."""

    def add_for_party(self, waiting: Waiting, person: Person, known: list[SeatedCharacter]) -> None:
        """Fill in the ruleset's own part about `known`: a player's party, or for the master everyone."""
