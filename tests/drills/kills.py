"""Kills the site at random moments under load, and then looks for every move that it acknowledged."""

import json
import random
import sqlite3
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPException
from threading import Event

from tests import postgres
from tests.server import Server

BATTLE = {
    "kind": "battle",
    "map": ["...."],
    "fighters": {"Arn": {"side": "attackers", "at": "A1"}, "Orc": {"side": "defenders", "at": "D1"}},
}
AT_OWN_TABLES, AT_ONE_TABLE = 4, 4


class Load:
    def __init__(self, server, seed):
        self.server, self.token, self.seed, self.stop = server, server.token_for("Вера"), seed, Event()
        self.games = [server.call(self.token, "/games", BATTLE)[1]["id"] for _ in range(AT_OWN_TABLES + 1)]
        self.acknowledged, self.given_up, self.cut_off = [], [], []

    def play(self, client):
        """At his own table he gives orders, which a move lost or doubled would put out of turn."""
        chance, number, is_alone = random.Random(f"{self.seed} {client}"), 0, client < AT_OWN_TABLES
        while not self.stop.is_set():
            move = {"who": ("Arn", "Orc")[number % 2], "do": "wait"} if is_alone else {"do": "roll"}
            move["text"], number = f"{client}-{number}", number + 1
            self.send(self.games[min(client, AT_OWN_TABLES)], move, is_alone or chance.random() < 0.5)

    def send(self, game, move, tries_again):
        while True:
            try:
                key = {"Idempotency-Key": move["text"]}
                status, answer = self.server.call(self.token, f"/games/{game}/moves", move, key)
            except (OSError, HTTPException, json.JSONDecodeError) as error:
                if isinstance(getattr(error, "reason", None), ConnectionRefusedError):
                    assert not (self.stop.is_set() and self.server.process.poll()), "The site is gone."
                    time.sleep(0.05)
                    continue
                self.cut_off.append(move["text"])
                if tries_again:
                    continue
                return self.given_up.append(move["text"])
            assert status == 200, answer
            return self.acknowledged.append(move["text"])

    def check(self):
        stored = self.server.stored()
        texts = Counter(row["text"] for row in stored["tables_prose"])
        assert [text for text in self.acknowledged if texts[text] != 1] == []
        assert [text for text in self.given_up if texts[text] > 1] == []
        # No move is there in part: each has its state, and its post for the master and for each side.
        assert len(stored["tables_entry"]) == texts.total() + len(self.games)
        posts = Counter(row["prose_id"] for row in stored["tables_post"])
        assert min(posts[row["id"]] for row in stored["tables_prose"]) >= 3
        lengths = Counter(row["thread_id"] for row in stored["tables_post"])
        assert all(row["length"] == lengths[row["id"]] for row in stored["tables_thread"])
        rolled = sum(count for text, count in texts.items() if int(text.split("-")[0]) >= AT_OWN_TABLES)
        assert len(stored["tables_roll"]) == rolled

        shared, record = f"/games/{self.games[-1]}", self.server.data / "dice.json"
        assert self.server.call(self.token, f"{shared}/moves", {"do": "end_battle"})[0] == 200
        record.write_text(json.dumps(self.server.call(self.token, f"{shared}/dice")[1]))
        assert self.server.run("verify", str(record)).returncode == 0
        if (file := self.server.data / "vataga.sqlite3").exists():
            with closing(sqlite3.connect(file)) as store:
                assert store.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def kill_under_load(folder, database, kills, seed):
    chance = random.Random(seed)
    with (
        Server(folder, database=database) as server,
        ThreadPoolExecutor(AT_OWN_TABLES + AT_ONE_TABLE) as pool,
    ):
        load = Load(server, seed)
        clients = [pool.submit(load.play, client) for client in range(AT_OWN_TABLES + AT_ONE_TABLE)]
        try:
            for _ in range(kills):
                before = len(load.acknowledged)
                while len(load.acknowledged) == before and not any(one.done() for one in clients):
                    assert server.process.poll() is None, server.process.stderr.read()
                    time.sleep(0.01)
                time.sleep(chance.uniform(0, 0.4))
                try:
                    server.kill()
                finally:
                    server.start()
        finally:
            load.stop.set()
        for client in clients:
            client.result()
        load.check()
    return load


def main():
    seed = random.randrange(10**6)
    print(f"Seed {seed}.\n| | Kills | Moves acknowledged | Requests cut off | Lost or doubled |", flush=True)
    with postgres.cluster(postgres.programs()) as cluster:
        for name, database, kills in (("SQLite", "", 200), ("PostgreSQL", cluster.url, 50)):
            with tempfile.TemporaryDirectory() as folder:
                load = kill_under_load(folder, database, kills, seed)
            print(
                f"| {name} | {kills} | {len(load.acknowledged):,} | {len(load.cut_off):,} | none |",
                flush=True,
            )
