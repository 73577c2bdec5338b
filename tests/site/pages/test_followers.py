"""The master plays a group's free seats, and one button keeps them all from missing the turn."""

from tests.site.games import MASTER, Stored, account
from tests.site.pages.forms import signed_in
from vataga.tables.time import pace

GROUP = {"leader": "Arn", "members": {"Arn": {}, "Bor": {}, "Cid": {}, "Dag": {}}}
CAMPAIGN = {"kind": "campaign", "groups": {"Ravens": GROUP}}


def bring_along(game, name, moment=None):
    moment = moment or game.visit().table(0).moment
    return signed_in(account(name)).post(f"/games/{game.id}/0/clock/", {"along": moment}, follow=True)


def test_free_seats_keep_up_and_a_silent_player_still_misses():
    game = Stored(CAMPAIGN, "Bor")
    assert "пропустят ход: Cid, Dag." in signed_in(account(MASTER)).get(f"/games/{game.id}/0/").text
    for _ in range(2):
        page = bring_along(game, MASTER).text
    assert page.count("Идёт вместе с группой.") == 2
    assert "пропустят ход" not in page
    game.do("Arn", "travel")
    game.master("close_turn")
    assert [member.misses for member in game.visit().table(0).members] == [0, 1, 0, 0]


def test_not_for_a_player_nor_from_an_old_page():
    game = Stored(CAMPAIGN, "Bor")
    bring_along(game, "Bor")
    bring_along(game, MASTER, "0-orders")
    assert game.visit().awaited_followers(0) == ["Cid", "Dag"]


def test_on_a_forum_free_seats_are_the_players_own():
    game = Stored(CAMPAIGN, "Bor")
    pace.set_pace(game.id, account(MASTER), pace.Pace(3600, is_on_forum=True))
    assert game.visit().awaited_followers(0) == []
