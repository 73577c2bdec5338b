"""Several masters share a world and its library."""

import re
from datetime import timedelta

from django.utils import timezone

from tests.site.games import MASTER, account, story
from tests.site.recruitment.recruiting import by, told
from tests.site.stories.telling import Told
from tests.site.web.browsing import Form, fill, picture
from tests.site.worlds.sharing import MISSING, SECOND, STRANGER, Shared, world_of
from vataga.accounts import tokens
from vataga.deletion import accounts
from vataga.games import quotas, space
from vataga.games.loading import load_game
from vataga.games.models import Backdrop, Game, World, WorldInvitation
from vataga.moderation import actions
from vataga.rulesets.library import edits
from vataga.rulesets.library.schema import read_library
from vataga.rulesets.library.starter import starter_set
from vataga.rulesets.library.web import storage
from vataga.rulesets.library.web.game_copy import game_library
from vataga.worlds import access, founding, handover, masters
from vataga.worlds.workplace import Workplace

WOLF = {"enemies": {"Wolf": {"sheet": {"strength": 11, "mind": 12}}}}


def at(shared, name=MASTER):
    return Workplace(account(name), shared.id)


def names(shared):
    return [one.name for one in access.masters(World.objects.get(pk=shared.id))]


def test_a_link_makes_one_master_and_is_then_spent():
    shared = Shared()
    by(MASTER).post(shared.url + "masters/", {"invite": ""})
    (link,) = re.findall(r"/world-invitations/\w+/", by(MASTER).get(shared.url + "masters/").text)
    assert link not in by(SECOND).get(shared.url + "masters/").text
    by(SECOND).post(link)  # She is one already.
    assert by("Вера").post(link).url == shared.url
    assert by(STRANGER).post(link).status_code == 404
    assert names(shared) == [MASTER, "Вера", SECOND]
    assert told(SECOND) == ["world_master_joined"]


def test_a_link_fails_when_old_or_withdrawn_and_for_a_restricted_account():
    shared = Shared()
    old, withdrawn, good = (masters.invite(shared.id, account(MASTER)).code for _ in range(3))
    WorldInvitation.objects.filter(code=old).update(made_at=timezone.now() - timedelta(days=31))
    by(MASTER).post(shared.url + "masters/", {"withdraw": withdrawn})
    assert [by("Вера").post(f"/world-invitations/{one}/").status_code for one in (old, withdrawn)] == [
        404
    ] * 2
    actions.restrict(account(STRANGER))
    assert by(STRANGER).post(f"/world-invitations/{good}/").status_code == 422
    actions.restrict(account(MASTER))
    assert by("Вера").post(f"/world-invitations/{good}/").status_code == 404
    assert names(shared) == [MASTER, SECOND]


def test_only_the_owner_invites_removes_and_hands_over():
    shared = Shared()
    page = shared.url + "masters/"
    owner, second = account(MASTER).pk, account(SECOND).pk
    for deed in ({"invite": ""}, {"remove": owner}, {"hand_over": second}):
        assert by(SECOND).post(page, deed).status_code == 422
    assert by(MASTER).post(page, {"remove": owner}).status_code == 422
    assert by(MASTER).post(page, {"hand_over": account(STRANGER).pk}).status_code == 422
    talk = shared.talk
    by(MASTER).post(page, {"hand_over": second})
    by(SECOND).post(page, {"take_over": ""})
    assert names(shared) == [SECOND, MASTER]
    assert by(MASTER).post(page, {"remove": owner}).url == "/"
    assert {by(MASTER).get(one).status_code for one in (shared.url, shared.url + "library/", talk)} == {404}
    assert told(SECOND) == ["world_offered", "world_master_left"]


def test_a_world_changes_hands_only_when_its_heir_agrees():
    shared = Shared()
    page = shared.url + "masters/"
    masters.accept(masters.invite(shared.id, account(MASTER)).code, account("Вера"))
    by(MASTER).post(page, {"hand_over": account(SECOND).pk})
    assert names(shared)[0] == MASTER
    assert [f'href="{page}"' in by(name).get("/").text for name in (SECOND, "Вера")] == [True, False]
    for name, deed in (("Вера", "take_over"), ("Вера", "decline"), (MASTER, "take_over"), (SECOND, "recall")):
        assert by(name).post(page, {deed: ""}).status_code == 422
    assert by(SECOND).post(page, {"take_over": ""}).url == page
    assert (names(shared)[0], told(MASTER)[-1]) == (SECOND, "world_owner_changed")
    assert World.objects.get().offered_to is None


