"""Pages for looking things up: past rounds, the road so far, and the rules."""

from django.http import HttpRequest, HttpResponse

from vataga.accounts.language import language
from vataga.rules.campaign.view import GroupView
from vataga.tables import posts
from vataga.tables.denied import NotFound
from vataga.tables.visit import Visit
from vataga.web import maps
from vataga.web.road import stages
from vataga.web.thread import shown
from vataga.web.views.common import game_page, in_game
from vataga.words.rulebook import chapters


@in_game
def rounds(request: HttpRequest, visit: Visit, place: int, battle: str, round: int) -> HttpResponse:
    frame = visit.rounds.frame(place, battle, round)
    context = {
        "battle": frame.battle,
        "battle_name": battle,
        "map": maps.past_map(visit, place, frame),
        "round": round,
        "previous": round - 1 if round > frame.first_round else None,
        "next": round + 1 if round < frame.last_round else None,
        "posts": [shown(post) for post in frame.posts],
    }
    return game_page(request, visit, "games/rounds.html", context, place=place)


@in_game
def road(request: HttpRequest, visit: Visit, place: int) -> HttpResponse:
    if not isinstance(visit.table(place), GroupView):
        raise NotFound
    mission = visit.book.mission
    context = {
        "stages": stages(posts.milestones(visit.story(place)), mission),
        "mission": mission if visit.is_master else None,
    }
    return game_page(request, visit, "games/road.html", context, place=place)


@in_game
def rules(request: HttpRequest, visit: Visit) -> HttpResponse:
    book = chapters(language(), visit.game.rulebook, visit.book.settings)
    house = [rule for chapter in book for rule in chapter.rules if rule.house_rules]
    return game_page(request, visit, "games/rules.html", {"chapters": book, "house": house})
