"""C15 to C17: losing, winning, a group's battles, and what rivals may know."""

import pytest

from tests.rulesets.games import FALLEN, FRAIL, campaign
from vataga.engine import game as rules
from vataga.engine.state import MASTER, Perspective
from vataga.rulesets.battle.rules.events import BattleEnded, PhaseBegan, Spotted
from vataga.rulesets.campaign.rules.events import GroupLost

FOXES = {"Foxes": "Fin"}


def race(rules=None, rivals=FOXES, **sheets):
    return campaign("Arn", rules=rules, rivals=rivals, **sheets)


def arrive(game, group, days):
    return game.orders(group=group, days=days).master("finish", group=group)


def winners(game):
    return game.seen_by(None).winners


def arn_falls(game, drawing, **sheets):
    return game.fight(drawing, "defenders", **sheets).do("Orc", "strike", target="Arn", roll=1)


def test_c15_a_group_with_nobody_alive_has_lost():
    game = campaign(leader=None).close().next_turn().close().next_turn()
    assert (game.view().phase, game.told("group")[-1]) == ("lost", GroupLost("all_dead"))


def test_c15_a_group_whose_living_members_all_fall_has_lost():
    game = arn_falls(campaign("Arn Bor", Arn=FRAIL).lose_to_absence("Bor").orders(), "A O").end_round()
    assert (game.view().phase, game.told("group")[-1]) == ("lost", GroupLost("all_fell"))
    assert game.view().battle.winner == "attackers"


def test_c15_even_if_the_enemy_fell_too():
    game = arn_falls(campaign("Arn", Arn=FRAIL).orders(), "A O", Orc=FRAIL)
    assert game.do("Arn", "strike", target="Orc", roll=1).view().phase == "lost"


def test_c15_the_masters_allies_do_not_save_it_and_the_battle_ends_with_that_round():
    game = arn_falls(campaign("Arn", Arn=FRAIL).orders(), "B A O").end_round()
    assert game.told("group", PhaseBegan | BattleEnded | GroupLost) == [
        BattleEnded(None, by_master=False),
        GroupLost("all_fell"),
    ]
    assert (game.view().phase, game.view().battle.phase, game.view().battle.round) == ("lost", "over", 1)


def test_c15_one_member_standing_keeps_it_in():
    game = arn_falls(campaign("Arn Bor", Arn=FRAIL).orders(), "B A O").end_round()
    assert game.view().phase == "battle"
    assert game.master("end_battle", winner="attackers").view().phase == "master"


def test_c15_with_a_member_lagging_play_goes_on_unless_the_master_declares_defeat():
    game = arn_falls(campaign("Arn Bor", Arn=FRAIL).orders(silent=["Bor"]), "A O").end_round()
    assert game.view().phase == "master"
    assert (game.master("defeat").view().phase, game.told("group")) == ("lost", [GroupLost("declared")])


@pytest.mark.parametrize(
    ("who", "do"), [("Arn", "travel"), ("Arn", "wait"), (None, "next_turn"), (None, "finish")]
)
def test_c15_a_group_that_has_lost_can_only_post(who, do):
    game = campaign().orders().master("defeat")
    assert game.refused(who, do) == "group_out"
    assert game.do("Arn", "post").heard_by() == {"master", "group"}


def test_c16_a_lone_group_wins_by_finishing_and_plays_no_more():
    game = arrive(campaign(), "Ravens", 5)
    assert (winners(game), game.view().phase) == (("Ravens",), "finished")
    assert game.refused(None, "next_turn") == "wrong_phase"


def test_c16_the_fewest_game_days_win_whoever_finished_first():
    game = arrive(race(), "Ravens", 20)
    assert winners(game) == ()
    assert winners(arrive(game, "Foxes", 19)) == ("Foxes",)


def test_c16_equal_days_share_the_win():
    assert winners(arrive(arrive(race(), "Ravens", 20), "Foxes", 20)) == ("Ravens", "Foxes")


