"""Pictures in pages. A reader gets one only through a page whose text shows it to him."""

from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from vataga.accounts.models import Person
from vataga.games import uploads
from vataga.games.models import World
from vataga.pages import reading, space
from vataga.pages.models import Page, PageDraft, PagePicture
from vataga.render.prose import PICTURE
from vataga.transactions import writing
from vataga.web.exceptions import Denied, NotFound
from vataga.worlds.access import WorldViewer

IN_A_WORLD = 5000
IN_A_PAGE = 500
_KEPT_UNUSED = timedelta(days=30)  # A draft on a device may still name it.


def upload(world: World, master: Person, raw: uploads.Source) -> str:
    """Convert and store a picture, and return its code for `[img]`."""
    uploads.require_account(master)
    return keep(world, master, uploads.picture(raw), uploader=master)


def keep(world: World, master: Person, webp: bytes, *, uploader: Person | None = None) -> str:
    """Store a converted picture, and return its code. One with no uploader is not the master's own work."""
    with writing():
        _discard_unused(world)
        space.take(world, master, len(webp))
        if PagePicture.objects.filter(world=world).count() >= IN_A_WORLD:
            message = _("A world's pages may have %(limit)s pictures.") % {"limit": IN_A_WORLD}
            raise Denied("over_the_limit", message)
        return PagePicture.objects.create(world=world, uploader=uploader, webp=webp).code


def _discard_unused(world: World) -> None:
    old = PagePicture.objects.filter(world=world, shown_in=None, made_at__lt=timezone.now() - _KEPT_UNUSED)
    old.exclude(code__in=in_drafts(world)).only("pk").delete()


def in_drafts(world: World) -> list[str]:
    drafts = PageDraft.objects.filter(world=world).values_list("text", "others")
    return [code for text, others in drafts for code in PICTURE.findall(" ".join([text, *others]))]


def attach(page: Page, text: str) -> None:
    """Note which of its world's pictures a page's new text shows."""
    if len(codes := set(PICTURE.findall(text))) > IN_A_PAGE:
        raise Denied("over_the_limit", _("A page may have %(limit)s pictures.") % {"limit": IN_A_PAGE})
    if codes:
        named = PagePicture.objects.filter(world=page.world_id, code__in=codes)
        page.pictures.add(*named.values_list("pk", flat=True))


def webp_of(viewer: WorldViewer, code: str) -> bytes:
    picture = PagePicture.objects.filter(world=viewer.world, code=code).first()
    if picture is None:
        raise NotFound
    pages = reading.readable(viewer).filter(pictures=picture).select_related("head")
    if viewer.is_master or any(code in reading.text_for(viewer, page.present) for page in pages.iterator(10)):
        return bytes(picture.webp)
    raise NotFound
