"""A character's portraits: a main one, and others to choose from for each post."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from vataga.accounts.models import Person
from vataga.characters import editing
from vataga.gamefile.fields import Title
from vataga.gamefile.schema import Schema
from vataga.games import quotas, uploads
from vataga.games.characters import GameCharacter
from vataga.games.loading import LoadedGame
from vataga.games.models import Portrait
from vataga.render.drawings import drawn
from vataga.scenes.posts import pictures
from vataga.web.exceptions import Conflict, Denied

OF_A_CHARACTER = 50


class _Labelled(Schema):
    label: Title


@dataclass(frozen=True)
class Face:
    code: str  # Its picture's.
    label: str
    is_main: bool


def of(character: GameCharacter) -> list[Face]:
    return of_each([character])[character.pk]


def of_each(characters: Sequence[GameCharacter]) -> dict[int, list[Face]]:
    """Return each character's portraits by his id, the main one first."""
    labels: dict[int, dict[str, str]] = defaultdict(dict)
    for one in (one for one in characters if one.portrait):
        labels[one.pk][one.portrait] = ""  # One that came with a sheet, or by the page Players, has no row.
    rows = Portrait.objects.filter(character__in=[one.pk for one in characters])
    for pk, code, label in rows.values_list("character", "picture__code", "label"):
        labels[pk][code] = label
    return {
        one.pk: [Face(code, label, code == one.portrait) for code, label in labels[one.pk].items()]
        for one in characters
    }


def converted(person: Person, raw: uploads.Source | None) -> bytes | None:
    """Return an upload as a portrait. It is slow, so call it before the game is held."""
    if raw is None:
        return None
    uploads.require_account(person)
    return uploads.portrait(raw)


def add(game_id: str, person: Person, code: str, raw: uploads.Source | None, label: str = "") -> str:
    """Give a character another portrait, and return its code. His first is his main one."""
    label = _Labelled.read({"label": label}).label
    if (webp := converted(person, raw)) is None:
        raise Denied("empty", _("Choose a file first."))
    with editing.as_keeper(game_id, person, code) as (loaded, character):
        loaded.permissions.require_voice(person)
        return store(loaded, person, character, webp, label)


def store(loaded: LoadedGame, person: Person, character: GameCharacter, webp: bytes, label: str = "") -> str:
    """Add a converted portrait in a game that is held, and return its code."""
    if len(of(character)) >= OF_A_CHARACTER:
        message = _("A character may have %(limit)s portraits.") % {"limit": OF_A_CHARACTER}
        raise Denied("over_the_limit", message)
    quotas.require_room(person, len(webp))
    picture = pictures.keep(loaded.game, person, webp)
    character.row.portraits.create(picture=picture, label=label)
    if not character.portrait or drawn(character.portrait):
        _set_main(character, picture.code)
    return picture.code


def make_main(game_id: str, person: Person, code: str, portrait: str) -> None:
    with editing.as_keeper(game_id, person, code) as (loaded, character):
        require_his(character, portrait)
        if former := loaded.game.pictures.defer("webp").filter(code=character.portrait).first():
            character.row.portraits.get_or_create(picture=former)
        _set_main(character, portrait)


def remove(game_id: str, person: Person, code: str, portrait: str) -> None:
    """Take a portrait off a character. The posts for which it was chosen keep it."""
    with editing.as_keeper(game_id, person, code) as (loaded, character):
        discard(loaded, character, portrait)


def discard(loaded: LoadedGame, character: GameCharacter, portrait: str) -> None:
    """Do that, asking nobody. The game must be held."""
    faces = [one.code for one in of(character)]
    if portrait not in faces:
        return
    if character.portrait == portrait:
        _set_main(character, next((one for one in faces if one != portrait), ""))
    pictures.discard_portraits(loaded.game, [portrait])


def require_his(character: GameCharacter, portrait: str) -> None:
    if portrait not in (one.code for one in of(character)):
        raise Conflict("stale", _("The character no longer has that portrait. Choose another."))


def _set_main(character: GameCharacter, code: str) -> None:
    holder = character.seat or character.row
    holder.portrait = code
    holder.save(update_fields=["portrait"])
