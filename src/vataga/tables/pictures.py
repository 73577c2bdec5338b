"""Pictures in posts, and portraits: checked, made small, and shown only to those who may see them."""

import struct
from io import BytesIO

from django.utils.translation import gettext as _
from PIL import ExifTags, Image, ImageOps

from vataga.accounts.models import Person
from vataga.render.prose import PICTURE
from vataga.rules import game as rules
from vataga.rules.battle.view import BattleView
from vataga.tables import access
from vataga.tables.denied import Denied, NotFound
from vataga.tables.locking import holding
from vataga.tables.models import Game, Picture, Post, Prose
from vataga.tables.position import Position

FILE_BYTES = 20 * 1024 * 1024
PIXELS = 64_000_000
IN_A_GAME = 500  # From one person.
LONGEST_SIDE, PORTRAIT_SIDE = 1400, 160
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
# By EXIF's orientation. `ImageOps.exif_transpose` also rewrites the other tags, and fails at an odd one.
_TURNS: dict[object, Image.Transpose] = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def upload(game_id: str, person: Person, raw: bytes) -> str:
    """Gives the code for `[img]`. Nobody else sees the picture until it is in a post."""
    _require_account(person)
    webp = _redrawn(raw, portrait=False)
    with holding(game_id) as game:
        if not access.rooms(Position(game), person):
            raise NotFound
        return _keep(game, person, webp).code


def set_portrait(game_id: str, person: Person, character: str, raw: bytes | None) -> None:
    _require_account(person)
    webp = None if raw is None else _redrawn(raw, portrait=True)
    with holding(game_id) as game:
        seat = Position(game).seat_in_hand(person, character)
        game.pictures.filter(code=seat.portrait, shown_in=None).delete()
        seat.portrait = _keep(game, person, webp).code if webp else ""
        seat.save(update_fields=["portrait"])


def attach(position: Position, author: Person, prose: Prose) -> None:
    """Only those that the author may see, or a guessed code would open a picture to him."""
    if codes := PICTURE.findall(prose.text)[:IN_A_GAME]:
        named = position.game.pictures.defer("webp").filter(code__in=codes)
        prose.pictures.add(*(picture for picture in named if _may_see(position, author, picture)))


def webp_of(game_id: str, person: Person | None, code: str) -> bytes:
    picture = Picture.objects.select_related("game").filter(game=game_id, code=code).first()
    if picture is None or not _may_see(Position(picture.game), person, picture):
        raise NotFound
    return bytes(picture.webp)


def _may_see(position: Position, person: Person | None, picture: Picture) -> bool:
    viewer = position.viewer(person)
    if person and picture.uploader_id == person.pk:
        return True
    portrayed = [place for place in position.places() if place.seat.portrait == picture.code]
    for place in portrayed:
        if by := rules.audience(position.states, place.table, viewer):
            view = rules.table_view(position.states[place.table], by)
            if not isinstance(view, BattleView) or any(f.name == place.role.name for f in view.fighters):
                return True
    posts = Post.objects.filter(thread__in=access.readable(position, person))
    # Two queries: as one, with OR, it would read every post of the game.
    return (
        posts.filter(prose__pictures=picture).exists()
        or posts.filter(prose__seat__in=[place.seat for place in portrayed]).exists()
    )


def _require_account(person: Person) -> None:
    """Before the costly decoding, since anyone may be a guest."""
    if person.is_guest:
        raise Denied("guest", _("Pictures need an account."))


def _keep(game: Game, person: Person, webp: bytes) -> Picture:
    if game.pictures.filter(uploader=person).count() >= IN_A_GAME:
        raise Denied(
            "over_the_limit", _("One person may keep %(limit)s pictures in a game.") % {"limit": IN_A_GAME}
        )
    return game.pictures.create(uploader=person, webp=webp)


def _redrawn(raw: bytes, *, portrait: bool) -> bytes:
    """Only the pixels are kept: a phone's photo also says where it was taken."""
    too_large = _("The picture is too large. The limits are %(megabytes)s MB and %(megapixels)s megapixels.")
    too_large %= {"megabytes": FILE_BYTES >> 20, "megapixels": PIXELS // 1_000_000}
    try:
        with Image.open(BytesIO(raw), formats=_FORMATS) as opened:
            if len(raw) > FILE_BYTES or opened.width * opened.height > PIXELS:
                raise Denied("bad_picture", too_large)
            opened.draft("RGB", (LONGEST_SIDE, LONGEST_SIDE))
            image = opened.convert("RGBA")
            turn = _TURNS.get(opened.getexif().get(ExifTags.Base.Orientation))
    except Image.DecompressionBombError:
        raise Denied("bad_picture", too_large) from None
    except (OSError, ValueError, SyntaxError, struct.error):  # Pillow's words for a damaged file.
        raise Denied(
            "bad_picture", _("This is not a picture in JPEG, PNG, WebP or GIF, or it is damaged.")
        ) from None
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    if turn is not None:
        image = image.transpose(turn)
    if portrait:
        image = ImageOps.fit(image, (PORTRAIT_SIDE, PORTRAIT_SIDE), centering=(0.5, 0.3))
    webp = BytesIO()
    image.save(webp, "WEBP", quality=80, exif=b"", xmp=b"")
    return webp.getvalue()
