"""Lays a page of posts out so that prose comes first: moves with no words fold, or are left out."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from vataga.engine.step import Event, roll_of
from vataga.gameplay.hooks import PageHooks
from vataga.gameplay.post_items import PostItem, line
from vataga.scenes.posts import opening

MOST_NAMED = 3  # In a fold's line, of those who do the same.


@dataclass
class Block:
    """A part of a thread's page. A live page swaps each one whole.

    A "post" is a whole post, a "fold" has moves with no words, and an "outcome" is what a folded move set
    off. In the story alone, a "gap" stands for the moves since the last words, and a
    "hidden_result" for what came of those words.
    """

    kind: Literal["post", "fold", "outcome", "gap", "hidden_result"]
    items: list[PostItem]
    is_first_unread: bool = False

    @property
    def item(self) -> PostItem:
        return self.items[0]

    @property
    def summary(self) -> str:
        return _summary(self.items)


def whole(items: Sequence[PostItem]) -> list[Block]:
    """Return every post. A fold ends wherever something else is told, such as the other side's phase."""
    blocks: list[Block] = []
    for item in _opening_first(items):
        if not _folds(item):
            blocks.append(Block("post", [item]))
            continue
        if blocks and blocks[-1].kind == "fold":
            blocks[-1].items.append(item)
        else:
            blocks.append(Block("fold", [item]))
        if item.later_events:
            blocks.append(Block("outcome", [item]))
    return blocks


def story_alone(items: Sequence[PostItem]) -> list[Block]:
    """Return only what people wrote and the story's turning points, and then any moves made since."""
    blocks: list[Block] = []
    gap: list[PostItem] = []
    for item in _opening_first(items):
        if not item.post.is_taken_back and (item.has_words or item.beats):
            blocks.append(Block("post", [item]))
            gap = []
        else:
            gap.append(item)
    if gap:
        blocks.append(Block("gap", gap))
    elif items and any(map(items[-1].hooks.is_result, items[-1].post.events)):
        blocks.append(Block("hidden_result", [items[-1]]))
    return blocks


def mark_unread(blocks: Sequence[Block], first_unread: int | None) -> None:
    """Mark the first block that has anything new, unless the whole thread is new."""
    if first_unread and first_unread > 1:
        for block in blocks:
            if block.items[-1].post.number >= first_unread:
                block.is_first_unread = True
                return


def _opening_first(items: Sequence[PostItem]) -> Sequence[PostItem]:
    """Put the words that a game was made with before its first events, which are stored ahead of them."""
    if len(items) < 2 or items[0].post.number != 1:
        return items
    start, words = items[0].post, items[1].post
    is_narration = items[1].is_narration and items[1].is_written and not words.events
    kind = items[0].hooks.ruleset.kind
    if is_narration and opening.comes_first(kind, start.events, start.made_at, words.made_at):
        return [items[1], items[0], *items[2:]]
    return items


def _folds(item: PostItem) -> bool:
    """Return True for a character's move with no words and no dice. Another's folds only if it is routine."""
    post, own = item.post, item.own_events
    if not post.is_move or item.is_written or post.takes_back:
        return False
    if post.voice and post.voice.speaker:
        return not any(map(roll_of, own)) if own else not post.events
    return bool(own) and all(map(item.hooks.is_routine, own))


def _summary(items: Sequence[PostItem]) -> str:
    """Return each character's last deed, with those who do the same in one sentence."""
    hooks, standing = items[0].hooks, [item for item in items if not item.post.is_taken_back]
    last: dict[str, Event | None] = {}
    parts: list[str] = []
    for item in standing:
        if not item.own_events:
            last.setdefault(item.name, None)
        for event in item.own_events:
            if hooks.is_decisive(event):
                parts.append(line(hooks, event).text)
            elif not hooks.is_detail(event):
                last[getattr(event, "who", None) or item.name] = event
    alike: dict[tuple[str, str], list[str]] = {}
    for who, deed in last.items():
        text = hooks.done_together(deed) if deed else _("%(names)s: no words.")
        alike.setdefault((text, "" if text else who), []).append(who)
    parts += [_said(hooks, text, names, last[names[0]]) for (text, _who), names in alike.items()]
    parts = parts or [one.text for item in standing for one in item.own]
    if undone := len(items) - len(standing):
        parts.append(
            ngettext("%(count)s move is taken back.", "%(count)s moves are taken back.", undone)
            % {"count": undone}
        )
    return " ".join(parts)


def _said(hooks: PageHooks, together: str, names: list[str], first: Event | None) -> str:
    if first and len(names) == 1:
        return line(hooks, first).text
    if len(names) > MOST_NAMED:
        named = MOST_NAMED - 1
        names = [*names[:named], _more(len(names) - named)]
    both = _("%(first)s and %(last)s") % {"first": ", ".join(names[:-1]), "last": names[-1]}
    return together % {"names": both if len(names) > 1 else names[0]}


def _more(count: int) -> str:
    """Return how many others do the same. Russian has words of its own for a few people."""
    few = (_("two more"), _("three more"), _("four more"), _("five more"), _("six more"), _("seven more"))
    return dict(enumerate(few, 2)).get(count) or _("%(count)s more") % {"count": count}
