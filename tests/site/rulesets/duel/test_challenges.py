"""A challenge's terms, and the arbiter whom the fighters ask."""

import re

import pytest

from tests.server import PASSWORD
from tests.site.games import Stored, account
from tests.site.recruitment.recruiting import by, refusal, told
from tests.site.web.browsing import Form, fill
from vataga.games.models import Game
from vataga.scenes.submit import submit
from vataga.scenes.viewer import get_viewer


def challenge(**typed):
    for name in ("Хозяин", "Кай", "Судья", "Другой"):
        account(name)
    return fill(by("Вера"), "/new/challenge/", {"name": "Яра", "opponent": "Кай"} | typed).url


def accepted(address, **typed):
    return fill(by("Кай"), address, {"name": "Ким"} | typed).url


def mode():
    return get_viewer(Game.objects.get().pk, account("Вера")).scene_view(0).mode


def invitation(name):
    """Return the address that his first page offers, or None."""
    found = re.search(r'href="(/arbiters/\w+/)"', by(name).get("/").text)
    return found and found[1]


def propose(duel, arbiter, *fighters):
    for name in fighters:
        assert by(name).post(f"{duel}players/", {"arbiter": arbiter}).status_code == 302


@pytest.mark.parametrize("wants", ["trusted", "dice", "arbiter"])
def test_accepted_with_the_defaults_it_stays_as_offered(wants):
    accepted(challenge(wants=wants))
    assert (mode(), Game.objects.get().has_master, told("Вера")[-1]) == (wants, False, "challenge_accepted")


def test_the_page_names_the_terms_to_both_and_a_stricter_wish_is_told():
    address = challenge(wants="trusted", arbiter="Судья", deadline="2 дня")
    for name in ("Вера", "Кай"):
        terms = by(name).get(address).text.partition('id="terms"')[2].partition("</section>")[0]
        assert [text in terms for text in ("Доверенный бой", "2 дня", "Судья")] == [True] * 3
    assert "более строгий вид боя" in terms
    accepted(address, wants="dice", agrees_to_arbiter=[])
    assert (mode(), told("Вера")[-2:], told("Судья")) == (
        "dice",
        ["stricter_wished", "arbiter_not_agreed"],
        [],
    )


def test_a_new_fighter_s_sheet_makes_a_mustering_duel_no_stricter():
    game = Stored({"kind": "duel", "muster": True, "fighters": {"Arn": {"wants": "trusted"}}})
    sheet = by("Оля").post(f"/join/{game.link_of('Arn')}/", {"character": " own"}).url
    assert Form(by("Оля").get(sheet)).values["wants"] == ["trusted"]


@pytest.mark.parametrize(
    ("typed", "days"), [({}, 3), ({"deadline": ""}, 3), ({"deadline": "5d"}, 5), ({"deadline": "нет"}, 7)]
)
def test_a_challenge_has_a_deadline_by_default(typed, days):
    accepted(challenge(**typed))
    assert Game.objects.get().deadline == days * 86_400


def test_fighters_who_have_agreed_on_an_arbiter_read_that_he_has_yet_to_answer():
    duel = accepted(challenge(wants="arbiter", arbiter="Судья"))

    def notes():
        page = by("Вера").get(duel, follow=True).text
        return "ответа пока нет" in page, "в этом поединке его нет" in page

    assert notes() == (True, False)
    fill(by("Судья"), invitation("Судья"), {"decline": ""})
    assert notes() == (False, True)


@pytest.mark.parametrize("at_once", [True, False])
@pytest.mark.parametrize("answer", ["accept", "decline"])
def test_an_arbiter_is_asked_first_and_the_fighters_hear_his_answer(at_once, answer):
    duel = accepted(challenge(arbiter="Судья" * at_once))
    if not at_once:
        propose(duel, "Судья", "Вера")
        assert (told("Кай")[-1], invitation("Судья")) == ("arbiter_proposed", None)
        propose(duel, "судья", "Кай", "Кай")
    assert (told("Судья"), by("Судья").get(duel).status_code) == (["arbiter_asked"], 404)
    assert "ответа пока нет" in by("Вера").get(f"{duel}players/").text
    address = invitation("Судья")
    assert by("Вера").post(address, {"accept": ""}).status_code == 404
    assert "Яра" in by("Судья").get(address).text

    fill(by("Судья"), address, {answer: ""})

    kind = "arbiter_agreed" if answer == "accept" else "arbiter_declined"
    assert [kind in told(name) for name in ("Вера", "Кай")] == [True, True]
    assert (Game.objects.get().has_master, invitation("Судья")) == (answer == "accept", None)
    assert ("Предложение отклонено" in by("Судья").get(address, follow=True).text) == (answer == "decline")
    assert "Судья</p>" not in by("Вера").get(f"{duel}players/").text


def test_a_silent_arbiter_gives_way_to_another():
    duel = accepted(challenge(arbiter="Судья"))
    first = invitation("Судья")
    propose(duel, "Другой", "Вера", "Кай")
    assert "отозвано" in by("Судья").post(first, {"accept": ""}).text
    fill(by("Другой"), invitation("Другой"), accept="")
    assert Game.objects.get().master.name == "Другой"


def test_an_arbiter_is_not_needed_once_the_duel_is_over():
    accepted(challenge(arbiter="Судья"))
    address = invitation("Судья")
    submit(Game.objects.get().pk, account("Вера"), {"who": "Яра", "do": "yield"})
    assert invitation("Судья") is None
    assert "не требуется" in refusal(by("Судья").post(address, {"accept": ""}))


def test_the_fighters_are_told_if_the_arbiter_deletes_his_account_instead():
    duel = accepted(challenge(arbiter="Судья"))
    by("Судья").post("/account/delete/", {"password": PASSWORD})
    assert [told(name)[-1] for name in ("Вера", "Кай")] == ["arbiter_gone"] * 2
    assert "предлагает" not in by("Вера").get(f"{duel}players/").text
