"""Ordering all one's fighters from one screen."""

from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _

from vataga.accounts.language import words
from vataga.accounts.models import new_code
from vataga.render.board import strokes
from vataga.rules.battle.events import Pleaded
from vataga.rules.battle.moves import Order
from vataga.rules.scenes import battle_in
from vataga.tables import receipts
from vataga.tables.denied import Denied
from vataga.tables.rehearsals import Rehearsal
from vataga.tables.submit import submit_all
from vataga.tables.visit import Visit
from vataga.web import cells, maps
from vataga.web.moves import choices, odds, titles
from vataga.web.moves.form import as_value
from vataga.web.trouble import REFUSED, Trouble, trouble
from vataga.web.views.common import game_page, in_game, writer
from vataga.web.views.sending import at_table
from vataga.words import terms

_NEED_WORDS_OR_THINGS = ("improvise", "equip")  # These are given one at a time, from the table's page.


@dataclass(frozen=True)
class Option:
    keys: dict[str, object]
    title: str
    takes_a_cell: bool


@dataclass
class Row:
    name: str
    options: dict[str, Option]  # By the value that is posted.
    order: str
    cell: str
    about: str
    trouble: Trouble | None = None

    def move(self) -> dict[str, Any] | None:
        to = {"to": cells.for_a_move(self.cell)} if self.cell else {}
        if not self.order:
            return {"who": self.name, "do": "move", **to} if to else None
        if (option := self.options.get(self.order)) is None:
            raise Denied("closed", _("After the orders above, that one is no longer open. Choose another."))
        if self.cell and not option.takes_a_cell:
            raise Denied(
                "cannot_move", _("This is done without moving. Clear the cell, or choose another order.")
            )
        return {"who": self.name, **option.keys, **to}


@in_game
def orders(request: HttpRequest, visit: Visit, place: int) -> HttpResponse:
    page, spot = ("desk", "") if "desk" in request.GET else ("table", "?from=last#play")
    back, posted = reverse(page, args=[visit.game.pk, place]) + spot, request.POST
    names = visit.awaited_fighters(place)
    # A second tap comes after the orders of the first, when these rows would mean something else.
    is_repeat = "give" in posted and receipts.was_used(visit.game, writer(request), posted.get("key", ""))
    if is_repeat or not (names or posted):
        return redirect(back)
    rows, moves, rehearsal = [], list[dict[str, Any]](), visit.rehearsal(place)
    for name in names:
        rows.append(_row(request, visit, place, rehearsal, name))
        moves += filter(None, [_rehearsed(rehearsal, rows[-1])])
    failure = next(
        (Trouble(f"{r.name}: {r.trouble.message}", r.trouble.rule) for r in rows if r.trouble), None
    )
    if "give" in posted and not failure:
        try:
            if not moves:
                raise Denied("empty", _("Choose what to do."))
            # The master's own order is his word too (B28).
            pleas = (event.who for event in rehearsal.events if isinstance(event, Pleaded))
            _give(request, visit, place, [*moves, *({"do": "let_go", "target": who} for who in pleas)])
            return redirect(back)
        except REFUSED as error:
            failure = trouble(error)
    view = rehearsal.view or battle_in(visit.table(place))
    if view is None:
        return redirect(back)
    drawn = maps.bare_map(visit, place, view)
    drawn.strokes = list(strokes(rehearsal.events, view))
    context = {"rows": rows, "map": drawn, "trouble": failure, "key": new_code()}
    return game_page(request, visit, "games/orders.html", context, place=place)


def _give(request: HttpRequest, visit: Visit, place: int, moves: list[dict[str, Any]]) -> None:
    posted = request.POST
    # First, or the round's dice would come before the words that lead to them.
    story = [{"do": "post", "text": posted["text"]}] if posted.get("text", "").strip() else []
    moves = [move | at_table(visit, place) for move in (*story, *moves)]
    submit_all(visit.game.pk, writer(request), moves, key=posted.get("key"), moment=posted.get("moment", ""))


def _row(request: HttpRequest, visit: Visit, place: int, rehearsal: Rehearsal, name: str) -> Row:
    options, stakes = {}, rehearsal.stakes(name)
    # Those above him may yet be ordered otherwise, so what is open to him now stays on the list.
    for offer in (*visit.offers(place, name), *rehearsal.offers(name)):
        keys = choices.keys_of(offer)
        if issubclass(offer.move, Order) and keys["do"] not in (*_NEED_WORDS_OR_THINGS, "move"):
            parts = titles.title(offer, visit.table(place)), odds.of_an_attack(offer, stakes)
            options[as_value(keys)] = Option(keys, " · ".join(filter(None, parts)), "to" in offer.choices)
    temperament, proposed = rehearsal.proposal(name)
    to, deed = proposed.get("to"), {key: one for key, one in proposed.items() if key not in ("who", "to")}
    own = (
        ""
        if deed["do"] == "move"
        else next((v for v, one in options.items() if one.keys == deed), as_value(deed))
    )
    if own:
        options.setdefault(own, Option(deed, titles.of_written(deed), takes_a_cell=True))
    order, cell = request.POST.get(f"order-{name}", ""), request.POST.get(f"at-{name}", "").strip()
    if "propose" in (request.POST or request.GET) and not (order or cell):
        order, cell = own, cells.relettered(to) if to else ""
    about = terms.temperament(words(), temperament), odds.of_falling_in_brief(stakes)
    return Row(name, options, order, cell, " · ".join(filter(None, about)))


def _rehearsed(rehearsal: Rehearsal, row: Row) -> dict[str, Any] | None:
    try:
        return (move := row.move()) and rehearsal.add(move)
    except REFUSED as error:
        row.trouble = trouble(error)
        return None
