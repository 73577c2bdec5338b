"""Upgrades a site that the last release wrote, with games in mid-battle, on SQLite and on PostgreSQL.

A copy of the site stays with the release. Both get the same moves, and must give the same answers.
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from datetime import datetime
from html import unescape
from itertools import product
from pathlib import Path
from urllib.parse import urlencode

from playwright.sync_api import expect

from tests import postgres
from tests.browser.chromium import PHONE, chromium
from tests.browser.people import Visitor
from tests.drills.machine import step, until
from tests.server import Server
from tools.benchmark.moves import release_in_a_folder

MASTER = "Мастер"
TYPED = "Это набрано до обновления, а отправлено после."
MOST_MOVES = 400  # Of one fight.

# It runs in the release's tree, with the helpers of that release's tests.
FILL = """
import json
from django.contrib.auth.hashers import PBKDF2PasswordHasher
from vataga.site import startup
PBKDF2PasswordHasher.iterations = 1
startup.prepare()
from django.test.utils import setup_test_environment
setup_test_environment()
from tests.site.games import MASTER, Stored, account, duel
from tests.site.lived_in import lived_in
from tools.benchmark.games import five_a_side
from vataga.accounts import tokens

race, quarrel, file = lived_in(), duel("Arn"), five_a_side() | {"deadline": "48h"}
names = list(file["fighters"])
battle = Stored(file).seat(names[0], "Arn").seat(names[-1], "Eik")
quarrel.do("Arn", "attack", text="Выпад.")
print(json.dumps({
    "games": {"race": race.id, "duel": quarrel.id, "battle": battle.id},
    "tokens": {name: tokens.issue(account(name)) for name in (MASTER, "Arn", "Eik", "Fay", "Gus")},
    "players": {names[0]: "Arn", names[-1]: "Eik", "Arn": "Arn", "Eik": "Eik", "Fay": "Fay"},
}))
"""


def of_release(tree, data, database):
    server = Server(data, command=(sys.executable, "-P", tree / "tests" / "quick.py"), database=database)
    server.env["PYTHONPATH"] = f"{tree / 'src'}:{tree}"
    return server


def changes(now, then, path=()):
    """List what differs, leaving out the keys that have been added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return [one for key in then for one in changes(now.get(key, "gone"), then[key], (*path, key))]
    return [] if now == then else [(path, then, now)]


def place(cell):
    return ord(cell[0]) - ord("A"), int(cell[1:]) - 1


def orders(battle, who):
    """Attacks, then steps towards the nearest enemy, then waiting. The rules refuse most of them."""
    he, standing = (
        battle["fighters"][who],
        {n: one for n, one in battle["fighters"].items() if not one["down"]},
    )
    enemies = {name: place(one["at"]) for name, one in standing.items() if one["side"] != he["side"]}

    def distance(spot, others):
        return min(abs(spot[0] - x) + abs(spot[1] - y) for x, y in others)

    here = place(he["at"])
    for name in sorted(enemies, key=lambda name: distance(here, [enemies[name]]))[:2]:
        yield from ({"do": attack, "target": name} for attack in ("strike", "shoot"))
    cells = product(range(len(battle["map"][0])), range(len(battle["map"])))
    near = [one for one in cells if 0 < distance(one, [here]) <= 3 and one not in enemies.values()]
    for x, y in sorted(near, key=lambda one: distance(one, enemies.values()))[:8]:
        yield {"do": "move", "to": f"{chr(ord('A') + x)}{y + 1}"}
    yield {"do": "wait"}


class Games:
    """The stored games. Each request goes to all the sites, which must answer as the first does."""

    def __init__(self, release):
        filled = subprocess.run(
            [sys.executable, "-P", "-c", FILL], env=release.env, stdout=subprocess.PIPE, check=True
        )
        made = json.loads(filled.stdout)
        self.ids, self.tokens, self.players = made["games"], made["tokens"], made["players"]
        self.sites, self.played, self.refused = [release], 0, 0

    def call(self, name, game, move=None):
        path = f"/games/{self.ids[game]}" + ("/moves" if move else "")
        (status, then), *others = (site.call(self.tokens[name], path, move) for site in self.sites)
        for its_status, now in others:
            assert its_status == status, (move, then, now)
            assert not (found := changes(now.get("state"), then.get("state"))), (name, game, move, found)
            assert now.get("refused", {}).get("code") == then.get("refused", {}).get("code"), (move, now)
        return status, then

    def seen_by_all(self):
        """A game that is closed to someone is None."""
        return {one: self.call(*one)[1].get("state") for one in product(self.tokens, self.ids)}

    def deadlines(self):
        clocks = (one for game in ("race", "battle") for one in self.call(MASTER, game)[1]["deadlines"])
        return [datetime.fromisoformat(one["at"]).timestamp() for one in clocks]

    def play_first_allowed(self, game, who, moves):
        for move in moves:
            move |= {"who": who, "text": f"Ход номер {self.played}."}
            if self.call(self.players.get(who, MASTER), game, move)[0] == 200:
                self.played += 1
                return
            self.refused += 1
        raise AssertionError(f"{who} has no move")

    def battle(self, game):
        state = self.call(MASTER, game)[1]["state"]
        return state["groups"]["Ravens"]["battle"] if game == "race" else state

    def fight(self, game, moves=MOST_MOVES):
        """Return whether the battle has ended within so many moves."""
        for _ in range(moves):
            battle = self.battle(game)
            if not battle or battle["phase"] == "over":
                return True
            who = battle["awaited"][0]
            self.play_first_allowed(game, who, orders(battle, who))
        return False

    def duel(self):
        for _ in range(MOST_MOVES):
            state = self.call(MASTER, "duel")[1]["state"]
            if state["phase"] == "over":
                return True
            self.play_first_allowed("duel", state["turn"], [{"do": "defend"}, {"do": "attack"}])
        return False


