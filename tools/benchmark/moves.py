"""A durable move through the API, beside a bare view that commits one row through the same middleware."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.urls import path
from django.views.decorators.csrf import csrf_exempt

from tools.benchmark import inside
from tools.benchmark.games import five_a_side, moves_in, one_against_one
from vataga.gamefile.moves import read_move
from vataga.rules import game as rules
from vataga.rules.dice import Dice


def engine_of(master: inside.Master, file: dict[str, Any]) -> Callable[[], object]:
    """The same moves played by the rules alone, each with the view that answers it."""
    from vataga.tables.models import Game
    from vataga.tables.position import Position

    position, written = Position(Game.objects.get(pk=master.game)), moves_in(file)
    moves = [read_move("battle", position.book, next(written)).move for _ in file["fighters"]]

    def play() -> object:
        moves.append(move := moves.pop(0))
        position.states[0] = rules.play(position.states, 0, move, Dice(lambda sides: sides // 2)).state
        return rules.view(position.states, rules.MASTER)

    return play


def main() -> None:
    inside.site()
    from vataga.accounts.models import Invitation
    from vataga.site.urls import urlpatterns

    @csrf_exempt
    def bare(request: HttpRequest, person: int) -> HttpResponse:
        Invitation.objects.create(made_by_id=person)
        return HttpResponse("{}")

    urlpatterns.insert(0, path("api/bare/<int:person>", bare))

    def measure(name: str, file: dict[str, Any]) -> None:
        master = inside.Master(file)
        actions = [
            master.move,
            engine_of(master, file),
            lambda: inside.request(f"/api/bare/{master.person.pk}", {}, {}),
        ]
        move, engine, row = inside.medians(actions, 500)
        print(f"| {name} | {move:.1f} ms | {engine:.1f} ms | {row:.1f} ms | {(move - engine) / row:.1f} |")

    print("| | The move | The engine | The bare view | (Move − engine) / bare |")
    measure("One against one", one_against_one())
    measure("Five a side", five_a_side())
