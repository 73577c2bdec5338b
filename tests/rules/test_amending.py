import random

import pytest

from tests.rules.playouts import KINDS, fair_dice, history
from tests.rules.table import battle
from vataga.rules import game
from vataga.rules.amending import Past, play_again
from vataga.rules.dice import Dice
from vataga.rules.overruling import rewinding
from vataga.rules.refusal import Refusal
from vataga.words.events import sentence
from vataga.words.language import words_in


def no_dice(_number):
    return Dice(lambda sides: pytest.fail("A roll was thrown anew."))


def recorded(tables, moves, luck):
    """The first table's moves, with dice that are remembered. Some no longer suit them."""
    tables = list(tables)
    for move in moves:
        dice = fair_dice(luck)
        try:
            step = game.play(tables, 0, move, dice)
        except Refusal:
            continue
        yield Past(move, tables[0], step.state, dice.record), step
        tables[0] = step.state


@pytest.mark.parametrize("kind", KINDS)
def test_a_move_amended_to_itself_changes_nothing_and_rolls_nothing(kind):
    thrown = 0
    for seed in range(12):
        played, luck = list(history(kind, seed)), random.Random(seed)
        pairs = list(recorded(played[0].tables, [one.move for one in played if one.place == 0], luck))
        past, steps = zip(*pairs[luck.randrange(len(pairs)) :], strict=True)
        assert [one.result for one in play_again(past, no_dice)] == list(steps)
        thrown += sum(len(one.throws) for one in past)

        rewound = rewinding.rewind(past[-1].after, past[0].before, rewinding.known_of(steps))
        assert all(sentence(words_in("ru"), told.event) for told in rewound.events)
    assert thrown > 20


def test_a_round_that_now_ends_sooner_keeps_its_rolls_and_the_next_keeps_its_orders():
    fight = battle("A O R", Rat={"speed": 0})
    orders = [
        (None, "correct", {"target": "Rat", "set": {"health": 5}}),
        ("Arn", "strike", {"target": "Orc"}),
        ("Orc", "wait", {}),
        (None, "end_phase", {}),
        ("Arn", "wait", {}),
    ]
    moves = [fight.move(who, do, **keys).move for who, do, keys in orders]
    first, *later = (past for past, _ in recorded(fight.tables, moves, random.Random(1)))
    fallen = Past(
        fight.move(None, "correct", target="Rat", set={"health": 0}).move, first.before, first.after, []
    )
    *_, orc, ending, last = play_again([fallen, *later], no_dice)
    assert orc.dice.recalled == list(later[2].throws)
    assert (ending.result.code, last.result.state.moment) == ("wrong_phase", "2-defenders")
