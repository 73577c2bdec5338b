"""The record of a game's dice, as one viewer may know it."""

from collections import defaultdict
from typing import Any

from django.db.models import Q

from vataga.gamefile.dice_record import DiceRecord
from vataga.gamefile.proof import hash_of
from vataga.rules import game as rules
from vataga.rules.campaign.events import EncounterRolled
from vataga.rules.free_rolls import FreelyRolled
from vataga.rules.routing import groups_of
from vataga.rules.step import Event, roll_of
from vataga.tables import access, formats
from vataga.tables.dice.rolling import throw_of
from vataga.tables.models import Post, Roll, Secret, Thread
from vataga.tables.position import Position

_WITH_NO_ROLLER = {"encounter": EncounterRolled, "free": FreelyRolled, "secret": FreelyRolled}


def record(position: Position, viewer: rules.Viewer) -> DiceRecord:
    viewer = rules.MASTER if position.game.is_over else viewer
    stories = {t.pk: one for t in position.tables if (one := access.story(position, viewer, t.place))}
    # Secrets first: then no roll of a revealed one can be missing, whatever is played meanwhile.
    secrets = list(Secret.objects.filter(Q(table__in=stories) | Q(rival__in=stories)))
    groups = zip(position.tables, groups_of(position.states), strict=False)
    names = {table.pk: group.name for table, group in groups}
    rolls = _Rolls(position, None if viewer.is_master else list(stories.values()))
    written = []
    for number, secret in enumerate(secrets, 1):
        # The numbers, and gaps between them, would tell of hidden rolls.
        is_whole = secret.is_revealed or viewer.is_master
        own = sorted(rolls.of_secret[secret.pk], key=lambda row: row.number or 0)
        own = own[: secret.rolled] if is_whole else [row for row in own if row.pk in rolls.known]
        written.append(
            {
                "number": number,
                "tables": [names[pk] for pk in (secret.table_id, secret.rival_id) if pk in names],
                "kind": "master" if secret.is_masters else "play",
                "hash": hash_of(secret.key),
                "published_at": secret.made_at.isoformat(timespec="seconds"),
                "ended": secret.ended or None,
                "secret": secret.key if secret.is_revealed else None,
                "count": secret.rolled if is_whole else None,
                "rolls": [rolls.written(row) | {"number": row.number if is_whole else None} for row in own],
            }
        )
    typed = [
        rolls.written(row) | {"dice": throw_of(row).die.count, "table": names.get(rolls.table_of(row), "")}
        for row in rolls.of_secret[None]
        if row.pk in rolls.known
    ]
    whole = {"game": position.game.pk, "count": len(written), "secrets": written, "typed": typed}
    return DiceRecord.read({"format": "vataga-dice", "version": 1, **whole})


class _Rolls:
    """A roll that an amended move used again counts as the one that it repeats."""

    def __init__(self, position: Position, stories: list[Thread] | None) -> None:
        found = Roll.objects.filter(entry__table__game=position.game)
        self._entries = {
            pk: (table, undone)
            for pk, table, undone in found.values_list("entry", "entry__table", "entry__undone_by")
        }
        rows = [row for row in found if row.entry_id in self._entries]
        self.of_secret: dict[int | None, list[Roll]] = defaultdict(list)
        self._first: dict[int, int] = {}
        for row in rows:
            self._first[row.pk] = self._first[row.repeats_id] if row.repeats_id else row.pk
            if not row.repeats_id:
                self.of_secret[row.secret_id].append(row)
        self._standing = {self._first[row.pk] for row in rows if not self._entries[row.entry_id][1]}
        self.known = dict.fromkeys(self._first, True) if stories is None else self._told(rows, stories)

    def _told(self, rows: list[Roll], stories: list[Thread]) -> dict[int, bool]:
        """Those whose value he was told, each with whether he knows whose it was."""
        of_entry: dict[int, list[Roll]] = defaultdict(list)
        for row in rows:
            of_entry[row.entry_id].append(row)
        encounters = [row for row in rows if row.purpose == "encounter"]
        known: dict[int, bool] = {}
        posts = Post.objects.filter(thread__in=stories, entry__isnull=False)
        for entry, twin, table, is_milestone, blob in posts.values_list(
            "entry", "entry__twin", "entry__table", "is_milestone", "events"
        ):
            own = of_entry.get(twin or entry, [])
            for event in filter(roll_of, formats.unpack_events(blob) if own or is_milestone else ()):
                rolled = own
                if isinstance(event, EncounterRolled):  # It may be shown only as orders close (C3).
                    rolled = [r for r in encounters if r.entry_id <= entry and self.table_of(r) == table][-1:]
                for row, is_named in _shown_by(event, rolled):
                    known[self._first[row.pk]] = is_named or known.get(self._first[row.pk], False)
        return known

    def table_of(self, row: Roll) -> int:
        return self._entries[row.entry_id][0]

    def written(self, row: Roll) -> dict[str, Any]:
        whose = {"who": row.who or None, "purpose": row.purpose} if self.known.get(row.pk) else {}
        undone = row.pk in self.known and row.pk not in self._standing
        return {"sides": throw_of(row).die.sides, "value": row.value, "undone": undone, **whose}


def _shown_by(event: Event, rows: list[Roll]) -> list[tuple[Roll, bool]]:
    who, roll = getattr(event, "who", None), roll_of(event)
    if who:
        return [(row, True) for row in rows if row.who == who]
    if isinstance(event, EncounterRolled | FreelyRolled):
        return [(row, True) for row in rows if _WITH_NO_ROLLER.get(row.purpose) is type(event)]
    return [(row, False) for row in rows if roll and row.value == roll.value][:1]  # A blow from hiding.
