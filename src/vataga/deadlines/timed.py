"""A scene as the worker meets it. Refereed scenes are here, and a feature registers any others."""

from collections.abc import Callable, Sequence

from vataga.accounts.models import Person
from vataga.deadlines import clocks
from vataga.deadlines.reminders import WaitReminders
from vataga.deadlines.wait import Wait
from vataga.games.loading import LoadedGame
from vataga.games.models import Scene
from vataga.scenes.finish import finish_moves


class TimedScene:
    """A scene that has a clock."""

    def __init__(self, loaded: LoadedGame, row: Scene) -> None:
        self.loaded, self.row = loaded, row

    def reminders(self) -> WaitReminders:
        """Return the sender of notices about what the scene is now waiting for."""
        raise NotImplementedError

    def waiting(self) -> Wait:
        """Return what the scene is now waiting for, with its clock."""
        return self.reminders().waiting

    def in_step(self) -> Sequence["TimedScene"]:
        """Return the scenes whose clocks now go together with this one's, itself first."""
        return [self]

    def refresh_pages(self) -> None:
        """Refresh the open pages that show its clock."""
        raise NotImplementedError

    def after_closing(self) -> None:
        """Finish the write in which its deadline has closed a phase."""
        raise NotImplementedError

    def set_clock(self, present: Person | None) -> None:
        """Set the clock, send its new calls to all but `present`, and save it."""
        reminders = self.reminders()
        clocks.schedule(reminders.waiting)
        if not reminders.waiting.is_paused:
            reminders.whose_move(present)
        clocks.save_clock(self.loaded, reminders.clock)

    def follow_players(self, present: Person | None) -> None:
        """Refresh it after a change that may have given a character to someone else."""
        self.refresh(present)

    def refresh(self, present: Person | None) -> None:
        """Set the clock, and refresh open pages if its deadline has moved."""
        raise NotImplementedError


class RefereedScene(TimedScene):
    """A scene that a ruleset runs."""

    def __init__(self, loaded: LoadedGame, scene: int) -> None:
        super().__init__(loaded, loaded.scenes[scene])
        self.scene = scene

    def reminders(self) -> WaitReminders:
        return clocks.reminders_of(clocks.waiting_in(self.loaded, self.scene))

    def in_step(self) -> Sequence[TimedScene]:
        return [RefereedScene(self.loaded, at) for at in self.loaded.in_step(self.scene)]

    def refresh_pages(self) -> None:
        clocks.refresh_pages(self.loaded, self.scene)

    def after_closing(self) -> None:
        finish_moves(self.loaded, None)

    def refresh(self, present: Person | None) -> None:
        clock = clocks.current_clock(self.loaded, self.scene)
        was = clock.deadline_at
        self.set_clock(present)
        if clock.deadline_at != was:
            self.refresh_pages()


Source = Callable[[LoadedGame], Sequence[TimedScene]]

_sources: list[Source] = []


def add_scenes(source: Source) -> None:
    """Register a function that gives a game's timed scenes that no ruleset runs."""
    _sources.append(source)


def unrefereed(loaded: LoadedGame) -> list[TimedScene]:
    """Return the timed scenes that no ruleset runs."""
    return [one for source in _sources for one in source(loaded)]


def by_id(loaded: LoadedGame, scene_id: int) -> TimedScene:
    """Return the scene that a clock belongs to."""
    for number, row in enumerate(loaded.scenes):
        if row.pk == scene_id:
            return RefereedScene(loaded, number)
    return next(one for one in unrefereed(loaded) if one.row.pk == scene_id)
