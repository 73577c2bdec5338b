"""The moves from a post on, played again with the first of them amended."""

from dataclasses import replace
from itertools import pairwise
from typing import Any

from django.utils.translation import gettext as _

from vataga.accounts.models import Person
from vataga.gamefile.moves import WrittenMove
from vataga.notation.unreadable import Unreadable
from vataga.rules import amending
from vataga.rules.dice import Dice, Throw
from vataga.rules.game import Role, roles
from vataga.rules.overruling import rewinding
from vataga.rules.overruling.moves import Rewind
from vataga.rules.refusal import Refusal, Why
from vataga.rules.revising import Revise
from vataga.rules.step import Step
from vataga.rules.table import Table
from vataga.tables import formats, history, models, prose, threads, undoing
from vataga.tables.denied import Denied, NotFound, stale
from vataga.tables.dice.rolling import TableDice, throw_of
from vataga.tables.position import Position, state_of

MOST_REPLAYED = 300  # They are played in one transaction, while SQLite's other writers wait.


class Pointed:
    """A post of the master's thread, with the moves that stand from it on."""

    def __init__(self, position: Position, master: Person, place: int, number: int) -> None:
        if not position.is_master(master) or place >= len(position.tables):
            raise NotFound
        position.require_open_to(master)
        self.position, self.place = position, place
        self.thread = position.threads[threads.story(place, "master")]
        standing = undoing.standing(position.tables[place])
        entry = standing.filter(posts__thread=self.thread, posts__number=number).first()
        if entry is None or not standing.filter(pk__lt=entry.pk).exists():
            raise _not_standing()
        self.move: dict[str, object] = formats.unpack("move", entry.move) if entry.move else {}
        self.later = standing.filter(pk__gte=entry.pk).reverse()
        self.earlier = undoing.earlier(position, place, self.later.count())

    def require_unchanged(self, length: int) -> None:
        if self.thread.length != length:
            raise stale()


def _not_standing() -> Denied:
    return Denied("not_standing", _("That post holds no move that still stands."))


def _joined(before: Table, after: Table) -> list[Role]:
    return roles(after)[len(roles(before)) :]


class Replay:
    def __init__(self, pointed: Pointed, move: dict[str, object], *, for_real: bool) -> None:
        self.pointed, self._places = pointed, list(pointed.earlier)
        position = pointed.position
        if rewinding.crosses_a_seal(position.states[pointed.place], state_of(pointed.earlier[pointed.place])):
            raise Refusal(Why.CLASH_SEALED)  # Such a start can be taken back, but not played again.
        later = pointed.later.select_related("revision").prefetch_related("rolls", "twin__rolls")
        self.entries = list(later[: MOST_REPLAYED + 1])
        if len(self.entries) > MOST_REPLAYED:
            raise Denied(
                "over_the_limit",
                _("A move can be amended no more than %(limit)s moves back. Make a correction instead.")
                % {"limit": MOST_REPLAYED},
            )
        stored = [formats.unpack("move", entry.move) for entry in self.entries[1:] if entry.move]
        self.written = [position.read(move, pointed.place), *map(self._read_again, stored)]
        if isinstance(self.written[0].move, Rewind | Revise):
            raise _not_standing()
        self._rows: dict[int, models.Roll] = {}
        self.end = {place: position.then(entry) for place, entry in pointed.earlier.items()}
        first, *rival = self.end.values()
        states = pairwise([first, *map(position.then, self.entries)])
        # It keeps the throws alive, since their rows are found by identity.
        self._past = [
            amending.Past(written.move, before, after, self._throws(entry.twin or entry))
            for written, entry, (before, after) in zip(self.written, self.entries, states, strict=True)
        ]
        real = TableDice(position, pointed.place, ())

        def fresh(number: int | None) -> Dice:
            # The later moves' `rolls` go by place in a list, so those are kept by name instead.
            typed = self.written[0].rolls if number == 0 else ()
            return (
                TableDice(position, pointed.place, typed, real)
                if for_real
                else Dice(lambda sides: sides, typed)
            )

        self.moves = list(amending.play_again(self._past, fresh, *rival))
        if isinstance(self.moves[0].result, Refusal):
            raise self.moves[0].result
        for again in self.moves:
            self.end |= {place: step.state for place, step in self._steps(again)}

    def _read_again(self, keys: dict[str, Any]) -> WrittenMove:
        try:
            return self.pointed.position.read(keys, self.pointed.place)
        except Unreadable:
            return WrittenMove(amending.Outdated(who=keys.get("who")), "", (), keys)

    def newcomers(self) -> dict[int, int]:
        """The old ids of those who joined in these moves, each with his new one."""
        ids: dict[int, int] = {}
        for again in self.moves:
            if again.number is not None and isinstance(again.result, Step):
                past = self._past[again.number]
                was, now = _joined(past.before, past.after), _joined(again.before, again.result.state)
                by_name = {role.name: role for role in now}
                renamed = (role for role in now if all(role.name != old.name for old in was))
                for old in was:
                    if (new := by_name.get(old.name) or next(renamed, None)) and new.party == old.party:
                        ids[old.id] = new.id
        return ids

    def _steps(self, again: amending.Again) -> list[tuple[int, Step[Table]]]:
        steps = again.result.everywhere(0) if isinstance(again.result, Step) else []
        return [(self._places[place], step) for place, step in steps]

    def _throws(self, entry: models.Entry) -> list[Throw]:
        throws = []
        for row in entry.rolls.all():
            throws.append(throw_of(row))
            self._rows[id(throws[-1])] = row
        return throws

    def keep(self, master: Person) -> None:
        """Once the moves that these replace are undone."""
        for again in self.moves:
            if steps := self._steps(again):
                self._keep(again, steps, master)

    def _keep(self, again: amending.Again, steps: list[tuple[int, Step[Table]]], master: Person) -> None:
        position, number = self.pointed.position, again.number
        old = None if number is None else self.entries[number]
        written = (
            position.read({"do": "end_phase"}, self.pointed.place) if number is None else self.written[number]
        )
        words = position.game.prose.filter(posts__entry=old).first() if old else None
        if words and words.text:  # Words written in hiding stay there.
            readers = set(words.posts.values_list("thread__name", flat=True))
            steps = [
                (
                    at,
                    replace(
                        step, heard_by=tuple(by for by in step.heard_by if threads.story(at, by) in readers)
                    ),
                )
                for at, step in steps
            ]
        author = old.author if old and number and old.author else master
        entry = history.record(
            position, steps, author, written.keys, words or prose.write(position, master, ""), is_news=False
        )
        assert isinstance(again.dice.fresh, TableDice)
        again.dice.fresh.keep(entry)
        for row in (self._rows[id(throw)] for throw in again.dice.recalled):
            entry.rolls.create(
                die=row.die,
                purpose=row.purpose,
                who=row.who,
                value=row.value,
                is_typed=row.is_typed,
                repeats=row,
            )
