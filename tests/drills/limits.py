"""Measures the site on the largest things that a visitor can send it: python run.py drill limits [CASE…]

A case is a function marked `@case`. It gets a new site, prepares it, does its work within `site.measured()`,
asserts the outcome and returns the figures.
"""

import json
import random
import resource
import socket
import sys
import tempfile
import time
import traceback
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from io import BytesIO
from itertools import cycle, islice
from threading import Event
from zipfile import ZipFile

import pillow_heif
from PIL import Image

from tests.drills.capped import CappedSite, Visitor
from tests.drills.kills import BATTLE
from vataga.engine.cells import cell_at, label

MOST_MEGABYTES = 500
CASES = {}


def case(*flags, seconds=120):
    """Register a case, with the options of its `vataga serve` and the seconds that it may take."""

    def register(function):
        CASES[function.__name__] = function, flags, seconds
        return function

    return register


def gradient(mode, size, format, **options):
    pillow_heif.register_heif_opener()
    Image.linear_gradient("L").resize(size).convert(mode).save(file := BytesIO(), format, **options)
    return file.getvalue()


def noise(seed):
    """Return a PNG that takes over a megabyte even as WebP."""
    pixels = random.Random(seed).randbytes(3 * 1400 * 1400)
    Image.frombytes("RGB", (1400, 1400), pixels).save(file := BytesIO(), "PNG", compress_level=0)
    return file.getvalue()


def uploader(site):
    """Return a function that adds a picture to a new game of the owner's."""
    game = site.call(site.token, "/games", BATTLE)[1]["id"]

    def upload(raw, pause=0):
        status, answer = site.owner.post(f"/games/{game}/pictures/", files={"picture": raw}, pause=pause)
        assert status == 200, answer[:300]

    return upload


def four_at_once(site, raw):
    upload = uploader(site)
    with site.measured() as figures, ThreadPoolExecutor(4) as pool:
        list(pool.map(upload, [raw] * 4))
    return figures | {"file, KB": len(raw) >> 10}


@case()
def four_pngs(site):
    return four_at_once(site, gradient("RGBA", (8000, 8000), "PNG"))


@case()
def four_pngs_of_20_mb(site):
    return four_at_once(site, gradient("RGBA", (8000, 8000), "PNG").ljust(20 << 20, b"\0"))


@case()
def four_progressive_jpegs(site):
    return four_at_once(site, gradient("RGB", (8000, 6370), "JPEG", progressive=True, subsampling=0))


@case(seconds=240)
def four_heics(site):
    quickly = {"quality": 30, "enc_params": {"preset": "ultrafast"}}
    return four_at_once(site, gradient("RGB", (8000, 8000), "HEIF", tile_size=512, **quickly))


@case(seconds=240)
def four_avifs(site):
    return four_at_once(site, gradient("RGB", (5760, 4320), "AVIF", speed=10))


@case()
def four_webps(site):
    return four_at_once(site, gradient("RGB", (4750, 3570), "WEBP", lossless=True, method=0))


@case(seconds=300)
def four_animations(site):
    board = Image.frombytes("L", (16, 16), random.Random(1).randbytes(256))
    board = board.resize((1280, 780), Image.Resampling.NEAREST)
    first, *rest = (board.rotate(turn) for turn in range(250))
    first.save(file := BytesIO(), "GIF", save_all=True, append_images=rest, duration=40, optimize=False)
    return four_at_once(site, file.getvalue())


@case(seconds=300)
def slow_backup(site):
    upload = uploader(site)
    for seed in range(10):
        upload(noise(seed))
    with site.measured() as figures, site.owner.posting("/owner/backups/", {"download": ""}) as response:
        received = BytesIO()
        while received.write(response.read(12_500)):  # 125 KB a second.
            time.sleep(0.1)
    assert received.tell() > 12_000_000
    assert ZipFile(received).testzip() is None
    return figures | {"file, KB": received.tell() >> 10}


@case()
def paused_upload(site):
    upload = uploader(site)
    with site.measured() as figures:
        upload(noise(0), pause=9)
    return figures


