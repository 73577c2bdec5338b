"""Schemathesis calls the API of a real site with all that its description suggests, and worse."""

import subprocess
import sys
import tempfile
from pathlib import Path

from tests.drills.kills import BATTLE
from tests.server import Server

CAMPAIGN = {"kind": "campaign", "groups": {"Ravens": {"members": {"Arn": {}, "Bor": {}}}}}
DUEL = {"kind": "duel", "fighters": {"Ash": {"wants": "dice"}, "Birch": {"wants": "dice"}}}
STORY = {"kind": "story", "characters": {"Arn": {}, "Barman": {"npc": True}}}
GAMES = {one["kind"]: one for one in (BATTLE, CAMPAIGN, DUEL, STORY)}
CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"


def main(*kinds):
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        token, failed = server.token_for("Вера"), 0
        for file in (GAMES[kind] for kind in kinds or GAMES):
            game = server.call(token, "/games", file)[1]["id"]
            scene = server.call(token, f"/games/{game}/scenes", {"title": "Трактир"})[1]["id"]
            Path(folder, "schemathesis.toml").write_text(f'[parameters]\nid = "{game}"\nscene = "{scene}"\n')
            command = [
                sys.executable,
                "-c",
                "from schemathesis.cli import schemathesis as main; main()",
                "run",
            ]
            command += [f"{server.url}/api/v1/openapi.json", "-H", f"Authorization: Bearer {token}"]
            command += ["--checks", CHECKS, "--max-examples", "200", "--suppress-health-check", "all"]
            failed |= subprocess.call(command, cwd=folder)
    sys.exit(failed)
