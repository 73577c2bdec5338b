"""The master's changes to a story's roll of characters, and its end. Each is one of its moves."""

from vataga.accounts.models import Person
from vataga.characters import editing, portraits
from vataga.games import uploads
from vataga.games.characters import GameCharacter
from vataga.games.loading import LoadedGame
from vataga.scenes.submit import submit
from vataga.web.exceptions import NotFound


def enlist(game_id: str, master: Person, name: str, portrait: uploads.Source | None = None) -> GameCharacter:
    """Add a character whose seat a player can take. `portrait` is an upload as it came."""
    webp = portraits.converted(master, portrait)
    with editing.as_master(game_id, master) as loaded:
        submit(game_id, master, {"do": "enlist", "name": name})
        loaded = LoadedGame(loaded.game)
        character = [one for one in loaded.characters.all if one.seat][-1]
        if webp:
            portraits.store(loaded, master, character, webp)
        return character


def rename(game_id: str, master: Person, code: str, name: str) -> None:
    _play(game_id, master, code, {"do": "rename", "name": name})


def set_retired(game_id: str, master: Person, code: str, *, is_retired: bool) -> None:
    _play(game_id, master, code, {"do": "retire" if is_retired else "recall"})


def set_finished(game_id: str, master: Person, *, is_finished: bool) -> None:
    """End the whole story, or let it go on."""
    with editing.as_master(game_id, master):
        submit(game_id, master, {"do": "finish" if is_finished else "reopen"})


def _play(game_id: str, master: Person, code: str, move: dict[str, str]) -> None:
    with editing.as_master(game_id, master) as loaded:
        character = editing.find(loaded, master, code)
        if character.seat is None:
            raise NotFound
        submit(game_id, master, move | {"target": character.name})