@case()
def stalled_connections(site):
    """3,000 uploads that never finish, and among them a real one that pauses."""
    resource.setrlimit(resource.RLIMIT_NOFILE, (4096, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
    upload, cookie = uploader(site), f"Cookie: vataga_csrf={'x' * 32}"
    head = f"POST /login/ HTTP/1.1\r\nHost: localhost\r\n{cookie}\r\nContent-Length: 1000\r\n"
    with ExitStack() as held, ThreadPoolExecutor() as pool, site.measured() as figures:
        real = pool.submit(upload, noise(0), pause=9)
        for _ in range(3000):
            stalled = held.enter_context(socket.create_connection(("127.0.0.1", site.port)))
            stalled.sendall(f"{head}Content-Type: application/x-www-form-urlencoded\r\n\r\n".encode())
        assert Visitor(site.port).get("/login/")[0] == 200
        real.result()
    return figures


@case("--processes", "2")
def stalled_connections_in_two_processes(site):
    return stalled_connections(site)


def thirty_posts(site, texts):
    """Fill a page with the longest posts, and look at it eleven times."""
    game = site.call(site.token, "/games", BATTLE)[1]["id"]
    with site.measured() as writing:
        for number, text in enumerate(islice(cycle(texts), 30)):
            move = {"do": "post", "text": f"{number} {text}"}  # No two are alike.
            status, answer = site.call(site.token, f"/games/{game}/moves", move)
            assert status == 200, (text[:30], answer)

    def view(times):
        with site.measured() as figures:
            for _ in range(times):
                status, page = site.owner.get(f"/games/{game}/0/?from=2")
                assert (status, page.count(b'<div class="prose">')) == (200, 30)
        return figures

    first, later = view(1), view(10)
    assert later["processor, s"] / 10 < 1
    return {
        "a post, processor s": writing["processor, s"] / 30,
        "first view, processor s": first["processor, s"],
        "a later view, processor s": later["processor, s"] / 10,
        "peak, MB": later["peak, MB"],
    }


@case()
def thirty_posts_of_brackets(site):
    figures = thirty_posts(site, ["[" * 99_000])
    assert figures["first view, processor s"] < 3
    return figures


@case()
def thirty_posts_of_tags(site):
    pieces = (
        "[b][i]a[/b][/i]",
        "[quote]a",
        "[url=[",
        '[spoiler="',
        "[hide and ",
        "[/spoiler]",
        "[*]",
        "http://a) ",
        "[dice=1]",
    )
    parts = f"[private={'Вера,' * 58}]a[/private]" * 300
    return thirty_posts(site, [parts, *(piece * (99_000 // len(piece)) for piece in pieces)])


def hundred_a_side(moves):
    """Return a game file in which 200 fighters wait, in turn."""
    sides = {"attackers": (1, 2), "defenders": (19, 20)}
    fighters = {
        f"{side}{row}-{x}": {"side": side, "at": label(cell_at(x, row - 1))}
        for side, rows in sides.items()
        for row in rows
        for x in range(50)
    }
    orders = [{"who": name, "do": "wait", "text": "Жду. " * 40} for name in fighters]
    return {
        "kind": "battle",
        "map": ["." * 50] * 20,
        "fighters": fighters,
        "moves": list(islice(cycle(orders), moves)),
    }


@contextmanager
def beside_another_game(site):
    """As `site.measured()`, with the slowest of the moves that are made in another game meanwhile."""
    game, waits, is_over = site.call(site.token, "/games", BATTLE)[1]["id"], [], Event()

    def post():
        while not is_over.wait(0.1):
            started = time.monotonic()
            assert site.call(site.token, f"/games/{game}/moves", {"do": "post", "text": "Эй."})[0] == 200
            waits.append(time.monotonic() - started)

    with site.measured() as figures, ThreadPoolExecutor() as pool:
        posting = pool.submit(post)
        try:
            yield figures
        finally:
            is_over.set()
        posting.result()
    figures["slowest move, s"] = max(waits)


@case()
def long_game_file(site):
    with beside_another_game(site) as figures:
        status, made = site.call(site.token, "/games", hundred_a_side(1000))
    assert status == 201, made
    assert site.call(site.token, f"/games/{made['id']}")[1]["state"]["round"] == 6
    return figures


@case()
def long_amendment(site):
    file = hundred_a_side(300)
    game = site.call(site.token, "/games", file)[1]["id"]
    first = file["moves"][0]["who"]
    form = {"length": 301, "written": json.dumps({"who": first, "do": "improvise"})}
    with beside_another_game(site) as figures:
        status, answer = site.owner.post(f"/games/{game}/0/overrule/2/", form)
    assert status == 302, answer[:300]
    return figures


@case()
def long_carried_game(site):
    game = site.call(site.token, "/games", hundred_a_side(1000))[1]["id"]
    packed = site.owner.post(f"/games/{game}/carry/")[1]
    with beside_another_game(site) as figures:
        status, answer = site.owner.post("/new/carried/", files={"archive": packed})
    assert status == 302, answer[:300]
    return figures | {"file, KB": len(packed) >> 10}


@case()
def greedy_guest(site):
    """A guest sends a minute's worth of the longest posts."""
    guest = Visitor(site.port)
    with guest.posting("/demo/") as response:
        room = response.headers["Location"].partition("scenes/")[0] + "talk/talk/"

    def stored():
        return json.loads(site.run("game", "list", "--json").stdout)[0]["bytes"]

    at_first = stored()
    with site.measured() as figures:
        statuses = [guest.post(room, {"text": "я" * 99_000})[0] for _ in range(300)]
    assert set(statuses) == {302, 422}
    at_last = stored()
    assert at_last < 2 << 20
    return figures | {"taken": statuses.count(302), "demo, KB": at_first >> 10, "stored, KB": at_last >> 10}


def main(*names):
    if unknown := set(names) - set(CASES):
        sys.exit(f"No such case: {', '.join(unknown)}. The cases are {', '.join(CASES)}.")
    failed = []
    for name in names or CASES:
        function, flags, seconds = CASES[name]
        try:
            with tempfile.TemporaryDirectory() as data, CappedSite(data, *flags, seconds=seconds) as site:
                figures = function(site)
            print(f"{name}:", "; ".join(f"{what} {round(n, 2)}" for what, n in figures.items()), flush=True)
            assert figures["peak, MB"] < MOST_MEGABYTES
        except Exception:
            traceback.print_exc()
            failed.append(name)
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}.")
