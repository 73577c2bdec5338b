"""Playing a game file's moves on a draft, with no database. It makes the rows that `executor` would."""

from collections import defaultdict
from dataclasses import dataclass

from vataga.engine import game as rules
from vataga.engine.game import audiences_of
from vataga.engine.overruling import rewinds
from vataga.engine.overruling.moves import Reconfigure, Rewind
from vataga.engine.registry import ruleset_of
from vataga.engine.state import State
from vataga.engine.step import Step
from vataga.gamefile.moves import WrittenMove
from vataga.games import formats
from vataga.games.loading import LoadedGame
from vataga.games.models import Character, Entry, Game, Party, Prose, Revision, Scene, Seat, Secret, Thread
from vataga.games.worlds import backdrops_of
from vataga.render.drawings import drawn
from vataga.scenes import executor, history, threads
from vataga.scenes.dice.rolls import SceneDice
from vataga.scenes.draft import Draft
from vataga.scenes.hooks import Content, SceneHooks
from vataga.scenes.posts import addressees
from vataga.scenes.posts.opening import stamp


@dataclass(frozen=True)
class _Played:
    entry: Entry
    step: Step[State]


class FileImport:
    def __init__(self, game: Game, openings: tuple[Step[State], ...], content: Content) -> None:
        self._game, self._draft = game, Draft()
        self._backdrops: set[str] = set()
        self._parties: dict[tuple[int, str], Party] = {}
        self._characters: dict[int, Character] = {}  # By the provisional ids of their seats.
        self._standing: dict[int, list[_Played]] = defaultdict(list)
        self._last_moves: dict[int, tuple[Entry, State, WrittenMove, Step[State], SceneDice]] = {}
        revision = self._revision(content)
        for scene, opening in enumerate(openings):
            scene_row = self._draft.add(Scene(game=game, number=scene))
            for is_masters in (False, True):
                self._draft.add(Secret(scene=scene_row, is_masters=is_masters))
            entry = history.entry_of(scene_row, None, opening.state, game.master, revision=revision)
            scene_row.head = self._draft.add(entry)
            self._standing[scene].append(_Played(entry, opening))
            for audience in audiences_of(opening.state):
                story = Thread(game=game, kind=Thread.Kind.STORY, scene=scene_row, audience=audience)
                self._draft.add(story).name = threads.story_slug(scene, audience)
            for name in ruleset_of(opening.state).parties(opening.state):
                self._party(scene_row, name)
            self._add_seats(scene_row, opening.state, 0)
        talk = self._draft.add(Thread(game=game, kind=Thread.Kind.GAME, name=threads.GAME_TALK))
        parties = list(self._parties.values())
        self._talk = [
            (party, self._draft.add(Thread(game=game, kind=Thread.Kind.PARTY, party=party)))
            for party in parties
            if len(parties) > 1
        ]
        self.loaded = LoadedGame(game, batch=self._draft)
        for room, is_masters in [(talk, True), (talk, False), *((room, False) for _, room in self._talk)]:
            self._draft.add(Secret(scene=self.loaded.scenes[0], thread=room, is_masters=is_masters))
        for scene, opening in enumerate(openings):
            self._tell(scene, self.loaded.head(scene), opening, None)

    def play(self, written: WrittenMove) -> None:
        loaded, move = self.loaded, written.move
        scene = rules.route(loaded.states, move)
        if isinstance(move, Rewind):
            self._rewind(scene, written, move.count)
            return
        before, dice = loaded.states[scene], SceneDice(loaded, scene, written.rolls)
        step = rules.play(loaded.states, scene, move, dice)
        words = self._write(written.text, move.who, loaded.seating.seat_of(scene, move.who))
        revision = None
        if isinstance(move, Reconfigure):
            hooks = SceneHooks.of(self._game.kind)
            revision = self._revision(hooks.revised_content(loaded, written, rules.config_of(step.state)))
        keys, own = formats.pack(executor.keys_to_store(written, before, step)), None
        for at, its in step.everywhere(scene):
            entry = history.entry_of(
                loaded.scenes[at],
                loaded.states[at],
                its.state,
                self._game.master,
                revision=revision or loaded.head(at).revision,
                move=keys,
                is_revising=revision is not None,
                twin=own,
            )
            own = own or entry
            self._append(at, entry, its, words)
            if revision is None:
                self._standing[at].append(_Played(entry, its))
        assert own
        for roll in dice.rolls(own):
            self._draft.add(roll)
        self._last_moves[scene] = own, before, written, step, dice

    def finish(self) -> None:
        """Mark the moves that can be taken back. Only a scene's last can, so no other is looked at."""
        for entry, before, written, step, dice in self._last_moves.values():
            entry.may_be_taken_back = rules.may_be_taken_back(before, written.move, step, dice)
        self._game.is_over = rules.is_over(self.loaded.states)

    def store(self) -> None:
        """Store the game and all its rows. Call it in a transaction."""
        game = self._game
        game.save(force_insert=True)
        game.backdrops.add(
            *backdrops_of(game.master).filter(code__in=self._backdrops).values_list("pk", flat=True)
        )
        self._draft.renumber()
        for party, thread in self._talk:
            thread.name = threads.party_slug(party.pk)
        self._draft.store()
        stamp(game)

    def _rewind(self, scene: int, written: WrittenMove, count: int) -> None:
        loaded, own = self.loaded, self._standing[scene]
        rewinds.require_count(count, len(own) - 1)
        ruleset_of(loaded.states[scene]).require_rewind(
            loaded.states[scene], own[-count - 1].step.state, own[-count].step.state
        )
        reason, first = self._write(written.text), None
        for at in loaded.in_step(scene):
            scene_row, standing = loaded.scenes[at], self._standing[at]
            undone = standing[-count:]
            del standing[-count:]
            then = ruleset_of(loaded.states[scene]).with_config(standing[-1].step.state, loaded.config)
            step = rewinds.rewind(loaded.states[at], then, rewinds.knowledge_of([one.step for one in undone]))
            entry = Entry(
                scene=scene_row,
                author=self._game.master,
                move=formats.pack(written.keys),
                state=formats.pack_state(then),
                revision=loaded.head(at).revision,
                is_undoing=True,
                twin=first,
            )
            first = first or entry
            self._append(at, entry, step, reason)
            for one in undone:
                one.entry.undone_by = entry
            for seat in history.vanished_seats(loaded, at):
                loaded.seating.seats.remove(seat)
                self._draft.remove(seat)
                self._draft.remove(self._characters.pop(seat.pk))

    def _append(self, scene: int, entry: Entry, step: Step[State], words: Prose) -> None:
        loaded, scene_row = self.loaded, self.loaded.scenes[scene]
        scene_row.head = self._draft.add(entry)
        self._tell(scene, entry, step, words)
        seated = rules.role_count(loaded.states[scene])
        loaded.move_on(scene, step.state, self._add_seats(scene_row, step.state, seated))

    def _tell(self, scene: int, entry: Entry, step: Step[State], words: Prose | None) -> None:
        for audience in audiences_of(step.state):
            heard = words if audience in step.heard_by else None
            if (events := step.told_to(audience)) or heard:
                thread = self.loaded.story(scene, audience)
                self._draft.add(threads.next_post(thread, heard, entry, events))

    def _write(self, text: str, speaker: str | None = None, seat: Seat | None = None) -> Prose:
        game = self._game
        words = self._draft.add(
            Prose(game=game, author=game.master, speaker=speaker or "", seat=seat, text=text)
        )
        for row in addressees.of_post(self.loaded, words):
            row.prose = words
            self._draft.add(row)
        return words

    def _revision(self, content: Content) -> Revision:
        self._backdrops.update(content.backdrops)
        return self._draft.add(history.revision_of(self._game, content))

    def _party(self, scene: Scene, name: str) -> Party:
        if (scene.index, name) not in self._parties:
            self._parties[scene.index, name] = self._draft.add(Party(scene=scene, name=name))
        return self._parties[scene.index, name]

    def _add_seats(self, scene: Scene, state: State, seated: int) -> list[Seat]:
        roles = rules.roles(state)[seated:]
        seats = [
            self._draft.add(
                Seat(party=self._party(scene, one.party), character=one.id, portrait=drawn(one.portrait))
            )
            for one in roles
        ]
        for seat in seats:
            self._characters[seat.pk] = self._draft.add(Character(game=self._game, seat=seat))
        return seats
