"""Limits on what is sent, tokens, and invitations that run out."""

from datetime import timedelta

import pytest
import time_machine
from django.core.cache import cache
from django.test import Client
from django.utils import timezone

from tests.server import PASSWORD
from tests.site.caller import Caller
from tests.site.games import account, duel
from tests.site.pages.browsing import picture
from tests.site.pages.forms import signed_in
from vataga.accounts import tokens
from vataga.accounts.models import INVITATION_LIFE, Token
from vataga.tables.models import Picture
from vataga.web import limits

AFAR = {"REMOTE_ADDR": "192.0.2.7"}


@pytest.fixture(autouse=True)
def clock():
    cache.clear()
    with time_machine.travel("2031-03-01T12:00:01Z", tick=False) as traveller:
        yield traveller
    cache.clear()


def use_up(limit, send):
    assert 429 not in {send().status_code for _ in range(limit.most)}
    refused = send()
    assert (refused.status_code, refused["Retry-After"]) == (429, str(limit.minutes * 60 - 1))
    return refused


def test_logins_are_limited_by_address_whatever_names_are_tried(master, clock):
    names, right = iter(range(1000)), {"username": master.name, "password": PASSWORD}
    use_up(limits.LOGINS, lambda: Client(**AFAR).post("/login/", {"username": next(names)}))
    assert Client(**AFAR).post("/login/", right).status_code == 429
    assert Client(REMOTE_ADDR="192.0.2.8").post("/login/", right).status_code == 302
    assert Client().post("/login/", right).status_code == 302
    clock.shift(timedelta(minutes=limits.LOGINS.minutes))
    assert Client(**AFAR).post("/login/", right).status_code == 302


def test_sign_ups_are_limited_for_a_whole_subscriber_of_ipv6(master):
    link, hosts = f"/invited/{master.invitations.create().code}/", iter(range(1, 1000))
    use_up(limits.SIGN_UPS, lambda: Client(REMOTE_ADDR=f"2001:db8::{next(hosts)}").post(link, {"again": ""}))


def test_posts_are_limited_for_one_person_on_pages_and_in_the_api_and_his_words_come_back():
    game = duel()
    client, room = signed_in(account("Arn")), f"/games/{game.id}/talk/talk/"
    use_up(limits.POSTS, lambda: client.post("/language/", **AFAR))
    refused = client.post(room, {"text": "Мой <длинный> пост"}, **AFAR)
    assert (refused.status_code, "Мой &lt;длинный&gt; пост" in refused.text) == (429, True)
    caller = Caller("Arn")
    caller.client.defaults |= AFAR
    assert caller.move(game.id, {"who": "Arn", "do": "attack"})[0] == 429
    assert client.get(room, **AFAR).status_code == 200
    assert signed_in(account("Bor")).post(room, {"text": "Привет."}, **AFAR).status_code == 302


@pytest.mark.parametrize(
    ("limit", "address", "fields"),
    [
        (limits.UPLOADS, "/games/{}/pictures/", lambda: {"picture": picture()}),
        (limits.SIMULATIONS, "/games/{}/0/battle/", lambda: {"check": "1"}),
        (limits.ARCHIVES, "/new/carried/", dict),
    ],
    ids=["uploads", "simulations", "archives"],
)
def test_what_costs_much_is_limited(limit, address, fields):
    game, client = duel(), signed_in(account("Arn"))
    use_up(limit, lambda: client.post(address.format(game.id), fields(), **AFAR))
    assert Picture.objects.count() <= limits.UPLOADS.most


def test_a_token_is_stored_as_a_hash_and_can_be_revoked(master):
    token = signed_in(master).post("/account/", {"token": ""}).context["token"]
    assert tokens.holder(token) == master
    assert token not in str(list(Token.objects.values()))
    signed_in(master).post("/account/", {"revoke": ""})
    assert tokens.holder(token) is None


def test_invitations_to_the_site_and_to_a_game_run_out_and_the_master_makes_a_new_one(master, clock):
    game = duel(players="Arn")
    links = [f"/invited/{master.invitations.create().code}/", f"/join/{game.link_of('Bor')}/"]
    assert [Client().get(link).status_code for link in links] == [200, 200]
    clock.move_to(timezone.now() + INVITATION_LIFE)
    newcomer = {"name": "Вера", "password": PASSWORD, "again": PASSWORD, "character": "Bor"}
    assert [Client().post(link, newcomer).status_code for link in links] == [404, 404]
    signed_in(master).post(f"/games/{game.id}/players/", {"renew": game.visit().roster.seats()[1].party})
    assert Client().post(f"/join/{game.link_of('Bor')}/", newcomer).status_code == 302
