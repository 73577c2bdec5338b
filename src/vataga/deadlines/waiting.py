"""Whom a refereed scene waits for, and for what. Pages, notices and the clock all ask here."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from vataga.accounts.models import Person
from vataga.deadlines.wait import HANDLE_OVERDUE, Awaited, Call, Task, Wait
from vataga.engine import game as rules
from vataga.engine.state import Act
from vataga.gamefile.moves import write_move
from vataga.games.loading import LoadedGame
from vataga.games.models import Clock, Game
from vataga.scenes import executor


class Waiting(Wait):
    """What one scene is waiting for, with nothing hidden. `clocks.waiting_in` gives the ruleset's subclass.

    By default a phase is timed while the ruleset awaits anyone, and its clock stands still for an absent
    player and for the master. At the deadline, `Ruleset.moves_at_deadline` are played.
    """

    calls_after_the_end: ClassVar[bool] = False  # Something may be left to do in a game that is over.

    def __init__(self, loaded: LoadedGame, scene: int, clock: Clock) -> None:
        super().__init__(loaded, clock)
        self.scene = scene
        self.view = rules.scene_view(loaded.states[scene], "master")
        self.seated = {one.role.name: one for one in loaded.seating.around(scene)}
        self.awaited = self._describe(self.awaited_acts())
        self.invited = self._describe(loaded.ruleset.invited(self.view))

    # Who is awaited

    def awaited_acts(self) -> Mapping[str, Act]:
        """Return the characters who hold the phase up, each with what he must do."""
        return self.loaded.ruleset.awaited(self.view)

    def has_been_silent_too_long(self, name: str, act: Act) -> bool:
        """Return True if the rules no longer wait for this character's player."""
        return False

    def _describe(self, acts: Mapping[str, Act]) -> list[Awaited]:
        return [self._describe_one(name, act) for name, act in acts.items()]

    def _describe_one(self, name: str, act: Act) -> Awaited:
        loaded, seated = self.loaded, self.seated.get(name)
        player = seated.seat.player if seated else None
        stand_in = loaded.absences.stand_in_for(player)
        is_left_to_player = player is not None and stand_in is None
        return Awaited(
            name,
            act,
            seated.seat if seated else None,
            player,
            stand_in,
            is_away=loaded.absences.of_player(player) is not None,
            is_excused=loaded.absences.of_player(player, self.clock.opened_at) is not None,
            is_given_up_on=is_left_to_player and self.has_been_silent_too_long(name, act),
        )

    def is_in_this_scene(self, one: Awaited) -> bool:
        """Return False for a character of a scene that is in step with this one. He is told in his own."""
        return one.seat is None or one.seat.party.scene_id == self.loaded.scenes[self.scene].pk

    @property
    def has_players(self) -> bool:
        return any(seated.seat.player_id for seated in self.seated.values())

    @property
    def are_all_in(self) -> bool:
        """True if nobody who is awaited holds the phase up."""
        return all(one.holds_nobody_up for one in self.awaited)

    # Who is called to act

    def calls(self) -> list[Call]:
        """Return what each person should do now, a player's most pressing act first."""
        game = self.loaded.game
        if game.status != Game.Status.RUNNING or (game.is_over and not self.calls_after_the_end):
            return []
        masters = self.loaded.permissions.masters
        found = [call for one in (*self.awaited, *self.invited) for call in self._calls_for(one)]
        found += (Call(master, task) for task in self.masters_tasks() for master in masters)
        if self.clock.is_overdue:
            found += (Call(one, Task(HANDLE_OVERDUE, is_quiet=True)) for one in self.overdue_handlers())
        return list(dict.fromkeys(found))

    def _calls_for(self, one: Awaited) -> Iterator[Call]:
        loaded, task = self.loaded, self.task_of(one)
        if one.player is None and one in self.awaited:
            yield from (Call(master, task) for master in loaded.permissions.masters)
            if one.name in rules.shared_cast(loaded.states[self.scene]):
                yield from (Call(seat.player, task) for seat in loaded.seating.seats if seat.player)
        elif one.player and self.is_in_this_scene(one):
            if one.in_charge:
                yield Call(one.in_charge, task)
            if one.is_away:
                is_waited_for = self.waits_for_the_absent and one.stand_in is None
                yield Call(one.player, task._replace(is_quiet=True, is_optional=not is_waited_for))

    def task_of(self, one: Awaited) -> Task:
        """Return what is asked of whoever plays this character."""
        return Task(one.act)

    def masters_tasks(self) -> Iterator[Task]:
        """Yield what the master must do as the master, and not for a character."""
        if self.view.phase == "muster":
            yield Task("set_out", is_quiet=True)

    def overdue_handlers(self) -> list[Person]:
        """Return the people who are to get the scene going again once it is overdue."""
        return self.loaded.permissions.masters

    # Whether the clock runs

    @property
    def is_timed(self) -> bool:
        """True if this phase has a deadline, in a game that has deadlines."""
        has_ended = self.loaded.ruleset.has_ended(self.loaded.states[self.scene])
        return bool(self.awaited) and self.view.phase != "muster" and not has_ended

    @property
    def is_on_the_master(self) -> bool:
        """True if closing now would cost the players something that the master alone owes."""
        return self.has_players and self.is_timed and all(one.player is None for one in self.awaited)

    # What the deadline does

    @property
    def closes_by_itself(self) -> bool:
        """True if the deadline calls `close`. Otherwise it makes the scene overdue."""
        return bool(self.loaded.ruleset.moves_at_deadline(self.loaded.states[self.scene]))

    def close(self) -> None:
        """Play the moves that close the phase, as nobody's."""
        loaded, scene = self.loaded, self.scene
        for move in loaded.ruleset.moves_at_deadline(loaded.states[scene]):
            executor.play(loaded, None, loaded.read(write_move(move), scene))
        # If the phase keeps its name, its clock must still start again.
        self.clock.deadline_at = None
