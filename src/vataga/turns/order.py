"""Who owes a post in a story scene, with nothing hidden.

In a fixed order it is the one whose turn it is. With none, it is each who has not written since others did.
"""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import Q, QuerySet

from vataga.accounts.models import Person
from vataga.games.characters import GameCharacter
from vataga.games.loading import LoadedGame
from vataga.games.models import Game, Post, Prose, TurnSlot
from vataga.games.story_scenes import StoryScene
from vataga.scenes import access
from vataga.turns.rows import TurnRows

NARRATOR = "narrator"  # In a form, where a character has his code.


@dataclass(frozen=True, eq=False)
class Writer:
    """A character who takes turns, or the narrator."""

    slot: TurnSlot
    character: GameCharacter | None
    stand_in: Person | None = None
    is_away: bool = False
    is_silenced: bool = False  # Nobody is allowed to write for him here now.

    @property
    def code(self) -> str:
        return self.character.code if self.character else NARRATOR

    @property
    def name(self) -> str:
        return self.character.name if self.character else ""

    @property
    def player(self) -> Person | None:
        """None for the narrator and for a free seat, which are the master's."""
        return self.character.player if self.character else None

    @property
    def is_present(self) -> bool:
        """True if someone is there to write for him."""
        return not self.is_silenced and (not self.is_away or self.stand_in is not None)


