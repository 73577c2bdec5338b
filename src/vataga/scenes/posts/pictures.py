"""Pictures in posts, and portraits: shown only to those who may see them."""

from django.utils.translation import gettext as _

from vataga.accounts.models import Person
from vataga.engine import game as rules
from vataga.games import quotas, uploads
from vataga.games.loading import LoadedGame
from vataga.games.locking import holding
from vataga.games.models import Game, Picture, Portrait, Post, Prose, Thread
from vataga.render import drawings, raster
from vataga.render.prose import PICTURE
from vataga.scenes import access, acquaintance
from vataga.scenes.hooks import SceneHooks
from vataga.scenes.posts.privacy import Reader
from vataga.web.exceptions import Denied, NotFound

IN_A_GAME = 500  # From one person.


def upload(game_id: str, person: Person, raw: uploads.Source) -> str:
    """Store a picture, and return its code for `[img]`. Nobody else sees it until it is in a post."""
    uploads.require_account(person)
    webp = uploads.picture(raw)
    with holding(game_id) as game:
        if not access.rooms(loaded := LoadedGame(game), person):
            raise NotFound
        loaded.permissions.require_open_to(person, moves=False)
        quotas.require_room(person, len(webp))
        return keep(game, person, webp).code


def set_portrait(game_id: str, person: Person, character: str, raw: uploads.Source | None) -> None:
    uploads.require_account(person)
    webp = None if raw is None else uploads.portrait(raw)
    with holding(game_id) as game:
        seat = (loaded := LoadedGame(game)).permissions.managed_seat(person, character)
        loaded.permissions.require_open_to(person, moves=False)
        if webp:
            quotas.require_room(person, len(webp))
        discard_portraits(game, [seat.portrait])
        seat.portrait = keep(game, person, webp).code if webp else ""
        seat.save(update_fields=["portrait"])


def discard_portraits(game: Game, codes: list[str]) -> None:
    """Take these pictures out of their galleries, and delete those that no post shows."""
    Portrait.objects.filter(picture__game=game, picture__code__in=codes).delete()
    chosen = game.prose.filter(portrait__in=codes).values("portrait")
    game.pictures.filter(code__in=codes, shown_in=None).exclude(code__in=chosen).delete()


def attach(loaded: LoadedGame, author: Person, prose: Prose) -> None:
    """Link a post to the pictures that it names and its author may see. Or a guessed code would open one."""
    if codes := PICTURE.findall(prose.text)[:IN_A_GAME]:
        named = loaded.game.pictures.defer("webp").filter(code__in=codes)
        prose.pictures.add(*(picture for picture in named if _may_see(loaded, author, picture)))


def webp_of(game_id: str, person: Person | None, code: str) -> bytes:
    if drawings.drawn(code):
        return raster.portrait_webp(code)
    picture = Picture.objects.select_related("game").filter(game=game_id, code=code).first()
    if picture is None or not picture.webp or not _may_see(LoadedGame(picture.game), person, picture):
        raise NotFound
    return bytes(picture.webp)


def backdrop_of(game: Game, code: str) -> bytes:
    """Return a library's picture to anyone: its code cannot be guessed, and is only in views that show it."""
    for webp in game.backdrops.filter(code=code).values_list("webp", flat=True):
        return bytes(webp)
    raise NotFound


def _may_see(loaded: LoadedGame, person: Person | None, picture: Picture) -> bool:
    perspective = loaded.permissions.perspective(person)
    if picture.code == loaded.game.cover or (person and picture.uploader_id == person.pk):
        return True
    if any(scene.row.picture == picture.code for scene in access.story_scenes(loaded, person)):
        return True
    hooks = SceneHooks.of(loaded.game.kind)
    portrayed = [seated for seated in loaded.seating.characters() if seated.seat.portrait == picture.code]
    for seated in portrayed:
        for scene in loaded.in_step(seated.scene):
            if by := rules.audience(loaded.states, scene, perspective):
                view = loaded.ruleset.view_in_game(loaded.states, scene, by)
                if hooks.shows_portrait(view, seated.role.name, is_own_scene=scene == seated.scene):
                    return True
    readable = access.readable(loaded, person)
    if _is_a_known_face(loaded, person, picture, readable):
        return True
    posts = Post.objects.filter(thread__in=readable, prose__seat__in=[seated.seat for seated in portrayed])
    return posts.exists() or is_in_posts(picture, readable, Reader(person, lambda: loaded))


def _is_a_known_face(
    loaded: LoadedGame, person: Person | None, picture: Picture, readable: list[Thread]
) -> bool:
    """Return True for a portrait that he sees on a character's page, or beside a post of these threads."""
    perspective = loaded.permissions.perspective(person)
    galleries = set(Portrait.objects.filter(picture=picture).values_list("character", flat=True))
    for one in acquaintance.known_to(loaded, person):
        # An NPC's other faces may be for scenes that he does not read.
        shows_all = perspective.is_master or (
            not one.is_npc and acquaintance.is_familiar(loaded, perspective, one)
        )
        if one.portrait == picture.code or (shows_all and one.pk in galleries):
            return True
    return loaded.game.prose.filter(portrait=picture.code, posts__thread__in=readable).exists()


def is_in_posts(
    picture: Picture, threads: list[Thread], reader: Reader, *, with_history: bool = True
) -> bool:
    """Return whether the reader is shown the picture in a post of these threads, or in a post's history."""
    return any(
        picture.code in reader.post(prose)
        or (with_history and any(picture.code in text for _old, text in reader.history(prose)))
        for prose in picture.shown_in.filter(posts__thread__in=threads).distinct().iterator(20)
    )


def keep(game: Game, person: Person, webp: bytes) -> Picture:
    if game.pictures.filter(uploader=person).count() >= IN_A_GAME:
        raise Denied(
            "over_the_limit", _("One person may keep %(limit)s pictures in a game.") % {"limit": IN_A_GAME}
        )
    return game.pictures.create(uploader=person, webp=webp)
