"""Worlds through upgrades, backups, carrying and deletion."""

import json
from io import BytesIO

import pytest
from django.test import Client

from tests.site.backups.sites import backup, become_a_new_site, restore
from tests.site.backups.zips import members, packed
from tests.site.games import MASTER, account, story
from tests.site.recruitment.recruiting import by, told
from tests.site.releases.test_releases import RELEASES
from tests.site.stories.telling import Told
from tests.site.worlds.sharing import SECOND, Shared, world_of
from vataga.backups import games as carrying
from vataga.backups import importer, takeout
from vataga.deletion import accounts
from vataga.games.models import Game, Prose, Scene, World, WorldLibrary
from vataga.rulesets.library.schema import read_library
from vataga.rulesets.library.web import storage
from vataga.worlds import access, games, handover, masters
from vataga.worlds.workplace import Workplace

LIBRARY = read_library({"skills": {"свист": {}}})


@pytest.fixture(autouse=True)
def _data(settings, tmp_path):
    settings.VATAGA_DATA = tmp_path


@pytest.fixture
def game():
    account("Хозяин")
    return story("Arn")


@pytest.fixture
def shared(game):
    made = Shared(game, is_open=True)
    storage.change(Workplace(account(SECOND), made.id), lambda _: LIBRARY)
    made.say("Arn", "Привет миру.")
    made.scene = made.show(Told(game, "Arn"))
    games.show(game.id, account(MASTER), is_shown=True)
    return made


def test_a_library_of_the_first_release_becomes_a_closed_world_with_its_masters_games():
    saved = (RELEASES[0] / "backup.zip").read_bytes()
    (stored,) = map(json.loads, members(saved)["tables_ownlibrary.jsonl"].splitlines())
    restore(saved)
    world = World.objects.get(owner=stored["owner_id"])
    assert (world.title, world.is_open) == (f"Мир · {world.owner.name}", False)
    assert bytes(WorldLibrary.objects.get(world=world).content) == WorldLibrary._meta.get_field(
        "content"
    ).to_python(stored["content"])
    assert set(world.games.all()) == set(world.owner.games.filter(has_master=True)) != set()
    assert not Game.objects.filter(is_shown=True).exists()
    files = {
        by(world.owner.name).get(f"{start}library/file/").content for start in ("/", f"/worlds/{world.pk}/")
    }
    assert files == {storage.exported(world.owner, storage.own(world.owner))}


def test_a_backup_brings_a_whole_world_to_a_new_site(shared):
    saved = backup()
    become_a_new_site()
    restore(saved)
    assert storage.own(Workplace(account(SECOND), shared.id)) == LIBRARY
    assert "Привет миру." in by("Arn").get(shared.talk).text
    assert Client().get(shared.scene).status_code == 200


def test_a_restore_keeps_an_offer_of_the_world_only_if_it_still_stands(shared):
    handover.offer(shared.id, account(MASTER), account(SECOND).pk)
    saved = backup()
    restore(saved)
    assert World.objects.get().offered_to == account(SECOND)
    handover.recall(shared.id, account(MASTER))
    restore(saved)
    assert World.objects.get().offered_to is None


def test_a_restore_gives_back_no_access_that_has_ended(game, shared):
    masters.accept(masters.invite(shared.id, account(MASTER)).code, account("Вера"))
    link = masters.invite(shared.id, account(MASTER)).code
    gone = story("Bor")
    games.move(gone.id, account(MASTER), shared.id)
    saved = backup()
    handover.offer(shared.id, account(MASTER), account(SECOND).pk)
    handover.accept(shared.id, account(SECOND))
    masters.remove(shared.id, account(SECOND), account("Вера").pk)
    games.hide_whole(Game.objects.get(pk=game.id))
    games.move(gone.id, account(MASTER), None)
    shared.open_up(False)

    restore(saved)

    world = World.objects.get()
    assert [one.name for one in access.masters(world)] == [SECOND, MASTER]
    assert not world.is_open
    assert not any(kind.objects.filter(is_shown=True) for kind in (Game, Scene))
    assert (world_of(game), world_of(gone)) == (shared.id, None)
    assert {by(name).get(shared.talk).status_code for name in ("Вера", "Bor")} == {404}
    assert by("Вера").get(f"/world-invitations/{link}/").status_code == 404


def test_a_deleted_world_leaves_its_games_and_is_restored_closed(game, shared):
    saved, page = backup(), shared.url + "delete/"
    assert by(SECOND).post(page, {"title": "Заречье"}).status_code == 404
    assert by(MASTER).post(page, {"title": "Другое"}).status_code == 422
    by(MASTER).post(page, {"title": "заречье"})
    assert not any(kind.objects.exists() for kind in (World, WorldLibrary, Prose))
    assert list(Game.objects.values_list("pk", "world", "is_shown")) == [(game.id, None, False)]
    assert "Мир «Заречье» удалён" in by("Arn").get("/notices/").text

    restore(saved)
    assert (world_of(game), World.objects.get().is_open) == (shared.id, False)
    assert "Привет миру." in by(SECOND).get(shared.talk).text


def test_the_sites_owner_deletes_a_world(shared):
    assert "Заречье" in by("Хозяин").get("/owner/worlds/").text
    by("Хозяин").post(f"/owner{shared.url}delete/", {"title": "Заречье"})
    assert not World.objects.exists()
    assert told(MASTER)[-1] == "world_deleted"


def test_a_world_outlives_its_owners_account_while_it_has_another_master(game, shared):
    Game.objects.filter(pk=game.id).update(status="archived")
    shared.say(MASTER, "Прощайте.")
    assert f"Его новый владелец: {SECOND}" in by(MASTER).get("/account/delete/").text
    accounts.erase(account(MASTER), with_words=True)
    assert access.masters(World.objects.get()) == [account(SECOND)]
    assert storage.own(account(SECOND)) == LIBRARY
    talk = by("Arn").get(shared.talk).text
    assert ("Привет миру." in talk, "Прощайте." in talk) == (True, False)

    accounts.erase(account(SECOND), with_words=False)
    assert not World.objects.exists()
    assert not Game.objects.filter(is_hall=True).exists()
    assert world_of(game) is None


def test_a_carried_game_leaves_its_world_behind_and_arrives_unshown(game, shared):
    saved = packed(carrying.write, game.id)
    assert not any(shared.id.encode() in part for part in members(saved).values())
    copy = importer.import_game(BytesIO(saved), account(SECOND), world_id=shared.id)
    assert (copy.world_id, copy.is_shown, copy.scenes.filter(is_shown=True).count()) == (shared.id, False, 0)
    assert importer.import_game(BytesIO(saved), account("Вера")).world.owner.name == "Вера"


def test_a_persons_data_has_his_worlds_and_only_a_masters_has_the_library(shared):
    hers, his = (members(packed(takeout.write, account(name))) for name in (SECOND, "Arn"))
    roles = [[one["role"] for one in json.loads(files["account.json"])["worlds"]] for files in (hers, his)]
    assert roles == [["master"], ["member"]]
    assert "свист" in hers[f"libraries/{shared.id}.json"].decode()
    assert not any("librar" in name for name in his)
    assert "Привет миру." in his["posts.json"].decode()
