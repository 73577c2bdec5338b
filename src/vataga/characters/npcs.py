"""The master's own characters. An NPC takes no seat, and players know of him only once they have met him."""

from django.utils.translation import gettext as _

from vataga.accounts.models import Person
from vataga.characters import editing, portraits, signals
from vataga.engine import names
from vataga.engine.refusals import require_within
from vataga.gamefile.fields import Name, Text
from vataga.gamefile.schema import Schema
from vataga.games import name_forms, quotas, uploads
from vataga.games.characters import GameCharacter
from vataga.games.loading import LoadedGame
from vataga.games.models import Prose
from vataga.readers.errors import refused_at
from vataga.scenes.posts import pictures
from vataga.web.exceptions import Denied, NotFound

IN_A_GAME = 1_000


class _Npc(Schema):
    name: Name
    biography: Text = ""


def names_of(loaded: LoadedGame) -> list[str]:
    return [one.name for one in loaded.characters.all if one.seat is None]


def create(game_id: str, master: Person, name: str, portrait: uploads.Source | None = None) -> GameCharacter:
    """Make an NPC. `portrait` is an upload as it came."""
    webp = portraits.converted(master, portrait)
    with editing.as_master(game_id, master) as loaded:
        return make(loaded, master, name, webp)


def make(loaded: LoadedGame, master: Person, name: str, webp: bytes | None) -> GameCharacter:
    """Make an NPC in a game that is held for its master."""
    name = _Npc.read({"name": name}).name
    quotas.require_room(master)
    require_within(len(names_of(loaded)) + 1, IN_A_GAME)
    with refused_at("name"):
        names.require_distinct([name], (one.name for one in loaded.characters.all))
    character = GameCharacter(loaded.game.characters.create(name=name), None)
    if webp:
        portraits.store(loaded, master, character, webp)
    loaded.characters.forget()
    return character


def change(
    game_id: str, master: Person, code: str, name: str, biography: str, *, is_introduced: bool
) -> None:
    typed = _Npc.read({"name": name, "biography": biography})
    with editing.as_master(game_id, master) as loaded:
        character = _find(loaded, master, code)
        row = character.row
        quotas.require_room_for_text(master, typed.biography[len(row.description) :])
        if typed.name != row.name:
            with refused_at("name"):
                others = (one.name for one in loaded.characters.all if one.pk != row.pk)
                names.require_distinct([typed.name], others)
            signals.npc_changing.send(loaded, character=character, name=typed.name)
            name_forms.rename(loaded, row.name, typed.name)
        is_renamed = typed.name != row.name
        row.name, row.description, row.is_introduced = typed.name, typed.biography, is_introduced
        row.save(update_fields=["name", "description", "is_introduced"])
        if is_renamed:
            signals.npc_renamed.send(loaded, by=master)


def delete(game_id: str, master: Person, code: str) -> None:
    """Delete an NPC who is in no scene and has no posts."""
    with editing.as_master(game_id, master) as loaded:
        character = _find(loaded, master, code)
        if is_in_use(loaded, character):
            raise Denied("in_use", _("This NPC is in a scene or has posts, and so stays in the story."))
        signals.npc_changing.send(loaded, character=character, name=None)
        pictures.discard_portraits(loaded.game, [one.code for one in portraits.of(character)])
        name_forms.store(loaded, character.name, None)
        character.row.delete()


def is_in_use(loaded: LoadedGame, character: GameCharacter) -> bool:
    is_cast = any(scene.has(character) for scene in loaded.story_scenes.all)
    return is_cast or Prose.objects.filter(character=character.row).exists()


def _find(loaded: LoadedGame, master: Person, code: str) -> GameCharacter:
    character = editing.find(loaded, master, code)
    if character.seat:
        raise NotFound
    return character
