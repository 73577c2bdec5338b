"""The editor's controls for a post's voice: `characters/voice.html`."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.http import HttpRequest

from vataga.accounts.requests import writer
from vataga.characters import portraits
from vataga.characters.voices import Look
from vataga.games.characters import GameCharacter
from vataga.web.posted import picture_in


@dataclass(frozen=True)
class Gallery:
    """A character's portraits to choose from. Each has inputs of its own, so none can go to another."""

    character: GameCharacter
    faces: list[portraits.Face]
    chosen: str


def galleries(request: HttpRequest, voices: Sequence[GameCharacter]) -> list[Gallery]:
    """Return the galleries of those who have more than one portrait."""
    faces = portraits.of_each(voices)
    return [
        Gallery(one, faces[one.pk], request.POST.get(f"portrait-{one.code}") or one.portrait)
        for one in voices
        if len(faces[one.pk]) > 1
    ]


def look_in(request: HttpRequest) -> Look:
    """Return what the form has chosen. It converts any upload, so call it before the game is held."""
    posted = request.POST
    return Look(
        portrait=posted.get(f"portrait-{posted.get('who')}", ""),
        mask=posted.get("mask", "").strip(),
        new_npc=posted.get("new_npc", "").strip(),
        webp=portraits.converted(writer(request), picture_in(request, "new_face")),
    )
