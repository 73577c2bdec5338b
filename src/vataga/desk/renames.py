"""Makes the desk's posts, and the master's decisions on them, follow a character who is renamed."""

import json
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from datetime import datetime
from functools import cached_property

from django.db.models import Case, F, TextField, Value, When

from vataga.desk.decisions import waiting_in
from vataga.engine.state import State
from vataga.games.loading import LoadedGame
from vataga.games.models import Clipping, Scene
from vataga.games.states import state_of
from vataga.readers.orders.reader import Aliases
from vataga.scenes.moves.form import as_value

_OF_A_CHARACTER = ("who", "target")  # The keys of a picked order that name one.


def renamed(loaded: LoadedGame, before: State, after: State) -> list[tuple[str, str]]:
    """Return the old and the new name of everyone who is named differently in two states of a scene."""
    old, new = loaded.ruleset.names_by_id(before), loaded.ruleset.names_by_id(after)
    return [(old[key], name) for key, name in new.items() if old.get(key, name) != name]


def follow(scene: Scene, names: Mapping[str, str]) -> None:
    """Put the new names, given by the old, wherever a scene's desk has stored a character's name."""
    signed = (When(signed=old, then=Value(new)) for old, new in names.items())
    chosen = (When(chosen_who=f"={old}", then=Value(f"={new}")) for old, new in names.items())
    scene.clippings.exclude(signed="", chosen_who="").update(
        signed=Case(*signed, default=F("signed"), output_field=TextField()),
        chosen_who=Case(*chosen, default=F("chosen_who"), output_field=TextField()),
    )
    for clipping in waiting_in(scene).exclude(chosen_order=""):
        clipping.chosen_order = _with_names(clipping.chosen_order, names)
        clipping.save(update_fields=["chosen_order"])


def _with_names(order: str, names: Mapping[str, str]) -> str:
    """Return a picked order with the new names. It is stored as it was posted, so it may be anything."""
    try:
        keys = json.loads(order)
        return as_value(keys | {key: names[keys[key]] for key in _OF_A_CHARACTER if keys.get(key) in names})
    except (ValueError, TypeError, AttributeError, RecursionError):
        return order


class FormerNames:
    """The names that the characters bore when this turn opened, and when each waiting post was written."""

    def __init__(
        self, loaded: LoadedGame, scene: int, waiting: Sequence[Clipping], opened_at: datetime | None
    ) -> None:
        self._loaded, self._scene, self._waiting = loaded, scene, waiting
        self._opened_at = opened_at or loaded.game.made_at
        self._by_entry: dict[int, set[tuple[str, str]]] = {}

    def aliases_for(self, clipping: Clipping) -> Aliases:
        """Return the other names by which a post may call the characters.

        A name that has passed to someone else stands for both only in a post from before that, so the
        master is asked which is meant.
        """
        own = {alias for moment in _moments(clipping) for alias in self._at(moment)}
        return sorted(own | self._of_the_turn)

    @cached_property
    def _of_the_turn(self) -> set[tuple[str, str]]:
        """A player does not know of a new name until he has read the next report."""
        borne = set(self._loaded.ruleset.names_by_id(self._loaded.states[self._scene]).values())
        aliases = self._at(self._opened_at)
        return {(now, was) for now, was in aliases if was not in borne}

    @cached_property
    def _entries(self) -> list[tuple[datetime, int]]:
        """The times and ids of the entries, from the one that was the last at the earliest moment."""
        moments = [self._opened_at, *(moment for one in self._waiting for moment in _moments(one))]
        since = min(moments)
        entries = self._loaded.scenes[self._scene].entries.order_by("-pk").values_list("made_at", "pk")
        found = []
        for entry in entries.iterator(chunk_size=100):
            found.append(entry)
            if entry[0] <= since:
                break
        return found[::-1]

    def _at(self, moment: datetime) -> set[tuple[str, str]]:
        at = max(0, bisect_right(self._entries, moment, key=lambda entry: entry[0]) - 1)
        if at == len(self._entries) - 1:
            return set()
        if (key := self._entries[at][1]) not in self._by_entry:
            entry = self._loaded.scenes[self._scene].entries.select_related("revision").get(pk=key)
            changed = renamed(self._loaded, state_of(entry), self._loaded.states[self._scene])
            self._by_entry[key] = {(now, was) for was, now in changed}
        return self._by_entry[key]


def _moments(clipping: Clipping) -> list[datetime]:
    return [one for one in (clipping.written_at, clipping.made_at, clipping.decided_at) if one]
