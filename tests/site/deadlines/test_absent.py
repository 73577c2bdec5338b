"""Absences, stand-ins, standing orders and orders left ahead."""

import pytest

from tests.rulesets.campaign.test_clashes import CLASH
from tests.rulesets.games import ARCHER
from tests.site.deadlines.games import TWO_DAYS, battle, campaign, duel
from tests.site.deadlines.screens import plain
from tests.site.games import AMBUSH, MASTER, account, kinds
from tests.site.recruitment.recruiting import by
from tests.site.rulesets.campaign.test_clashes import met
from vataga.deadlines import absences, pace
from vataga.deadlines.viewing import timing_of
from vataga.engine.refusals import Refusal
from vataga.gameplay.whose_move import has_move
from vataga.games.models import Roll
from vataga.rulesets.battle.web.standing_orders import set_plan
from vataga.rulesets.battle.web.submit import submit_ahead
from vataga.web.exceptions import Denied

TOUGH = {"life": 500}


def test_an_absence_is_no_miss_whoever_closes_the_turn(time):
    game = campaign(rules={"fatal_misses": 1})
    game.away("Bor", days=3, after=1)
    for close in (lambda: time.passes(hours=48), lambda: game.master("close_turn")):
        game.do("Arn", "travel")
        game.do("Cid", "post")
        close()
        assert (game.misses(), "was_away" in kinds(game.posts()[-1])) == ([0, 0, 0], True)
        game.master("next_turn")
    assert [one for one in game.news() if one.startswith("Bor")] == []
    time.passes(hours=47)
    game.master("close_turn")
    time.passes(hours=2)
    game.master("next_turn")
    assert "Bor would_die_by" in game.news()


def test_nobody_waits_for_one_who_is_away_from_the_day_that_he_named(time):
    game = campaign().pace(closes_early=True)
    game.away("Bor", days=5, after=1)
    game.do("Arn", "travel")
    game.do("Cid", "post")
    time.passes(hours=23)
    assert game.view().phase == "orders"
    time.passes(hours=1, minutes=5)
    assert (game.view().phase, game.misses()) == ("master", [0, 0, 0])


def first_page(name):
    """Return whether it tells him to move, and which players it says are awaited."""
    text = by(name).get("/").text.partition("<main")[2]
    return "Ваш ход" in plain(text), text.partition("Ждём игроков: ")[2].partition("<")[0]


@pytest.mark.parametrize(
    ("start", "stand_in", "arn", "bor", "master"),
    [
        (campaign, "", (False, "Bor, Cid"), (True, "Cid"), "Bor, Cid"),
        (campaign, "Bor", (False, "Bor, Cid"), (True, "Cid"), "Bor, Cid"),
        (battle, "", (False, "Bor"), (True, ""), "Bor"),
        (duel, "", (True, ""), (False, "Arn"), "Arn"),
    ],
)
def test_the_first_page_says_who_is_really_awaited_for_one_who_is_away(
    time, start, stand_in, arn, bor, master
):
    game = start()
    game.away("Arn", days=5, stand_in=stand_in)
    assert (first_page("Arn"), first_page("Bor"), first_page(MASTER)[1]) == (arn, bor, master)
    absences.come_back(game.id, account("Arn"))
    assert (first_page("Arn")[0], "Arn" in first_page(MASTER)[1]) == (True, True)


@pytest.mark.parametrize("deputy", ["Bor", MASTER])
def test_a_stand_in_plays_for_him_only_while_he_is_away(time, deputy):
    game = campaign()
    game.away("Arn", days=5, stand_in=deputy, after=1)
    assert (f"{deputy} stand_in" in game.news(), game.refused("Arn", "post", by=deputy)) == (
        True,
        "not_yours",
    )
    time.passes(hours=25)
    assert ("Arn" in game.viewer(deputy).characters(0), has_move(game.viewer(deputy), 0)) == (True, True)
    assert game.refused("Arn", "travel", by="Cid") == "not_yours"
    game.do("Arn", "travel", by=deputy)
    absences.come_back(game.id, account("Arn"))
    assert game.refused("Arn", "post", by=deputy) == "not_yours"


@pytest.mark.parametrize(
    ("name", "days", "stand_in", "code"),
    [
        ("Arn", 3, "Orc", "bad_stand_in"),
        ("Arn", 61, "", "bad_dates"),
        ("Arn", -1, "", "bad_dates"),
        (MASTER, 3, "", "not_yours"),
    ],
)
def test_an_absence_that_cannot_be(time, name, days, stand_in, code):
    with pytest.raises(Denied) as raised:
        battle().away(name, days, stand_in)
    assert raised.value.code == code


