"""When a secret gives way to a new one, and when it is revealed."""

from contextlib import suppress

from django.db.models import QuerySet

from vataga.gamefile.dice_record import Ending
from vataga.rules import clashes, stretches
from vataga.rules import game as rules
from vataga.tables.denied import NotFound
from vataga.tables.locking import holding
from vataga.tables.models import Secret, Table
from vataga.tables.position import Position


def first(table: Table) -> None:
    Secret.objects.bulk_create(Secret(table=table, is_masters=is_masters) for is_masters in (False, True))


def renew(secrets: QuerySet[Secret], why: Ending) -> None:
    """Those of them that are in use. They stay unrevealed, since a roll of theirs may still be hidden."""
    in_use = list(secrets.filter(ended="").values("table_id", "is_masters", "rival_id"))
    secrets.filter(ended="").update(ended=why)
    Secret.objects.bulk_create(Secret(**one) for one in in_use)


def spend(game_id: str) -> None:
    """Before a copy of the game's secrets leaves the site."""
    with suppress(NotFound), holding(game_id) as game:
        renew(Secret.objects.filter(table__game=game), "copy")


def after_an_import(position: Position) -> None:
    """Nobody saw the hashes of the secrets that a file's moves were rolled by."""
    for place, table in enumerate(position.tables):
        _pass_on(position, place, table.secrets.all(), "import")
    if rules.is_over(position.states):
        Secret.objects.filter(table__game=position.game).exclude(ended="").update(is_revealed=True)


def after_a_move(position: Position) -> None:
    """Once for a whole write, so that no secret rolls before its hash could be read."""
    is_over = rules.is_over(position.states)
    has_turned = is_over != rules.is_over(position.found)
    for place in range(len(position.tables)) if has_turned else sorted(position.moved):
        state = position.states[place]
        has_ended = has_turned or stretches.stretch_of(state) != stretches.stretch_of(position.found[place])
        # With no end to wait for, a roll is proved at once.
        is_at_rest = is_over or stretches.is_at_rest(state)
        if not (has_ended or is_at_rest or place in position.rewound):
            continue
        unrevealed = position.tables[place].secrets.filter(is_revealed=False)
        due = unrevealed if is_over else unrevealed.filter(is_masters=False)
        if place in position.rewound:
            _pass_on(position, place, due, "rewind")
        elif has_ended or (is_at_rest and due.filter(rolled__gt=0).exists()):
            _pass_on(position, place, due, "played")
        if is_at_rest or (has_ended and not stretches.may_hide_a_roll(state)):
            due.exclude(ended="").update(is_revealed=True)
    position.found, position.rewound = list(position.states), set()


def _pass_on(position: Position, place: int, secrets: QuerySet[Secret], why: Ending) -> None:
    renew(secrets, why)
    rival = clashes.rival_of(position.states, place)
    in_use = position.tables[place].secrets.filter(ended="", is_masters=False)
    in_use.update(rival=None if rival is None else position.tables[rival])
