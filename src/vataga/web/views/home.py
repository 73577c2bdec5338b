"""The first page, and the demo."""

from dataclasses import dataclass

from django.contrib.auth import login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from vataga.accounts import people
from vataga.accounts.language import language
from vataga.archives import daily
from vataga.gamefile.games import read_game
from vataga.gamefile.source import from_data
from vataga.gamefile.starter import starter_set
from vataga.rules.game import TableView
from vataga.tables import applications, challenges, posts
from vataga.tables.locking import writing
from vataga.tables.models import Game
from vataga.tables.opening import open_game
from vataga.tables.recruitment import applying, handover
from vataga.tables.time.pace import leave_unattended
from vataga.tables.time.timing import Timing
from vataga.tables.visit import Visit, games_of
from vataga.web.chores import Chore, chores
from vataga.web.views.accounts import BACKEND, setup
from vataga.web.views.common import person_of


@dataclass(frozen=True)
class Card:
    game: Game
    place: int
    view: TableView
    is_my_move: bool
    is_master: bool
    unread: int
    chores: list[Chore]
    awaited: list[str]  # The players.
    timing: Timing


def home(request: HttpRequest) -> HttpResponse:
    person = person_of(request)
    if not people.has_owner():
        return setup(request)
    games = games_of(person) if person else []
    archived = [game for game in games if game.status == Game.Status.ARCHIVED]
    games = [game for game in games if game not in archived]
    cards = [card for game in games if not game.is_over for card in _cards(Visit(game, person))]
    context = {
        "demos": games,
        "waiting": [card for card in cards if card.is_my_move],
        "running": sorted((card for card in cards if not card.is_my_move), key=lambda card: not card.unread),
        "sheets": applications.of_player(person) if person else [],
        "challenges": challenges.of(person) if person else [],
        "standings": applying.of_person(person) if person else [],
        "offers": handover.offered_to(person) if person else [],
        "backups": daily.wants_attention() if person and person.is_owner else None,
        "archived": archived,
        "finished": [game for game in games if game.is_over],
    }
    return render(request, "home.html" if person and not person.is_guest else "welcome.html", context)


@require_POST
def demo(request: HttpRequest) -> HttpResponse:
    with writing():
        person = person_of(request) or people.admit_guest()
        if person.is_guest:  # One demo each, since anyone may be a guest.
            person.games.all().delete()
        game = open_game(person, read_game(from_data(starter_set(language()).demo)), language())
        leave_unattended(game.pk, person, 0, ["defenders"], is_on=True)
    if person_of(request) is None:
        login(request, person, BACKEND)
    return redirect("game", game.pk)


def _cards(visit: Visit) -> list[Card]:
    """A master has one for each group that is still on the road."""
    on_the_road = [
        p for p, view in enumerate(visit.view.tables) if view and view.phase not in ("finished", "lost")
    ]
    places = on_the_road if visit.is_master else [visit.own_table or 0]
    cards = []
    for place in places:
        threads = [visit.story(place), *(room.thread for room in visit.rooms if place == places[0])]
        read = posts.bookmarks(visit.person, threads)
        unread = sum(thread.length - read.get(thread.pk, 0) for thread in threads)
        view, is_his_move = visit.table(place), visit.is_his_move(place)
        names = set(view.awaited) - set(visit.timing(place).not_awaited)
        players = (seat.player for seat in visit.roster.seats() if seat.name in names and not seat.is_mine)
        awaited = list(dict.fromkeys(filter(None, players)))
        cards.append(
            Card(
                visit.game,
                place,
                view,
                is_his_move,
                visit.is_master,
                unread,
                chores(visit, place),
                awaited,
                visit.timing(place),
            )
        )
    return cards
