"""The editor's box on a page. Its draft follows its author between devices, as a post's does."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256
from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest
from django.urls import reverse

from vataga.accounts.requests import writer
from vataga.gamefile import limits
from vataga.gameplay import saved_drafts
from vataga.games.models import World
from vataga.markup.private import parts
from vataga.pages import listing, pictures, readers, reading
from vataga.pages.editing import Content
from vataga.pages.models import Kind, Page, PageDraft, Version
from vataga.pages.veiling import in_words
from vataga.scenes.posts import drafts
from vataga.web.posted import picture_in
from vataga.worlds.access import WorldViewer

_LAST_VERSIONS = 10


@dataclass(frozen=True)
class Place(drafts.AnyPlace):
    model = PageDraft
    world: World
    page_code: str  # Or, for a new page, what `of_a_new_page` gives.

    @classmethod
    def of_a_new_page(cls, request: HttpRequest, world: World) -> "Place":
        """News, and a page begun from a link, each have a draft apart, so that none opens for another."""
        start = urlencode(_start(request))
        return cls(writer(request), world, start and "+" + sha256(start.encode()).hexdigest()[:24])

    def last_sent(self) -> Iterable[str]:
        his = Version.objects.filter(page__world=self.world, author=self.person).order_by("-pk")
        viewer = WorldViewer(self.world, self.person, is_master=True, is_member=True)
        return (Content.of(viewer, one).text for one in his[:_LAST_VERSIONS])


def _start(request: HttpRequest) -> dict[str, str]:
    """Return what the address of a new page fills in."""
    return {name: request.GET[name] for name in ("title", "kind") if request.GET.get(name)}


class Draft:
    """What the form holds: what was just sent, or the page, or the saved draft that was asked for."""

    longest = limits.TEXT
    names = ()  # To call after @.

    def __init__(self, request: HttpRequest, viewer: WorldViewer, page: Page | None) -> None:
        self._request, self._viewer, self._page = request, viewer, page
        world = viewer.world
        self.place = Place(writer(request), world, page.code) if page else Place.of_a_new_page(request, world)
        self.query = "" if page else urlencode(_start(request))
        self.wants_preview, self.clock = "preview" in request.POST, request.POST.get("draft_clock", "")
        self.content = Content.of(viewer, page.present) if page else Content("", "", Kind.LORE)
        self.seen = page.present.code if page else ""
        if request.method == "POST":
            self._take(request.POST.dict())
        elif "draft" in request.GET and self.saved["text"]:
            self._take(dict(self.saved["controls"]) | {"text": self.saved["text"]})
            self.clock = json.dumps(self.saved["clock"])
        elif page is None:
            self._take(_start(request))

    def _take(self, typed: dict[str, Any]) -> None:
        given = {name: typed[name] for name in ("title", "text", "kind", "audience") if name in typed}
        self.content = replace(self.content, **{k: v.replace("\r\n", "\n") for k, v in given.items()})
        self.seen = typed.get("seen", self.seen)

    @property
    def text(self) -> str:
        return self.content.text

    @property
    def is_edit(self) -> bool:
        return self._page is not None

    @property
    def url(self) -> str:
        args = [self._viewer.world.pk, *([self._page.code] if self._page else [])]
        return reverse("page_draft", args=args) + (self.query and f"?{self.query}")

    @property
    def upload_url(self) -> str:
        return reverse("page_upload", args=[self._viewer.world.pk])

    @cached_property
    def saved(self) -> dict[str, Any]:
        return saved_drafts.as_json(drafts.load(self.place))

    @property
    def is_behind(self) -> bool:
        """Whether the page has been saved since his draft of it was begun."""
        began_from = dict(self.saved["controls"]).get("seen", "").partition(" ")[0]
        return bool(self._page and self.saved["text"] and began_from != self._page.present.code)

    @property
    def readers(self) -> list[str]:
        return [one.name for one in readers.Candidates(self._viewer).all if not one.character.is_gone]

    @property
    def revealed_to(self) -> list[str]:
        return in_words(self.content.revealed_to)

    @property
    def has_unknown_readers(self) -> bool:
        return any(readers.is_number(name) for part in parts(self.text) for name in readers.names_in(part))

    @property
    def titles(self) -> list[str]:
        return [one.title for one in listing.in_order(list(reading.readable(self._viewer).defer("links")))]

    def take_picture(self) -> None:
        """Upload the form's picture and add its tag to the text. A form has one only with scripts off."""
        if (raw := picture_in(self._request, "picture")) is not None:
            code = pictures.upload(self._viewer.world, self.place.person, raw)
            self.content = replace(self.content, text=f"{self.text}\n[img]{code}[/img]".lstrip())
