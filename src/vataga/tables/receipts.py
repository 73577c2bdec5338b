"""Keys that make a repeated request apply once."""

import hashlib
import json

from django.utils.translation import gettext as _

from vataga import prepared
from vataga.accounts.models import Person
from vataga.tables.denied import Conflict
from vataga.tables.models import Entry, Game, Receipt

_RECEIPTS = prepared.Select(
    lambda game, person, key: Receipt.objects.filter(game=game, person=person, key=key)
)


class Key:
    def __init__(self, game: Game, person: Person, key: str | None, request: object) -> None:
        self._game, self._person = game, person
        self._key = _digest(key) if key else None
        self._request = _digest(request) if key else ""

    def used(self) -> Receipt | None:
        receipt = (
            next(iter(_RECEIPTS(self._game.pk, self._person.pk, self._key)), None) if self._key else None
        )
        if receipt and receipt.request != self._request:
            raise Conflict(
                "key_reused",
                _("Something else was already sent with this key. See the thread before you send again."),
            )
        return receipt

    def use(self, entry: Entry | None = None) -> None:
        if self._key:
            prepared.insert(
                Receipt(
                    game=self._game, person=self._person, key=self._key, request=self._request, entry=entry
                )
            )


def was_used(game: Game, person: Person, key: str) -> bool:
    return game.receipts.filter(person=person, key=_digest(key)).exists()


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()
