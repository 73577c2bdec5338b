"""A scene's page: its thread, its panel, and the form for a move."""

from collections.abc import Iterator
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from vataga.desk.chores import Chore, chores
from vataga.engine.overruling.moves import Correct
from vataga.gameplay import actors, typed_orders
from vataga.gameplay.hooks import PageHooks, own_or_default
from vataga.gameplay.panel import panel_context
from vataga.gameplay.submission import WordsTaken, receipt_of, refilled, send
from vataga.gameplay.thread import Draft, result_fragment, thread_context
from vataga.gameplay.typed_orders import TypedOrder
from vataga.gameplay.whose_move import yet_to_act
from vataga.scenes.frame import game_page, in_game, lens_of
from vataga.scenes.hooks import SceneHooks
from vataga.scenes.moves import form
from vataga.scenes.moves.hooks import MoveHooks, PlainPost
from vataga.scenes.moves.layout import arrange
from vataga.scenes.posts.display import ToldPost
from vataga.scenes.viewer import Viewer
from vataga.throttling.rates import ORDERS, rate_limit
from vataga.web.exceptions import Denied
from vataga.web.form_errors import REFUSED, trouble
from vataga.web.shortcuts import done


class OrderInPost(Denied):
    """Raised for a post whose text has an order that is not its action, to ask what he means."""

    def __init__(self) -> None:
        super().__init__("order_in_post", _("Not sent yet. Your post has an order:"))