class Order:
    """A scene's writers, matched to its cast as it is now. Changes stay in memory until `TurnRows.save`."""

    def __init__(self, loaded: LoadedGame, scene: StoryScene) -> None:
        self.loaded, self.scene = loaded, scene
        self._slots = TurnRows.of(loaded).slots[scene.pk]
        cast = {one.pk: one for one in scene.cast if takes_turns(loaded, one)}
        self._match(list(cast))
        self.writers = [self._writer(slot, cast.get(slot.character_id or 0)) for slot in self._slots]
        self._settle()

    # Who owes a post

    @property
    def is_fixed(self) -> bool:
        """True if they write by turns. One writer alone cannot, so he only answers others."""
        return self.scene.row.is_ordered and sum(not one.is_silenced for one in self.writers) > 1

    @property
    def current(self) -> Writer | None:
        """The writer whose turn it is, in a fixed order."""
        return next((one for one in self.writers if one.slot.turn_since), None)

    def owing(self) -> list[tuple[Writer, datetime]]:
        """Return those who owe a post, each with the time since when."""
        if self.is_fixed:
            return [(one, one.slot.turn_since) for one in self.writers if one.slot.turn_since]
        owing = {one: one.slot.owed_since for one in self.writers if one.is_present and one.slot.owed_since}
        # The narrator answers them all at once, so he owes nothing until each has had his say.
        return [
            (one, since)
            for one, since in owing.items()
            if one.character or all(it is one or it.slot.answered > one.slot.answered for it in owing)
        ]

    def by_code(self, code: str) -> Writer | None:
        return next((one for one in self.writers if one.code == code), None)

    # What changes it

    def record_post(self, post: Post) -> None:
        """Take note of a new post. One that is out of turn costs nobody his place, not even its writer."""
        prose = post.prose
        if prose is None or prose.is_aside:
            return
        for one in self.writers:
            if self._is_his(one, prose):
                one.slot.answered, one.slot.owed_since = post.number, None
            elif one.slot.owed_since is None and self._calls_for_answer(one, prose):
                one.slot.owed_since = post.made_at
        if (current := self.current) and self._is_his(current, prose):
            self._advance(current)
            current.slot.turn_post = post.number

    def pass_over(self, writer: Writer) -> None:
        """Go on without this writer's post."""
        slot = writer.slot
        slot.owed_since = None
        slot.answered = slot.passed_after = self.scene.thread.length
        if writer is self.current:
            self._advance(writer)

    def give_turn(self, writer: Writer) -> None:
        """Make it this writer's turn, or if he cannot write, that of the next who can."""
        if writer is not self.current:
            for one in self.writers:
                one.slot.turn_since = self.loaded.now if one is writer else None
                one.slot.turn_post = None
            self._settle()

    def move(self, writer: Writer, places: int) -> None:
        """Move a writer up or down. The turn stays with its holder, unless nobody has had one yet."""
        to = min(max(self.writers.index(writer) + places, 0), len(self.writers) - 1)
        self.writers.remove(writer)
        self.writers.insert(to, writer)
        self._slots[:] = [one.slot for one in self.writers]
        self._number()
        have_begun = any(
            (one.character and one.slot.answered) or one.slot.passed_after is not None for one in self.writers
        )
        if self.is_fixed and not have_begun:
            self.give_turn(self._next_after(self.writers[-1]))

    def recount(self, changed: int) -> None:
        """Work out the debts anew, now that the post with this number has lost its words or has them back.

        If that post took a turn and nobody has written since, the turn goes back to its writer.
        """
        self.recount_debts()
        writer = next((one for one in self.writers if one.slot.turn_post == changed), None)
        if writer is None or not self.is_fixed:
            return
        if not self._standing().filter(number__gte=changed).exists():
            self.give_turn(writer)
        elif writer is self.current and writer.slot.answered == changed:
            self._advance(writer)
        writer.slot.turn_post = changed

    def recount_debts(self) -> None:
        """Work out from the posts who owes one."""
        standing = self._standing()
        for one in self.writers:
            slot, his = one.slot, standing.filter(self._his_posts(one))
            slot.answered = max(
                his.order_by("-number").values_list("number", flat=True).first() or 0, slot.passed_after or 0
            )
            if not slot.answered and slot.passed_after is None and one.character:
                slot.owed_since = slot.owed_since or self.loaded.now  # He has yet to come in.
                continue
            later = standing.filter(number__gt=slot.answered).select_related("prose").order_by("number")
            calling = (it for it in later.iterator(20) if it.prose and self._calls_for_answer(one, it.prose))
            slot.owed_since = next((post.made_at for post in calling), None)

    def _standing(self) -> QuerySet[Post]:
        """Return the posts that count: those in the story that still have their words."""
        standing = self.scene.thread.posts.filter(prose__is_aside=False).exclude(prose__text="")
        return standing.exclude(prose__author=None, prose__speaker="")  # Such as a fight's result.

    # Whose a post is

    def _is_his(self, writer: Writer, prose: Prose) -> bool:
        """Return True for a writer's own post. An NPC's is the narrator's, and a masked one is nobody's."""
        if writer.character:
            return prose.character_id == writer.character.pk
        speaker = self.loaded.characters.by_id.get(prose.character_id or 0)
        return not prose.is_masked and (speaker.is_npc if speaker else not prose.speaker)

    def _his_posts(self, writer: Writer) -> Q:
        """Return the same test as `_is_his`, for a query."""
        if writer.character:
            return Q(prose__character=writer.character.pk)
        npcs = [one.pk for one in self.loaded.characters.all if one.is_npc]
        return Q(prose__is_masked=False) & (Q(prose__character__in=npcs) | Q(prose__speaker=""))

    def _calls_for_answer(self, writer: Writer, prose: Prose) -> bool:
        """Return True if another's post makes this writer owe one. Nobody has to answer himself."""
        if prose.is_masked:  # Its wearer owes an answer like the rest, or he would stand out.
            return True
        if writer.player:
            return prose.author_id != writer.player.pk
        is_the_masters = any(one.pk == prose.author_id for one in self.loaded.permissions.masters)
        # Where he plays the whole cast, the scene still shows which of them has yet to answer.
        return not is_the_masters or (writer.character is not None and not self.scene.players)

    # Keeping it true

    def _match(self, cast: list[int]) -> None:
        """Give the cast and the narrator a slot each, and no one else. A turn goes on from a dropped slot."""
        now, row, slots = self.loaded.now, self.scene.row, self._slots
        has_narrator = row.has_narrator and self.loaded.game.has_master
        kept = [one for one in slots if (has_narrator if one.is_narrator else one.character_id in cast)]
        for at, slot in enumerate(slots):
            if slot.turn_since and kept and slot not in kept:
                next(one for one in (*slots[at:], *slots[:at]) if one in kept).turn_since = now
        known = {one.character_id: one for one in kept}
        narrator = known.get(None) or TurnSlot(scene=row, is_narrator=True)
        is_last = narrator not in kept[:-1]
        slots[:] = [known.get(pk) or TurnSlot(scene=row, character_id=pk, owed_since=now) for pk in cast]
        if has_narrator:
            slots.insert(len(slots) if is_last else kept.index(narrator), narrator)
        self._number()

    def _number(self) -> None:
        now = self.loaded.now
        for position, slot in enumerate(self._slots):
            slot.position = position
            # A time in the future was written while the machine's clock ran ahead.
            slot.turn_since = slot.turn_since and min(slot.turn_since, now)
            slot.owed_since = slot.owed_since and min(slot.owed_since, now)

    def _writer(self, slot: TurnSlot, character: GameCharacter | None) -> Writer:
        loaded, scene = self.loaded, self.scene
        player = character.player if character else None
        if player is None:
            return Writer(slot, character, is_silenced=not loaded.game.has_master)
        stand_in = loaded.absences.stand_in_for(player)
        if stand_in and not (
            access.reads(loaded, stand_in, scene) and not loaded.permissions.is_muted(stand_in)
        ):
            stand_in = None
        is_silenced = character in scene.withheld or (
            stand_in is None and loaded.permissions.is_muted(player)
        )
        return Writer(slot, character, stand_in, loaded.absences.of_player(player) is not None, is_silenced)

    def _settle(self) -> None:
        """Put the turn with someone who can take it."""
        current = self.current
        if not self.is_fixed:
            for slot in self._slots:
                slot.turn_since = slot.turn_post = None
        elif current is None:
            first = next((one for one in self.able if one.slot.owed_since), self.able[0])
            first.slot.turn_since = self.loaded.now
        elif current not in self.able and not is_paused(self.loaded, self.scene):  # He may be back in time.
            self._advance(current)

    @property
    def able(self) -> list[Writer]:
        """Those who can have the turn. The absent are waited for only where one would write alone."""
        present = [one for one in self.writers if one.is_present]
        return present if len(present) > 1 else [one for one in self.writers if not one.is_silenced]

    def _next_after(self, writer: Writer) -> Writer:
        at, able = self.writers.index(writer) + 1, self.able
        return next(one for one in (*self.writers[at:], *self.writers[:at]) if one in able)

    def _advance(self, writer: Writer) -> None:
        for slot in self._slots:
            slot.turn_since = slot.turn_post = None
        self._next_after(writer).slot.turn_since = self.loaded.now


def is_paused(loaded: LoadedGame, scene: StoryScene) -> bool:
    """Return True unless both the scene and its game are running."""
    return not scene.is_running or loaded.game.status != Game.Status.RUNNING


def takes_turns(loaded: LoadedGame, character: GameCharacter) -> bool:
    """Return False for an NPC, and for one who is gone, unless that may be his own party's secret."""
    return not character.is_npc and not (character.is_gone and has_one_party(loaded))


def has_one_party(loaded: LoadedGame) -> bool:
    return len({seat.party_id for seat in loaded.seating.seats}) == 1
