"""The one write path: every move, from a page, the API or a file, is checked, played and stored here."""

from collections.abc import Sequence
from contextlib import nullcontext
from typing import Any, cast

from django.db import transaction
from django.utils.translation import gettext as _

from vataga.accounts.language import words
from vataga.accounts.models import Person
from vataga.gamefile import worded
from vataga.gamefile.moves import WrittenMove, read_move
from vataga.notation.unreadable import Unreadable
from vataga.rules.battle.ahead import moment_meant
from vataga.rules.game import cast_of
from vataga.rules.refusal import Refusal
from vataga.rules.step import Move
from vataga.tables import access, aftermath, playing, undoing
from vataga.tables.denied import Conflict, Denied
from vataga.tables.locking import holding
from vataga.tables.models import Entry, Post
from vataga.tables.position import Position
from vataga.tables.receipts import Key
from vataga.tables.time import ahead, closing, late, steward
from vataga.words.refusals import reason


def submit(
    game_id: str, person: Person, move: object, *, key: str | None = None, moment: str | None = None
) -> Entry:
    """`move` is as in a game file, and `moment` is the round and phase that it was written for.

    Returns once the move is durable. After Unreadable, Refusal, Denied or NotFound, nothing has changed.
    After `late.Held` the move is stored, but not played. After `cut_short`, part of it is played.
    """
    return _submit(game_id, person, [move], (key, move), moment)[0]


def submit_and_see(
    game_id: str, person: Person, move: object, *, key: str | None, moment: str | None
) -> aftermath.Aftermath:
    entry, position = _submit(game_id, person, [move], (key, move), moment)
    return aftermath.of(position, person, entry)


def submit_all(
    game_id: str, person: Person, moves: Sequence[object], *, key: str | None, moment: str
) -> Entry:
    """All of them or none, unless one has rolled: see `_play`. `moment` is that of the first."""
    return _submit(game_id, person, moves, (key, moves), moment)[0]


def _submit(
    game_id: str, person: Person, moves: Sequence[object], sent: tuple[str | None, object], moment: str | None
) -> tuple[Entry, Position]:
    with holding(game_id) as game:
        position = Position(game)
        position.viewer(person)
        once = Key(game, person, *sent)
        receipt = once.used()
        entry, cut_short = (receipt.entry, None) if receipt else _play(position, person, moves, moment)
        if not receipt:
            once.use(entry)
    if cut_short:
        raise cut_short
    if entry is None:
        raise late.Held
    return entry, position


def _play(
    position: Position, person: Person, moves: Sequence[object], moment: str | None
) -> tuple[Entry | None, Conflict | None]:
    """A roll stands even if a later move is refused. Or else such a move could test it, and take it back."""
    position.require_open_to(person)
    entry = cut_short = None
    try:
        for move in (keys for one in moves for keys in in_keys(position, person, one)):
            written = read_move(position.game.rulebook, position.book, move)
            if not late.hold_if_late(position, person, written, moment):
                with transaction.atomic() if position.has_rolled else nullcontext():
                    entry, moment = closing.play(position, person, written, moment), None
    except (Refusal, Unreadable, Denied) as fault:
        if not position.has_rolled:
            raise
        cut_short = _cut_short(fault)
        position = position.read_again()
    steward.after_a_move(position, person, afresh=bool(entry and entry.is_undoing))
    return entry, cut_short


def _cut_short(fault: Refusal | Unreadable | Denied) -> Conflict:
    if isinstance(fault, Refusal):
        cause = reason(words(), fault)
    else:
        cause = fault.message if isinstance(fault, Denied) else fault.message(words())
    return Conflict(
        "cut_short",
        _("The first part is played, since the dice are rolled. The rest is refused: %(cause)s")
        % {"cause": cause},
    )


def in_keys(position: Position, person: Person, move: object) -> Sequence[object]:
    """A move in words is read only for one who may make it, since it is read with its writer's eyes."""
    said, is_master = worded.as_worded(move), position.is_master(person)
    if said:
        everyone = ((at, name) for at, state in enumerate(position.states) for name in cast_of(state))
        names = (name for at, name in everyone if is_master or position.may_play(person, at, name))
        said = worded.signed_by(said, position.states, names)
    who = said.who if said else move.get("who") if isinstance(move, dict) else ""
    if who is None and not is_master:
        raise Denied(
            "not_yours", _("Only the master makes that move. A character's move names him in `who`.")
        )
    if said is None:
        return [move]
    playing.table_for(position, person, WrittenMove(Move(who=said.who, group=said.group), "", (), {}))
    return worded.moves_of(said, position.states)


def submit_ahead(
    game_id: str, person: Person, place: int, move: dict[str, Any], *, key: str | None, moment: str
) -> None:
    """A defender's order, while the attackers move. If they have finished meanwhile, it is given at once."""
    with holding(game_id) as game:
        position = Position(game)
        position.viewer(person)
        once = Key(game, person, key, move)
        if once.used():
            return
        position.require_open_to(person)
        if moment == position.states[place].moment:
            (order,) = cast(Sequence[dict[str, Any]], in_keys(position, person, move))
            ahead.leave(position, person, place, order)
        else:
            _play(position, person, [move], moment_meant(moment))
        once.use()


def take_back(game_id: str, person: Person, thread: str, number: int) -> None:
    """Undoes the move of a post with a new entry. What it undid stays in the thread."""
    with holding(game_id) as game:
        position = Position(game)
        readable = [one for one in access.readable(position, person) if one.name == thread]
        post = Post.objects.filter(thread__in=readable, number=number, prose__author=person).first()
        entry = post.entry if post else None
        if entry and entry.undone_by_id:
            return
        position.require_open_to(person)
        place = entry.table.place if entry else 0
        if not entry or not entry.may_be_taken_back or entry != position.head(place):
            raise Conflict(
                "too_late",
                _("Only the last move can be taken back, and only if it has revealed and rolled nothing."),
            )
        if post and post.prose and not position.may_play(person, place, post.prose.speaker or None):
            raise Denied("not_yours", _("That is not your character."))
        undoing.take_back(position, undoing.earlier(position, place, 1), person)
        steward.after_a_move(position, person)
