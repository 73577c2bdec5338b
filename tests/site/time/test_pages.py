"""Deadlines, absences and orders ahead, through their pages."""

import json

import pytest
from django.test import Client

from tests.site.games import MASTER, account
from tests.site.pages.browsing import Form, fill
from tests.site.pages.forms import MoveForm, signed_in
from tests.site.time.games import battle, campaign
from vataga.accounts import tokens
from vataga.gamefile.deadline import read_deadline
from vataga.notation.unreadable import Unreadable
from vataga.tables.models import Game


def client(name):
    return signed_in(account(name))


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        ("48h", 172_800),
        ("3d", 259_200),
        ("10s", 10),
        (" 1D 12H", 129_600),
        ("90 мин.", 5400),
        ("2 Дня", 172_800),
        ("none", None),
    ],
)
def test_a_deadline_as_people_write_it(text, seconds):
    assert read_deadline(text) == seconds


@pytest.mark.parametrize("text", [48, "48", "", "0h", "91d", "1.5h", "-1h", "2 недели", "1h" * 9, True, "٣d"])
def test_anything_else_is_refused(text):
    with pytest.raises(Unreadable):
        read_deadline(text)


def test_the_master_sets_the_pace_and_saving_it_untouched_moves_no_deadline(time):
    game = campaign()
    page = f"/games/{game.id}/pace/"
    typed = {"deadline": "3 дня 1 час", "weekdays_off": ["5", "6"], "first": "2027-03-08"}
    assert fill(client(MASTER), page, typed, pace="").status_code == 302
    assert (due := game.timing().deadline_at).isoformat() == "2027-03-09T13:00:00+00:00"
    time.passes(hours=5)
    assert fill(client(MASTER), page, pace="").status_code == 302
    assert game.timing().deadline_at == due
    fill(client(MASTER), page, {"holidays": []}, pace="")
    assert game.timing().deadline_at.day == 8
    assert client("Arn").post(page, {"pace": "", "deadline": "1s"}).status_code == 422
    assert client("Прохожий").get(page).status_code == 404


@pytest.mark.parametrize(
    ("typed", "wrong"),
    [
        ({"deadline": "скоро"}, ["deadline"]),
        ({"last": "2027-03-09"}, ["first"]),
        ({"first": "9999-12-31"}, ["first"]),
        ({"weekdays_off": list("0123456")}, []),
    ],
)
def test_wrong_input_is_pointed_at_and_kept(time, typed, wrong):
    game = campaign()
    form = Form(response := fill(client(MASTER), f"/games/{game.id}/pace/", typed, pace=""))
    assert (form.wrong, 'role="alert"' in response.text) == (wrong, True)
    assert all(form.values[key] in (value, [value]) for key, value in typed.items())
    assert Game.objects.get().deadline == 48 * 3600


def test_a_player_announces_an_absence_and_leaves_a_standing_order(time):
    game = campaign()
    page = f"/games/{game.id}/pace/"
    fill(client("Arn"), page, {"last": "2027-03-10", "stand_in": "Bor"}, away="")
    fill(client("Arn"), page, {"plan": "follow Cid"}, plans="")
    assert game.visit("Arn").roster.plans() == {"Arn": ("follow", "Cid")}
    assert "Заместитель: Bor" in client("Cid").get(f"/games/{game.id}/0/").text
    assert MoveForm(client("Bor").get(f"/games/{game.id}/0/")).actors == ["Bor", "Arn"]
    game.away("Cid", 3)
    assert "Ждём: Arn, Bor." in client("Bor").get("/").text
    client("Arn").post(page, {"back": ""})
    assert [one.player.name for one in game.timing().absences] == ["Cid"]


def test_the_buttons_beside_the_clock(time):
    game = campaign().pace(closes_early=True)
    clock = f"/games/{game.id}/0/clock/"
    client(MASTER).post(clock, {"extend": "", "by": "12 часов", "mark": game.timing().mark})
    refused = client(MASTER).post(
        clock, {"extend": "", "by": "чуть-чуть", "mark": game.timing().mark}, follow=True
    )
    assert ("«чуть-чуть» — это не срок" in refused.text, game.hours_left()) == (True, 60)
    page = client("Bor").post(clock, {"wait": "yes"}, follow=True).text
    assert ("Просят дождаться срока: Bor" in page, "2 дня 12 часов" in page) == (True, True)


def test_an_order_ahead_from_the_form(time):
    game = battle("A O", "Arn Orc")
    page, orc = f"/games/{game.id}/0/", client("Orc")
    assert "Оставить заявку заранее" not in client("Arn").get(page).text
    form = MoveForm(orc.get(page, {"ahead": ""}))
    strike = next(choice for choice in form.choices if json.loads(choice)["do"] == "strike")
    assert "Удар → Arn." in orc.post(page, form.filled(strike, text="<b>"), follow=True).text
    orc.post(f"{page}clock/", {"withdraw": "Orc"})
    assert game.timing("Orc").ahead == []


def test_a_late_move_through_the_api_and_the_masters_page(time):
    game = battle().pace(is_on_forum=True)
    time.passes(hours=49)
    api = Client(headers={"Authorization": f"Bearer {tokens.issue(account('Arn'))}"})
    address = f"/api/v1/games/{game.id}"
    assert api.get(address).json()["deadlines"] == [
        {"group": None, "at": "2027-03-05T12:00:00Z", "overdue": True}
    ]
    move = {"who": "Arn", "do": "move", "path": ["B1"], "text": "Бегу!"}
    assert api.post(f"{address}/moves", move, content_type="application/json").status_code == 202
    assert "Бегу!" in client(MASTER).get(f"/games/{game.id}/0/").text
    assert "Бегу!" not in client("Bor").get(f"/games/{game.id}/0/").text
    client(MASTER).post(f"/games/{game.id}/0/clock/", {"accept": game.timing().late[0].code})
    assert game.texts("Bor") == ["Бегу!"]
