"""Stops, waits, leases, and topics that are longer than the API reaches."""

from datetime import timedelta
from threading import Semaphore

import pytest
from django.utils import timezone

from tests.site.forum_import.moving import refusing_ids, words_of
from tests.site.games import MASTER, account
from tests.site.web.forms import signed_in
from vataga.forum_import import lease, reading, run, scenes
from vataga.forum_import.models import Import
from vataga.forums import mybb, requests
from vataga.games.models import Game
from vataga.moderation import actions
from vataga.worlds.founding import create_world


@pytest.fixture
def short_reach(monkeypatch):
    """The API gives ten posts at a time, and thirty from each end."""
    monkeypatch.setattr(mybb, "MOST_SKIP", 20)
    monkeypatch.setattr(reading, "REACH", 30)
    pages = mybb.Forum.pages_of_posts
    monkeypatch.setattr(mybb.Forum, "pages_of_posts", lambda *args, **how: pages(*args, **how, size=10))


def filled(forum, count, subject="Трактир"):
    topic = forum.topic(subject)
    for number in range(count):
        forum.post(topic, "Вера", str(number))
    return topic


def numbers(*ranges):
    return [str(one) for some in ranges for one in some]


@pytest.mark.one_database
@pytest.mark.parametrize("count", [10, 29, 30, 31, 60, 61, 78])
def test_a_topic_of_any_length_comes_whole(forum, move, short_reach, count):
    filled(forum, count)
    moved = move().bring("new")
    assert moved.texts("Трактир") == numbers(range(count))
    assert "Не удалось перенести" not in moved.said()


@pytest.mark.one_database
def test_where_ids_cannot_be_asked_for_the_middle_is_named_once(forum, move, short_reach):
    topic = filled(forum, 75)
    refusing_ids(forum)
    moved = move().bring("new")
    forum.post(topic, "Вера", "75")
    moved.bring()
    assert moved.texts("Трактир") == numbers(range(30), range(45, 76))
    assert "Трактир 15 постов между 14.11.2023 22:43 и 14.11.2023 22:59 " in moved.said()
    assert moved.said().count("между") == 1


@pytest.mark.one_database
def test_ends_that_meet_exactly_leave_no_gap(forum, move, short_reach):
    filled(forum, 60)
    refusing_ids(forum)
    assert "Не удалось перенести" not in move().bring("new").said()


@pytest.mark.parametrize("takes_ids", [True, False])
def test_it_goes_on_after_a_failure_at_any_request(forum, move, short_reach, takes_ids):
    filled(forum, 75)
    filled(forum, 3, "Двор")
    if not takes_ids:
        refusing_ids(forum)
    moved = move().start("new")
    for fails_at in (2, 3, 4, 6, 8, 9, 20):
        forum.calls.clear()
        forum.on_call = lambda asked, at=fails_at: setattr(
            forum, "failure", "away" * (len(forum.calls) == at)
        )
        Import.objects.update(failures=0)
        moved.work()
    assert moved.source.status == "done"
    assert moved.texts("Трактир") == (numbers(range(75)) if takes_ids else numbers(range(30), range(45, 75)))
    assert (len(moved.texts("Двор")), moved.said().count("между")) == (3, not takes_ids)


@pytest.mark.one_database
@pytest.mark.parametrize("failure", ["away", "busy", "html", "challenge", "cut", "error"])
def test_a_forum_that_is_away_pauses_it_with_a_message(forum, move, failure):
    filled(forum, 2)
    moved = move().start("new")
    forum.failure = failure
    for _ in range(4):
        moved.work()
    waits = moved.source.due_at - timezone.now()
    assert waits > timedelta(seconds=7000 if failure == "busy" else 100)
    assert "127.0.0.1" in moved.source.trouble
    assert moved.source.trouble[1:] in moved.said()
    forum.failure = None
    run.work(timezone.now())
    assert not moved.texts("Трактир")
    moved.press("go_on")
    run.work(timezone.now())
    assert (moved.source.status, moved.source.trouble, moved.texts("Трактир")) == ("done", "", ["0", "1"])


def test_after_a_day_of_failures_it_stops_and_one_bad_topic_holds_up_no_other(forum, move):
    filled(forum, 1, "Битая")
    filled(forum, 1)
    moved = move().start("new")
    forum.failure = "away"
    Import.objects.update(failures=run.MOST_FAILURES)
    assert moved.work().source.status == "stopped"
    forum.on_call = lambda asked: setattr(forum, "failure", "bad json" * (asked.get("topic_id") == "1"))
    moved.press("go_on")
    for _ in range(run.TRIES_OF_A_TOPIC):
        moved.work()
    assert (moved.source.status, moved.texts("Трактир")) == ("done", ["0"])
    assert "Битая 127.0.0.1" in moved.said()
    forum.on_call = lambda asked: None
    assert moved.bring().texts("Битая") == ["0"]
    assert "Не удалось перенести" not in moved.said()


@pytest.mark.parametrize("is_an_error", [True, False])
def test_a_section_that_has_closed_is_listed(forum, move, is_an_error):
    filled(forum, 1)
    forum.section("Другой")
    moved = move()
    forum.closed, forum.closed_is_an_error = {1}, is_an_error
    assert "Не удалось перенести Игра" in moved.bring("new").said()


