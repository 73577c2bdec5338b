"""Writing a page, with its draft and pictures; and the bin."""

from typing import Any

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from vataga.accounts.requests import writer
from vataga.gameplay import saved_drafts
from vataga.pages import editing, pictures, reading, saving
from vataga.pages.article import article
from vataga.pages.drafts import Draft, Place
from vataga.pages.models import Audience, Kind, Page
from vataga.pages.titles import Titles
from vataga.scenes.posts.addressees import require_sound_tags
from vataga.scenes.posts.compose import checked
from vataga.web.exceptions import Denied, NotFound
from vataga.web.form_errors import REFUSED, trouble
from vataga.web.posted import picture_in
from vataga.web.shortcuts import done
from vataga.web.submissions.keys import sent_key
from vataga.web.submissions.pages import creates
from vataga.worlds.access import WorldViewer
from vataga.worlds.frame import world_masters_only, world_page


@world_masters_only
@creates
def new(request: HttpRequest, viewer: WorldViewer) -> HttpResponse:
    return _editor(request, viewer, None)


@world_masters_only
def edit(request: HttpRequest, viewer: WorldViewer, code: str) -> HttpResponse:
    # One in the bin too, so that a master who was editing it is told why it is not saved.
    return _editor(
        request, viewer, _binned(viewer).filter(code=code).first() or reading.get_page(viewer, code)
    )


def _editor(request: HttpRequest, viewer: WorldViewer, page: Page | None) -> HttpResponse:
    draft, failure, preview = Draft(request, viewer, page), None, None
    back = page.url if page and not page.deleted_at else reverse("pages", args=[viewer.world.pk])
    if request.method == "POST":
        try:
            draft.take_picture()
            if draft.wants_preview:
                require_sound_tags(checked(draft.text), has_rolls=False)
                preview = article(Titles(viewer), draft.text)
            else:
                back = back if "discard" in request.POST else _save(request, viewer, page, draft).url
                saved_drafts.mark_sent(request, draft.place)
                return done(request, back)
        except REFUSED as error:
            failure = trouble(error)
            draft.seen = error.seen if isinstance(error, saving.Clash) else draft.seen
    context: dict[str, Any] = {
        "shown": page,
        "draft": draft,
        "preview": preview,
        "trouble": failure,
        "back": back,
    }
    context |= {"kinds": Kind.choices, "audiences": Audience.choices}
    return world_page(request, viewer, "pages/edit.html", context)


def _save(request: HttpRequest, viewer: WorldViewer, page: Page | None, draft: Draft) -> Page:
    if page and page.deleted_at:
        raise Denied("removed", _("This page is in the bin. Bring it back from there, and save again."))
    code = page.code if page else ""
    return saving.save(viewer.world.pk, writer(request), code, draft.content, draft.seen, sent_key(request))


@require_http_methods(["GET", "PUT"])
@world_masters_only
def draft(request: HttpRequest, viewer: WorldViewer, code: str = "") -> HttpResponse:
    if code and not viewer.world.pages.filter(code=code).exists():
        raise NotFound
    place = Place(writer(request), viewer.world, code) if code else Place.of_a_new_page(request, viewer.world)
    return saved_drafts.exchange(request, place)


@require_POST
@world_masters_only
def upload(request: HttpRequest, viewer: WorldViewer) -> HttpResponse:
    try:
        code = pictures.upload(viewer.world, writer(request), picture_in(request, "picture") or b"")
    except Denied as error:
        return JsonResponse({"error": error.message}, status=422)
    return JsonResponse({"code": code})


@world_masters_only
def bin_of_pages(request: HttpRequest, viewer: WorldViewer) -> HttpResponse:
    """List the deleted pages. A button with a page's code is `delete`, `bring_back` or `erase`."""
    failure = None
    if request.method == "POST":
        try:
            with editing.holding(viewer.world.pk, writer(request)) as held:
                return redirect(_act_on_the_bin(request, held))
        except REFUSED as error:
            failure = trouble(error)
    context = {"pages": _binned(viewer).order_by("-deleted_at").defer("links"), "trouble": failure}
    return world_page(request, viewer, "pages/bin.html", context)


def _act_on_the_bin(request: HttpRequest, viewer: WorldViewer) -> str:
    """Do what the button says, and return where to go. What is done already is not done again."""
    if page := reading.readable(viewer).filter(code=request.POST.get("delete", "")).first():
        editing.put_in_bin(page)
        messages.info(request, _("The page “%(title)s” is in the bin.") % {"title": page.title})
        return reverse("pages", args=[viewer.world.pk])
    if page := _binned(viewer).filter(code=request.POST.get("bring_back", "")).first():
        editing.bring_back(viewer, page)
        return page.url
    if page := _binned(viewer).filter(code=request.POST.get("erase", "")).first():
        editing.erase(page)
    return request.path


def _binned(viewer: WorldViewer) -> QuerySet[Page]:
    return Page.objects.filter(world=viewer.world).exclude(deleted_at=None)
