"""A story keeps its NPCs and its questionnaire in rows, outside its state, which every player may know."""

from contextlib import suppress
from typing import Any

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from vataga.characters import npcs
from vataga.engine import names
from vataga.gamefile.games import GameFile
from vataga.gamefile.moves import WrittenMove
from vataga.gamefile.questions import read_answer
from vataga.games.loading import LoadedGame
from vataga.games.models import Character, Question
from vataga.markup.private import without_private
from vataga.readers.errors import ParseError
from vataga.rulesets.story.files.game import StoryGame
from vataga.rulesets.story.rules import troupe
from vataga.scenes.hooks import SceneHooks, Tab
from vataga.scenes.posts import addressees
from vataga.scenes.viewer import Viewer


def _written(question: Question) -> dict[str, Any]:
    flags = {"secret": question.is_secret, "required": question.is_required}
    keys = {"kind": question.kind, "choices": question.choices, **flags}
    return {key: value for key, value in keys.items() if value}


def _fitting(answers: dict[str, str], asked: list[Question]) -> dict[str, str]:
    """Return the answers that a file may hold. The site also keeps those whose question has changed since."""
    found = {}
    for one in asked:
        with suppress(ParseError):
            if answer := read_answer(one.kind, one.choices, without_private(answers.get(one.key, ""))):
                found[one.title] = answer
    return found


class StoryScenes(SceneHooks):
    is_refereed = False

    def store_setup(self, loaded: LoadedGame, file: GameFile) -> None:
        story, game = StoryGame.read(file.setup), loaded.game
        questions = Question.objects.bulk_create(
            Question(game=game, position=position, title=title, **one.columns())
            for position, (title, one) in enumerate(story.questions.items())
        )
        keys = {one.title: one.key for one in questions}
        answers = {
            name: {keys[title]: answer for title, answer in story.answers_of(name).items() if answer}
            for name in story.characters
        }
        # By their places, since the file's moves may have renamed them.
        seated = [name for name, one in story.characters.items() if not one.npc]
        for name, character in zip(seated, loaded.characters.all, strict=False):
            character.row.answers = answers[name]
            if character.seat and (biography := story.characters[name].biography):
                addressees.save_biography(loaded, character.seat, game.master, biography, asks=False)
        Character.objects.bulk_update([one.row for one in loaded.characters.all], ["answers"])
        Character.objects.bulk_create(
            Character(game=game, name=name, description=one.biography, answers=answers[name])
            for name, one in story.characters.items()
            if one.npc
        )
        loaded.characters.forget()
        names.require_distinct(one.name for one in loaded.characters.all)

    def exported_setup(self, loaded: LoadedGame, setup: dict[str, Any]) -> dict[str, Any]:
        asked = list(loaded.game.questions.filter(is_retired=False))
        first, everyone = StoryGame.read(setup).characters, loaded.characters.all
        seated = (name for name, one in first.items() if not one.npc)
        now = {one.name: one for one in everyone if not one.seat} | dict(zip(seated, everyone, strict=False))
        characters = {}
        for name, one in first.items():
            characters[name] = one.model_dump(exclude={"answers"}, exclude_defaults=True)
            if name in now and (answers := _fitting(now[name].row.answers, asked)):
                characters[name]["answers"] = answers
        questions = {one.title: _written(one) for one in asked}
        return setup | {"questions": questions or None, "characters": characters or None}

    def tabs(self, request: HttpRequest, viewer: Viewer, scene: int | None, lens: str) -> list[Tab]:
        here = request.resolver_match.url_name if request.resolver_match else ""
        is_current = "/characters/" in request.path or here in ("questionnaire", "question", "ledger")
        return [Tab(_("Characters"), reverse("characters", args=[viewer.game.pk]) + lens, is_current)]

    def check_move(self, loaded: LoadedGame, scene: int, written: WrittenMove) -> None:
        if isinstance(written.move, troupe.Enlist | troupe.Rename):
            names.require_distinct([written.move.name], npcs.names_of(loaded))
