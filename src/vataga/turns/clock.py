"""A story scene's part in deadlines: whom it waits for, who is told so, and what its deadline does."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from vataga.accounts.models import Person
from vataga.deadlines import clocks
from vataga.deadlines.reminders import WaitReminders
from vataga.deadlines.timed import TimedScene
from vataga.deadlines.wait import Awaited, Call, Task, Wait
from vataga.games import fights
from vataga.games.loading import LoadedGame
from vataga.games.models import Clock, RollRequest, Thread
from vataga.games.story_scenes import StoryScene
from vataga.notifications.notices import of_stories as told
from vataga.notifications.notices.kinds import Kind
from vataga.notifications.notices.sender import notify_in_scene
from vataga.scenes import threads
from vataga.turns.order import Order, Writer, is_paused
from vataga.turns.rows import TurnRows

TURN, ANSWER, ROLL = "turn", "answer", "asked_roll"  # A post in a fixed order, a post in none, and a roll.


@dataclass(frozen=True)
class Debt:
    """A post or a roll that a writer owes."""

    writer: Writer
    act: str
    since: datetime
    request: RollRequest | None = None

    @property
    def is_timed(self) -> bool:
        """False for an answer in a scene with no order, and for the narrator's post."""
        return self.act != ANSWER and self.writer.character is not None


class StoryWait(Wait):
    """What a story scene is waiting for. A fixed order's turns and the master's requests are timed."""

    def __init__(self, loaded: LoadedGame, scene: StoryScene) -> None:
        self.scene, self.order, self._rows = scene, Order(loaded, scene), TurnRows.of(loaded)
        super().__init__(loaded, _clock(loaded, scene, self.order))
        self.is_in_a_fight = scene.pk in fights.running(loaded)
        is_held = self.is_in_a_fight or scene.is_finished or loaded.game.is_over
        self._debts = [] if is_held else self._find_debts()
        self.awaited = [self._awaited(debt) for debt in self._debts if debt.is_timed]

    @property
    def debts(self) -> list[Debt]:
        """All that is owed now, the rolls first. In a pause nothing is."""
        return [] if self.is_paused else self._debts

    def _find_debts(self) -> list[Debt]:
        order = self.order
        present = {one.character.pk: one for one in order.writers if one.character and one.is_present}
        rolls = [
            Debt(present[request.character_id], ROLL, request.made_at, request)
            for request in self._rows.requests[self.scene.pk]
            if request.character_id in present
        ]
        act = TURN if order.is_fixed else ANSWER
        # The narrator has asked for those rolls, so he has nothing to tell until they are thrown.
        return rolls + [Debt(one, act, since) for one, since in order.owing() if one.character or not rolls]

    def _awaited(self, debt: Debt) -> Awaited:
        one = debt.writer
        seat = one.character.seat if one.character else None
        return Awaited(one.name, debt.act, seat, one.player, one.stand_in, one.is_away, one.is_away, False)

    def in_charge_of(self, writer: Writer) -> list[Person]:
        """Return those who should now write for this writer."""
        if writer.player is None:
            return self.loaded.permissions.masters
        return list(filter(None, [writer.stand_in if writer.is_away else writer.player]))

    def calls(self) -> list[Call]:
        found = (
            Call(person, Task(debt.act, str(debt.request.pk) if debt.request else ""))
            for debt in self.debts
            for person in self.in_charge_of(debt.writer)
        )
        return list(dict.fromkeys(found))

    @property
    def is_paused(self) -> bool:
        return is_paused(self.loaded, self.scene)

    @property
    def is_timed(self) -> bool:
        return any(debt.act != ANSWER for debt in self._debts)

    @property
    def is_on_the_master(self) -> bool:
        """True at the narrator's turn. A free seat is passed over like any other, so it holds nobody up."""
        return self.is_timed and not self.awaited

    @property
    def follows_absences(self) -> bool:
        return True

    def close(self) -> None:
        """Pass over everyone whose time has run out."""
        self.pass_over([debt for debt in self._debts if debt.is_timed], None)

    def pass_over(self, debts: list[Debt], by: Person | None) -> None:
        """Go on without these posts and rolls, and tell those who owed them. `by` is None for the clock."""
        loaded, scene = self.loaded, self.scene
        occasion = f"{self.clock.serial} {scene.thread.version} {loaded.now}"
        for writer in dict.fromkeys(debt.writer for debt in debts):
            if writer.player and by not in (writer.player, writer.stand_in or writer.player):
                people, kind = (
                    filter(None, (writer.player, writer.stand_in)),
                    told.PASSED_OVER if by else told.TIMED_OUT,
                )
                notify_in_scene(
                    people, kind, scene.row, f"{occasion} {writer.code}", scene.url, name=writer.name
                )
        for debt in debts:
            if debt.request:
                debt.request.delete()
            else:
                self.order.pass_over(debt.writer)
        self._rows.forget()
        if not any(debt.is_timed for debt in self._debts if debt not in debts):
            self.clock.deadline_at, self.clock.is_overdue = None, False
        threads.bump_version(Thread.objects.filter(pk=scene.thread.pk))


