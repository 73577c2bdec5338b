"""The desk's form: what the master changed in each proposal, and the orders that he may pick instead."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice, product
from typing import Any, get_args

from django.core.exceptions import BadRequest
from django.http import QueryDict

from vataga.gamefile.fields import read_whole
from vataga.gamefile.moves import key_of, written
from vataga.notation.unreadable import Unreadable
from vataga.odds.stakes import Stakes
from vataga.rules.battle import moves as battle
from vataga.rules.campaign import moves as road
from vataga.rules.duel import moves as duel
from vataga.rules.game import TableView
from vataga.rules.step import Offer, Post
from vataga.tables.desk.proposals import Fate, Fix
from vataga.web import cells
from vataga.web.moves import odds, titles
from vataga.web.moves.choices import keys_of
from vataga.web.moves.form import as_value

NO_PLAYER = "-"
MOST_OF_A_KIND = 30
_NEED_MORE = (Post, road.Spend, road.Give, road.Wear, road.Ask)  # These are given in words.
_NEXT_STEPS = (
    battle.EndPhase,
    battle.Release,
    road.CloseTurn,
    road.NextTurn,
    road.SetOut,
    road.Finish,
    duel.SetOut,
)


@dataclass(frozen=True)
class Option:
    keys: dict[str, Any]
    title: str
    takes_a_cell: bool = False

    @property
    def value(self) -> str:
        return as_value(self.keys)


def fixes_in(posted: QueryDict) -> dict[int, Fix]:
    numbers = {int(found[1]) for name in posted if (found := re.fullmatch(r"\w+-([0-9]{1,18})", name))}
    return {number: _fix(posted, number) for number in numbers}


def move_in(value: str) -> dict[str, Any]:
    try:
        move = {**json.loads(value)}
    except (ValueError, TypeError, RecursionError):
        raise BadRequest("not a form of ours") from None
    if not isinstance(move.get("do"), str) or not isinstance(move.get("counter", {}), dict):
        raise BadRequest("not a form of ours")
    return move


def _fix(posted: QueryDict, number: int) -> Fix:
    who, order, words, to, rolls = (
        posted.get(f"{name}-{number}", "").strip() for name in ("who", "order", "words", "at", "roll")
    )
    fate = next((fate for fate in get_args(Fate) if fate == order), None)
    move = move_in(order) if order and not fate else None
    fix = Fix(
        who="" if who == NO_PLAYER else who.removeprefix("="),
        is_no_player=who == NO_PLAYER,
        fate="enter" if not fate and (move or words) else fate,
        move=move,
        words=words,
        takes_new_roll=f"anew-{number}" in posted,
    )
    try:
        typed = tuple(map(read_whole, rolls.replace(",", " ").split()))
        return replace(fix, to=to and cells.for_a_move(to), rolls=typed)
    except Unreadable as fault:
        return replace(fix, fault=fault)


def orders(offers: list[Offer], stakes: Stakes | None) -> Iterator[Option]:
    """Each whole move that is open, but for its cell."""
    for offer in offers:
        if offer.move not in _NEED_MORE and (offer.who or offer.move in _NEXT_STEPS):
            choices = {name: values for name, values in offer.choices.items() if name != "to"}
            for values in islice(product(*choices.values()), MOST_OF_A_KIND):
                chosen = zip(choices, values, strict=True)
                keys = keys_of(offer) | {
                    key_of(n): written(n, value) for n, value in chosen if value is not None
                }
                parts = titles.of_written(keys, offer.move), odds.of_an_attack(offer, stakes)
                yield Option(keys, " · ".join(filter(None, parts)), "to" in offer.choices)


def next_steps(offers: list[Offer], view: TableView) -> Iterator[Option]:
    for offer in offers:
        if offer.move in _NEXT_STEPS:
            yield Option(keys_of(offer), titles.title(offer, view))
        elif offer.move is duel.Rule and view.phase == "ruling":
            wounds = () if getattr(view, "round", None) else offer.choices["wound"]
            for wound in dict.fromkeys([None, *wounds]):
                keys = keys_of(offer) | ({"wound": wound} if wound else {})
                yield Option(keys, titles.of_written(keys, offer.move))
