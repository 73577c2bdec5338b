"""Checking, playing and storing one move, with the game held. Everyone else comes through `submit`."""

from django.utils.translation import gettext as _

from vataga.accounts.models import Person
from vataga.gamefile.library import editing
from vataga.gamefile.library.reading import read_library
from vataga.gamefile.moves import WrittenMove
from vataga.rules import game as rules
from vataga.rules import slips
from vataga.rules.book import Book
from vataga.rules.campaign.state import Group
from vataga.rules.overruling.moves import Rewind
from vataga.rules.revising import Revise
from vataga.tables import history, prose, undoing
from vataga.tables.denied import Denied, stale
from vataga.tables.dice.rolling import TableDice
from vataga.tables.models import Entry, Revision
from vataga.tables.position import Position
from vataga.tables.time import remedies


def play(position: Position, person: Person | None, written: WrittenMove, moment: str | None = None) -> Entry:
    """With no person, it is the clock's."""
    move = written.move
    place = table_for(position, person, written) if person else rules.route(position.states, move)
    before = position.states[place]
    if moment is not None and moment != before.moment:
        raise stale()
    if isinstance(move, Rewind):
        earlier = undoing.earlier(position, place, move.count)
        return undoing.rewind(position, earlier, prose.write(position, person, written.text), written.keys)
    dice = TableDice(position, place, written.rolls)
    step = rules.play(position.states, place, move, dice)
    # A rival's table must know whose move it was, to play it again.
    group = {"group": before.name} if step.elsewhere and isinstance(before, Group) else {}
    entry = history.record(
        position,
        step.everywhere(place),
        person,
        {**written.keys, **group},
        prose.write(position, person, written.text, move.who, position.seat_of(place, move.who)),
        may_be_taken_back=person is not None and slips.may_be_taken_back(before, move, step, dice),
        revision=_revision(position, person, written, step.state.book) if person else None,
    )
    dice.keep(entry)
    return entry


def _revision(position: Position, master: Person, written: WrittenMove, book: Book) -> Revision | None:
    if not isinstance(written.move, Revise):
        return None
    library, brought = position.library, written.keys.get("library")
    if brought is not None:
        new = read_library(brought)
        news = [(one.section, one.name) for one in editing.news(library, new)]
        library = editing.merge(
            library, new, news if "creation" in new.model_fields_set else set(news) - {editing.CREATION}
        )
    return history.new_revision(position.game, master, book, library)


def table_for(position: Position, person: Person, written: WrittenMove) -> int:
    """Whose move it may be is settled before the rules are asked, since their refusals tell of that party."""
    move = written.move
    if position.is_master(person):
        place = rules.route(position.states, move)
        if not position.may_play(person, place, move.who):
            raise Denied(
                "not_yours", _("A player has taken that seat. Free it if you want to play it yourself.")
            )
        return place
    own = next(iter(position.places_of(person)), None)
    if (
        own is None
        or not position.may_play(person, own.table, move.who)
        or move.group not in (None, own.role.party)
    ):
        raise Denied("not_yours", _("That is not your character."))
    if written.gives_rolls_or_days:
        raise Denied("masters_dice", _("Only the master may give rolls or days."))
    if written.keys.get("standing"):
        raise Denied("not_yours", _("Only the master marks an order as given for a player."))
    if refusal := remedies.too_soon(position, own.table, type(move)):
        raise refusal
    return own.table
