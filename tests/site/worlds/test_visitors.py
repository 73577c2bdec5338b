"""What a world tells its visitors, and the members of its other games."""

import re

import pytest
from django.test import Client

from tests.site.games import MASTER, account, story
from tests.site.lived_in import lived_in
from tests.site.recruitment import recruiting
from tests.site.recruitment.recruiting import by
from tests.site.stories.telling import Told
from tests.site.web.browsing import picture
from tests.site.worlds.sharing import MISSING, SECOND, STRANGER, Shared
from vataga.characters import npcs, seats
from vataga.characters.voices import Look
from vataga.moderation import actions
from vataga.scenes import game_settings
from vataga.scenes.posts import compose, pictures, removal
from vataga.stories import posting
from vataga.web.exceptions import Denied
from vataga.worlds import founding, games


def answer(client, address, world):
    got = client.get(address.format(world))
    return got.status_code, got.get("Location", "").replace(world, "")


def test_a_closed_world_answers_as_a_missing_one():
    game = story("Arn")
    shared = Shared(game)
    shared.show(told := Told(game, "Arn"))
    pages = ("", "talk/", "settings/", "masters/", "delete/", "library/", "new/", f"scenes/{told.code}/")
    for client in (Client(), by(STRANGER)):
        for address in (f"/worlds/{{}}/{page}" for page in pages):
            assert answer(client, address, shared.id) == answer(client, address, MISSING)


def test_an_open_world_shows_nothing_of_its_games_until_it_is_asked_to():
    account("Хозяин")
    game = story("Arn").open_up()
    told, link = Told(game, "Arn"), recruiting.listed(game)
    shared = Shared(game, is_open=True)
    front = Client().get(shared.url).text
    assert "Заречье" in front
    assert [one for one in (game.id, "Arn", link, told.code) if one in front] == []
    assert Client().get(f"{shared.url}scenes/{told.code}/").status_code == 302
    assert by(STRANGER).get(shared.talk).status_code == 404
    assert link in by(STRANGER).get(shared.url).text  # As in the site's own list.

    games.show(game.id, account(MASTER), is_shown=True)
    front = Client().get(shared.url).text
    assert [one for one in (game.id, "Arn", link) if one not in front] == []
    actions.restrict(account(MASTER))
    assert Client().get(shared.url).status_code == 302


def test_a_shown_scene_gives_only_what_is_for_strangers():
    game = story("Arn Bor")
    seats.take(game.link_of("Cid"), account("тайна-игрока"), "Cid")
    told, arn = Told(game, "Arn Bor Cid", title="Трактир"), account("Arn")
    seen, secret, dropped, unused = (pictures.upload(game.id, arn, picture().read()) for _ in range(4))
    told.post("Cid", "Вхожу.", by="тайна-игрока")
    told.post("Arn", f'Сижу. [img]{seen}[/img][private="Bor"]тайна-письма [img]{secret}[/img][/private]')
    told.post(
        "Arn",
        "[roll=Слух]d20[/roll][secretroll=тайна-броска]d20[/secretroll][hide][roll=тайна]d6[/roll][/hide]",
    )
    edited = told.post("Arn", f"тайна-черновика [img]{dropped}[/img]")
    compose.edit(game.id, arn, edited.thread.name, edited.number, "Набело.")
    hidden = told.post("Bor", "тайна-грубости")
    removal.hide(game.id, account(MASTER), hidden.thread.name, hidden.number, "тайна-причины")
    posting.post(game.id, account("тайна-игрока"), told.code, "Cid", "Кто я?", look=Look(mask="Незнакомец"))
    npcs.create(game.id, account(MASTER), "тайна-злодея")
    private = Told(game, "Arn", title="тайна-сцены", private=True)
    shared = Shared(game, is_open=True)
    address = shared.show(told)

    for client in (Client(), by(STRANGER), by(SECOND)):
        text = client.get(shared.url).text + client.get(address).text
        assert [
            one for one in ("Трактир", "Вхожу.", "Сижу.", "Слух", "Набело.", "Незнакомец") if one not in text
        ] == []
        assert [one for one in ("тайна", game.id, secret, dropped, private.code) if one in text] == []
        assert text.count("в маске") == 1
        assert text.count('class="thrown"') == text.count("thrown-name") == 1
        got = [
            client.get(f"{address}{one}.webp").status_code == 200 for one in (seen, secret, dropped, unused)
        ]
        assert got == [True, False, False, False]
        assert client.get(told.url).status_code in (302, 404)
    assert "показана в мире" in by("Bor").get(told.url).text
    with pytest.raises(Denied):
        shared.show(private)


