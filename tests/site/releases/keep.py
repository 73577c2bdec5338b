"""Stores what this version writes, for every later one to open: python run.py keep"""

import json
import lzma
import os
import shutil
import sys
import tempfile
from html import unescape
from pathlib import Path

import vataga

FOLDER = Path(__file__).with_name(vataga.__version__)
RIVAL = "Eik"
# Words of the lived-in site that are in no post.
WORDS = {"Снег.", "тайна-страницы", "тайна-шёпота", "тайна-сцены", "тайна-мастера"}


def play_games():
    """Return a game of each kind by its name, with a fight going on in all but the duel."""
    # These need Django set up, as do the imports in the other functions.
    from tests.site.fights import fighting
    from tests.site.games import Stored, battle, duel
    from tests.site.lived_in import lived_in
    from vataga.rulesets.library.ready import ready_systems

    race, fight, quarrel = lived_in(), battle(), duel()
    for name in ("Arn", "Bor", "Orc"):
        fight.do(name, "wait", text=f"{name} ждёт.")
    quarrel.do("Arn", "attack", text="Выпад.")
    quarrel.do("Bor", "defend", text="Блок.")
    quarrel.do("Bor", "yield")

    inn = fighting.scene()
    inn.post("Arn", "Сажусь у огня. [roll]2d6+1[/roll]")
    brawl = fighting.battle(inn)
    brawl.do("Arn", "strike", target="Barman", text="Бью кружкой.")

    games = {"race": race, "battle": fight, "duel": quarrel, "story": inn.game, "brawl": brawl}
    for number, system in enumerate(ready_systems("ru")[1:], 1):
        games[f"system-{number}"] = game = Stored(system.demo)
        game.master("end_phase")
    return games


def pages_of(games, name):
    race = games["race"]
    seen, world = race.viewer(name), f"/worlds/{race.world}/"
    yield from (f"/games/{race.id}/{place}/?from=1" for place, view in enumerate(seen.view.scenes) if view)
    yield from (f"/games/{race.id}/talk/{room.thread.name}/" for room in seen.rooms)
    yield from (f"/games/{race.id}/scenes/{one}/" for one in (race.open_scene, race.private_scene, race.yard))
    yield from (f"/games/{race.id}/characters/{race.character}/", world, f"{world}pages/{race.page}/")


def known_to(client, name, games):
    """Return the states that he gets, and for each of his pages the texts that it shows and hides."""
    from vataga.games.models import Prose

    texts = {text.split("[")[0].strip() for text in Prose.objects.values_list("text", flat=True)} - {
        ""
    } | WORDS
    states = {one.id: client.get(f"/api/v1/games/{one.id}") for one in games.values()}
    answers = {page: client.get(page) for page in pages_of(games, name)}
    shown = {page: unescape(one.text) for page, one in answers.items() if one.status_code == 200}
    return {
        "states": {id: one.json()["state"] for id, one in states.items() if one.status_code == 200},
        "pages": {page: sorted(text for text in texts if text in shown[page]) for page in shown},
        "hidden": {
            page: sorted(text for text in texts if text.startswith("тайна-") and text not in shown[page])
            for page in shown
        },
    }


def keep(scratch):
    from django.db import connection
    from django.test import Client

    from tests.site.backups.zips import packed
    from tests.site.games import MASTER, account
    from tests.site.releases.surface import surface
    from vataga.accounts import tokens
    from vataga.backups import games as carrying
    from vataga.backups import pictures, whole_site

    games, people, clients = play_games(), {}, {}
    for name in (MASTER, "Arn", RIVAL):
        token = tokens.issue(account(name))
        clients[name] = client = Client(headers={"authorization": f"Bearer {token}"})
        client.force_login(account(name), "django.contrib.auth.backends.ModelBackend")
        people[name] = {"token": token} | known_to(client, name, games)

    def download(address):
        answer = clients[MASTER].get(address, follow=True)
        assert answer.status_code == 200, address
        return answer.getvalue()

    ids = {name: game.id for name, game in games.items()}
    known = ids | {"picture": games["race"].picture, "people": people}
    files = {
        "known.json": json.dumps(known, ensure_ascii=False, indent=1).encode(),
        "surface.txt": "\n".join(sorted(surface())).encode(),
        "library.json": download("/library/file/"),
        "dice.json": download(f"/api/v1/games/{ids['duel']}/dice"),
        "backup.zip": packed(whole_site.write),
    }
    files |= {f"{name}.yaml": download(f"/games/{id}/file/") for name, id in ids.items() if name != "brawl"}
    files |= {f"{name}.zip": packed(carrying.write, ids[name]) for name in ("race", "story", "system-1")}
    connection.cursor().execute("VACUUM INTO %s", [f"{scratch}/whole"])
    files["vataga.sqlite3.xz"] = lzma.compress(Path(scratch, "whole").read_bytes())

    (kept := Path(scratch, "kept")).mkdir()
    whole_site.save(kept / "daily-backup.zip", pictures.Store(kept / "vataga-pictures"))
    for name, content in files.items():
        (kept / name).write_bytes(content)
    shutil.copytree(kept, FOLDER)


if __name__ == "__main__":
    if FOLDER.exists():
        sys.exit(f"{FOLDER} is kept already, and never changes. Raise the version first.")
    with tempfile.TemporaryDirectory() as scratch:
        os.environ |= {"VATAGA_DATA": scratch, "DATABASE_URL": ""}
        from django.test.utils import setup_test_environment

        from vataga.site import startup

        startup.prepare()
        setup_test_environment()
        keep(scratch)
    print(FOLDER)
