"""Hands a move or a post from any page's form to the write path."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from django.http import HttpRequest
from django.utils.translation import gettext as _

from vataga.accounts.requests import writer
from vataga.gameplay import actors, saved_drafts
from vataga.gameplay.hooks import PageHooks
from vataga.games.models import Post, Receipt
from vataga.markup.rolls import roll_tags
from vataga.scenes import receipts
from vataga.scenes.moves import form
from vataga.scenes.posts import compose, resend
from vataga.scenes.viewer import Viewer
from vataga.web.exceptions import Conflict, Held
from vataga.web.form_errors import FormError
from vataga.web.submissions import keys


class WordsTaken(Conflict):
    """Raised when a resent form has changed its post's words, while its order stands as first given."""

    def __init__(self) -> None:
        super().__init__(
            "words_taken",
            _("Your post had arrived, and now has these words. Its order stands as you first gave it."),
        )


def in_scene(viewer: Viewer, scene: int) -> dict[str, str]:
    """Return the key that sends a move to this scene, in a game of several."""
    viewer.scene_view(scene)
    return {"group": viewer.view.groups[scene]} if viewer.view.groups else {}


def send(request: HttpRequest, viewer: Viewer, scene: int, move: dict[str, Any]) -> None:
    """Submit a form's move to a scene, once."""
    posted, person = request.POST, writer(request)
    move |= in_scene(viewer, scene)
    if who := actors.of_form(viewer, scene, posted):
        move["who"] = posted["who"]
        # If it had arrived before he was renamed, it must stay the same request, so that it applies once.
        if who != posted["who"] and not _has_arrived(request, viewer, move):
            move["who"] = who
    moment = posted.get("moment", "")

    def deliver(key: str) -> None:
        with suppress(Held):  # The page shows it among the late moves.
            PageHooks.of(viewer.game.kind).submit(viewer, person, scene, move, key=key, moment=moment)

    send_once(request, viewer, move, deliver)


def send_once(
    request: HttpRequest, viewer: Viewer, sent: dict[str, Any], deliver: Callable[[str], object]
) -> None:
    """Call `deliver` with the form's key, unless this is the same post again with other words.

    `sent` is what the receipt is made for: a move, or a line of talk.
    """
    key = keys.sent_key(request)
    try:
        try:
            deliver(key)
        except receipts.KeyReused as reused:
            if not _is_a_correction(request, reused.receipt, sent):
                deliver(f"{key} {receipts.digest(sent)}")
    except Conflict as conflict:
        if conflict.code in ("cut_short", "words_taken", "sent_before"):
            keys.mark_applied(request)  # Its key is used up.
        if isinstance(conflict, WordsTaken):
            saved_drafts.clear(request, viewer)
        raise
    saved_drafts.clear(request, viewer)


def receipt_of(request: HttpRequest, viewer: Viewer) -> Receipt | None:
    """Return the receipt of a move or a post that was sent with this form before."""
    return receipts.find(viewer.game, writer(request), keys.sent_key(request))


def _has_arrived(request: HttpRequest, viewer: Viewer, move: dict[str, Any]) -> bool:
    receipt = receipt_of(request, viewer)
    return receipt is not None and receipt.request == receipts.digest(move)


def reword(request: HttpRequest, post: Post | None, text: str) -> bool:
    """Replace a post's text and return True, if the new text is a rewording of it."""
    if not (post and post.prose and text.strip() and resend.is_a_rewording(post.prose.text, text)):
        return False
    compose.edit(post.thread.game_id, writer(request), post.thread.name, post.number, text)
    return True


def _is_a_correction(request: HttpRequest, receipt: Receipt, sent: dict[str, Any]) -> bool:
    """Correct the post that has arrived, or return False if this is another. An order is never guessed."""
    post, is_only_words = resend.first_post(receipt), sent.get("do", "post") == "post"
    if post is None:
        is_held = not (receipt.entry_id or receipt.prose_id or "ahead" in request.POST)
        if is_held:
            raise _sent_before()
        return False
    is_same_order = receipt.request == receipts.digest(sent | {"text": resend.first_wording(post)})
    has_words = bool(post.prose and post.prose.text)
    if (has_words or is_same_order) and reword(request, post, sent.get("text", "")):
        if is_same_order or is_only_words:
            return True
        raise WordsTaken
    would_throw_again = post.prose and post.prose.has_rolls and any(roll_tags(sent.get("text", "")))
    if is_only_words and not would_throw_again:
        return False
    raise _sent_before()


def _sent_before() -> Conflict:
    return Conflict(
        "sent_before",
        _("What you sent before had arrived. Look at the game, and send this again if it is new."),
    )


def refilled(request: HttpRequest, offered: list[form.Choice], failure: FormError | None) -> FormError | None:
    """Put what was typed back into the choices, and return the failure with its field's label."""
    for choice in offered:
        if (field := choice.refill(request.POST, failure.place if failure else ())) and failure:
            failure = FormError(f"{field.label}: {failure.message}")
    return failure
