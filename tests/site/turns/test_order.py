"""Who owes a post, in a fixed order and in none."""

import pytest

from tests.site.caller import Caller
from tests.site.games import MASTER, Stored, account, battle_file
from tests.site.turns.scenes import Turning, story
from vataga.stories import scenes
from vataga.web.exceptions import Denied, NotFound


def test_the_turn_goes_round_the_cast_and_never_to_an_npc():
    scene = Turning(story(), "Bor Innkeeper Arn Cid")
    assert [scene.awaited(), *scene.after("Bor Arn Cid Bor")] == ["Bor", "Arn", "Cid", "Bor", "Arn"]


def test_a_post_out_of_turn_costs_nobody_his_place():
    assert Turning(story()).after("Cid N Arn Arn Bor Cid") == ["Arn", "Arn", "Bor", "Bor", "Cid", "Arn"]


def test_the_narrator_can_have_a_place_and_an_npc_s_post_is_his():
    scene = Turning(story(), "Arn Bor Innkeeper", narrator=True)
    assert scene.after("N Arn Bor N Arn Bor Innkeeper") == ["Arn", "Bor", "N", "Arn", "Bor", "N", "Arn"]
    scene.after("Arn Bor")
    scene.change(narrator=False)
    assert (scene.order(), scene.awaited()) == ("Arn Bor", "Arn")


def test_with_no_order_those_owe_who_have_not_written_since_others_did():
    scene = Turning(story(), "Arn Bor Cid Innkeeper", ordered=False)
    assert scene.awaited() == "Arn Bor Cid"
    assert scene.after("Arn Arn Bor Innkeeper") == ["Bor Cid", "Bor Cid", "Arn Cid", "Arn Bor Cid"]


def test_with_no_order_the_narrator_owes_once_all_have_answered_him():
    scene = Turning(story(), "Arn Bor", ordered=False, narrator=True)
    assert scene.after("N Arn Arn Bor N Arn") == ["Arn Bor", "Bor", "Bor", "Arn N", "Arn Bor", "Bor"]
    scene.pass_over("Bor", by="Bor")
    assert scene.awaited() == "N"


def test_nobody_has_to_answer_himself():
    game = story().seat("Dag", "Arn")
    scene = Turning(game, "Arn Dag Bor", ordered=False)
    scene.post("Arn")
    scene.post("Dag", by="Arn")
    assert scene.awaited() == "Bor"
    assert Turning(game, "Bor").after("Bor N Bor") == ["", "Bor", ""]


def test_a_new_order_begins_with_one_who_owes_and_giving_it_up_keeps_the_debts():
    scene = Turning(story(), ordered=False)
    scene.post("Arn")
    scene.change(ordered=True)
    assert [scene.awaited(), *scene.after("Bor")] == ["Bor", "Cid"]
    scene.change(ordered=False)
    assert scene.awaited() == "Arn Cid"


@pytest.mark.parametrize(("deadline", "awaited"), [("none", "Arn Bor"), ("48h", "Arn")])
def test_a_scene_has_an_order_by_default_if_its_game_has_deadlines(deadline, awaited):
    assert Turning(story(deadline=deadline), "Arn Bor", ordered=None).awaited() == awaited


def test_rearranging_leaves_the_turn_where_it_is_once_the_scene_has_begun():
    scene = Turning(story(), "Arn Bor Innkeeper Cid", narrator=True)
    scene.post("")
    scene.move("Bor", -1)
    assert (scene.order(), scene.awaited()) == ("Bor Arn Cid N", "Bor")
    scene.post("Bor")
    scene.move("N", -1)
    scene.move("Arn", 1)
    scene.move("Bor", -1)
    assert (scene.order(), scene.awaited()) == ("Bor N Arn Cid", "Arn")
    assert scene.cast() == ["Bor", "Arn", "Cid", "Innkeeper"]
    scene.give_turn("N")
    assert [scene.awaited(), *scene.after("N")] == ["N", "Arn"]


def test_the_master_or_the_scene_s_starter_arranges_it():
    game = story()
    scenes.let_players_start(game.id, account(MASTER), allowed=True)
    scene = Turning(game, by="Arn")
    scene.move("Cid", -1, by="Arn")
    for refused in (lambda: scene.move("Bor", -1, by="Bor"), lambda: scene.give_turn("Bor", by="Bor")):
        with pytest.raises(Denied):
            refused()
    assert scene.order() == "Arn Cid Bor"


def test_a_change_of_the_cast_moves_the_turn_only_if_its_holder_goes():
    scene = Turning(story(), narrator=True)
    scene.post("Arn")
    scene.change(cast=["Bor", "Cid", "Dag"])
    assert (scene.order(), scene.awaited()) == ("Bor Cid Dag N", "Bor")
    scenes.leave(scene.game.id, account("Bor"), scene.code, "Bor")
    assert scene.awaited() == "Cid"
    scene.change(cast=[])
    assert scene.turns().is_fixed is False
    scene.change(cast=["Arn"])
    assert scene.awaited() == "Arn"


