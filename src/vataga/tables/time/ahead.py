"""Orders that defenders leave while the attackers move."""

from typing import Any

from vataga.accounts.models import Person
from vataga.notation.unreadable import Unreadable
from vataga.prepared import Select
from vataga.rules import scenes
from vataga.rules.battle import ahead
from vataga.rules.refusal import Refusal, Why
from vataga.tables import formats, playing
from vataga.tables.denied import Denied
from vataga.tables.locking import holding
from vataga.tables.models import OrderAhead
from vataga.tables.notices import of_play
from vataga.tables.notices import of_the_clock as kinds
from vataga.tables.notices.sending import notify
from vataga.tables.position import Position
from vataga.tables.time.reminders import path_to

_LEFT = Select(
    lambda table, round: OrderAhead.objects.filter(seat__party__table=table, round=round), "author"
)


def leave(position: Position, person: Person, place: int, move: dict[str, Any]) -> None:
    """With the game held. It replaces any that he left before."""
    written = position.read(move, place)
    place = playing.table_for(position, person, written)
    ahead.require_order(scenes.battle_at(position.states[place]), written.move)
    seat = position.seat_of(place, written.move.who)
    if seat is None:
        raise Refusal(Why.NOT_AHEAD)
    OrderAhead.objects.filter(seat=seat).delete()
    OrderAhead.objects.create(
        seat=seat, author=person, round=_round(position, place), move=formats.pack(move)
    )


def withdraw(game_id: str, person: Person, place: int, who: str) -> None:
    with holding(game_id) as game:
        position = Position(game)
        if position.may_play(person, place, who):
            OrderAhead.objects.filter(
                seat=position.seat_of(place, who), round=_round(position, place)
            ).delete()


def left_at(position: Position, place: int) -> list[OrderAhead]:
    """For this round, oldest first."""
    return _LEFT(position.tables[place].pk, _round(position, place))


def give(position: Position, place: int) -> None:
    """Once the defenders' phase is open."""
    battle = scenes.battle_at(position.states[place])
    if battle is None or battle.phase != "defenders":
        return
    names = {one.seat.pk: one.role.name for one in position.places_at(place)}
    for left in (one for one in left_at(position, place) if not one.was_refused):
        move = formats.unpack("move", left.move) | {"who": names[left.seat_id]}
        try:
            entry = playing.play(position, left.author, position.read(move, place))
        except (Refusal, Unreadable, Denied):
            left.was_refused = True
            left.save(update_fields=["was_refused"])
            if position.may_play(left.author, place, move["who"]):
                notify(
                    [left.author],
                    kinds.ASKED_AGAIN,
                    position.game,
                    str(left.pk),
                    path_to(position, place),
                    name=move["who"],
                )
        else:
            left.delete()
            of_play.played_for_him(position, entry)


def _round(position: Position, place: int) -> str:
    battle = scenes.battle_at(state := position.states[place])
    return f"{scenes.battle_name(state)}-{battle.round if battle else 0}"
