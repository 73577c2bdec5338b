"""Two groups, each in a battle of its own at the same time."""

import vataga
from tests.site.games import MASTER, Stored, account, campaign_file
from tests.site.web.browsing import fill
from tests.site.web.forms import MoveForm, signed_in
from vataga.gamefile.source import from_bytes

GROUPS = ("Ravens", "Foxes")


def fighters(game, scene):
    return game.state()["groups"][GROUPS[scene]]["battle"]["fighters"]


def wolves(game, scene):
    return sorted(name for name in fighters(game, scene) if name.startswith("Волк"))


def both_meet_wolves():
    game, master = Stored(campaign_file(), "Arn Eik"), signed_in(account(MASTER))
    for scene, leader in enumerate(("Arn", "Eik")):
        game.do(leader, "camp")
        game.master("close_turn", group=GROUPS[scene])
        form = {"enemies-Волк": "2", "side": "defenders", "start": ""}
        assert fill(master, f"/games/{game.id}/{scene}/battle/", form).status_code == 302
    return game, master


def test_the_numbers_of_a_groups_enemies_tell_nothing_of_its_rivals_battle():
    game, master = both_meet_wolves()
    assert wolves(game, 0) == wolves(game, 1) == ["Волк 1", "Волк 2"]

    ravens = game.state()["groups"]["Ravens"]
    page = f"/games/{game.id}/1/"
    form = MoveForm(master.get(page, {"as": "Волк 1"}))
    assert master.post(page, form.filled('{"do":"wait"}', text="Воет.")).status_code == 302
    game.master("correct", group="Foxes", target="Волк 2", set={"health": 3})
    assert (game.texts(MASTER, 1)[-1], fighters(game, 1)["Волк 2"]["health"]) == ("Воет.", 3)
    assert game.state()["groups"]["Ravens"] == ravens

    for scene in (0, 1):
        form = {"defenders-Волк": "1", "start": ""}
        assert fill(master, f"/games/{game.id}/{scene}/reinforce/", form).status_code == 302
    assert wolves(game, 0) == wolves(game, 1) == ["Волк", "Волк 1", "Волк 2"]


def test_namesakes_in_two_battles_are_told_apart_by_bots_an_amendment_and_the_games_file():
    game, master = both_meet_wolves()
    ravens, page = game.state()["groups"]["Ravens"], f"/games/{game.id}/1/"
    game.do("Волк 1", "wait", group="Foxes", text="Воет.")
    amended = {"length": game.story(place=1).length, "written": "do: post", "amend": ""}
    assert master.post(f"{page}overrule/{amended['length']}/", amended).status_code == 302
    assert game.state()["groups"]["Foxes"]["awaited"] == ["Волк 1", "Волк 2"]
    assert fill(master, f"{page}orders/?propose", give="").status_code == 302
    assert game.state()["groups"]["Foxes"]["awaited"] == ["Eik"]
    assert game.state()["groups"]["Ravens"] == ravens

    game.master("end_phase", group="Ravens")
    assert vataga.check(from_bytes(master.get(f"/games/{game.id}/file/").content).data) == {"mismatches": []}
