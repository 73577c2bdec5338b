"""What a clock needs to know of a scene, whether rules run it or it is a story scene."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import ClassVar, NamedTuple

from vataga.accounts.models import Person
from vataga.engine.state import Act
from vataga.games.loading import LoadedGame
from vataga.games.models import Clock, Game, Seat

LONGEST_ABSENCE = timedelta(days=60)
HANDLE_OVERDUE: Act = "remedy"


@dataclass(frozen=True)
class Awaited:
    """A character who has something to do, and the people behind him."""

    name: str
    act: Act
    seat: Seat | None  # The master's own characters may have none.
    player: Person | None
    stand_in: Person | None
    is_away: bool
    is_excused: bool  # He was away at some time in this phase.
    is_given_up_on: bool

    @property
    def holds_nobody_up(self) -> bool:
        return self.is_given_up_on or (self.is_away and self.stand_in is None)

    @property
    def in_charge(self) -> Person | None:
        """The player who should act for him now."""
        return self.stand_in if self.is_away else self.player


class Task(NamedTuple):
    """Something to be done now."""

    act: Act
    about: str = ""  # Tells one such task from the next in the same phase.
    is_quiet: bool = False  # Pages show it, but it needs no notice, or has one of its own.
    is_optional: bool = False  # He may do it, but he is away and nobody waits for him.

    def key_for(self, person: Person) -> str:
        """Return what `Clock.told` holds once this person has been told of it."""
        return f"{person.pk} {self.act} {self.about}"


class Call(NamedTuple):
    """A task, and a person who should do it."""

    person: Person
    task: Task


class Wait:
    """Whom one scene waits for, and whether its clock runs. Nothing is hidden in it."""

    waits_for_the_absent: ClassVar[bool] = True

    def __init__(self, loaded: LoadedGame, clock: Clock) -> None:
        self.loaded, self.clock = loaded, clock
        self.awaited: list[Awaited] = []  # They hold the phase up.
        self.invited: list[Awaited] = []  # They have something to do, and no deadline for it.

    def calls(self) -> list[Call]:
        """Return what each person should do now, a player's most pressing act first."""
        raise NotImplementedError

    # Whether the clock runs

    @property
    def is_paused(self) -> bool:
        """True if the clock is to keep the time that it has left."""
        return self.loaded.game.status != Game.Status.RUNNING

    @property
    def is_timed(self) -> bool:
        """True if this phase has a deadline, in a game that has deadlines."""
        raise NotImplementedError

    @property
    def is_on_the_master(self) -> bool:
        """True if closing now would cost the players something that the master alone owes."""
        raise NotImplementedError

    @property
    def follows_absences(self) -> bool:
        """True if the worker must look at the scene whenever an absence begins or ends."""
        return self.is_timed or bool(self.invited)

    @property
    def patience_ends_at(self) -> datetime:
        """When the wait for the absent ends, or one absence after another could hold a game for ever."""
        return self.clock.opened_at + LONGEST_ABSENCE

    @property
    def is_on_the_absent(self) -> bool:
        """True if the clock stands still for an absent player. A deadline that has passed stays passed."""
        if not self.waits_for_the_absent or self.clock.is_overdue or self.loaded.now >= self.patience_ends_at:
            return False
        return self.is_timed and any(one.holds_nobody_up for one in self.awaited)

    # What the deadline does

    @property
    def is_ready_to_close(self) -> bool:
        """True if the phase needs nothing more from anyone, though no move has ended it."""
        return False

    @property
    def has_early_closing(self) -> bool:
        """True if a ready phase closes early only by the game's setting, and not if someone asks to wait."""
        return False

    @property
    def closes_by_itself(self) -> bool:
        """True if the deadline calls `close`. Otherwise it makes the scene overdue."""
        return True

    def close(self) -> None:
        """Go on without those who are still awaited."""
        raise NotImplementedError

    @property
    def may_escalate(self) -> bool:
        """True if the scene is overdue, and after one more deadline others may deal with that."""
        return False