def _clock(loaded: LoadedGame, scene: StoryScene, order: Order) -> Clock:
    """Return the clock of the present turn. Who has been told of a request outlives a turn, as it does."""
    was, current = clocks.clocks_of(loaded).get(scene.pk), order.current
    clock = clocks.clock_for(loaded, scene.row, current.code if current else "")
    if was and was is not clock:
        clock.told = [key for key in was.told if not _is_of(key, TURN)]
    return clock


def _is_of(key: str, act: str) -> bool:
    """Return True if an entry of `Clock.told` is of this act."""
    return key.split()[1] == act


def editor_url(scene: StoryScene, writer: Writer) -> str:
    """Return the address of a scene's last posts, with the editor ready in this writer's voice."""
    return f"{scene.url}?from=last&as={writer.character.code if writer.character else ''}#text"


class StoryReminders(WaitReminders):
    """Tells of each new debt once. Only what is timed is reminded of."""

    waiting: StoryWait
    stopped = told.RESTING

    def call(self, person: Person, task: Task, occasion: str) -> None:
        debt = next(one for one in self._debts_of(person) if one.act == task.act)
        if debt.act == ROLL:
            kind = told.ROLL_ASKED_BY if self.due else told.ROLL_ASKED
        elif debt.act == TURN:
            kind = told.YOUR_TURN_BY if self.due and debt.is_timed else told.YOUR_TURN
        else:
            kind = told.ANSWER_AWAITED
        facts = {"name": debt.writer.name} | (
            {"due": self.due.isoformat()} if self.due and debt.is_timed else {}
        )
        self.send([person], kind, occasion, facts)

    def overdue(self) -> None:
        names = ", ".join(dict.fromkeys(one.name for one in self.awaited))
        self.overdue_on_the_site(str(self.clock.deadline_at), names)

    @property
    def this_write(self) -> str:
        thread = self.waiting.scene.thread
        return f"{self.clock.serial} {thread.length} {thread.version} {self.loaded.now}"

    def send(self, people: Iterable[Person], kind: Kind, occasion: str, facts: dict[str, str]) -> None:
        scene = self.waiting.scene
        for person in people:
            his = self._debts_of(person)
            path = editor_url(scene, his[0].writer) if his else f"{scene.url}?from=last"
            notify_in_scene([person], kind, scene.row, occasion, path, **facts)

    def _debts_of(self, person: Person) -> list[Debt]:
        return [debt for debt in self.waiting.debts if person in self.waiting.in_charge_of(debt.writer)]


class StoryClock(TimedScene):
    """A story scene, as the worker and every write meet it."""

    def __init__(self, loaded: LoadedGame, scene: StoryScene) -> None:
        super().__init__(loaded, scene.row)
        self.scene = scene

    def waiting(self) -> StoryWait:
        return StoryWait(self.loaded, self.scene)

    def reminders(self) -> StoryReminders:
        return StoryReminders(self.waiting())

    def refresh_pages(self) -> None:
        threads.bump_version(Thread.objects.filter(pk=self.scene.thread.pk))
        self.scene.thread.version += 1

    def after_closing(self) -> None:
        self.refresh(None)

    def follow_players(self, present: Person | None) -> None:
        """Nobody has to answer himself, so who owes a post depends on who plays whom."""
        Order(self.loaded, self.scene).recount_debts()
        self.refresh(present)

    def refresh(self, present: Person | None) -> None:
        """Store the order as it now is, set the clock, and tell whoever has come to owe something."""
        loaded, scene = self.loaded, self.scene
        stored = clocks.clocks_of(loaded).get(scene.pk)
        deadline, known = (stored.deadline_at, set(stored.told)) if stored else (None, set())
        waiting = self.waiting()
        clock, calls = waiting.clock, waiting.calls()
        if any(task.act == ROLL and task.key_for(person) not in known for person, task in calls):
            clock.lapses = 0
            clocks.give_whole_time(loaded, clock)
        newcomers = [one.character for one in waiting.order.writers if one.character and not one.slot.pk]
        for person in told.added(scene, newcomers, present):
            clock.told.append(Task(ANSWER).key_for(person))  # One notice is enough.
        if waiting.is_paused:  # So that they are called again when it goes on.
            clock.told = []
        has_changed = TurnRows.of(loaded).save(scene.pk)
        self.set_clock(present)
        if released := {int(key.split()[0]) for key in known} - {call.person.pk for call in calls}:
            told.withdraw_calls(scene.row, released)
        if has_changed or clock.deadline_at != deadline or set(clock.told) != known:
            self.refresh_pages()