@in_game
def game(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """Redirect to the viewer's own scene, or in a story to its list of scenes."""
    if not SceneHooks.of(viewer.game.kind).is_refereed:
        return _to_story_scenes(viewer)
    if viewer.own_scene is None:
        return game_page(request, viewer, own_or_default(viewer.game.kind, "unseen"), {})
    return redirect(
        reverse("scene", args=[viewer.game.pk, viewer.own_scene])
        + (f"?{lens}" if (lens := lens_of(viewer)) else "")
    )


@in_game
def scene_page(request: HttpRequest, viewer: Viewer, scene: int) -> HttpResponse:
    thread = viewer.story(scene)
    if not SceneHooks.of(viewer.game.kind).is_refereed:
        return _to_story_scenes(viewer)
    draft, failure, asks_of_order = Draft(request, viewer, thread), None, False
    viewer.is_ahead = "ahead" in request.POST or (request.method == "GET" and "ahead" in request.GET)
    if request.method == "POST":
        try:
            draft.take_picture()
            if not draft.wants_preview:
                send(request, viewer, scene, _move(request, viewer, scene, draft))
                fragment = result_fragment(request, viewer, thread) or "#play"
                return done(request, f"{request.path}?from=last{fragment}")
        except REFUSED as error:
            failure, asks_of_order = trouble(error), isinstance(error, OrderInPost)
            if isinstance(error, WordsTaken):
                draft.text = ""
    hooks, view = PageHooks.of(viewer.game.kind), viewer.scene_view(scene)
    # The empty name is the master himself.
    names = [
        *([""] if viewer.is_master and viewer.may_move else []),
        *hooks.actors(view, viewer.characters(scene)),
    ]
    called = yet_to_act(viewer, scene) if viewer.loaded.host else {}  # His scene's card has sent him here.
    wanted = (_asked_for(request, viewer, scene), *called, *hooks.first_actors(viewer, view), *names)
    actor = next((name for name in wanted if name in names), None)
    offered = [] if actor is None else _choices(viewer, scene, actor)
    typed = None
    if request.method == "POST":
        typed = None if actor is None else _typed(viewer, scene, actor, draft.text)
        failure = refilled(request, [*offered, *([typed.choice] if typed and typed.choice else [])], failure)
    context: dict[str, Any] = {
        "draft": draft,
        "trouble": failure,
        "actors": names,
        "actor": actor,
        "actor_codes": dict.fromkeys(names, "") | actors.codes(viewer, scene),
        "choices": offered,
        "typed": typed,
        "asks_of_order": asks_of_order and typed,
        "chosen": next((one for one in offered if one.is_chosen), None),
    }
    context |= thread_context(request, viewer, thread)
    context |= panel_context(viewer, scene, actor or None, context["page"])
    if actor is not None:
        context |= _form_context(viewer, scene, actor, offered)
        context["has_only_written"] = _has_only_written(context["last_post"], actor)
    template = own_or_default(viewer.game.kind, "scene")
    return game_page(request, viewer, template, context, scene=scene, thread=thread)


@require_POST
@rate_limit(ORDERS)
@in_game
def typed_order(request: HttpRequest, viewer: Viewer, scene: int) -> HttpResponse:
    """Answer with the part of the form that offers the order in a text. Nothing is played."""
    viewer.scene_view(scene)
    viewer.is_ahead = "ahead" in request.POST
    text = request.POST.get("text", "").replace("\r\n", "\n")
    typed = _typed(viewer, scene, actors.of_form(viewer, scene, request.POST), text)
    return HttpResponse(render_to_string("gameplay/typed_order.html", {"typed": typed}))


def _to_story_scenes(viewer: Viewer) -> HttpResponse:
    lens = lens_of(viewer)
    return redirect(reverse("story_scenes", args=[viewer.game.pk]) + (f"?{lens}" if lens else ""))


def _asked_for(request: HttpRequest, viewer: Viewer, scene: int) -> str | None:
    """Return the name of the actor whom the form has, or the address by his code or his name."""
    if "who" in request.POST:
        return actors.of_form(viewer, scene, request.POST)
    asked = request.GET.get("as")
    return actors.named(viewer, scene, asked) or asked


def _choices(viewer: Viewer, scene: int, actor: str) -> list[form.Choice]:
    """Return the choices of the form for a character, or with the empty name for the master."""
    hooks = PageHooks.of(viewer.game.kind)
    offered = MoveHooks.of(viewer.game.kind).choices(viewer, scene, actor or None)
    for choice in offered:
        if warning := hooks.warning(viewer, scene, choice):
            choice.help, choice.sure = f"{warning} {choice.help}", f"{warning} " + _("Go on?")
    return offered


def _form_context(viewer: Viewer, scene: int, actor: str, offered: list[form.Choice]) -> dict[str, Any]:
    """Return the variables of the actions, and of what is said about a post that has none."""
    moves, view = MoveHooks.of(viewer.game.kind), viewer.scene_view(scene)
    if actor == "" and PageHooks.of(viewer.game.kind).may_correct(view):
        url = reverse("correct", args=[viewer.game.pk, scene])
        offered = [*offered, form.Choice({"do": "correct"}, _("A correction"), url=url, move=Correct)]
    example = moves.example_order(view)
    layout = arrange(viewer, scene, actor or None, offered)
    return {
        "layout": layout,
        "chores": list(_besides(layout.main, chores(viewer, scene))),
        "plain": moves.plain_post(viewer, scene, actor or None),
        "reads_orders": bool(example),
        "example_order": example if actor else "",
    }


def _besides(main: form.Choice | None, waiting: list[Chore]) -> Iterator[Chore]:
    """Yield what the chores add to the main button."""
    for one in waiting:
        if not (main and main.url and one.url == main.url):
            yield one
        elif one.shortcut or one.text != main.title:
            yield one.shortcut or one


def _has_only_written(last: ToldPost | None, actor: str | None) -> bool:
    """Return True if the thread ends with the viewer's own post for this character, with no action."""
    voice = last.voice if last and not last.events else None
    return bool(voice and voice.is_mine and voice.speaker == actor)


def _typed(viewer: Viewer, scene: int, who: str, text: str) -> TypedOrder | None:
    if not (text.strip() and MoveHooks.of(viewer.game.kind).example_order(viewer.scene_view(scene))):
        return None
    if who and who not in viewer.characters(scene):
        return None
    return typed_orders.find(viewer, scene, who or None, text, _choices(viewer, scene, who))


def _has_another_order(
    request: HttpRequest, viewer: Viewer, scene: int, text: str, move: dict[str, Any]
) -> bool:
    """Return True if a line marked as the order is not the chosen action, and he is yet to be asked."""
    posted = request.POST
    if "typed" in posted or "as_chosen" in posted or move.get("do") == "post":
        return False
    who = actors.of_form(viewer, scene, posted)
    typed = _typed(viewer, scene, who, text) if typed_orders.is_marked(text) else None
    return bool(typed and typed.differs_from(move))


def _move(request: HttpRequest, viewer: Viewer, scene: int, draft: Draft) -> dict[str, Any]:
    """Return the move that the form holds, with its prose."""
    posted, hooks = request.POST, MoveHooks.of(viewer.game.kind)
    move, who = form.read(posted), actors.of_form(viewer, scene, posted)
    # An order that was read for another.
    if move is not None and (move.pop("who", who) or "") not in (who, posted.get("who", "")):
        raise Denied("empty", _("Choose what to do."))
    if move is None and receipt_of(request, viewer):  # Its order has arrived, and so is offered no more.
        move = {"do": "post"}
    if move is None:
        if not (draft.text.strip() or draft.mute):
            raise Denied("empty", _("Write something, or choose an action."))
        is_answered = "choice" in posted or "typed" in posted
        if not is_answered and (typed := _typed(viewer, scene, who, draft.text)) and typed.is_meant:
            raise OrderInPost
        is_his = who in viewer.characters(scene)
        plain = hooks.plain_post(viewer, scene, who) if is_his else PlainPost()
        if plain.do is None:
            raise Denied("empty", plain.note)
        move = {"do": plain.do}
    elif _has_another_order(request, viewer, scene, draft.text, move):
        raise OrderInPost
    # A turn may wait for a muted player's post, so he can send it empty.
    if move.get("do") in hooks.needs_text and not draft.mute and not draft.text.strip():
        raise Denied("empty", _("Write something first."))
    return move | {"text": draft.text}
