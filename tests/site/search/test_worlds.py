"""A world's pages, its room for talk, and the scenes that it shows."""

import re

from tests.site.characters.people import client
from tests.site.games import MASTER, account, story
from tests.site.scenes.inferences.pairs import compare
from tests.site.search.searching import called, found, hits, index_all
from tests.site.stories.telling import Told
from tests.site.worlds.sharing import SECOND, STRANGER, Shared
from vataga.pages import editing
from vataga.pages.editing import Content
from vataga.pages.models import Page
from vataga.search.models import Document


def write(world, title, text, audience="players", to=()):
    return editing.create(world.id, account(MASTER), Content(title, text, audience=audience, revealed_to=to))


def rewrite(world, page, text, audience="players"):
    with editing.holding(world.id, account(MASTER)) as viewer:
        editing.store(viewer, Page.objects.get(pk=page.pk), Content(page.title, text, audience=audience))


def titles(name, words, **filters):
    return [one.title for one in hits(name, words, kind="pages", **filters)]


def test_each_finds_the_pages_and_the_parts_that_he_may_read():
    world = Shared(game := story(), is_open=True)
    write(world, "Замок", 'Стоит у [[Реки|реки]]. [private="Arn"]Внизу ход.[/private]', "visitors")
    write(world, "Ров", "Он вокруг замка.")
    write(world, "Письмо", "Ключ от замка у стража.", "masters", ("Bor",))
    write(world, "Замысел", "Замок падёт.", "masters")
    assert titles(SECOND, "замки") == ["Замок", "Замысел", "Письмо", "Ров"]
    assert titles("Bor", "замки") == titles("Bor", "замки", game=game.id) == ["Замок", "Письмо", "Ров"]
    assert titles("Arn", "замки") == ["Замок", "Ров"]
    assert titles(None, "замки", world=world.id) == ["Замок"]
    assert titles(STRANGER, "замки") == []
    assert [name for name in ("Arn", "Bor", SECOND) if titles(name, "замок река ход")] == ["Arn", SECOND]
    (hit,) = hits("Bor", "река")
    assert str(hit.snippet) == "Стоит у реки."
    assert "Стоит у" in client("Bor").get(hit.url).text


def test_the_index_follows_a_page_to_its_end():
    page = write(world := Shared(story()), "Лес", "Волки")
    assert titles("Arn", "волк") == ["Лес"]
    rewrite(world, page, "Лисы")
    assert (titles("Arn", "волк"), titles("Arn", "лиса")) == ([], ["Лес"])
    editing.put_in_bin(page := Page.objects.get())
    assert titles(MASTER, "лиса") == []
    editing.erase(page)
    index_all()
    assert not Document.objects.exists()


def test_a_worlds_talk_is_found_by_its_members_alone():
    world = Shared(story(), is_open=True)
    world.say("Arn", "Кто видел волка?")
    assert found("Bor", "волк") == found(SECOND, "волк", world=world.id) == ["Кто видел волка?"]
    assert found(STRANGER, "волк", world=world.id) == []
    assert "Кто видел" in client("Bor").get(hits("Bor", "волк")[0].url, follow=True).text
    assert f'href="/search/?world={world.id}"' in client("Bor").get(world.talk).text


def test_a_visitor_finds_a_shown_scene_and_learns_neither_its_game_nor_its_players():
    world = Shared(game := story(players="Bor"), is_open=True)
    game.seat("Arn", "Оля")
    shown = Told(game, "Arn")
    shown.post("Arn", "Волк воет [hide]и ждёт[/hide]", by="Оля")
    Told(game, "Bor").post("Bor", "Волк спит")
    address = world.show(shown)
    assert f'href="/search/?world={world.id}"' in client(None).get(address).text
    (hit,) = hits(None, "волк", world=world.id, author="arn")
    assert (hit.url, str(hit.snippet)) == (f"{address}?from=1#post-1", "Волк воет")
    assert found(None, "волк", world=world.id, author="Оля") == []
    page = client(None).get("/search/", {"q": "волк", "world": world.id}).text
    assert ("воет" in page, "спит" in page, game.id in page, "Оля" in page) == (True, False, False, False)
    assert len(found("Bor", "волк")) == 2
    world.open_up(False)
    assert client(STRANGER).get("/search/", {"q": "волк", "world": world.id}).status_code == 404


def test_a_visitor_chooses_among_the_shown_scenes_and_is_told_of_an_author_with_no_posts():
    world = Shared(game := story(), is_open=True)
    first, second, closed = (Told(game, "Arn", title=title) for title in ("Утро", "Полдень", "Полночь"))
    for scene, text in ((first, "Волк воет"), (second, "Волк спит"), (closed, "Волк ждёт")):
        scene.post("Arn", text)
    world.show(first)
    world.show(second)
    index_all()
    asked = {"q": "волк", "world": world.id}
    page = client(None).get("/search/", asked | {"scene": second.code}).text
    assert [word for word in ("воет", "спит", "Утро", "Полночь") if word in page] == ["спит", "Утро"]
    page = client(None).get("/search/", asked | {"author": "Ar"}).text
    assert ("У этого автора" in page, "У всех авторов" in page) == (True, True)


def test_hidden_pages_parts_and_edits_change_nothing():
    def play(has_secrets, note):
        world = Shared(story())
        first = write(world, "Лес", "Тут волки.")
        for number in range(6 if has_secrets else 0):
            write(world, f"Волк {number}", "Яд", "masters", ("Arn",))
        write(world, "Поле", "И тут волки.")
        index_all()
        if has_secrets:
            rewrite(world, first, 'Тут [private="Arn"]яд и волки[/private] волки. [hide]Яд[/hide]')
        index_all()
        for words in ("волк", "яд"):
            note(words, client("Bor").get("/search/", {"q": words}).text)
            note(f"call {words}", re.sub(r"'at': '.*?'", "", str(called("Bor", q=words))))

    assert re.findall("Лес|Поле", compare(play)["call волк"]) == ["Поле", "Лес"]


def test_choosing_another_world_drops_the_game_and_the_scene_that_were_chosen():
    outside = Told(story(), "Arn")
    write(world := Shared(story()), "Лес", "Волки")
    chosen = {"q": "волк", "world": world.id, "game": outside.game.id, "scene": outside.code}
    assert "<mark>Волки</mark>" in client("Arn").get("/search/", chosen).text


def test_a_scene_is_found_by_its_heading_among_those_that_he_reads():
    world = Shared(game := story(), is_open=True)
    shown = Told(game, "Arn", title="У реки", place="Старая мельница", summary="Ждём лодку.")
    secret = Told(game, "Bor", title="Под мельницей", private=True)

    def urls(name, words="мельницы", **filters):
        return [one.url for one in hits(name, words, world=world.id, **filters)]

    assert (urls("Bor"), urls("Arn"), urls("Arn", "лодка")) == (
        [secret.url, shown.url],
        [shown.url],
        [shown.url],
    )
    assert urls(SECOND) == urls(None) == urls("Bor", author="Bor") == []
    address = world.show(shown)
    assert urls(SECOND) == urls(None) == [address]
    assert "<h2>Сцены</h2>" in client("Arn").get("/search/", {"q": "река"}).text
