"""A game's cover and its theme, which its masters choose, or with no master its players."""

from django.utils.translation import gettext as _

from vataga.accounts.models import Person
from vataga.games import quotas, uploads
from vataga.games.loading import LoadedGame
from vataga.games.locking import holding
from vataga.games.models import Game
from vataga.scenes.posts import pictures
from vataga.web.exceptions import Denied, NotFound


def set_theme(game_id: str, person: Person, theme: str) -> None:
    if theme not in Game.Theme.values:
        raise Denied("unreadable", _("Choose one of the themes."))
    with holding(game_id) as game:
        _require_right(game, person)
        game.theme = theme
        game.save(update_fields=["theme"])


def set_cover(game_id: str, person: Person, raw: uploads.Source | None) -> None:
    """Give a game an upload as its cover, or with None take its cover away."""
    uploads.require_account(person)
    webp = None if raw is None else uploads.cover(raw)  # It is slow, so it comes before the lock.
    with holding(game_id) as game:
        _require_right(game, person)
        if webp:
            quotas.require_room(person, len(webp))
        discard_cover(game)
        if webp:
            game.cover = pictures.keep(game, person, webp).code
            game.save(update_fields=["cover"])


def discard_cover(game: Game) -> None:
    """Take the cover off, asking nobody, and delete it unless a post shows it."""
    game.pictures.filter(code=game.cover, shown_in=None).delete()
    game.cover = ""
    game.save(update_fields=["cover"])


def may_choose(loaded: LoadedGame, person: Person | None) -> bool:
    if loaded.game.parent_id:  # A fight looks as its story does.
        return False
    is_player = bool(loaded.seating.seats_of(person)) if person else False
    return loaded.permissions.is_master(person) or (is_player and loaded.game.is_run_by_its_players)


def _require_right(game: Game, person: Person) -> None:
    if not may_choose(loaded := LoadedGame(game), person):
        raise NotFound
    loaded.permissions.require_open_to(person, moves=False)