def test_an_offer_that_is_taken_back_leaves_no_notice_and_one_accepted_twice_says_so():
    shared = Shared()
    page, second, third = shared.url + "masters/", account(SECOND).pk, account("Вера").pk
    masters.accept(masters.invite(shared.id, account(MASTER)).code, account("Вера"))
    for deed in ({"recall": ""}, {"hand_over": third}, {"remove": second}):
        by(MASTER).post(page, {"hand_over": second})
        assert "world_offered" in told(SECOND)
        by(MASTER).post(page, deed)
        assert "world_offered" not in told(SECOND)
    by(MASTER).post(page, {"hand_over": third})
    by("Вера").post(page, {"take_over": ""})
    assert "Этот мир уже ваш." in by("Вера").post(page, {"take_over": ""}).text


def test_an_offer_of_a_world_ends_when_it_is_declined_or_withdrawn_or_its_heir_leaves():
    shared = Shared()
    page, second = shared.url + "masters/", account(SECOND).pk
    for name, deed in ((SECOND, {"decline": ""}), (MASTER, {"recall": ""}), (SECOND, {"remove": second})):
        by(MASTER).post(page, {"hand_over": second})
        assert by(name).post(page, deed).status_code == 302
        assert World.objects.get().offered_to is None
    assert "world_offer_declined" in told(MASTER)
    masters.accept(masters.invite(shared.id, account(MASTER)).code, account(SECOND))
    assert by(SECOND).post(page, {"take_over": ""}).status_code == 422
    handover.offer(shared.id, account(MASTER), second)
    accounts.erase(account(SECOND), with_words=False)
    assert World.objects.get().offered_to is None


def test_one_person_does_not_make_two_worlds_of_one_title():
    answers = [fill(by(MASTER), "/new/world/", title=title) for title in ("Чёрный лес", "черный лес")]
    assert [one.status_code for one in answers] == [302, 422]
    assert ("У вас уже есть мир" in answers[1].text, World.objects.count()) == (True, 1)
    assert fill(by(SECOND), "/new/world/", title="Чёрный лес").status_code == 302


def test_a_worlds_master_knows_only_the_title_of_a_game_that_he_does_not_run():
    game = story("Arn").open_up(False)
    Told(game, "Arn", title="тайна-сцены", private=True)
    shared = Shared(game)
    pages = by(SECOND).get(shared.url).text + by(SECOND).get(shared.url + "settings/").text
    assert game.game.title in pages
    assert [one for one in (game.id, "тайна", "Arn") if one in pages] == []
    assert by(SECOND).get(f"/games/{game.id}/scenes/").status_code == 404
    game.seat("Bor", SECOND)
    assert not game.viewer(SECOND).is_master
    assert game.viewer(SECOND).story_scenes == []


def test_a_new_game_copies_the_library_of_the_world_that_it_is_started_in():
    shared, starter = Shared(), starter_set("ru").library
    storage.change(at(shared), lambda _: edits.put(starter, "skills", None, "свист", {}))
    page = by(SECOND).get(shared.url + "new/").text
    assert shared.url + "new/campaign/" in page
    fill(by(SECOND), shared.url + "new/campaign/", start="")
    game = Game.objects.get(master=account(SECOND))
    assert game.world == shared.world
    assert "свист" in game_library(load_game(game.pk)).skills
    assert not account(SECOND).worlds.exists()

    fill(by(SECOND), "/new/campaign/", start="")
    own = Game.objects.get(world=founding.first_world(account(SECOND)))
    assert "свист" not in game_library(load_game(own.pk)).skills

    storage.change(at(shared), lambda library: edits.put(library, "skills", None, "пляска", {}))
    assert "пляска" in by(SECOND).get(f"/games/{game.pk}/library/").text
    masters.remove(shared.id, account(MASTER), account(SECOND).pk)
    assert "пляска" not in by(SECOND).get(f"/games/{game.pk}/library/").text


def test_the_librarys_pages_keep_to_their_world():
    shared, other = Shared(), founding.create_world(account(MASTER), "Другой")
    by(MASTER).post(base := f"/worlds/{other.pk}/library/", {"starter": ""})
    assert storage.own(at(shared)) is None
    assert storage.own(account(MASTER)) is None  # The old addresses mean his first world.
    for page in ("", "items/", "maps/", "system/", "system/ready/", "heroes/paste/", "../new/battle/"):
        text = by(MASTER).get((base + page).replace("library/../", "")).text
        assert re.findall(r'="/(?:library/(?!pictures)|new/)[^"]*', text) == [], page
    assert fill(by(MASTER), base + "skills/", name="свист").url == base + "#skills"
    assert (
        by(SECOND).get(base).status_code == by(SECOND).get(f"/worlds/{MISSING}/library/").status_code == 404
    )


