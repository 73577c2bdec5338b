"""A thread's posts as a page shows them, and the box that they are written in."""

import json
from functools import cached_property
from typing import Any

from django.http import HttpRequest
from django.urls import reverse

from vataga.gamefile import limits
from vataga.gameplay import blocks, roll_odds, saved_drafts
from vataga.gameplay.hooks import PageHooks
from vataga.gameplay.post_items import PostItem, post_item, post_items
from vataga.games.models import Mute, Thread
from vataga.markup.quotes import quotation
from vataga.markup.rolls import roll_tags
from vataga.markup.typos import mistyped_roll
from vataga.scenes import access, threads
from vataga.scenes.posts import display, drafts, pictures
from vataga.scenes.posts.reactions import tallies
from vataga.scenes.viewer import Viewer
from vataga.throttling import rates
from vataga.web.posted import number_in, picture_in

LIVE_PAGE = 10 * display.PAGE  # An open page grows as posts arrive.
STORY_PAGE = 4 * display.PAGE  # In the story alone, most moves take no room.
STORY_ONLY = "vataga_story_only"  # A cookie.


def thread_context(request: HttpRequest, viewer: Viewer, thread: Thread) -> dict[str, Any]:
    """Return the variables for the page of a thread that the request asks for."""
    has_mechanics = thread.kind == Thread.Kind.STORY
    is_story_only = has_mechanics and bool(request.COOKIES.get(STORY_ONLY))
    step = STORY_PAGE if is_story_only else display.PAGE
    is_last = request.GET.get("from") == "last"
    start = display.last_page(thread, step) if is_last else number_in(request.GET, "from")
    page = display.page(
        thread, viewer.person, start, size=LIVE_PAGE if "live" in request.GET else step, step=step
    )
    reactions = tallies(viewer, thread, page.posts)
    items = post_items(viewer, thread, page.posts, reactions, viewer.first_within_reach(thread))
    laid_out = blocks.story_alone(items) if is_story_only else blocks.whole(items)
    blocks.mark_unread(laid_out, page.first_unread)
    return {
        "page": page,
        "posts": items,
        "blocks": laid_out,
        "has_mechanics": has_mechanics,
        "is_story_only": is_story_only,
    }


def result_fragment(request: HttpRequest, viewer: Viewer, thread: Thread) -> str:
    """Return the `#fragment` of the first result that has come since the thread was loaded, if any has."""
    if request.COOKIES.get(STORY_ONLY) or "X-Live" in request.headers:  # A live page finds it by itself.
        return ""
    length = Thread.objects.values_list("length", flat=True).get(pk=thread.pk)
    since = display.stretch(thread, viewer.person, max(thread.length, length - display.PAGE) + 1, length)
    is_result = PageHooks.of(viewer.game.kind).is_result
    return next((f"#result-{post.number}" for post in since if any(map(is_result, post.events))), "")


def address_of_post(viewer: Viewer, thread: Thread, number: int) -> str:
    """Return the address of a thread's page, at this post."""
    scene, page = thread.scene_number, threads.page_of(thread)
    is_whole = scene is not None and thread != access.story(viewer.loaded, viewer.perspective, scene)
    return f"{page}?from={max(1, number - display.BEFORE_UNREAD)}{'&whole' * is_whole}#post-{number}"


class Draft:
    """The text in the box: what was just sent, or a quote or the saved draft that was asked for."""

    longest = limits.TEXT

    def __init__(self, request: HttpRequest, viewer: Viewer, thread: Thread, number: int = 0) -> None:
        """`number` is that of the post that is edited."""
        self._request, self._viewer, self.thread, self.number = request, viewer, thread, number
        self.clock = request.POST.get("draft_clock", "")
        self.text = request.POST.get("text", "").replace("\r\n", "\n")
        self.wants_preview = "preview" in request.POST
        if request.method == "GET" and (quoted := number_in(request.GET, "quote")):
            self.text = _quote(post_item(viewer, display.with_history(thread, viewer.person, quoted)[0]))
        elif request.method == "GET" and "draft" in request.GET and self.saved:
            self.text, self.clock = self.saved["text"], json.dumps(self.saved["clock"])

    @property
    def is_edit(self) -> bool:
        return bool(self.number)

    @property
    def url(self) -> str:
        return reverse("draft", args=[self._viewer.game.pk, self.thread.name, self.number])

    @property
    def upload_url(self) -> str:
        return reverse("upload", args=[self._viewer.game.pk])

    @cached_property
    def saved(self) -> dict[str, Any]:
        """His draft on the server. A page that only refreshes itself has no use for it."""
        if self._viewer.person is None or "live" in self._request.GET:
            return {}
        return saved_drafts.as_json(drafts.load(drafts.Place(self._viewer.person, self.thread, self.number)))

    @property
    def saved_texts(self) -> list[str]:
        """The saved draft's text, and those that other devices had."""
        return [text for text in (self.saved.get("text"), *self.saved.get("others", ())) if text]

    @property
    def mute(self) -> Mute | None:
        return self._viewer.roster.own_mute()

    @property
    def is_of_use_when_muted(self) -> bool:
        """Whether its form sends a whisper or a move."""
        is_a_move = self.thread.scene_number is not None and not self.number
        return is_a_move or self.thread.kind == Thread.Kind.WHISPER

    @property
    def names(self) -> list[str]:
        return self._viewer.roster.names_to_call(self.thread)

    @property
    def readers(self) -> list[str]:
        return self._viewer.roster.readers(self.thread)

    @property
    def roll_forecast(self) -> roll_odds.Forecast | None:
        """The odds of its rolls, in a preview. With scripts on, the page asks for them as he types."""
        if not (self.wants_preview and (next(roll_tags(self.text), None) or mistyped_roll(self.text))):
            return None
        try:
            rates.count(self._request, rates.ODDS)
        except rates.TooOften as error:
            return roll_odds.Forecast(fault=error.title)
        return roll_odds.forecast(
            self.text, roll_odds.roller_of(self._viewer, self.thread, self._request.POST)
        )

    def take_picture(self) -> None:
        """Upload the form's picture and add its tag to the text. A form has one only with scripts off."""
        if (raw := picture_in(self._request, "picture")) is not None and self._viewer.person:
            code = pictures.upload(self._viewer.game.pk, self._viewer.person, raw)
            self.text = f"{self.text}\n[img]{code}[/img]".lstrip()


def _quote(item: PostItem) -> str:
    voice = item.post.voice
    return quotation(item.name, voice.words) if voice and not voice.removal else ""
