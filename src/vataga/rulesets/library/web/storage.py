"""Each world's library, and the pictures of its maps and fighters. A game has a copy of its own."""

import base64
import json
from collections.abc import Callable
from functools import lru_cache

from django.db.models import Q, QuerySet
from django.db.models.functions import Length
from django.utils.translation import gettext as _

from vataga.accounts.models import Person
from vataga.gamefile import limits
from vataga.gamefile.source import Source, require_modest
from vataga.games import formats, quotas, uploads
from vataga.games.models import Backdrop, World, WorldLibrary
from vataga.games.worlds import backdrops_of
from vataga.readers.errors import ParseError
from vataga.render.drawings import drawn
from vataga.rulesets.library.schema import Library, read_library
from vataga.rulesets.library.starter import starter_set
from vataga.transactions import writing
from vataga.web.exceptions import Denied, NotFound
from vataga.words.language import Phrase
from vataga.worlds.hall import holding_world
from vataga.worlds.workplace import Workplace

LOOSE_PICTURES = 10  # Uploaded to a form that is not saved yet.
PORTRAYED = ("heroes", "enemies")
Where = Workplace | Person  # A person alone stands for his first world.


@lru_cache(maxsize=64)
def unpacked(blob: bytes) -> Library:
    return read_library(formats.unpack("library", blob))


def own(where: Where) -> Library | None:
    """Return a world's library, if it has one."""
    return _stored(_workplace(where).find_world())


def own_or_starter(where: Where, language: str) -> Library:
    """Return the library that a world's new games are made from: its own, or the starter set."""
    return own(where) or starter_set(language).library


def change(where: Where, how: Callable[[Library], Library]) -> None:
    """Store what `how` makes of the library as it is now, so that two open pages lose no entries."""
    place = _workplace(where)
    with writing(), holding_world(place.need_world().pk) as world:
        library = how(_stored(world) or read_library({}))
        _require_one_file(place, library)
        content = formats.pack(library.written())
        stored = WorldLibrary.objects.filter(world=world).values_list(Length("content"), flat=True)
        if (growth := len(content) - (stored.first() or 0)) > 0:  # It can always be made smaller.
            _require_room(place.person, world, len(content), growth)
        WorldLibrary.objects.update_or_create(world=world, defaults={"content": content})
        used = pictures_of(library)
        world.backdrops.exclude(code__in=used).update(world=None)
        _pictures(place).filter(code__in=used).update(world=world)
        _drop_loose_pictures(place.person)


def _workplace(where: Where) -> Workplace:
    return where if isinstance(where, Workplace) else Workplace(where)


def _stored(world: World | None) -> Library | None:
    found = WorldLibrary.objects.filter(world=world).values_list("content", flat=True)
    blob = found.first() if world else None
    return None if blob is None else unpacked(bytes(blob))


def _require_room(person: Person, world: World, size: int, growth: int) -> None:
    """Refuse a library that does not fit in the space of its world's owner, whoever changes it."""
    if person == world.owner:
        quotas.require_room(person, size)
    elif quotas.has_room(world.owner, size):
        quotas.charge(world.owner, growth)
    else:
        raise Denied("over_quota", _("The world's owner has no space left, so this was not saved."))


def _pictures(where: Where) -> QuerySet[Backdrop]:
    """Return the pictures that a library may use: its own, and those of his uploads that none has yet."""
    place = _workplace(where)
    loose, world = Q(owner=place.person, world=None), place.find_world()
    return Backdrop.objects.filter(loose | Q(world=world) if world else loose)


def pictures_of(library: Library) -> list[str]:
    """Return the codes of the uploads that a library uses."""
    faces = [entry.sheet.portrait for section in PORTRAYED for entry in library.section(section).values()]
    codes = [*(entry.picture for entry in library.maps.values()), *(one for one in faces if not drawn(one))]
    return [code for code in codes if code]


def keep_picture(
    person: Person, raw: uploads.Source, convert: Callable[[uploads.Source], bytes] = uploads.backdrop
) -> str:
    webp = convert(raw)
    with writing():
        _drop_loose_pictures(person)
        quotas.require_room(person, len(webp))
        return person.backdrops.create(webp=webp).code


def picture(person: Person, code: str) -> bytes:
    for webp in backdrops_of(person).filter(code=code).values_list("webp", flat=True):
        return bytes(webp)
    raise NotFound


def exported(where: Where, library: Library) -> bytes:
    """Return a library's file. It is JSON, which is read ten times as quickly as YAML."""
    return json.dumps(_file(where, library), ensure_ascii=False, indent=1).encode()


def imported(where: Where, source: Source) -> Library:
    """Return the library in a file. Its pictures are stored now, and stay only if they come to be used."""
    data, pictures = source.data, None
    if isinstance(data, dict):
        data = dict(data)
        pictures = data.pop("pictures", None)
    try:
        written = read_library(data).written()
        for name, entry in written.get("maps", {}).items():
            if code := entry.get("picture"):
                entry["picture"] = _import_picture(where, ("maps", name), code, pictures)
        for section in PORTRAYED:
            for name, entry in written.get(section, {}).items():
                if (code := entry.get("sheet", {}).get("portrait")) and not drawn(code):
                    entry["sheet"]["portrait"] = _import_picture(where, (section, name), code, pictures)
    except ParseError as error:
        raise source.located(error) from None
    return read_library(written)


def _import_picture(where: Where, entry: tuple[str, str], code: str, pictures: object) -> str:
    if _pictures(where).filter(code=code).exists():
        return code
    try:
        raw = base64.b64decode(pictures[code])  # type: ignore[index]
        convert = uploads.portrait if entry[0] in PORTRAYED else uploads.backdrop
        return _workplace(where).person.backdrops.create(webp=convert(raw)).code
    except uploads.Busy:
        raise
    except (LookupError, TypeError, ValueError, Denied):
        raise ParseError(Phrase("its picture is missing from the file, or damaged"), *entry) from None


def _file(where: Where, library: Library) -> dict[str, object]:
    stored = _pictures(where).filter(code__in=pictures_of(library)).order_by("pk")
    pictures = {one.code: base64.b64encode(one.webp).decode() for one in stored}
    return {"kind": "library", **library.written(), **({"pictures": pictures} if pictures else {})}


def _require_one_file(where: Where, library: Library) -> None:
    """Refuse a library that could not be read back from its own file, before the day of need."""
    if _pictures(where).filter(code__in=pictures_of(library)).count() < len(set(pictures_of(library))):
        raise ParseError(Phrase("that picture is gone; upload it again"), "picture")
    require_modest(_file(where, library))
    if len(exported(where, library)) > limits.FILE_BYTES:
        raise Denied(
            "over_the_limit",
            _("A library must fit in one file of %(limit)s MB. Remove a map's picture or two.")
            % {"limit": limits.FILE_BYTES >> 20},
        )


def _drop_loose_pictures(person: Person) -> None:
    unused = Backdrop.objects.filter(world=None, games=None)
    loose = unused.filter(owner=person).order_by("-pk").values_list("pk", flat=True)[LOOSE_PICTURES:]
    unused.filter(Q(pk__in=list(loose)) | Q(owner=None) | Q(owner__is_gone=True)).delete()