def test_the_api_starts_a_game_in_a_chosen_world():
    shared = Shared()

    def start(name, query):
        headers = {"authorization": f"Bearer {tokens.issue(account(name))}"}
        return by(name).post(f"/api/v1/games{query}", {"kind": "story"}, "application/json", headers=headers)

    assert start(STRANGER, f"?world={shared.id}").status_code == 404
    assert Game.objects.get(pk=start(SECOND, f"?world={shared.id}").json()["id"]).world == shared.world
    assert Game.objects.get(pk=start(SECOND, "").json()["id"]).world.owner.name == SECOND


def test_two_masters_in_one_library_undo_none_of_each_others_work():
    shared = Shared()
    storage.change(at(shared), lambda _: read_library(WOLF))
    page = shared.url + "library/enemies/?name=Wolf"
    his, hers, late, removing = (Form(by(one).get(page)) for one in (MASTER, SECOND, SECOND, SECOND))
    assert his.send({"sheet.strength": "7"}).status_code == 302
    assert hers.send({"sheet.mind": "9"}).status_code == 302
    assert late.send({"sheet.strength": "2"}).status_code == removing.send(remove="").status_code == 422
    wolf = storage.own(at(shared)).written()["enemies"]["Wolf"]["sheet"]
    assert (wolf["strength"], wolf["mind"]) == (7, 9)
    assert fill(by(SECOND), page, remove="").status_code == 302
    assert not storage.own(at(shared)).enemies


def test_two_masters_settings_are_merged():
    shared = Shared()
    his, hers = (Form(by(one).get(shared.url + "settings/")) for one in (MASTER, SECOND))
    his.send(title="Север", is_open="on")
    hers.send(description="Снег.")
    assert World.objects.values_list("title", "description", "is_open").get() == ("Север", "Снег.", True)


def test_a_librarys_picture_is_for_all_its_masters_and_outlives_its_uploader():
    shared = Shared()
    code = storage.keep_picture(account(SECOND), picture().read())
    address = f"/library/pictures/{code}.webp"
    assert by(MASTER).get(address).status_code == 404
    storage.change(
        at(shared, SECOND), lambda _: read_library({"maps": {"Яма": {"map": "..", "picture": code}}})
    )
    actions.delete_account(account(SECOND), with_words=False)
    assert [by(one).get(address).status_code for one in (MASTER, STRANGER)] == [200, 404]
    assert code.encode() in by(MASTER).get(shared.url + "library/file/").content
    storage.change(at(shared), lambda _: read_library({}))
    assert not Backdrop.objects.exists()


def test_a_library_takes_the_space_of_the_worlds_owner(monkeypatch):
    shared = Shared()
    before = [space.of_person(account(one)) for one in (MASTER, SECOND)]
    storage.change(at(shared, SECOND), lambda _: starter_set("ru").library)
    his, hers = (space.of_person(account(one)) for one in (MASTER, SECOND))
    assert (his - before[0] > 2000, hers) == (True, before[1])
    assert space.of_everyone().people[account(MASTER).pk] == his == space.of_worlds()[shared.id]

    monkeypatch.setattr(quotas, "has_room", lambda person, size=0: person.name != MASTER)
    refused = fill(by(SECOND), shared.url + "library/skills/", name="совсем новое умение")
    assert "У владельца мира кончилось место" in refused.text


def test_a_world_is_not_handed_to_one_whose_space_it_would_overfill(monkeypatch):
    shared = Shared()
    storage.change(at(shared), lambda _: starter_set("ru").library)
    monkeypatch.setattr(quotas, "MB", space.of_person(account(SECOND)) + 1000)
    actions.set_quota(account(SECOND), 1)
    handover.offer(shared.id, account(MASTER), account(SECOND).pk)
    refused = by(SECOND).post(shared.url + "masters/", {"take_over": ""})
    assert (names(shared), "не поместится" in refused.text) == ([MASTER, SECOND], True)
    actions.set_quota(account(SECOND), 1000)
    handover.accept(shared.id, account(SECOND))
    assert names(shared) == [SECOND, MASTER]


def test_a_game_is_moved_by_its_master_and_taken_out_by_the_worlds():
    game, shared = story("Arn"), Shared()
    page, foreign = f"/games/{game.id}/world/", founding.create_world(account(STRANGER))
    assert by(MASTER).post(page, {"move": "", "world": foreign.pk}).status_code == 404
    assert by("Arn").post(page, {"move": "", "world": shared.id}).status_code == 404
    by(MASTER).post(page, {"move": "", "world": shared.id})
    assert shared.url in by("Arn").get("/").text

    settings_page = by(SECOND).get(shared.url + "settings/").text
    by(SECOND).post(
        shared.url + "settings/", {"take_out": re.findall(r'take_out" value="(\w+)', settings_page)}
    )
    assert world_of(game) is None
    assert by("Arn").get(shared.url).status_code == 404
    assert told(MASTER)[-1] == "world_game_taken_out"
