"""Starting a story scene, changing it, and the buttons of its page."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from vataga.accounts.requests import writer
from vataga.games import uploads
from vataga.games.models import Scene
from vataga.games.story_scenes import StoryScene
from vataga.scenes.frame import game_page, in_game
from vataga.scenes.viewer import Viewer, get_viewer
from vataga.stories import rights, scenes, settings, viewing
from vataga.stories.forms import KEEP, SceneForm
from vataga.transactions import writing
from vataga.web.exceptions import NotFound
from vataga.web.form_errors import REFUSED, trouble
from vataga.web.posted import picture_in
from vataga.web.submissions.pages import creates, form_is_gone


@in_game
@creates
def new_scene(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    if not viewer.rooms:
        raise NotFound
    if not viewing.may_start(viewer):
        return form_is_gone(request, viewing.list_url(viewer))
    return _form_page(request, viewer, None)


@in_game
def change_scene(request: HttpRequest, viewer: Viewer, code: str) -> HttpResponse:
    scene = viewer.story_scene(code)
    if not viewing.abilities(viewer, scene).changes:
        return form_is_gone(request, scene.url)
    return _form_page(request, viewer, scene)


def _form_page(request: HttpRequest, viewer: Viewer, scene: StoryScene | None) -> HttpResponse:
    form, failure = SceneForm(viewer, scene, request.POST or None, request.FILES or None), None
    if form.is_valid():
        try:
            return redirect(_save(request, viewer, scene, form).url)
        except REFUSED as error:
            failure = trouble(error)
    context = {
        "form": form,
        "story_scene": scene,
        "trouble": failure,
        "may_open": scene and rights.may_open(viewer.loaded, viewer.person, scene),
    }
    return game_page(request, viewer, "stories/form.html", context)


def _save(request: HttpRequest, viewer: Viewer, scene: StoryScene | None, form: SceneForm) -> StoryScene:
    game, person, webp = viewer.game.pk, writer(request), None
    if (raw := picture_in(request, "picture")) is not None:
        uploads.require_account(person)
        webp = uploads.picture(raw)  # It is slow, so it comes before the lock.
    with writing():
        if scene is None:
            scene = scenes.start(game, person, form.details())
        else:
            scene = scenes.change(game, person, scene.code, form.details())
        if webp or form.cleaned_data.get("remove_picture"):
            settings.set_picture(game, person, scene.code, webp)
        if (position := form.cleaned_data.get("position")) and position != KEEP:
            settings.place(game, person, scene.code, position)
    return scene


@require_POST
@in_game
def act(request: HttpRequest, viewer: Viewer, code: str) -> HttpResponse:
    """Do what a scene's button says, and go back to the scene, or to the list if he has lost it."""
    game, person, posted = viewer.game.pk, writer(request), request.POST
    scene = viewer.story_scene(code)
    try:
        if "join" in posted:
            scenes.join(game, person, code, str(posted["join"]))
        elif "leave" in posted:
            scenes.leave(game, person, code, str(posted["leave"]))
        elif posted.get("status") in Scene.Status.values:
            scenes.set_status(game, person, code, Scene.Status(str(posted["status"])))
        elif "open" in posted:
            scenes.change(game, person, code, {"private": False})
        elif "let_in" in posted:
            settings.let_in(game, person, code, str(posted["let_in"]))
        elif "delete" in posted:
            settings.delete(game, person, code)
            messages.info(request, _("The scene is deleted."))
    except REFUSED as error:
        messages.error(request, trouble(error).message)
    is_there = any(one.code == code for one in get_viewer(game, person).story_scenes)
    return redirect(scene.url if is_there else viewing.list_url(viewer))