def crawl(visitor):
    """Fetch each page that his first page leads to, one address of each kind, and return their texts."""
    pages, queue, kinds = {}, ["/"], set()
    while queue:
        answer = visitor.page.request.get(visitor.server.url + (address := queue.pop()))
        assert answer.status == 200, address
        if "text/html" not in answer.headers["content-type"]:
            continue
        pages[address] = answer.text()
        for link in map(unescape, re.findall(r'<a [^>]*href="(/[^"#]*)', pages[address])):
            kind = re.sub(r"=[^&]*|(?<=/)\d\d+(?=/)", "", link)
            if kind not in kinds and not link.startswith(("/help/", "/static/")):
                kinds.add(kind)
                queue.append(link)
    return pages


def check_pages(master, player):
    masters, players = crawl(master), crawl(player)
    for secret in ("тайна-лис", "тайна-гусей", "тайна-мастера"):
        assert any(secret in page for page in masters.values()), secret
        assert [address for address, page in players.items() if secret in page] == []
    assert any("тайна-воронов" in page for page in players.values())
    return len(masters) + len(players)


def finds(site, token, words):
    return [hit["snippet"] for hit in site.call(token, "/search?" + urlencode({"q": words}))[1]["hits"]]


def send_the_old_tab(player):
    """The page is the release's, and its form goes to the new site."""
    player.press("Подтвердить")
    expect(player.thread).to_contain_text(TYPED)
    assert player.open(player.page.url).thread.inner_text().count(TYPED) == 1


def upgrade(tree, folder, cluster, browser):
    def database(copy_of=None):
        return stack.enter_context(postgres.database_beside(cluster.url, copy_of)) if cluster else ""

    with ExitStack() as stack:
        step("The release gets a race, a battle and a duel, and plays each to its middle")
        games = Games(old := of_release(tree, folder / "site", url := database()))
        with old:
            assert not games.fight("battle", moves=24)
            before, deadlines, begun = games.seen_by_all(), games.deadlines(), time.time()
            master, player = (Visitor(browser.new_context(**PHONE), old).sign_in(n) for n in (MASTER, "Arn"))
            player.open(f"/games/{games.ids['race']}/").choose("Выжидать")
            player.words.fill(TYPED)
        shutil.copytree(folder / "site", folder / "copy")
        copy = stack.enter_context(of_release(tree, folder / "copy", database(url)))

        step("The new version starts on the same data, and each person knows what he knew")
        new = Server(folder / "site", database=url)
        new.port, games.sites = old.port, [new]
        stack.enter_context(new)
        assert not (found := changes(games.seen_by_all(), before)), found
        for then, now in zip(deadlines, games.deadlines(), strict=True):
            assert (
                0 <= now - then <= time.time() - begun + 5
            )  # The time that the site was down is given back.

        step("A form from before the upgrade is sent, nobody signs in again, and every page opens")
        send_the_old_tab(player)
        waited = {"who": "Arn", "do": "wait", "text": TYPED}
        assert copy.call(games.tokens["Arn"], f"/games/{games.ids['race']}/moves", waited)[0] == 200
        pages = check_pages(master, player)
        until(lambda: finds(new, games.tokens["Arn"], "выпады") == ["Выпад."], 30)
        assert (finds(new, games.tokens["Arn"], "гусей"), len(finds(new, games.tokens["Gus"], "гусей"))) == (
            [],
            1,
        )

        step("The fights are played to their ends, with the same dice and results as in the release")
        games.sites, games.played, games.refused = [copy, new], 0, 0
        assert (games.fight("race"), games.fight("battle"), games.duel()) == (True, True, True)
        games.seen_by_all()
        for game in ("battle", "duel"):
            record = folder / "dice.json"
            record.write_text(json.dumps(new.call(games.tokens[MASTER], f"/games/{games.ids[game]}/dice")[1]))
            assert new.run("verify", str(record)).returncode == 0
        figures = f"{pages} | {games.played} | {games.refused}"

        step("The release restores the backup that the upgrade made")
        (backup,) = (folder / "site" / "backups").glob("*-before-upgrade.zip")
        back = of_release(tree, folder / "back", database())
        assert (restored := back.run("restore", "--yes", str(backup))).returncode == 0, restored.stderr
        games.sites = [stack.enter_context(back)]
        for name in games.tokens:
            games.tokens[name] = json.loads(back.run("user", "token", name, "--json").stdout)["token"]
        assert games.seen_by_all() == before
    return figures


def main():
    rows = ["| | Pages opened | Moves that both played | Moves that both refused |"]
    with (
        release_in_a_folder() as tree,
        postgres.cluster(postgres.programs()) as cluster,
        chromium() as browser,
    ):
        for name, server in (("SQLite", None), ("PostgreSQL", cluster)):
            step(name)
            with tempfile.TemporaryDirectory() as folder:
                rows.append(f"| {name} | {upgrade(tree, Path(folder), server, browser)} |")
    print(*rows, sep="\n")
