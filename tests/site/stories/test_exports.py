"""Story scenes in the book, a game's file, own data, the record of dice, a backup and a carried game."""

import json
import re
from collections import Counter
from io import BytesIO

import pytest

from tests.site.backups.sites import backup, become_a_new_site, restore
from tests.site.backups.zips import downloaded, found_in, members, packed, with_row
from tests.site.characters.people import url
from tests.site.fights.fighting import Inside, with_fights
from tests.site.games import MASTER, account, battle, story
from tests.site.lived_in import as_known_to
from tests.site.stories.eventful import SPY, eventful_scene
from tests.site.stories.telling import Told
from tests.site.web.browsing import picture
from tests.site.web.forms import signed_in
from vataga.backups import games, importer
from vataga.characters import claims, own_data, questionnaire
from vataga.deadlines import pace
from vataga.deletion import accounts
from vataga.games import uploads
from vataga.games.loading import load_game
from vataga.games.models import Claim, Game, Reaction
from vataga.readers.errors import ParseError
from vataga.scenes import game_settings
from vataga.scenes.posts import pictures
from vataga.scenes.viewer import get_viewer
from vataga.stories import posting, scenes, settings


def written(game):
    """An open scene, and a private flashback that was started after it."""
    inn = Told(game, "Arn Bor", title="Трактир", place="Перевал", date="12 мая 1947", summary="Ночь <i>")
    past = Told(game, "Arn", title="Детство", date="1920", private=True)
    photo = pictures.upload(game.id, account("Arn"), picture().read())
    inn.post(None, "Дверь скрипит.")
    inn.post("Arn", "Вхожу. [hide]Боюсь.[/hide] [roll=Слух]1d20+3[/roll]")
    past.post("Arn", f"Было давно. [img]{photo}[/img]")
    return inn, past


def book(game, name, query=""):
    return signed_in(account(name)).get(f"/games/{game.id}/book/?{query}").text


def chapters(html):
    return re.findall(r'<h2 id="part-\d+">([^<]+)', html)


def test_the_book_has_the_scenes_that_its_reader_knows_in_the_order_of_the_story():
    game = story()
    inn, _past = written(game)
    his, others = book(game, "Arn"), book(game, "Bor")
    assert (chapters(his), chapters(others)) == (["Детство", "Трактир"], ["Трактир"])
    assert ("data:image/webp" in his, "data:image/webp" in others) == (True, False)
    for shown in ("Перевал · 12 мая 1947", "Ночь &lt;i&gt;", "<header>Arn</header>Вхожу.", "«Слух»"):
        assert shown in others
    assert "Боюсь" not in his
    assert book(game, MASTER, "open") == others
    alone = book(game, "Arn", f"scene={inn.code}")
    assert ("<h1>Трактир</h1>" in alone, "Было давно" in alone) == (True, False)


def test_a_battles_book_has_its_scenes_after_it_and_its_file_says_that_it_lacks_them():
    game, master = battle(), signed_in(account(MASTER))
    assert "нет сцен" not in master.get(f"/games/{game.id}/file/").text
    written(game)
    assert chapters(book(game, "Arn")) == ["Игра", "Детство", "Трактир"]
    assert chapters(book(game, MASTER, "eyes=attackers")) == ["Игра", "Трактир"]
    file = master.get(f"/games/{game.id}/file/").text
    assert file.startswith("# В этом файле нет сцен")
    assert "Детство" not in file
    assert "В файле игры нет сцен" in master.get(f"/games/{game.id}/0/report/").text
    assert master.post("/new/", {"text": file, "start": ""}).status_code == 302


