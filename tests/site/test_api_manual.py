"""The examples in docs/api.md do what it says."""

import re
import shlex
from pathlib import Path

import pytest
from django.test import Client

from vataga.accounts import tokens

MANUAL = (Path(__file__).parents[2] / "docs" / "api.md").read_text(encoding="utf-8")


def curl(command, values):
    words = shlex.split(re.sub(r"\$(\w+)", lambda name: values[name[1]], command))
    headers = dict(words[at + 1].split(": ") for at, word in enumerate(words) if word == "-H")
    (address,) = (word for word in words if word.startswith("/api/"))
    form = "application/x-www-form-urlencoded"  # What curl calls any body.
    return Client().post(address, words[words.index("-d") + 1], form, headers=headers).json()


@pytest.mark.one_database
def test_the_examples_start_a_duel_and_attack(master):
    start, attack = re.findall(r"^curl .*", MANUAL.replace("\\\n", ""), re.MULTILINE)
    values = {"API": "/api/v1", "TOKEN": tokens.issue(master)}
    game = curl(start, values)
    assert game["url"].endswith(f"/games/{game['id']}/")
    played = curl(attack, values | {"ID": game["id"]})
    assert (played["state"]["mode"], played["state"]["phase"]) == ("dice", "answer")
    assert [(one["kind"], one["text"][:11]) for one in played["events"]] == [("attacked", "Ash attacks")]
