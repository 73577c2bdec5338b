"""A stored game as a game file. It is the master's alone, since it holds everything."""

from collections.abc import Iterator
from dataclasses import replace

from django.db.models import Count

from vataga.engine import game as rules
from vataga.engine.game import scene_names
from vataga.engine.state import MASTER
from vataga.gamefile import state
from vataga.gamefile.recorder import Played, Recording, recording
from vataga.games import formats
from vataga.games.loading import LoadedGame
from vataga.games.models import Entry, Post
from vataga.markup.private import without_private
from vataga.scenes.dice.rolls import throw_of
from vataga.scenes.hooks import SceneHooks
from vataga.scenes.viewer import Viewer
from vataga.web.exceptions import NotFound
from vataga.words.language import Words


def game_file(say: Words, viewer: Viewer) -> Recording:
    """Return a file of the moves that stand.

    If they come out otherwise without the undone ones, it has them all, with rewinds.
    """
    if not viewer.is_master:
        raise NotFound
    file = _recorded(say, LoadedGame(viewer.game))
    if viewer.story_scenes and file.extension == "yaml":
        note = say(
            "This file leaves out the game's story scenes, with their posts and rolls. They are in its book, "
            "and in the archive that “Download the whole game” gives."
        )
        return replace(file, text=f"# {note}\n{file.text}")
    return file


def _recorded(say: Words, loaded: LoadedGame) -> Recording:
    setup, end = _setup(loaded), state.state(rules.view(loaded.states, MASTER))
    history = list(_history(loaded))
    standing = [played for entry, played in history if not (entry.undone_by_id or entry.is_undoing)]
    short = recording(say, setup, standing, end)
    if not short.faults or len(standing) == len(history):
        return short
    whole = recording(say, setup, [played for _, played in history], end)
    return short if whole.faults else whole


def _setup(loaded: LoadedGame) -> state.Json:
    game = loaded.game
    setup: state.Json = formats.unpack("setup", game.setup) | {"title": game.title}
    if seconds := game.deadline:
        setup["deadline"] = f"{seconds}s" if seconds % 3600 else f"{seconds // 3600}h"
    else:
        setup.pop("deadline", None)

    def first_config() -> object:
        return formats.unpack_config(bytes(game.revisions.earliest("pk").book), loaded.ruleset.config_type)

    setup = loaded.ruleset.setup_schema.standalone(setup, first_config)
    setup = SceneHooks.of(game.kind).exported_setup(loaded, setup)
    return {key: value for key, value in setup.items() if value is not None}


def _history(loaded: LoadedGame) -> Iterator[tuple[Entry, Played]]:
    game = loaded.game
    last = max(loaded.head(scene.index).pk for scene in loaded.scenes)
    groups = dict(zip((t.pk for t in loaded.scenes), scene_names(loaded.states), strict=False))
    said = Post.objects.filter(thread__game=game, entry__isnull=False, prose__isnull=False)
    texts = dict(said.values_list("entry", "prose__text"))
    undone = Entry.objects.filter(scene__game=game, undone_by__isnull=False)
    counts = dict(undone.values_list("undone_by").annotate(Count("pk")))
    echoes = set(undone.filter(twin__isnull=False).values_list("undone_by", flat=True))
    entries = Entry.objects.filter(scene__game=game, twin=None, pk__lte=last).defer("state")
    for entry in entries.prefetch_related("rolls").order_by("pk"):
        # In a battle between two groups a take-back has an entry in each scene, and no reason in either.
        if entry.is_undoing and not (entry.pk in echoes and entry.pk not in texts):
            move = {"do": "rewind", "count": counts[entry.pk]}
        elif entry.move and not entry.is_undoing:
            move = formats.unpack("move", entry.move)
        else:
            continue
        if len(groups) > 1 and not move.get("group"):
            move["group"] = groups[entry.scene_id]
        if text := without_private(texts.get(entry.pk, "")).strip():
            move["text"] = text
        throws = [throw_of(row) for row in entry.rolls.all()]
        yield entry, Played({key: value for key, value in move.items() if value is not None}, throws)
