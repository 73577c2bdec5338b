"""Talk, editing a post, taking a move back, pictures, and polling."""

from functools import partial

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from vataga.accounts.requests import writer
from vataga.gameplay import saved_drafts
from vataga.gameplay.post_items import post_item
from vataga.gameplay.submission import send_once
from vataga.gameplay.thread import Draft, address_of_post, thread_context
from vataga.scenes import submit, threads
from vataga.scenes.frame import game_page, in_game
from vataga.scenes.posts import compose, display, pictures
from vataga.scenes.viewer import Viewer
from vataga.web.exceptions import Denied, NotFound
from vataga.web.form_errors import REFUSED, trouble
from vataga.web.posted import picture_in
from vataga.web.shortcuts import as_picture, done
from vataga.web.submissions.stale import Merge


@in_game
def talk(request: HttpRequest, viewer: Viewer, name: str) -> HttpResponse:
    room = next((room for room in viewer.rooms if room.thread.name == name), None)
    if room is None:
        raise NotFound
    draft, failure = Draft(request, viewer, room.thread), None
    if request.method == "POST":
        try:
            draft.take_picture()
            if not draft.wants_preview:
                say = partial(compose.talk, viewer.game.pk, writer(request), name, draft.text)
                send_once(request, viewer, {"room": name, "text": draft.text}, say)
                return done(request, f"{request.path}?from=last#write")
        except REFUSED as error:
            failure = trouble(error)
    context = {"room": room, "draft": draft, "trouble": failure} | thread_context(
        request, viewer, room.thread
    )
    return game_page(request, viewer, "gameplay/talk.html", context, thread=room.thread)


@in_game
def post(request: HttpRequest, viewer: Viewer, name: str, number: int) -> HttpResponse:
    thread = viewer.thread(name)
    told, wordings = display.with_history(thread, viewer.person, number)
    scene, back = thread.scene_number, address_of_post(viewer, thread, number)
    draft, failure = Draft(request, viewer, thread, number), None
    merge = Merge(request.POST, {"text": [told.voice.text] if told.voice else []})
    if request.method == "POST":
        try:
            draft.take_picture()
            if not draft.wants_preview:
                merge.require_no_conflict()
                if "text" not in merge.untouched or request.FILES:
                    compose.edit(viewer.game.pk, writer(request), name, number, draft.text)
                saved_drafts.clear(request, viewer, number)
                return done(request, back)
        except REFUSED as error:
            failure = trouble(error)
    elif told.voice and not (draft.clock and draft.text):  # Unless he has asked for his saved draft.
        draft.text = told.voice.text
    context = {
        "item": post_item(viewer, told),
        "wordings": wordings,
        "draft": draft,
        "trouble": failure,
        "back": back,
    }
    context["seen"] = request.POST.get("seen") if draft.wants_preview else merge.seen
    return game_page(request, viewer, "gameplay/post.html", context, scene=scene)


@require_POST
@in_game
def take_back(request: HttpRequest, viewer: Viewer, name: str, number: int) -> HttpResponse:
    scene = viewer.thread(name).scene_number
    if scene is None:
        raise NotFound
    try:
        submit.take_back(viewer.game.pk, writer(request), name, number)
    except Denied as error:
        messages.error(request, error.message)
        return redirect("scene", viewer.game.pk, scene)
    return redirect(reverse("scene", args=[viewer.game.pk, scene]) + "#play")


@require_POST
@in_game
def upload(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    try:
        code = pictures.upload(viewer.game.pk, writer(request), picture_in(request, "picture") or b"")
    except Denied as error:
        return JsonResponse({"error": error.message}, status=422)
    return JsonResponse({"code": code})


@in_game
def picture(request: HttpRequest, viewer: Viewer, code: str) -> HttpResponse:
    return as_picture(pictures.webp_of(viewer.game.pk, viewer.person, code))


@in_game
def backdrop(request: HttpRequest, viewer: Viewer, code: str) -> HttpResponse:
    return as_picture(pictures.backdrop_of(viewer.game, code))


def pulse(request: HttpRequest) -> HttpResponse:
    """Answer 200 if any of the polled threads has changed, and 204 if none has."""
    versions = {key: str(request.GET[key]) for key in list(request.GET)[:200] if key.isalnum()}
    return HttpResponse(
        status=200 if threads.have_changed(versions) else 204, headers={"Cache-Control": "no-store"}
    )
