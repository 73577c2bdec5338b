"""Builds the zip, and uses it under wine as a master would. Debian 12's wine is too old for it."""

import json
import re
import shlex
import socket
import subprocess
from types import SimpleNamespace
from zipfile import ZipFile

from PIL import Image
from playwright.sync_api import expect

from tests.browser.chromium import PHONE, chromium
from tests.browser.people import Visitor
from tests.drills.machine import bare_debian, step, until
from tools import windows
from vataga.rulesets.library.starter import starter_set

DRIVE = "/root/.wine/drive_c"
WINE = "export WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=';"


class Laptop:
    def __init__(self, machine):
        self.machine, self.opened = machine, machine.path("/root/opened")
        machine.install("wine", "wine64")
        # Wine hands an address to xdg-open, as Windows would to the browser.
        (browser := machine.path("/usr/local/bin/xdg-open")).write_text(
            '#!/bin/sh\necho "$1" >>/root/opened\n'
        )
        browser.chmod(0o755)
        self.opened.touch()
        self.wine = WINE
        machine.run(f"{WINE} wineboot --init && wineserver --wait")

    def unpack(self, zip, folder, only=lambda name: True):
        with ZipFile(zip) as archive:
            archive.extractall(self.machine.path(f"{DRIVE}/{folder}"), filter(only, archive.namelist()))
        return f"{folder}/Vataga"

    def double_click(self, folder, words="Vataga.cmd"):
        return self.machine.start(
            f"{self.wine} cd {shlex.quote(f'{DRIVE}/{folder}')} && exec wine cmd /c {words}"
        )

    def says(self, folder, words="Vataga.cmd", typed=""):
        return self.double_click(folder, words).communicate(typed + "\r\n", timeout=180)[0]

    def opens(self, folder):
        """Gives the address that the browser is sent to."""
        self.opened.write_text("")
        window = self.double_click(folder)

        def address():
            assert window.poll() in (None, 0), window.stdout.read()
            return self.opened.read_text().strip().removesuffix("/")

        return until(address)

    def read_scripts_as_utf8(self):
        """Wine's cmd reads them in the locale's code page, whatever `chcp` says. Hindi's is UTF-8."""
        self.machine.install("locales")
        self.machine.run("localedef -i hi_IN -f UTF-8 hi_IN.UTF-8")
        self.wine = f"{WINE} export LC_ALL=hi_IN.UTF-8;"

    def switch_off(self):
        self.machine.run("wineserver --kill; wineserver --wait")


def play(visitor):
    step("The owner plays a battle, exports its map and has bots check another")
    visitor.open().sign_up("Игорь")
    visitor.press("Создать учётную запись")
    visitor.start_from_file(json.dumps(starter_set("ru").demo))
    game = visitor.page.url.split("#")[0].split("?")[0]
    visitor.play_out()
    expect(visitor.whose).to_contain_text("Бой окончен.")
    with visitor.open(f"{game}report/").page.expect_download() as saved:
        visitor.page.locator("#report-map").get_by_role("link", name="Скачать").click()
    saved.value.save_as(windows.ZIP.with_name("map-under-wine.png"))
    with Image.open(saved.value.path()) as picture:
        assert (picture.format, len(picture.convert("RGB").getcolors(1 << 24)) > 20) == ("PNG", True)
    visitor.open("/new/battle/").press("Проверить бой")
    expect(visitor.page.locator("#check")).to_contain_text("2000", timeout=180_000)
    visitor.open("/owner/backups/").page.locator("[name=folder]").fill("C:\\Мои копии")
    visitor.page.locator("main button.primary").click()
    expect(visitor.page.get_by_role("status")).to_be_visible()
    return game.split("/", 3)[3]


def mistakes(laptop, zip, folder):
    step("Mistakes stay on the screen, in Russian")
    laptop.read_scripts_as_utf8()
    inside_the_zip = laptop.unpack(zip, "Temp", lambda name: name.endswith("/Vataga.cmd"))
    assert "Сначала распакуйте архив" in laptop.says(inside_the_zip)
    source = laptop.unpack(zip, "Исходники", lambda name: not name.startswith("Vataga/python/"))
    said = laptop.says(source)
    assert ("Ватаге нужен Python 3.11" in said, "Vataga needs Python 3.11" in said) == (True, True), said
    assert "нет SSH" in laptop.says(folder, "Vataga-server.cmd", "127.0.0.1\r\nvataga.localhost")
    (store,) = laptop.machine.path(DRIVE).glob("users/*/AppData/Local/Vataga/vataga.sqlite3")
    for file in store.parent.glob("vataga.sqlite3*"):
        file.write_text("Это не база данных. " * 20)
    said = laptop.says(folder)
    assert ("Ватага остановилась" in said, "Traceback" in said) == (True, False), said
    assert re.search(r"(?i)press any key|нажмите любую", said), said

    step("With a Python of the computer's own, the plain source starts run.py")
    path = f"C:/{folder}/python".replace("/", "\\")
    laptop.machine.path(f"{DRIVE}/{source}/run.py").write_text(
        "import sys; print('Started with', sys.argv[1:])"
    )
    script = f"{laptop.wine} cd {DRIVE}/{source} && WINEPATH={shlex.quote(path)} wine cmd /c Vataga-LAN.cmd"
    assert "Started with ['serve', '--lan']" in laptop.machine.run(script)


def main():
    step("Building the zip")
    zip = windows.build()
    with bare_debian("trixie") as machine, chromium() as browser:
        step("Installing wine")
        laptop = Laptop(machine)
        folder = laptop.unpack(zip, "Мои игры (старые)/Ватага 1")

        step("A double-click steps round a busy port, and a second one opens the same site")
        with socket.create_server(("127.0.0.1", 8600)):
            site = SimpleNamespace(url=laptop.opens(folder))
            assert site.url == laptop.opens(folder) == "http://127.0.0.1:8601"
        visitor = Visitor(browser.new_context(**PHONE), site)
        visitor.page.set_default_timeout(120_000)  # A newly unpacked zip compiles its Python as it starts.
        game = play(visitor)
        assert list(machine.path(f"{DRIVE}/Мои копии").glob("vataga-*.zip"))
        told = visitor.open(f"/{game}?from=1").thread.inner_text()

        step("After a restart, a newer zip finds the game")
        laptop.switch_off()
        subprocess.run(["rm", "-r", machine.path(f"{DRIVE}/{folder}")], check=True)
        folder = laptop.unpack(zip, "Рабочий стол/Ватага 2")
        site.url = laptop.opens(folder)
        assert visitor.open(f"/{game}?from=1").thread.inner_text() == told
        assert visitor.faults == []
        laptop.switch_off()
        assert "Запустить сайт" in laptop.says(folder, "Vataga.cmd --help")
        mistakes(laptop, zip, folder)
    step("All is well.")
