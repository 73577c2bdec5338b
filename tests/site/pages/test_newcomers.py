"""The call that a death by absence opens (C9)."""

import pytest
from django.test import Client

from tests.site.games import MASTER, Stored, campaign_file
from tests.site.pages.browsing import Form, fill, picture
from tests.site.pages.recruiting import accept, apply, by, code_of, desk, listed, refusal, seen, told

PLACE = "call:Ravens:Bor"


@pytest.fixture
def game():
    """Bor has just died."""
    file = campaign_file({"fatal_misses": 1})
    file["groups"]["Ravens"]["members"] = {"Arn": {}, "Bor": {"strength": 30, "mind": 10}}
    game = Stored(file, "Arn Bor Eik")
    game.do("Arn", "camp", text="Тайна лагеря.")
    game.master("close_turn", group="Ravens")
    game.master("next_turn", group="Ravens")
    return game


def call(game):
    return f"/listings/{seen(game).calls[0][1]}/"


def accepted(game, name="Оля"):
    own = apply(call(game), name)
    assert accept(game, name, PLACE).status_code == 302
    return own


def test_a_death_opens_one_place_and_its_newcomer_swaps_and_sits_down(game):
    assert "place_opened" in told(MASTER)
    assert "Нужен донабор. Выбывает: Bor" in by(MASTER).get("/").text
    assert by("Оля").get("/listings/").context["adverts"] == []
    link = call(game)
    own, other = apply(link, "Оля"), apply(link, "Кай")
    for text in (Client().get(link).text, by("Оля").get(own).text, by("Оля").get("/").text):
        assert [word for word in (game.id, "Ravens", "Bor") if word in text] == []

    assert Form(desk(game)).values["where"] == [PLACE]
    accept(game, "Оля", PLACE)
    assert "только что заняли" in refusal(accept(game, "Кай", PLACE))
    assert by("Кай").post(other, {"name": "Кай"}).status_code == 422
    assert Client().get(link).status_code == 404

    form = Form(by("Оля").get(own))
    assert [word in form.response.text for word in ("Ravens", "Arn", "лагерь", "Eik")] == [True] * 3 + [False]
    typed = {"name": "Яра", "biography": "Из гор.", "swap.mind": "30"}
    wrong = form.send(typed)
    assert "поменять характеристики местами" in refusal(wrong)
    assert {key: Form(wrong).values[key][0] for key in typed} == typed
    for _tap in range(2):
        joined = form.send(typed | {"swap.strength": "10", "portrait": picture()})
        assert joined.url == f"/games/{game.id}/"
    visit = game.visit("Оля")
    numbers = visit.table(0).members[-1].sheet.numbers
    assert (visit.characters(0), numbers.strength, numbers.mind) == (["Яра"], 10, 30)
    assert (visit.roster.seats()[-1].biography, list(visit.roster.portraits(0))) == ("Из гор.", ["Яра"])
    assert game.visit("Bor").party == "Ravens"
    assert (told("Оля"), told(MASTER)[-1]) == (["accepted_as_newcomer"], "newcomer_joined")

    game.master("rewind", group="Ravens")
    assert fill(by("Оля"), own, name="Лада").status_code == 302


@pytest.mark.parametrize("move", [{"do": "rewind"}, {"do": "replace", "target": "Bor", "name": "Ким"}])
def test_the_master_s_own_move_closes_the_call_and_the_newcomer_waits_again(game, move):
    own = accepted(game)
    form = Form(by("Оля").get(own))
    game.master(**move, group="Ravens")
    late = form.send(name="Яра", biography="Из гор.")
    assert "больше не свободно" in refusal(late)
    assert ("Из гор." in late.text, "Ravens" in late.text) == (True, False)
    assert (seen(game).calls, game.visit().roster.applicants(0)) == ([], ["Оля"])


def test_a_listing_tells_of_a_call_but_not_to_a_rival(game):
    link = listed(game, places=0)
    for address in (link, "/listings/"):
        assert ["Идёт донабор" in by(name).get(address).text for name in ("Оля", "Eik")] == [True, False]
    assert by("Eik").post(call(game), {"words": "Я."}).status_code == 404
    apply(link, "Bor")
    assert "уже" in refusal(accept(game, "Bor", "own:Foxes:"))
    assert accept(game, "Bor", PLACE).status_code == 302


def test_the_place_opens_again_if_its_newcomer_is_turned_down_or_sits_with_the_rivals(game):
    accepted(game, "Кай")
    desk(game, decline="", applicant=code_of("Кай"))
    own = accepted(game)
    game.free("Eik")
    game.seat("Eik", "Оля")
    assert by("Оля").get(own).status_code == 404
    assert game.visit().roster.calls(0) == ["Bor"]
