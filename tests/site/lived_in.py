"""A site with a little of everything on it. Words that somebody must not read are marked with “тайна-”."""

import json
from datetime import timedelta

from django.apps import apps
from django.utils import timezone

from tests.rules.test_clashes import AT, CLASH, setup
from tests.site.games import MASTER, Stored, account
from tests.site.pages import recruiting
from tests.site.pages.browsing import picture
from vataga.accounts import tokens
from vataga.archives import rows
from vataga.channels.models import Contact
from vataga.gamefile import state
from vataga.gamefile.starter import starter_set
from vataga.tables import applications, challenges, keeping, libraries, pictures, posts, prose, seats, threads
from vataga.tables.desk import pasting
from vataga.tables.recruitment import handover, leaving
from vataga.tables.reports import copying
from vataga.tables.time import leave, pace
from vataga.tables.visit import visit

PLAYERS = ("Arn", "Bor", "Eik", "Fay", "Gus")
HELPER, HEIR, APPLICANT, NEWCOMER, REMOVED = "Подмастерье", "Наследник", "Просящий", "Новичок", "Bor"


def room_of(game, name):
    return next(one.thread.name for one in game.visit(name).rooms if one.thread.name.startswith("talk-"))


def lived_in():
    """The Ravens fight the Foxes, whose Fay is hidden. The Geese are on the road, and the Owls muster."""
    master, file = account(MASTER), setup() | {"title": "Гонка <на> север"}
    file["groups"]["Owls"] = {"muster": True}
    game = Stored(file, " ".join(PLAYERS))
    game.picture = pictures.upload(game.id, account("Arn"), picture().read())
    game.do("Arn", "post", text=f"тайна-воронов [img]{game.picture}[/img]")
    for name in ("Bor", "Eik", "Fay"):
        game.do(name, "post")
    game.do("Gus", "post", text="тайна-гусей", key="once")
    for name, group in (("Arn", "Ravens"), ("Eik", "Foxes")):
        game.do(name, "camp")
        game.master("close_turn", group=group)
    game.master("battle", **CLASH | {"at": AT})
    game.do("Arn", "strike", target="Eik", text="Бью с размаху.")
    game.do("Bor", "wait")
    game.do("Eik", "strike", target="Arn")
    game.do("Fay", "wait", text="тайна-лис")
    game.do("Gus", "camp")

    whisper = threads.whisper(account("Arn").pk)
    prose.talk(game.id, account("Arn"), "talk", "Всем привет.")
    prose.edit(game.id, account("Arn"), "talk", 1, "Всем привет! Eik, берегись.")
    prose.talk(game.id, account("Arn"), room_of(game, "Arn"), "тайна-воронов")
    prose.talk(game.id, account("Eik"), room_of(game, "Eik"), "тайна-лис")
    prose.talk(game.id, account("Arn"), whisper, "тайна-шёпота")
    pictures.set_portrait(game.id, account("Arn"), "Arn", picture("navy").read())
    seats.set_biography(game.id, account("Arn"), "Arn", "тайна-воронов")
    pasting.paste(game.id, master, 2, "Gus: тайна-мастера")
    heads = [table.head_id for table in game.game.tables.all()]
    copying.mark_copied(game.visit(), 0, "", heads)
    copying.set_style(game.visit(), quotes_players=True)

    pace.set_pace(game.id, master, pace.Pace(48 * 3600, weekdays_off=[6]))
    soon = timezone.now() + timedelta(days=3)
    leave.announce(game.id, account("Fay"), soon, soon + timedelta(days=3), "Eik")
    keeping.add_co_master(game.id, master, account(HELPER).name)
    handover.offer(game.id, master, account(HEIR).name, stays=True)
    game.application = applications.begin(game.visit().roster.links()["Owls"], account(NEWCOMER))
    applications.save(game.application, account(NEWCOMER), {"name": "тайна-анкеты"}, None)
    game.listing = recruiting.listed(game)
    game.request = recruiting.apply(game.listing, APPLICANT)
    leaving.remove(game.id, master, REMOVED)
    game.players.remove(REMOVED)

    libraries.change(master, lambda _: starter_set("ru").library)
    game.backdrop = libraries.keep_picture(master, picture("olive").read())
    game.game.backdrops.add(master.backdrops.get())
    game.challenge = challenges.send(account("Arn"), {"name": "Задира", "opponent": "Gus"}, None)
    game.invitation = master.invitations.create().code
    game.token = tokens.issue(account("Arn"))
    Contact.objects.create(person=account("Arn"), channel="mail", address="arn@vataga.example")
    return game


def as_known_to(person, game_id):
    """All that he can read of a game, with nothing in it that names a row."""
    seen = visit(game_id, person)
    stories = [seen.story(place) for place, view in enumerate(seen.view.tables) if view]
    told = [
        [
            (post.number, post.events, post.voice and post.voice.text)
            for post in posts.page(thread, person, 1, size=1000).posts
        ]
        for thread in (*stories, *(room.thread for room in seen.rooms))
    ]
    return json.dumps(state.state(seen.view)), told, [(one.name, one.player) for one in seen.roster.seats()]


def every_row(*but):
    found = rows.kinds(apps).items()
    return {table: list(rows.read(kind._base_manager.all())) for table, kind in found if table not in but}
