"""Pictures in posts, and portraits."""

import random
from io import BytesIO

import pytest
from PIL import ExifTags, Image, ImageCms, ImageOps

from tests.site.games import AMBUSH, MASTER, account, battle, campaign, duel
from vataga.tables import pictures, prose, redrawing
from vataga.tables.denied import Denied, NotFound
from vataga.tables.models import Picture


def drawn(format="PNG", size=(40, 20), mode="RGB", **extras):
    file = BytesIO()
    Image.new(mode, size).save(file, format, **extras)
    return file.getvalue()


def photo(format="JPEG", size=(40, 20)):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "my-real-name"
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSLatitude: (55.0, 45.0, 0.0)}
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return drawn(format, size, exif=exif, icc_profile=profile, xmp=b"<x>my-real-name</x>")


def upload(game, name, raw=None):
    return pictures.upload(game.id, account(name), drawn() if raw is None else raw)


def served(game, name, code):
    return Image.open(BytesIO(pictures.webp_of(game.id, account(name), code)))


def viewers(game, code):
    def sees(name):
        try:
            return served(game, name, code)
        except NotFound:
            return None

    return {name for name in (MASTER, *game.players, "Зевака", None) if sees(name)}


@pytest.mark.parametrize(
    ("format", "mode"), [("JPEG", "CMYK"), ("JPEG", "L"), ("PNG", "RGBA"), ("GIF", "P"), ("WEBP", "RGB")]
)
def test_a_picture_becomes_webp(format, mode):
    game = duel()
    image = served(game, "Arn", upload(game, "Arn", drawn(format, mode=mode)))
    assert (image.format, image.size) == ("WEBP", (40, 20))


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP"])
def test_a_photo_is_turned_upright_made_small_and_stripped(format):
    game = duel()
    code = upload(game, "Arn", photo(format, (2800, 100)))
    image = served(game, "Arn", code)
    assert image.size == (50, 1400)
    assert not image.info.keys() & {"exif", "xmp", "icc_profile"}
    assert b"my-real-name" not in pictures.webp_of(game.id, account("Arn"), code)


@pytest.mark.parametrize("orientation", range(1, 9))
def test_every_orientation_is_turned_as_pillow_would(orientation):
    game, image, exif, file = duel(), Image.new("L", (60, 40)), Image.Exif(), BytesIO()
    image.paste(255, (0, 0, 20, 20))
    exif[ExifTags.Base.Orientation] = orientation
    image.save(file, "PNG", exif=exif)
    ours, upright = served(game, "Arn", upload(game, "Arn", file.getvalue())), Image.open(file)
    assert ours.convert("L").point(lambda v: v > 127).getbbox() == ImageOps.exif_transpose(upright).getbbox()


BAD = {
    "empty": lambda: b"",
    "svg": lambda: b"<svg xmlns='http://www.w3.org/2000/svg'/>",
    "another format": lambda: drawn("BMP"),
    "cut short": lambda: drawn()[:50],
    "too many pixels": lambda: drawn(size=(8001, 8000), mode="1"),
    "too many bytes": lambda: drawn() + bytes(redrawing.FILE_BYTES),
}


@pytest.mark.parametrize("fault", BAD)
def test_a_bad_picture_is_refused(fault):
    with pytest.raises(Denied) as raised:
        upload(duel(), "Arn", BAD[fault]())
    assert raised.value.code == "bad_picture"


@pytest.mark.filterwarnings("ignore")  # Pillow's, of each damage that it gets past.
@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "GIF"])
@pytest.mark.one_database
def test_a_damaged_photo_is_taken_or_refused_but_breaks_nothing(format):
    game, luck, codes = duel(), random.Random(1), set()
    for _ in range(80):
        raw = bytearray(photo(format))
        for _ in range(3):
            place = luck.randrange(len(raw)) if luck.random() < 0.3 else luck.randrange(min(200, len(raw)))
            raw[place] = luck.choice((0, 1, 2, 5, 255))
        try:
            upload(game, "Arn", bytes(raw))
        except Denied as denied:
            codes.add(denied.code)
    assert codes == {"bad_picture"}


def test_only_those_at_the_table_upload():
    with pytest.raises(NotFound):
        upload(duel().open_up(), "Зевака")


def test_there_is_a_limit_for_each_person():
    game = duel()
    Picture.objects.bulk_create(
        Picture(game=game.game, uploader=account("Arn")) for _ in range(pictures.IN_A_GAME)
    )
    with pytest.raises(Denied):
        upload(game, "Arn")
    assert viewers(game, upload(game, "Bor")) == {"Bor"}


def test_a_picture_is_served_to_those_who_may_see_its_post():
    game = battle(AMBUSH, players="Arn Orc Rat").open_up()
    code = upload(game, "Rat")
    assert viewers(game, code) == {"Rat"}
    game.do("Rat", "post", text=f"[img]{code}[/img]")
    assert viewers(game, code) == {"Rat", "Orc", MASTER}
    game.do("Orc", "post", text=f"[quote][img]{code}[/img][/quote]")
    assert viewers(game, code) == {"Rat", "Orc", MASTER, "Arn"}
    with pytest.raises(NotFound):
        served(duel(), MASTER, code)


def test_naming_a_pictures_code_does_not_open_it():
    game = campaign()
    code = upload(game, "Arn")
    prose.talk(game.id, account("Arn"), game.visit("Arn").rooms[-1].thread.name, f"[img]{code}[/img]")
    game.do("Eik", "post", text=f"[img]{code}[/img]")
    assert viewers(game, code) == {"Arn", MASTER}


def test_a_picture_may_be_added_by_an_edit():
    game = duel()
    game.do("Arn", "post", text="Вот:")
    code = upload(game, "Arn")
    prose.edit(game.id, account("Arn"), game.story("Arn").name, 2, f"Вот: [img]{code}[/img]")
    assert viewers(game, code) == {"Arn", "Bor", MASTER}


def portrait(game, name, character, raw):
    pictures.set_portrait(game.id, account(name), character, raw)
    return game.visit().roster.portraits(0).get(character)


def test_a_portrait_is_square_and_is_seen_by_those_who_see_or_have_heard_him():
    game = battle("A . . O *.\nB . . . *R", players="Arn Orc Rat")
    hidden, seen = (portrait(game, name, name, drawn()) for name in ("Rat", "Orc"))
    assert served(game, "Rat", hidden).size == (160, 160)
    assert viewers(game, hidden) == {"Rat", "Orc", MASTER}
    assert "Arn" in viewers(game, seen)
    game.master("end_phase")
    game.do("Orc", "move", to="E1")
    assert "Arn" not in viewers(game, seen)
    game.do("Orc", "post", text="Ку-ку.")
    assert "Arn" not in viewers(game, seen)
    game.master("end_phase")
    game.master("end_phase")
    game.do("Orc", "move", to="D1")
    game.master("end_phase")
    game.master("end_phase")
    game.do("Orc", "move", to="E1")
    assert "Arn" in viewers(game, seen)


def test_a_portrait_is_set_by_its_player_or_the_master_and_the_old_one_goes():
    game = campaign()
    with pytest.raises(Denied):
        portrait(game, "Bor", "Arn", drawn())
    portrait(game, "Arn", "Arn", drawn())
    code = portrait(game, MASTER, "Arn", drawn())
    assert [picture.code for picture in Picture.objects.all()] == [code]
    assert viewers(game, code) == {"Arn", "Bor", MASTER}
    assert portrait(game, "Arn", "Arn", None) is None
    assert not Picture.objects.exists()
