"""The template filters that any page may use: names, times and prose."""

import base64
import json
import re
import zlib
from collections.abc import Collection, Mapping
from datetime import datetime, timedelta
from functools import partial
from html import unescape
from urllib.parse import urlencode

from django import template
from django.template.defaultfilters import linebreaksbr
from django.urls import reverse
from django.utils import dateformat, timezone
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from vataga.engine.registry import get_ruleset
from vataga.engine.state import View
from vataga.engine.step import Event
from vataga.markup.cache import cached_text
from vataga.markup.links import Link, as_words, find_links
from vataga.render.prose import Look, to_html
from vataga.web import addresses, qr
from vataga.web.language import words
from vataga.words import events, time
from vataga.words import status as words_status
from vataga.words.marks import marks
from vataga.words.terms import numeral, signed

HUES = 6  # As many as the style sheet has.

register = template.Library()
register.filter("numeral", numeral)
register.filter("signed", signed)
register.filter("links_as_words", as_words)
register.filter("is_loopback_url", addresses.is_loopback_url)


@register.filter
def kind_title(kind: str) -> str:
    return words()(get_ruleset(kind).title)


@register.filter
def party(name: str, kind: str) -> str:
    return get_ruleset(kind).party_title(words(), name)


@register.filter
def mark(name: str) -> str:
    """Return the letters that stand for a name in place of a portrait, or with none its first sign."""
    return marks([name])[name] if any(map(str.isalnum, name)) else name[:1]


@register.filter
def hue(name: str) -> int:
    return zlib.crc32(name.encode(errors="replace")) % HUES


@register.filter
def of(mapping: Mapping[str, str], key: str) -> str:
    """Return a mapping's value for a key, or ""."""
    return mapping.get(key, "")


@register.filter
def pairs(mapping: Mapping[str, object]) -> list[tuple[str, object]]:
    """Return a mapping's items. A template's `mapping.items` would find a key of that name first."""
    return list(mapping.items())


@register.filter
def whose_move(view: View, not_awaited: Collection[str] = ()) -> str:
    return words_status.whose_move(words(), view, not_awaited)


@register.filter
def sentence(event: Event) -> str:
    return events.sentence(words(), event)


@register.filter
def days(count: int) -> str:
    return words().plural("{count} day", "{count} days", count=count)


@register.filter
def span(length: int | timedelta) -> str:
    return time.span(words(), length if isinstance(length, int) else int(length.total_seconds()), parts=2)


@register.filter
def inline(webp: bytes | None) -> str:
    """Return a `data:` address for a portrait that is not stored with a seat yet."""
    return f"data:image/webp;base64,{base64.b64encode(webp).decode()}" if webp else ""


@register.filter
def qr_code(url: str) -> str:
    """Return a `data:` address for a link's QR code, or "" for what is no link."""
    return qr.data_uri(url) if url.startswith(("http://", "https://")) else ""


@register.filter
def local_time(moment: datetime) -> SafeString:
    return format_html(
        '<time datetime="{}">{}</time>', timezone.localtime(moment).isoformat(), time_in_words(moment)
    )


def time_in_words(moment: datetime) -> str:
    """Return a time in the reader's zone. UTC is named, since he gets it while his zone is unknown."""
    local = timezone.localtime(moment)
    is_old = timezone.now() - moment > timedelta(days=300)  # As in site.js.
    return dateformat.format(local, "j E Y, H:i" if is_old else "j E, H:i") + (
        " UTC" if local.tzname() == "UTC" else ""
    )


@register.filter
def as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


@register.filter
def prose(text: str, game_id: str) -> SafeString:
    """Render BBCode without its private parts."""
    return mark_safe(_html(str(text), game_id, get_language(), False))


@register.filter
def own_prose(text: str, game_id: str) -> SafeString:
    """Render a text that its reader may know whole, or that the read path has cut down for him."""
    return mark_safe(_html(str(text), game_id, get_language(), True))


@cached_text
def _html(text: str, game_id: str, _language: str | None, shows_private: bool) -> str:
    """Return BBCode as HTML. Two readers share a cache entry only if their texts are the same."""
    look = Look(
        lambda code: reverse("picture", args=[game_id, code]),
        _("A picture in the post"),
        _("Spoiler"),
        _("thrown elsewhere"),
        _private_label if shows_private else None,
        partial(page_link, "page_link", game_id),
    )
    return to_html(text, look)


def page_link(route: str, game_or_world: str, link: Link) -> tuple[str, bool]:
    """Return an address that looks the page up, so that the HTML does not tell whether there is one."""
    query = urlencode({"title": link.title} | ({"heading": link.heading} if link.heading else {}))
    return f"{reverse(route, args=[game_or_world])}?{query}", False


@register.simple_tag
def with_page_links(text: str, route: str, game_or_world: str) -> SafeString:
    """Render a plain text, in which only `[[links]]` and new lines mean anything."""
    html, at = list[str](), 0
    for link in find_links(text):
        address, _is_missing = page_link(route, game_or_world, link)
        html.append(
            format_html('{}<a href="{}" class="page-link">{}</a>', text[at : link.start], address, link.words)
        )
        at = link.end
    return mark_safe(linebreaksbr("".join([*html, escape(text[at:])]), autoescape=False))


def _private_label(names: str) -> str:
    return _("Private: %(names)s") % {"names": names} if names else _("Only for the author and the master")


@register.filter
def pitch(text: str) -> SafeString:
    """Render a listing's BBCode without pictures, whose addresses would give away the game's id."""
    return mark_safe(_pitch_html(text, _("Spoiler")))


@cached_text
def _pitch_html(text: str, spoiler_label: str) -> str:
    return to_html(text, Look(lambda _code: "", "", spoiler_label))


@register.filter
def gist(text: str) -> str:
    """Return a listing's BBCode as plain text, up to its first spoiler."""
    html = re.sub(r"</?(a|abbr|em|mark|s|span|strong|u)\b[^>]*>", "", pitch(text).partition("<details")[0])
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())
