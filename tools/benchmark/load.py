"""The real site under load, with its clients on the same cores. It needs Linux, and PostgreSQL's programs."""

import asyncio
import json
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from importlib import import_module
from itertools import islice
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from tools.benchmark.games import five_a_side, moves_in, one_against_one

CLIENTS, PAGES, HOLDING, POLL_SECONDS = 16, 1000, 300, 5
SECONDS = 20


class Line:
    """A connection with as little work as HTTP allows, which leaves the cores to the site."""

    def __init__(self, port: int, token: str = "") -> None:
        self._port, self._token = port, token
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def ask(self, path: str, body: object = None) -> None:
        raw = b"" if body is None else json.dumps(body).encode()
        head = (
            f"{'POST' if raw else 'GET'} {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(raw)}\r\n"
        )
        is_fresh = self._streams is None
        reader, writer = self._streams = self._streams or await asyncio.open_connection(
            "127.0.0.1", self._port
        )
        writer.write(f"{head}Authorization: Bearer {self._token}\r\n\r\n".encode() + raw)
        try:
            answer = await reader.readuntil(b"\r\n\r\n")
        except (asyncio.IncompleteReadError, ConnectionError):
            if is_fresh or raw:
                raise
            self.close()  # The site has closed an idle one, and a browser would open another.
            return await self.ask(path)
        length = re.search(rb"(?i)content-length: (\d+)", answer)
        content = await reader.readexactly(int(length[1]) if length and b" 204 " not in answer[:14] else 0)
        assert answer.startswith(b"HTTP/1.1 20"), answer + content
        return self.close() if b"Connection: close" in answer else None

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()
        self._streams = None


class Crowd:
    def __init__(self, server: Any) -> None:
        self._port, self._token, file = server.port, server.token_for("Master"), five_a_side()
        games = [server.call(self._token, "/games", file)[1]["id"] for _ in range(CLIENTS + 1)]
        self._moves = {game: moves_in(file) for game in games[1:]}
        # Nobody moves in the first game, so these are the polls of pages with no news.
        threads = [one for one in server.stored()["tables_thread"] if one["game_id"] == games[0]]
        self._poll = "/pulse/?" + urlencode({one["pulse"]: one["version"] for one in threads[:3]})

    async def _play(self, game: str, until: float, pause: float) -> list[float]:
        line, times = Line(self._port, self._token), []
        while time.monotonic() < until:
            await asyncio.sleep(random.uniform(0, 2 * pause))
            started = time.monotonic()
            await line.ask(f"/api/v1/games/{game}/moves", next(self._moves[game]))
            times.append(time.monotonic() - started)
        line.close()
        return times

    async def _watch(self, number: int, until: float) -> list[float]:
        line = Line(self._port)
        await asyncio.sleep(POLL_SECONDS * number / PAGES)
        while (started := time.monotonic()) < until:
            await line.ask(self._poll)
            if number % 10 >= 10 * HOLDING / PAGES:
                line.close()
            await asyncio.sleep(min(started + POLL_SECONDS, until) - time.monotonic())
        line.close()
        return []

    async def times_of_moves(self, pause: float, pages: int) -> list[float]:
        until = time.monotonic() + SECONDS
        players = (self._play(game, until, pause) for game in self._moves)
        found = await asyncio.gather(*players, *(self._watch(number, until) for number in range(pages)))
        return [one for times in found for one in times]


def peak_megabytes(pid: int) -> float:
    """With its children. What they share is counted for each."""
    peak = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    return (int(peak[1]) / 1024 if peak else 0) + sum(peak_megabytes(int(child)) for child in children)


@contextmanager
def site(processes: int, *, on_postgres: bool) -> Iterator[tuple[Any, list[int]]]:
    servers, postgres = import_module("tests.server"), import_module("tests.postgres")
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        url = stack.enter_context(postgres.cluster(postgres.programs())).url if on_postgres else ""
        flags = ["--processes", str(processes), "--no-worker"] if processes > 1 else []
        server = stack.enter_context(servers.Server(folder, *flags, database=url))
        running = [server.process]
        if flags:
            running.append(stack.enter_context(subprocess.Popen([*server.command, "worker"], env=server.env)))
        try:
            yield server, [one.pid for one in running]
        finally:
            for one in running:
                one.terminate()
                one.wait()


def seconds_to_play(file: Path) -> float:
    game = one_against_one()
    file.write_text(json.dumps(game | {"moves": list(islice(moves_in(game), 10))}))
    command, times = [sys.executable, "-m", "vataga", "play", str(file)], []
    # An installed copy is compiled once, and not at every run.
    env = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    for _ in range(9):
        started = time.monotonic()
        subprocess.run(command, check=True, capture_output=True, env=env)
        times.append(time.monotonic() - started)
    return statistics.median(times)


def main() -> None:
    print("| | Moves a second | A move's 95th percentile, among the polls | Memory |")
    for name, processes, on_postgres in (
        ("SQLite, one process", 1, False),
        ("PostgreSQL, one process", 1, True),
        ("PostgreSQL, two processes and a worker", 2, True),
    ):
        with site(processes, on_postgres=on_postgres) as (server, pids):
            crowd = Crowd(server)
            rate = len(asyncio.run(crowd.times_of_moves(0, 0))) / SECONDS
            slow = statistics.quantiles(asyncio.run(crowd.times_of_moves(1, PAGES)), n=20)[-1]
            memory = sum(map(peak_megabytes, pids))
        print(f"| {name} | {rate:.0f} | {slow * 1000:.0f} ms | {memory:.0f} MB |", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        print(f"\n`vataga play` takes {seconds_to_play(Path(folder) / 'battle.yaml'):.2f} s.")
