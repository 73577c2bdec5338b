"""Template filters: the game's words, and prose."""

import base64
import json
import re
import zlib
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import replace
from datetime import datetime, timedelta
from html import unescape
from typing import Any

from django import template
from django.urls import reverse
from django.utils import dateformat, timezone
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from vataga.accounts.language import words
from vataga.accounts.models import Person
from vataga.render.board import Board
from vataga.render.marks import marks
from vataga.render.prose import Look, to_html
from vataga.rules.battle.state import SIDES
from vataga.rules.battle.view import BattleView, FighterView
from vataga.rules.campaign.view import GroupView, MemberView, ObstacleView
from vataga.rules.game import TableView
from vataga.rules.step import Event
from vataga.tables.notices import inbox
from vataga.web import cells
from vataga.web.moves import titles
from vataga.words import campaign, conditions, events, terms, time, trek, turns

HUES = 6  # As many as the style sheet has.

register = template.Library()
register.filter("cell", cells.shown)
register.filter("signed", terms.signed)


@register.filter
def term(key: str, kind: str) -> str:
    named: terms.Terms = getattr(terms, kind)
    return named(words(), key)


@register.filter
def party(name: str, kind: str) -> str:
    return name if kind == "campaign" else terms.side(words(), name).capitalize()


@register.filter
def mark(name: str) -> str:
    return marks([name])[name]


@register.filter
def hue(name: str) -> int:
    return zlib.crc32(name.encode(errors="replace")) % HUES


@register.filter
def of(mapping: Mapping[str, str], key: str) -> str:
    return mapping.get(key, "")


@register.filter
def pairs(mapping: Mapping[str, object]) -> list[tuple[str, object]]:
    """A template's `mapping.items` would find a key of that name first."""
    return list(mapping.items())


@register.filter
def counted(names: tuple[str, ...]) -> list[tuple[str, int]]:
    return list(Counter(names).items())


@register.filter
def by_side(battle: BattleView) -> list[tuple[str, list[FighterView]]]:
    return [(side, [fighter for fighter in battle.fighters if fighter.side == side]) for side in SIDES]


@register.filter
def terrain_names(board: Board) -> dict[str, str]:
    return {sign: terms.terrain(words(), sign) for sign in sorted(set(board.field.signs.values()))}


@register.filter
def whose_move(view: TableView, not_awaited: Collection[str] = ()) -> str:
    return turns.whose_move(words(), view, not_awaited)


@register.filter
def sentence(event: Event) -> str:
    return events.sentence(words(), event)


@register.filter
def gap(value: int) -> str:
    return terms.signed(value) if value else "0"


@register.filter
def fighter_conditions(fighter: FighterView) -> list[str]:
    return conditions.of_fighter(words(), fighter)


@register.filter
def member_conditions(member: MemberView, group: GroupView) -> list[str]:
    return conditions.of_member(words(), member, group)


@register.filter
def obstacle_terms(obstacle: ObstacleView) -> str:
    return campaign.obstacle_terms(words(), obstacle.risk, obstacle.damage, obstacle.skills)


@register.filter
def skilled_for(obstacle: ObstacleView, group: GroupView) -> str:
    return conditions.skilled_for(words(), obstacle, group)


@register.filter
def days(count: int) -> str:
    return trek.days(words(), count)


@register.filter
def span(length: int | timedelta) -> str:
    return time.span(words(), length if isinstance(length, int) else int(length.total_seconds()), parts=2)


@register.filter
def in_brief(move: Mapping[str, Any]) -> str:
    return titles.of_written(move)


@register.filter
def inline(webp: bytes | None) -> str:
    """A portrait that has no seat yet, as an address."""
    return f"data:image/webp;base64,{base64.b64encode(webp).decode()}" if webp else ""


@register.filter
def prices(group: GroupView) -> str:
    return campaign.prices(words(), group.sells, group.buys)


@register.filter
def local_time(moment: datetime) -> SafeString:
    """UTC is named, since it is what a reader gets while his zone is unknown."""
    local = timezone.localtime(moment)
    shown = dateformat.format(local, "j E, H:i") + (" UTC" if local.tzname() == "UTC" else "")
    return format_html('<time datetime="{}">{}</time>', local.isoformat(), shown)


@register.filter
def unread_notices(person: Person) -> int:
    return inbox.unread(person)


@register.filter
def as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


@register.filter
def prose(text: str, game_id: str) -> SafeString:
    """With no private parts."""
    return mark_safe(to_html(text, _look(game_id)))


@register.filter
def own_prose(text: str, game_id: str) -> SafeString:
    """A text that its reader may know whole, or that the read path has cut down for him."""
    return mark_safe(to_html(text, replace(_look(game_id), private_label=_private_label)))


def _look(game_id: str) -> Look:
    return Look(
        lambda code: reverse("picture", args=[game_id, code]),
        _("A picture in the post"),
        _("Spoiler"),
        _("thrown elsewhere"),
    )


def _private_label(names: str) -> str:
    return _("Private: %(names)s") % {"names": names} if names else _("Only for the author and the master")


@register.filter
def pitch(text: str) -> SafeString:
    """With no pictures: their addresses hold the game's id, which is the onlookers' link."""
    return mark_safe(to_html(text, Look(lambda _code: "", "", _("Spoiler"))))


@register.filter
def gist(text: str) -> str:
    """A pitch as plain text, up to its first spoiler."""
    html = re.sub(r"</?(a|abbr|em|mark|s|span|strong|u)\b[^>]*>", "", pitch(text).partition("<details")[0])
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())