def test_a_free_seat_is_the_master_s_to_write_or_pass_over():
    scene = Turning(story(), "Arn Bor Cid")
    scene.post("Arn")
    scene.game.free("Bor")
    assert [one.name for one in scene.turns().mine] == ["Bor"]
    assert scene.after("Bor") == ["Cid"]


def test_with_no_order_the_master_does_not_answer_himself_for_free_seats():
    scene = Turning(story("Arn"), "Arn Bor Cid", ordered=False)
    assert scene.after("Bor Cid N Arn") == ["Arn Cid", "Arn", "Arn", "Bor Cid"]


def test_a_seat_that_is_freed_no_longer_owes_the_master_an_answer():
    scene = Turning(story(), "Arn Bor", ordered=False)
    assert scene.after("Arn Bor N")[-1] == "Arn Bor"
    scene.game.free("Bor")
    assert scene.awaited() == "Arn"


def test_one_who_is_added_to_a_paused_scene_is_called_when_it_goes_on():
    scene = Turning(story(), "Arn Bor", ordered=False)
    scene.set_status("paused")
    scene.change(cast=["Arn", "Bor", "Cid"])
    scene.quiet().set_status("running")
    assert {line.split()[0] for line in scene.news() if "answer" in line} == {"Arn", "Bor", "Cid"}


def test_a_character_who_leaves_the_story_hands_the_turn_on():
    scene = Turning(story()).quiet()
    scene.post("Arn")
    scene.game.master("retire", target="Bor")
    assert (scene.order(), scene.awaited(), scene.news()) == ("Arn Cid", "Cid", ["Cid your_turn"])


def test_a_renamed_character_keeps_his_turn():
    scene = Turning(story())
    scene.game.master("rename", target="Arn", name="Arnold")
    assert scene.awaited() == "Arnold"


@pytest.mark.parametrize("status", ["paused", "finished"])
def test_nobody_owes_in_a_scene_that_is_not_running(status):
    scene = Turning(story())
    scene.post("Arn")
    scene.set_status(status)
    assert scene.awaited() == ""
    scene.set_status("running")
    assert scene.awaited() == "Bor"


def test_a_player_passes_his_own_turn_and_the_master_anyone_s():
    scene = Turning(story()).quiet()
    with pytest.raises(Denied, match="мастер"):
        scene.pass_over("Arn", by="Bor")
    scene.pass_over("Arn", by="Arn")
    assert (scene.awaited(), scene.news()) == ("Bor", ["Bor your_turn"])
    scene.pass_over("Bor")
    assert (scene.awaited(), scene.news()) == ("Cid", ["Bor passed_over", "Cid your_turn"])
    assert [one.note for one in scene.turns().places] == ["пропуск", "пропуск", ""]


def test_an_old_page_passes_over_no_later_turn():
    scene = Turning(story(), "Arn Bor")
    seen = scene.turns().timing.mark
    scene.post("Arn")
    with pytest.raises(Denied):
        scene.pass_over("Arn")
    scene.post("Bor")
    with pytest.raises(Denied):
        scene.pass_over("Arn", seen=seen)
    assert scene.awaited() == "Arn"


def test_nobody_outside_a_private_scene_can_touch_its_turns():
    scene = Turning(story(), "Arn Bor", private=True)
    for deed in (scene.pass_over, scene.give_turn, lambda name, by: scene.extend(1, by)):
        with pytest.raises(NotFound):
            deed("Arn", by="Cid")


def test_a_battle_s_extra_scene_has_its_own_turns():
    game = Stored(battle_file(), "Arn Bor Orc")
    scene = Turning(game, "Bor Arn")
    game.do("Bor", "wait")
    assert [scene.awaited(), *scene.after("Bor")] == ["Bor", "Arn"]


def test_the_api_lists_who_is_awaited():
    game, master = story(), Caller(MASTER)
    path = f"/games/{game.id}/scenes"
    made = master.post(
        path, {"title": "Порт", "cast": ["Arn", "Innkeeper"], "ordered": True, "narrator": True}
    )
    Turning(game, "Bor Cid", ordered=False)
    listed = lambda: [(one["awaited"], one["awaits_narrator"]) for one in master.get(path)[1]["scenes"]]  # noqa: E731
    assert listed() == [(["Arn"], False), (["Bor", "Cid"], False)]
    Caller("Arn").post(f"{path}/{made[1]['id']}/posts", {"who": "Arn", "text": "Иду."})
    assert listed()[0] == ([], True)
