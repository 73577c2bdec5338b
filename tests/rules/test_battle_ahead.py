"""Orders that are judged before they are given."""

import pytest

from tests.rules.table import FALLEN, battle, cell
from vataga.rules.battle import ahead
from vataga.rules.battle.events import Walked
from vataga.rules.battle.rehearsal import rehearse
from vataga.rules.refusal import Refusal, Why


def order(game, who, do, **keys):
    return game.move(who, do, **keys).move


def test_only_a_standing_defender_orders_ahead_and_only_in_the_attackers_phase():
    game = battle("A O R", Rat=FALLEN)
    assert [who for who in ("Arn", "Orc", "Rat", "Nobody", None) if ahead.foreseen(game.state, who)] == [
        "Orc"
    ]
    assert ahead.foreseen(game.state, "Orc").moment == ahead.moment_meant(game.state.moment) == "1-defenders"
    assert (ahead.foreseen(game.end_phase().state, "Orc"), ahead.foreseen(None, "Orc")) == (None, None)


@pytest.mark.parametrize(
    ("who", "do", "keys", "why"),
    [
        ("Orc", "shoot", {"target": "Arn"}, Why.NO_RANGED_WEAPON),
        ("Orc", "post", {}, Why.NOT_AHEAD),
        ("Arn", "wait", {}, Why.NOT_AHEAD),
    ],
)
def test_an_order_ahead_is_refused_as_any_is(who, do, keys, why):
    game = battle("A O")
    ahead.require_order(game.state, order(game, "Orc", "strike", target="Arn"))
    with pytest.raises(Refusal) as raised:
        ahead.require_order(game.state, order(game, who, do, **keys))
    assert raised.value.why is why


def test_a_rehearsed_blow_gets_the_nearest_cell_that_will_do_and_keeps_one_that_was_named():
    game = battle("""
        O . . A . R
        . . . . . .
    """)
    for target, keys, to in (("Orc", {}, "B1"), ("Rat", {}, "E1"), ("Rat", {"to": "E2"}, "E2")):
        made, step = rehearse(game.state, order(game, "Arn", "strike", target=target, **keys))
        assert (made.to, step.state.named("Arn").at) == (cell(to), cell(to))
        assert isinstance(step.told_to("master")[0], Walked)
    assert rehearse(game.state, order(game, "Arn", "improvise"))[0].to is None
    with pytest.raises(Refusal) as raised:
        rehearse(game.state, order(game, "Nobody", "wait"))
    assert (raised.value.why, raised.value.facts) == (Why.UNKNOWN_CHARACTER, {"name": "Nobody"})
