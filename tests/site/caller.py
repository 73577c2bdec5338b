"""Calls to the API, by a named person."""

import json

from django.test import Client

from tests.site.games import MASTER, account
from vataga.accounts import tokens


class Caller:
    def __init__(self, name=MASTER):
        bearer = {"Authorization": f"Bearer {tokens.issue(account(name))}"}
        self.client = Client(enforce_csrf_checks=True, headers=bearer)

    def get(self, path, **headers):
        return _answer(self.client.get(f"/api/v1{path}", headers=headers))

    def post(self, path, body, content_type="application/json", **headers):
        raw = body if isinstance(body, bytes) else json.dumps(body)
        return _answer(self.client.generic("POST", f"/api/v1{path}", raw, content_type, headers=headers))

    def start(self, file):
        status, made = self.post("/games", file)
        assert status == 201, made
        return made["id"]

    def move(self, game_id, move, **headers):
        return self.post(f"/games/{game_id}/moves", move, **headers)


def _answer(response):
    return response.status_code, response.json()