def test_a_storys_file_has_its_questionnaire_as_it_is_now():
    master = signed_in(account(MASTER))
    answers = {"Nerve": 3, "Trade": "Singer", "Age": "old", "Gone": "x"}
    first = {
        "kind": "story",
        "title": "Rain",
        "questions": {"Nerve": {"kind": "number"}, "Trade": {}, "Age": {}, "Gone": {}},
        "characters": {"Barman": {"npc": True, "answers": {"Nerve": 1}}, "Marlowe": {"answers": answers}},
        "moves": [{"do": "rename", "target": "Marlowe", "name": "Phil"}],
    }
    master.post("/new/", {"text": json.dumps(first), "start": ""})
    game = Game.objects.get(title="Rain")
    keys = dict(game.questions.values_list("title", "key"))
    questionnaire.change(game.pk, account(MASTER), keys["Trade"], {"title": "Job", "secret": True})
    questionnaire.change(game.pk, account(MASTER), keys["Age"], {"title": "Age", "kind": "number"})
    questionnaire.set_retired(game.pk, account(MASTER), keys["Gone"], is_retired=True)
    questionnaire.add(game.pk, account(MASTER), {"title": "Side", "kind": "choice", "choices": ["A", "B"]})

    file = master.get(f"/games/{game.pk}/file/").text
    assert master.post("/new/", {"text": file, "start": ""}).status_code == 302
    copy = Game.objects.exclude(pk=game.pk).get(title="Rain")
    asked = list(copy.questions.all())
    assert [(one.title, one.kind, one.is_secret, one.choices) for one in asked] == [
        ("Nerve", "number", False, []),
        ("Job", "text", True, []),
        ("Age", "number", False, []),
        ("Side", "choice", False, ["A", "B"]),
    ]
    given = {one.name: own_data.by_title(one.row.answers, asked) for one in load_game(copy.pk).characters.all}
    assert given == {"Phil": {"Nerve": "3", "Job": "Singer"}, "Barman": {"Nerve": "1"}}


def test_his_own_data_has_his_scenes_but_only_his_own_words_of_one_that_he_has_lost():
    game = story()
    inn, past = written(game)
    past.change(cast=["Bor"], title="Без него")
    saved = downloaded(signed_in(account("Arn")).post("/account/data/"))
    posts, listed = (json.loads(members(saved)[f"{name}.json"]) for name in ("posts", "scenes"))
    assert [one["scene"] for one in posts] == [inn.code, past.code]
    assert [(one["id"], one["title"]) for one in listed] == [(inn.code, "Трактир")]
    assert not found_in(saved, ["Без него", "Дверь скрипит"])


def test_a_carried_story_keeps_its_scenes_and_a_player_gets_his_private_one_back_by_his_claim(master):
    game = story()
    inn, past = written(game)
    settings.place(game.id, master, past.code, inn.code)
    settings.set_picture(game.id, master, past.code, uploads.picture(picture("navy").read()))
    copy = importer.import_game(BytesIO(packed(games.write, game.id)), master)
    for old, new in (("Arn", "Новый Арн"), ("Bor", "Новый Бор")):
        claims.take(Claim.objects.get(game=copy, absent__name=old).code, account(new))
    assert [one.code for one in get_viewer(copy.pk, account("Новый Бор")).story_scenes] == [inn.code]
    assert chapters(signed_in(master).get(f"/games/{copy.pk}/book/").text) == ["Трактир", "Детство"]
    assert pictures.webp_of(copy.pk, account("Новый Арн"), past.seen().row.picture)
    game_settings.set_status(copy.pk, master, Game.Status.RUNNING)
    assert posting.post(copy.pk, account("Новый Арн"), past.code, "Arn", "Дальше.").number == 2
    assert len(past.posts()) == 1


def test_a_carried_scene_that_could_not_be_shown_is_refused(master):
    game = story()
    written(game)
    saved = packed(games.write, game.id)
    for change in ({"placed_at": [["x"]]}, {"picture": "../x"}, {"status": "lost"}, {"number": 5}):
        with pytest.raises(ParseError):
            importer.import_game(BytesIO(with_row(saved, "tables_table", **change)), master)
    assert Game.objects.count() == 1


