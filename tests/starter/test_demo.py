"""The newcomer's battle."""

from statistics import median

import pytest

from tests.starter.bot import play_out
from tests.starter.games import opened
from vataga.gamefile.games import read_game
from vataga.gamefile.source import Source
from vataga.gamefile.starter import starter_set


@pytest.fixture(scope="module")
def outcomes():
    battle = opened(starter_set("ru").demo)
    return [play_out(battle, seed) for seed in range(30)]


def test_the_demo_is_a_titled_battle_with_everyone_in_sight(starter):
    file = read_game(Source(starter.demo))
    fighters = file.openings[0].state.fighters
    assert (file.kind, file.moves) == ("battle", ())
    assert file.title
    assert [fighter.side for fighter in fighters] == ["attackers"] * 2 + ["defenders"] * 3
    assert all(fighter.seen for fighter in fighters)


def test_a_bot_finishes_it_in_three_or_four_rounds(outcomes):
    assert all(outcome.battle.is_over for outcome in outcomes)
    assert 3 <= median(outcome.battle.round for outcome in outcomes) <= 4


def test_the_heroes_nearly_always_win(outcomes):
    assert sum(outcome.battle.winner == "attackers" for outcome in outcomes) >= 27


def test_everyone_attacks_in_the_first_round(outcomes):
    assert outcomes[0].first_attacks == dict.fromkeys(starter_set("ru").demo["fighters"], 1)
