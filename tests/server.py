"""The real site in a process of its own, started as a user starts it."""

import json
import os
import re
import subprocess
import sys
import urllib.error
import urllib.request
from contextlib import contextmanager
from pathlib import Path
from zipfile import ZipFile

PASSWORD = "колокол-за-гатью"
QUICK = (sys.executable, "-P", Path(__file__).with_name("quick.py"))
DIRECT = urllib.request.ProxyHandler({})
_OPENER = urllib.request.build_opener(DIRECT)


class Server:
    def __init__(self, data, *flags, command=QUICK, database=""):
        self.data, self.flags, self.command = Path(data), flags, command
        self.env = {key: value for key, value in os.environ.items() if key != "DJANGO_SETTINGS_MODULE"}
        self.env |= {"VATAGA_DATA": str(data), "DATABASE_URL": database, "VATAGA_PASSWORD": PASSWORD}
        self.env["PYTHONPATH"] = str(Path(__file__).parents[1] / "src")
        self.port, self.process, self.said = 0, None, ""

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self):
        port = [] if self.port is None else ["--port", str(self.port)]
        command = [*self.command, "serve", *port, "--no-browser", *self.flags]
        self.process = subprocess.Popen(command, env=self.env, stderr=subprocess.PIPE, encoding="utf-8")
        self.said = ""
        while "Ctrl+C" not in self.said:
            line = self.process.stderr.readline()
            assert line, f"The site did not start:\n{self.said}"
            self.said += line
        if found := re.search(r"(?:запущена|is running): http://127.0.0.1:(\d+)", self.said):
            self.port = int(found[1])
        self.url = f"http://127.0.0.1:{self.port}"

    def kill(self):
        """With no chance to tidy up, as when the power fails."""
        self.process.kill()
        logged = self.process.communicate()[1]
        assert "Traceback" not in logged, logged

    def run(self, *words):
        return subprocess.run([*self.command, *words], env=self.env, capture_output=True, encoding="utf-8")

    def manage(self, *words):
        command = [sys.executable, Path(__file__).parents[1] / "manage.py", *words]
        return subprocess.run(command, env=self.env, capture_output=True, encoding="utf-8")

    @contextmanager
    def disk_full(self):
        """No file of its can be written to. On Linux only."""
        import resource

        limits = resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE, (0, limits[1]))
        yield
        resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE, limits)

    def token_for(self, name):
        return json.loads(self.run("user", "add", name, "--json").stdout)["token"]

    def stored(self):
        """Every row, by its table, as a backup holds it."""
        saved = self.run("backup", str(self.data / "stored.zip"))
        assert saved.returncode == 0, saved.stderr
        with ZipFile(self.data / "stored.zip") as archive:
            tables = (name for name in archive.namelist() if name.endswith(".jsonl"))
            return {
                name[:-6]: [json.loads(row) for row in archive.read(name).splitlines()] for name in tables
            }

    def call(self, token, path, body=None, headers=()):
        data = None if body is None else json.dumps(body).encode()
        headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json", **dict(headers)}
        try:
            with _OPENER.open(urllib.request.Request(f"{self.url}/api/v1{path}", data, headers)) as response:
                return response.status, json.load(response)
        except urllib.error.HTTPError as error:
            with error:
                return error.code, json.load(error)
