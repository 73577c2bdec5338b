"""Two groups, each in a battle of its own at the same time."""

from tests.site.games import MASTER, Stored, account, campaign_file
from tests.site.web.browsing import fill
from tests.site.web.forms import MoveForm, signed_in

GROUPS = ("Ravens", "Foxes")


def fighters(game, scene):
    return game.state()["groups"][GROUPS[scene]]["battle"]["fighters"]


def wolves(game, scene):
    return sorted(name for name in fighters(game, scene) if name.startswith("Волк"))


def test_the_numbers_of_a_groups_enemies_tell_nothing_of_its_rivals_battle():
    game, master = Stored(campaign_file(), "Arn Eik"), signed_in(account(MASTER))
    for scene, leader in enumerate(("Arn", "Eik")):
        game.do(leader, "camp")
        game.master("close_turn", group=GROUPS[scene])
        form = {"enemies-Волк": "2", "side": "defenders", "start": ""}
        assert fill(master, f"/games/{game.id}/{scene}/battle/", form).status_code == 302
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