def test_a_stop_and_another_workers_lease_end_the_writes_at_once(forum, move, short_reach, monkeypatch):
    filled(forum, 25)
    moved, store = move().start("new"), scenes.store
    for meddle, brought in (
        (lambda: moved.press("stop"), 10),
        (lambda: lease.claim(timezone.now() + lease.LEASE * 2), 25),
    ):
        monkeypatch.setattr(scenes, "store", lambda *args, then=meddle, **how: (store(*args, **how), then()))
        assert len(moved.work().texts("Трактир")) == brought
        assert moved.source.status != "done"
        if brought == 10:
            assert "Постов перенесено: 10 из 25" in moved.said()
            moved.press("go_on")
    assert lease.claim(timezone.now()) is None
    assert moved.work().source.status == "done"
    assert moved.texts("Трактир") == numbers(range(25))


def test_a_fault_of_the_site_is_shown_and_stores_half_of_nothing(forum, move, monkeypatch):
    filled(forum, 2)
    moved = move().start("new")
    with monkeypatch.context() as patch:
        patch.setattr(scenes, "_mark_as_read", None)
        with pytest.raises(TypeError):
            moved.work()
    assert ("журнале" in moved.said(), moved.texts("Трактир")) == (True, [])
    assert moved.work().texts("Трактир") == ["0", "1"]


def test_the_worlds_other_masters_are_told_who_brings_a_forum(forum, move):
    filled(forum, 1)
    world = create_world(account("Ольга"), "Лес")
    world.co_masters.add(account(MASTER))
    his, hers = move(world=world), move(master="Ольга", world=world)
    assert "придёт дважды" not in hers.said()
    his.bring("new")
    listing = hers.client.get(f"/worlds/{world.pk}/forums/")
    for said in (hers.said(), words_of(listing)):
        assert f"{his.source.host} переносит {MASTER}. Перенос завершён." in said
    assert his.source.code not in listing.text
    assert "придёт дважды" not in his.said()


def test_an_import_is_its_masters_alone_and_ends_with_his_rights(forum, move):
    filled(forum, 1)
    world = create_world(account("Ольга"), "Лес")
    world.co_masters.add(account(MASTER))
    moved, olga = move(world=world), signed_in(account("Ольга"))
    hers = move(master="Ольга", world=world).bring("new").game
    assert moved.client.post(moved.url, {"run": "", "to-1": hers.pk}).status_code == 200
    assert moved.source.status == "new"
    moved.bring("new")
    for page in ("", "missing/", "authors/"):
        assert olga.get(moved.url + page).status_code == 404
    moved.game.co_masters.add(account("Ольга"))
    assert moved.link("Вера") in olga.get(moved.url + "authors/").text

    forum.post(1, "Вера", "Ещё.")
    Game.objects.filter(pk=moved.start().game.pk).update(status="archived")
    assert "в архиве" in moved.work().said()
    moved.start("new")
    world.co_masters.clear()
    assert moved.work().source.status == "stopped"


@pytest.mark.one_database
def test_a_wrong_address_is_refused_with_its_cause_and_the_same_forum_is_one_import(forum, move):
    moved = move()
    page = f"/worlds/{moved.world.pk}/forums/"
    assert moved.client.post(page, {"address": forum.address(7)}).url == moved.url
    forum.failure = "html"
    for typed in (
        "не адрес",
        "ftp://forum.test",
        "gone.example",
        f"http://other.test:{forum.port}",
        forum.origin,
    ):
        answer = moved.client.post(page, {"address": typed})
        assert (answer.status_code, typed in answer.text) == (422, True), words_of(answer)
    assert Import.objects.count() == 1


@pytest.mark.one_database
def test_a_restricted_master_asks_nothing_of_the_forum_and_can_forget_it(forum, move):
    filled(forum, 1)
    moved = move()
    actions.restrict(moved.master)
    asked = len(forum.requests)
    for sent in (
        {"refresh": ""},
        {"sign_in": "", "forum_login": "Админ", "forum_password": "пароль"},
        {"run": "", "to-1": "pages"},
    ):
        assert "обратитесь к владельцу" in words_of(moved.client.post(moved.url, sent))
    assert (len(forum.requests), moved.source.status) == (asked, "new")
    moved.press("forget")
    assert not Import.objects.exists()


@pytest.mark.one_database
def test_its_pages_wait_on_a_forum_only_in_the_few_places_for_that(forum, move, monkeypatch):
    moved = move()
    monkeypatch.setattr(requests, "_places", Semaphore(0))
    monkeypatch.setattr(requests, "_PATIENCE", 0)
    asked = len(forum.requests)
    again = moved.client.post(f"/worlds/{moved.world.pk}/forums/", {"address": forum.origin})
    assert (again.status_code, moved.press("refresh").status_code, len(forum.requests)) == (422, 422, asked)


@pytest.mark.one_database
def test_an_api_that_is_off_is_named_and_not_taken_for_a_closed_forum_or_a_wrong_password(forum, move):
    forum.section("Тайное", closed=True)
    forum.failure, forum.closed_is_an_error = "error", True
    moved = move()
    signing_in = moved.press("sign_in", forum_login="Админ", forum_password="пароль")
    for said in (moved.said(), words_of(moved.press("refresh")), words_of(signing_in)):
        assert ("«API is disabled»" in said, "включить API" in said) == (True, True)
        assert ("не показывает" in said, "не принял" in said) == (False, False)
    forum.failure = None
    said = words_of(
        moved.client.post(f"/worlds/{moved.world.pk}/forums/", {"address": forum.origin}, follow=True)
    )
    assert ("не показывает" in said, "включить API" in said) == (True, False)
    assert "Тайное" in moved.sign_in().said()
