"""The master's keeping of a game: co-masters, a pause, the archive."""

from django.utils.translation import gettext as _

from vataga.accounts import people
from vataga.accounts.models import Person
from vataga.tables import threads
from vataga.tables.denied import Denied
from vataga.tables.locking import holding
from vataga.tables.models import Game
from vataga.tables.position import Position
from vataga.tables.time import steward


def set_status(game_id: str, master: Person, status: Game.Status) -> None:
    with holding(game_id) as game:
        (position := Position(game)).require_master(master)
        game.status = status
        game.save(update_fields=["status"])
        position.moved.update(range(len(position.tables)))  # Orders left ahead have waited out the pause.
        steward.after_a_move(position, master)
        threads.stir(game.threads.all())


def add_co_master(game_id: str, master: Person, name: str) -> None:
    with holding(game_id) as game:
        position = Position(game)
        _require_first_master(position, master)
        person = people.named(name)
        if person is None:
            raise Denied(
                "no_account",
                _("There is no account named “%(name)s”. Invite that person to the site first.")
                % {"name": name},
            )
        if position.is_master(person) or position.seats_of(person):
            raise Denied(
                "in_the_game",
                _("%(name)s is in this game already. A player must leave his seat first.")
                % {"name": person.name},
            )
        game.co_masters.add(person)


def remove_co_master(game_id: str, person: Person, name: str) -> None:
    """By the master, or by the co-master himself."""
    with holding(game_id) as game:
        position = Position(game)
        leaving = next((one for one in position.co_masters if one.name == name), None) or people.named(name)
        if leaving != person:
            _require_first_master(position, person)
        if leaving in position.co_masters:
            game.co_masters.remove(leaving)
            threads.renew_pulses(position.threads.values())


def _require_first_master(position: Position, person: Person) -> None:
    position.require_master(person)
    if person.pk != position.game.master_id:
        raise Denied("not_yours", _("Only the master who started the game chooses its co-masters."))