def test_a_scene_stops_being_shown_once_its_audience_changes():
    game = story("Arn")
    shared, told = Shared(game, is_open=True), Told(game, "Arn")

    def is_read():
        return Client().get(f"{shared.url}scenes/{told.code}/").status_code == 200

    shared.show(told)
    assert is_read()
    told.change(private=True)
    told.change(private=False)
    assert not is_read()
    shared.show(told)
    games.move(game.id, account(MASTER), founding.create_world(account(MASTER)).pk)
    games.move(game.id, account(MASTER), shared.id)
    assert not is_read()


def test_showing_takes_a_master_of_both_the_game_and_the_world():
    game = story("Arn")
    shared, told = Shared(game), Told(game, "Arn")
    game_settings.add_co_master(game.id, account(MASTER), account("Вера").name)
    page = f"/games/{game.id}/world/"
    for deed in ({"show": told.code}, {"shown": "yes"}):
        assert [by(one).post(page, deed).status_code for one in ("Arn", SECOND, "Вера")] == [404, 404, 422]
    address = shared.show(told)
    by("Вера").post(page, {"hide": told.code})
    assert by("Arn").get(address).status_code == 404


def test_the_cast_and_a_persons_page_hide_a_rival():
    game = lived_in()
    front = f"/worlds/{game.world}/"
    assert re.search(r"\bFay\b", by(MASTER).get(front).text)
    assert not re.search(r"\b(Fay|Eik|Gus)\b", by("Arn").get(front).text.partition("<main")[2])

    def page(reader, name):
        return by(reader).get(f"/people/{account(name).pk}/")

    assert "Гонка" in page("Eik", "Fay").text
    assert page("Arn", "Fay").status_code == page(STRANGER, "Arn").status_code == 404
    rival = page("Arn", "Gus")  # He has read his posts, and that is all.
    assert (rival.status_code, "/characters/" in rival.text) == (200, False)
    assert "Гонка" in page("Arn", MASTER).text


def test_a_persons_page_has_only_shared_games_and_is_linked_from_posts_but_not_masks():
    first, second = story("Arn Bor"), story("Arn").open_up()
    Shared(first, second)
    told, link = Told(first, "Arn Bor"), f"/people/{account('Arn').pk}/"
    posting.post(first.id, account("Arn"), told.code, "Arn", "Кто я?", look=Look(mask="Незнакомец"))
    assert link not in by("Bor").get(told.url).text
    compose.talk(first.id, account("Arn"), "talk", "Привет.")
    assert link in by("Bor").get(f"/games/{first.id}/talk/talk/").text
    page = by("Bor").get(link).text
    assert (first.id in page, second.id in page, "Незнакомец" in page) == (True, False, False)
    assert second.id in by("Arn").get(link).text


def test_an_applicants_first_page_leads_back_to_the_world_while_it_is_open():
    world = Shared(game := story("Arn"), is_open=True)
    recruiting.apply(recruiting.listed(game), STRANGER)
    assert f'href="{world.url}"' in by(STRANGER).get("/").text
    world.open_up(False)
    assert world.id not in by(STRANGER).get("/").text


def test_a_shared_library_is_called_the_worlds_and_the_welcome_page_tells_of_worlds():
    page = by(SECOND).get(Shared().url + "library/").text
    assert ("<h1>Библиотека мира</h1>" in page, "Моя библиотека" in page) == (True, False)
    assert "общий мир" in Client().get("/").text