def test_an_enemy_is_not_told_who_is_away(time):
    game = battle()
    game.away("Arn", 3)
    assert [len(game.timing(name).absences) for name in ("Bor", MASTER, "Orc")] == [1, 1, 0]


def test_standing_orders_are_ordinary_moves_and_know_only_what_the_side_sees(time):
    game = battle(AMBUSH, "Arn Bor Orc Rat", Arn=ARCHER, Bor=ARCHER, Orc=TOUGH)
    game.plan("Arn", "shoot")
    time.passes(hours=48)
    shot, closed = game.posts("Bor")[-2:]
    assert (kinds(shot), shot.events[1].target, shot.voice.speaker) == (
        ["unattended", "declared"],
        "Orc",
        "Arn",
    )
    assert kinds(closed) == ["kept_silent", "phase_began"]
    assert kinds(game.posts("Orc")[-2]) == ["declared"]


def test_the_master_who_ends_a_phase_sets_them_off_and_keeps_his_words_and_rolls(time):
    game = battle("A O", "Arn Orc", Arn=TOUGH)
    game.plan("Orc", "hold")
    game.do("Arn", "wait")
    game.master("end_phase", text="Время вышло.", rolls=[7])
    assert (game.view().moment, game.texts("Arn")) == ("2-attackers", ["Время вышло."])
    assert list(Roll.objects.values_list("who", "value")) == [("Orc", 7)]


def test_a_player_cannot_excuse_his_own_round_or_set_anothers_plan(time):
    game = battle()
    assert game.refused("Arn", "wait", standing="away") == "not_yours"
    with pytest.raises(Denied):
        set_plan(game.id, account("Orc"), "Arn", "hold")
    with pytest.raises(Denied):
        game.plan("Arn", "follow", "Orc")


def test_after_two_silent_rounds_he_is_not_awaited_until_he_returns(time):
    def round(hours):
        game.do("Arn", "wait")
        time.passes(hours=hours, seconds=1)
        was = game.view().phase
        if was == "defenders":
            game.do("Orc", "wait")
        return was

    game = battle()
    assert [round(48), round(48), round(0)] == ["defenders"] * 3
    assert (game.timing("Arn").given_up_on, game.timing("Orc").given_up_on) == (["Bor"], [])
    game.do("Bor", "post", text="Я вернулся.")
    assert round(47) == "attackers"


def leave_ahead(game, **move):
    submit_ahead(game.id, account("Orc"), 0, {"who": "Orc", **move}, key=None, moment="1-attackers")


def test_an_order_left_ahead_is_hidden_and_then_given_with_its_words(time):
    game = battle("A O", "Arn Orc")
    before = game.pulses("Arn")
    leave_ahead(game, do="wait")
    leave_ahead(game, do="strike", target="Arn", text="Получай!")
    assert (game.pulses("Arn"), game.timing("Arn").ahead, len(game.timing("Orc").ahead)) == (before, [], 1)
    game.do("Arn", "wait")
    assert (game.view().moment, game.texts("Arn"), game.news()) == ("2-attackers", ["Получай!"], [])
    assert account("Orc").notices.filter(kind="round_played").count() == 1


def test_one_that_is_no_longer_legal_is_asked_for_again_and_its_words_are_kept(time):
    game = battle("O A . . . . . .", "Arn Orc")
    with pytest.raises(Refusal):
        leave_ahead(game, do="shoot", target="Arn")
    leave_ahead(game, do="strike", target="Arn", text="Получай!")
    game.do("Arn", "move", to="D1")
    (kept,) = game.timing("Orc").ahead
    assert (game.view().awaited, kept.is_refused, kept.move["text"]) == (("Orc",), True, "Получай!")
    assert game.news() == ["Orc asked_again", "Orc your_move_by"]


def test_one_that_comes_as_the_phase_opens_is_simply_given(time):
    game = battle("A O", "Arn Orc")
    game.do("Arn", "wait")
    leave_ahead(game, do="wait")
    assert game.view().moment == "2-attackers"


def test_a_battle_between_two_groups_has_one_deadline(time):
    game = met()
    game.seat("Bor")
    pace.set_pace(game.id, account(MASTER), pace.Pace(TWO_DAYS))
    game.master("battle", **CLASH)
    set_plan(game.id, account("Eik"), "Eik", "hold")
    pace.extend(game.id, account(MASTER), 1, 3600, seen=timing_of(game.viewer(), 1).mark)
    for hours, moment in ((48, "1-attackers"), (1, "1-defenders"), (48, "2-attackers")):
        time.passes(hours=hours)
        assert [view.battle.moment for view in game.viewer().view.scenes[:2]] == [moment] * 2
    assert Roll.objects.filter(who="Eik", purpose="strike").count() == 1
