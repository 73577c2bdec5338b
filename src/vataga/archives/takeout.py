"""All that the site keeps of one person, in plain files."""

import json
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZipFile

from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import Min

from vataga.accounts.models import Person
from vataga.channels.models import Contact
from vataga.tables import formats, libraries
from vataga.tables.models import Absence, Applicant, Application, Challenge, Picture, Prose, Seat
from vataga.tables.visit import games_of

_OF_AN_ACCOUNT = ("name", "joined_at", "last_login", "language", "zone", "quiet_from", "quiet_until")


def write(file: IO[bytes], person: Person) -> None:
    """Only what he gave, so it holds nothing that a game hides from him."""
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for name, data in _facts(person).items():
            archive.writestr(
                f"{name}.json", json.dumps(data, cls=DjangoJSONEncoder, ensure_ascii=False, indent=1)
            )
        if library := libraries.own(person):
            archive.writestr("library.json", libraries.exported(person, library))
        for picture in Picture.objects.filter(uploader=person).iterator(20):
            archive.writestr(f"pictures/{picture.game_id}-{picture.code}.webp", bytes(picture.webp))


def _facts(person: Person) -> dict[str, Any]:
    written = Prose.objects.filter(author=person).exclude(text="").annotate(at=Min("posts__made_at"))
    sheets = Application.objects.filter(player=person).values_list("party__table__game", "sheet")
    challenges = Challenge.objects.filter(challenger=person).values_list("terms", flat=True)
    return {
        "account": {
            **{name: getattr(person, name) for name in _OF_AN_ACCOUNT},
            "contacts": list(Contact.objects.filter(person=person).values("channel", "address", "muted")),
            "games": [{"id": game.pk, "title": game.title} for game in games_of(person)],
            "absences": list(Absence.objects.filter(player=person).values("game", "starts_at", "ends_at")),
            "requests": list(Applicant.objects.filter(person=person).values("game", "words", "status")),
        },
        "posts": [
            {
                "game": one.game_id,
                "at": one.at,
                "character": one.speaker,
                "text": one.text,
                "earlier": [wording.text for wording in one.wordings.all()],
            }
            for one in written.order_by("pk").prefetch_related("wordings")
        ],
        "characters": {
            "sheets": [{"game": game, "sheet": formats.unpack("application", blob)} for game, blob in sheets],
            "challenges": [formats.unpack("application", blob) for blob in challenges],
            "biographies": [
                {"game": game, "text": text}
                for game, text in Seat.objects.filter(player=person)
                .exclude(biography="")
                .values_list("party__table__game", "biography")
            ],
        },
    }
