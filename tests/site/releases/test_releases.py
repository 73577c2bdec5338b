"""What each release wrote still opens, and what it offered is still there. Its folder is never edited."""

import json
import lzma
from html import unescape
from pathlib import Path
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, build_opener

import pytest
from django.test import Client
from typer.testing import CliRunner

import vataga
from tests.server import DIRECT, PASSWORD, Server
from tests.site.games import MASTER, account
from tests.site.releases.surface import surface
from tests.site.web.forms import signed_in
from vataga.accounts import tokens
from vataga.backups import importer, whole_site
from vataga.characters import claims
from vataga.cli import app
from vataga.gamefile.source import from_path
from vataga.rulesets.library.schema import read_library
from vataga.scenes.viewer import get_viewer

RELEASES = sorted(one.parent for one in Path(__file__).parent.glob("*/known.json"))
BACKUPS = sorted(file for one in RELEASES for file in one.glob("*backup.zip"))
CARRIED = sorted({file for one in RELEASES for file in one.glob("*.zip")} - set(BACKUPS))
STRIKE = {"who": "Arn", "do": "strike", "target": "Eik"}


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def kept(request):
    return request.param


@pytest.fixture
def known(kept):
    return known_in(kept)


def known_in(folder):
    return json.loads((folder / "known.json").read_text(encoding="utf-8"))


def named(file):
    return f"{file.parent.name}/{file.name}"


def as_then(now, then):
    """Without the keys that have been added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_then(now[key], then[key]) for key in then if key in now}
    return now


def assert_he_knows_as_before(his, state_of, page_of):
    for game, state in his["states"].items():
        assert as_then(state_of(game), state) == state
    for address, texts in his["pages"].items():
        page = unescape(page_of(address))
        assert [text for text in texts if text not in page] == []
        assert [text for text in his.get("hidden", {}).get(address, ()) if text in page] == []


def calling(token):
    return Client(headers={"authorization": f"Bearer {token}"})


def test_this_version_is_kept():
    assert vataga.__version__ in [one.name for one in RELEASES], "Run: python run.py keep"


def test_nothing_public_is_gone(kept):
    assert set((kept / "surface.txt").read_text(encoding="utf-8").splitlines()) - surface() == set()


@pytest.mark.one_database
def test_its_data_folder_is_served_and_played_on(kept, known, tmp_path):
    (tmp_path / "vataga.sqlite3").write_bytes(lzma.decompress((kept / "vataga.sqlite3.xz").read_bytes()))
    with Server(tmp_path, "--no-worker") as site:
        his, cookies = known["people"]["Arn"], HTTPCookieProcessor()
        browser = build_opener(DIRECT, cookies)

        def fetch(address, form=None):
            with browser.open(site.url + address, form and urlencode(form).encode()) as answer:
                return answer.read()

        fetch("/login/")
        (csrf,) = cookies.cookiejar
        fetch("/login/", {"username": "Arn", "password": PASSWORD, "csrfmiddlewaretoken": csrf.value})
        assert_he_knows_as_before(
            his,
            lambda game: site.call(his["token"], f"/games/{game}")[1]["state"],
            lambda address: fetch(address).decode(),
        )
        (hit,) = site.call(his["token"], "/search?" + urlencode({"q": "выпады"}))[1]["hits"]
        assert hit["snippet"] == "Выпад."
        assert fetch(f"/games/{known['race']}/pictures/{known['picture']}.webp").startswith(b"RIFF")
        assert site.call(his["token"], f"/games/{known['race']}/moves", STRIKE)[0] == 200


@pytest.mark.parametrize("backup", BACKUPS, ids=named)
def test_its_backup_is_restored(backup, settings, tmp_path):
    settings.VATAGA_DATA, known = tmp_path, known_in(backup.parent)
    with backup.open("rb") as file:
        whole_site.restore(file, [backup.parent])
    for name, his in known["people"].items():
        assert tokens.holder(his["token"]) is None  # It is another site.
        api, pages = calling(tokens.issue(account(name))), signed_in(account(name))
        assert_he_knows_as_before(
            his,
            lambda game, api=api: api.get(f"/api/v1/games/{game}").json()["state"],
            lambda address, pages=pages: pages.get(address).text,
        )
    picture = signed_in(account("Arn")).get(f"/games/{known['race']}/pictures/{known['picture']}.webp")
    assert picture.getvalue().startswith(b"RIFF")
    arn = calling(tokens.issue(account("Arn")))
    assert arn.post(f"/api/v1/games/{known['race']}/moves", STRIKE, "application/json").status_code == 200


@pytest.mark.parametrize("carried", CARRIED, ids=named)
def test_its_carried_game_is_taken_in(carried):
    known = known_in(carried.parent)
    with carried.open("rb") as file:
        game = importer.import_game(file, account(MASTER))
    state = calling(tokens.issue(account(MASTER))).get(f"/api/v1/games/{game.pk}").json()["state"]
    then = known["people"][MASTER]["states"][known[carried.stem]]
    assert as_then(state, then) == then


def test_the_rooms_of_its_carried_game_keep_their_readers(kept):
    for name in ("One", "Two", "Three"):  # So that no player has the id that he had.
        account(name)
    with (kept / "race.zip").open("rb") as file:
        game = importer.import_game(file, account(MASTER))
    claims.take(game.claims.get(absent__name="Arn").code, arn := account("Newcomer"))
    rooms = get_viewer(game.pk, arn).rooms
    party = arn.seats.get(party__scene__game=game).party
    assert [(room.kind, room.thread.name) for room in rooms] == [
        ("game", "talk"),
        ("party", f"talk-{party.pk}"),
        ("whisper", f"whisper-{arn.pk}"),
    ]
    assert all(room.thread.length for room in rooms[1:])


@pytest.mark.one_database
def test_its_files_are_read(kept, known):
    files = list(kept.glob("*.yaml"))
    assert len(files) >= 2
    for file in files:
        played = json.loads(CliRunner().invoke(app, ["play", "--json", str(file)]).stdout)
        then = known["people"][MASTER]["states"][known[file.stem]]
        assert (as_then(played["state"], then), played["refused"]) == (then, None)
    assert CliRunner().invoke(app, ["verify", str(kept / "dice.json")]).exit_code == 0
    assert "Волк" in read_library(from_path(kept / "library.json").data).enemies