def test_a_scene_outlives_the_account_that_started_it_without_its_words_and_picture(master):
    game = story()
    scenes.let_players_start(game.id, master, allowed=True)
    scene = Told(game, "Arn Bor", by="Arn", summary="Мои слова.", private=True)
    settings.set_picture(game.id, account("Arn"), scene.code, uploads.picture(picture().read()))
    scene.post("Bor", "Остаюсь.")
    accounts.erase(account("Arn"), with_words=True)
    row = scene.seen("Bor").row
    assert (row.summary, row.picture, scene.texts("Bor")) == ("", "", ["Остаюсь."])


def marks(text):
    return set(re.findall(r"тайна-(\w+)", text))


def all_of_it(game, code, name="Arn"):
    """What a reader has of the eventful scene, with nothing in it that names a row."""
    viewer = game.viewer(name)
    scene, client = viewer.story_scene(code), signed_in(account(name))
    page = client.get(scene.url + "?from=1").text
    return {
        "posts": re.sub("[0-9a-f]{24}", "", str(as_known_to(account(name), game.id))),
        "fights": [as_known_to(account(name), one.game.pk) for one in viewer.fights],
        "cast": [one.name for one in scene.cast],
        "page": marks(page) - {"черновика"},  # No archive holds a draft.
        "pictures": [client.get(one).content for one in re.findall(r'src="([^"]+\.webp)"', page)],
        "ledger": marks(client.get(url(game, "Arn")).text),
        "reactions": list(Reaction.objects.filter(prose__game=game.id).values_list("person__name", "kind")),
        "asked": [one.expression for one in scene.row.roll_requests.all()],
    }


@pytest.fixture
def eventful():
    game = with_fights()
    pace.set_pace(game.id, account(MASTER), pace.Pace(48 * 3600))
    return eventful_scene(game)


def test_an_eventful_private_scene_is_in_its_readers_book_own_data_and_record_of_dice(eventful):
    game = eventful.game
    shared = {"явки", "сводки", "связного", "встречи", "броска", "правки", "маски", "выпада"}
    assert [marks(book(game, name)) for name in (MASTER, "Cid", "Bor")] == [shared, shared, set()]
    assert marks(book(game, MASTER, "open")) == set()

    def own_data(name):
        files = members(downloaded(signed_in(account(name)).post("/account/data/")))
        return marks("".join(text.decode() for file, text in files.items() if file.endswith(".json")))

    assert own_data("Arn") == {"явки", "сводки", "правки", "шёпота", "маски", "выпада", "черновика"}
    assert (own_data("Cid"), own_data("Bor")) == ({"явки", "сводки"}, set())

    def dice(name):
        record = signed_in(account(name)).get(f"/games/{game.id}/dice/record.json").json()
        return sorted(roll["sides"] for secret in record["secrets"] for roll in secret["rolls"])

    assert dice("Bor") == []
    assert Counter(dice("Cid")) >= Counter([6, 6, 20, 20, 100, 100])  # The posts' dice, and the battle's.
    assert Counter(dice(MASTER)) - Counter(dice("Cid")) == {8: 1}


def test_an_eventful_private_scene_comes_back_whole_from_a_backup_and_a_carried_game(eventful, master):
    game, code = eventful.game, eventful.code
    before, saved, carried = all_of_it(game, code), backup(), packed(games.write, game.id)
    assert {"связного", "шёпота"} <= before["page"]
    assert "взятки" in before["ledger"]
    assert all(before.values())
    assert SPY in before["cast"]
    assert found_in(carried, ["тайна-скрытого", "тайна-удалённого", "тайна-черновика"]) == []

    copy = Inside(None, importer.import_game(BytesIO(carried), master))
    for claim in Claim.objects.filter(game=copy.game):
        claims.take(claim.code, account(claim.absent.name))
    game_settings.set_status(copy.id, master, Game.Status.RUNNING)
    assert all_of_it(copy, code) == before
    assert (copy.viewer("Bor").story_scenes, copy.viewer("Bor").fights) == ([], [])

    become_a_new_site()
    restore(saved)
    assert all_of_it(game, code) == before
    assert game.viewer("Bor").story_scenes == []