@pytest.mark.parametrize(("days", "named"), [(19, ()), (20, ()), (21, ("Ravens",))])
def test_c16_the_winner_is_named_once_the_rival_is_past_his_day(days, named):
    game = arrive(race(), "Ravens", 20).orders(group="Foxes", days=days)
    assert (winners(game), game.seen_by(None).is_over) == (named, bool(named))


def test_c16_a_group_that_lost_on_the_winning_day_has_no_share():
    game = arrive(race(), "Ravens", 20).orders(group="Foxes", days=20).master("defeat", group="Foxes")
    assert winners(game) == ("Ravens",)


def test_c16_every_other_group_must_be_out_of_the_race():
    game = arrive(race(rivals=FOXES | {"Elks": "Eik"}), "Ravens", 20).orders(group="Foxes", days=21)
    assert winners(game.orders(group="Elks", days=1)) == ()
    assert winners(game.master("defeat", group="Elks")) == ("Ravens",)


def test_c16_the_last_group_left_has_not_won_until_it_finishes():
    game = race().orders(group="Foxes").master("defeat", group="Foxes")
    assert (winners(game), game.seen_by(None).is_over) == ((), False)
    game.orders().master("defeat", group="Ravens")
    assert (winners(game), game.seen_by(None).is_over) == ((), True)


def test_c16_each_group_has_its_own_turns_and_days():
    game = race().turn(days=3).turn(days=4)
    assert [(group.turn, group.day) for group in game.scenes] == [(3, 7), (1, 0)]


def test_c16_the_master_says_which_group_his_move_is_for():
    game = race()
    assert (
        game.refused(None, "close_turn") == game.refused(None, "close_turn", group="Elks") == "unknown_group"
    )
    assert game.close(group="Foxes").master("excuse", target="Fin").absence("Fin") == (0, False)
    assert game.refused("Nobody", "post") == "unknown_character"


@pytest.mark.parametrize("party", ["Foxes", None])
def test_c17_rivals_and_onlookers_see_only_a_groups_name_until_the_game_ends(party):
    game = arrive(race(), "Ravens", 20)
    view = game.seen_by(party)
    assert (view.groups, view.scenes[0]) == (("Ravens", "Foxes"), None)
    assert rules.audience(game.scenes, 0, Perspective(party=party)) is None
    assert arrive(game, "Foxes", 25).seen_by(party).scenes[0] == game.view("group")


def test_c17_a_group_sees_its_own_thread_and_the_master_sees_all():
    game = race()
    assert game.seen_by("Ravens").scenes == (game.view("group"), None)
    assert [table.name for table in rules.view(game.scenes, MASTER).scenes] == ["Ravens", "Foxes"]


def test_c17_a_rivals_refusal_is_hidden():
    game = race().do("Arn", "travel")
    codes = [game.refusal_as_known_to(party, "Arn", "camp")[0] for party in ("Ravens", "Foxes", None)]
    assert codes == ["already_decided", "hidden", "hidden"]


def test_c17_naming_a_rival_group_in_a_move_tells_nothing_of_its_phase():
    rivals = [
        race(),
        race().orders(),
        race().orders().fight("A . O"),
        race().orders().master("defeat", group="Ravens"),
    ]
    answers = [game.refusal_as_known_to("Foxes", "Fin", "travel", group="Ravens") for game in rivals]
    assert answers == [answers[0]] * 4
    assert answers[0][0] == "unknown_character"


def test_c17_a_member_cannot_speak_for_his_namesake_in_a_rivals_finished_battle():
    game = campaign(rivals=FOXES).lose_to_absence("Bor").orders(group="Foxes")
    game.master(
        "battle", group="Foxes", side="attackers", map="..", at={"Fin": "A1"}, enemies={"Orc": {"at": "B1"}}
    )
    game.master("end_battle", group="Foxes").master("replace", target="Bor", name="Orc")
    assert game.refused("Orc", "post", group="Foxes") == "unknown_character"
    assert game.do("Orc", "post").step.state.name == "Ravens"


def test_setting_open_threads_shows_rivals_what_the_group_knows_and_no_more():
    game = race({"open_threads": True}).do("Arn", "travel", roll=95)
    assert game.seen_by("Foxes").scenes[0] == game.seen_by(None).scenes[0] == game.view("group")
    assert game.seen_by("Foxes").scenes[0].encounter is None


@pytest.mark.parametrize("side", ["attackers", "defenders"])
def test_c17_a_group_knows_its_battle_as_its_side_does(side):
    game = campaign("Arn").orders().fight("A . O *R", side)
    assert [event.who for event in game.told("group", Spotted)] == ["Orc"]
    assert [fighter.name for fighter in game.view("group").battle.fighters] == ["Arn", "Orc"]
    assert [fighter.name for fighter in game.view().battle.fighters] == ["Arn", "Orc", "Rat"]
    assert (game.do("Orc", "post").heard_by(), game.do("Rat", "post").heard_by()) == (
        {"master", "group"},
        {"master"},
    )
    assert game.refusal_as_known_to("Ravens", "Rat", "shoot", target="Arn")[0] == "hidden"


def test_c17_the_master_may_add_allies_who_do_not_join_the_group():
    game = campaign("Arn").orders().fight("A B O").do("Bor", "strike", target="Orc", roll=1).end_round()
    assert game.state.battle.named("Orc").sheet.health == 10
    assert [role.name for role in rules.roles(game.master("end_battle").state)] == ["Arn"]


@pytest.mark.parametrize(
    ("change", "sheets"),
    [
        ({"at": {"Arn": "A1"}}, {}),
        ({"at": {"Arn": "A1", "Bor": "A1"}}, {}),
        ({"at": {"Arn": "A1", "Bor": "C1"}}, {}),
        ({"at": {"Arn": "A1", "Bor": "Z9"}}, {}),
        ({"ground": {"Z9": ["rope"]}}, {}),
        ({"enemies": {}}, {}),
        ({}, {"Orc": FALLEN}),
    ],
)
def test_c17_a_battle_needs_every_member_on_a_cell_of_his_own_and_an_enemy(change, sheets):
    game = campaign("Arn Bor").orders()
    assert game.refused(None, "battle", **game.battle_keys("A B ~ O", **sheets) | change) == "bad_placement"


def test_c17_a_finished_battle_stays_until_the_next_turn_or_battle():
    game = campaign("Arn").orders().fight("A . O").master("end_battle")
    assert (game.view("group").battle.phase, game.refused("Arn", "wait")) == ("over", "wrong_phase")
    assert game.fight("A . . O").view("group").battle.field.rows == ("....",)
    assert game.master("end_battle").next_turn().view("group").battle is None


def test_c17_an_enemys_name_is_unique_among_members_and_in_his_own_battle():
    game = race().orders().fight("A . O").orders(group="Foxes")

    def ambush(name):
        enemies = {name: {"at": "B1"}}
        return {"group": "Foxes", "side": "attackers", "map": "..", "at": {"Fin": "A1"}, "enemies": enemies}

    assert {game.refused(None, "battle", **ambush(name)) for name in ("Fin", "arn")} == {"name_taken"}
    game.master("battle", **ambush("Orc"))
    for name in ("orc", "Fin", "Arn"):
        late = {name: {"side": "defenders", "at": "B1"}}
        assert game.refused(None, "reinforce", group="Ravens", fighters=late) == "name_taken"
    assert game.refused("Orc", "post") == "unknown_group"
    assert game.do("Orc", "post", group="Foxes").step.state.name == "Foxes"
    game.master("end_battle", group="Ravens")
    assert game.do("Orc", "post").step.state.name == "Foxes"
    assert game.master("end_battle", group="Foxes").refused("Orc", "post") == "unknown_group"
    assert game.do("Orc", "post", group="Ravens").step.state.name == "Ravens"
