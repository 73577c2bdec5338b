"""Sheets, a blank questionnaire, the standings and the house rules, to paste on a forum."""

from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _

from vataga.accounts.language import language, words
from vataga.accounts.models import Person
from vataga.render import papers, posting, standings
from vataga.render.dialects import DEFAULT, DIALECTS
from vataga.render.document import Block, Heading, plain
from vataga.rules.game import GameView
from vataga.rules.scenes import battle_in
from vataga.tables import libraries
from vataga.tables.denied import NotFound
from vataga.tables.reports import audiences, copying
from vataga.tables.reports.drafts import Drafts
from vataga.tables.visit import Visit
from vataga.web.reports import Chip, audience_label, dialect_names
from vataga.web.views.common import game_page, in_game, lens_of, members_only, page
from vataga.words.turns import whose_move

OWN = "own"


@in_game
def of_game(request: HttpRequest, visit: Visit, place: int) -> HttpResponse:
    say, game, lens = words(), visit.game, lens_of(visit)
    titles = {"standings": _("Standings"), "sheets": _("Sheets"), "rules": _("House rules")}
    if visit.is_master and game.kind != "battle":
        titles["questionnaire"] = _("A blank questionnaire")
    what, view = request.GET.get("what", "standings"), visit.table(place)

    def chip(label: str, is_current: bool, **changes: str) -> Chip:
        query = {"what": what, "dialect": request.GET.get("dialect", "")} | changes
        kept = urlencode({key: value for key, value in query.items() if value})
        return Chip(label, f"{request.path}?{kept}{f'&{lens}' if lens else ''}", is_current)

    choices: list[Chip] = []
    is_secret = False
    if what not in titles:
        raise NotFound
    if what == "rules":
        blocks = papers.house_rules(say, [game.rulebook], visit.book.settings)
    elif what == "questionnaire" and game.kind == "duel":
        blocks = papers.duellists_questionnaire(say)
    elif what == "questionnaire":
        blocks = papers.questionnaire(say, visit.book, visit.library.menu())
    elif what == "sheets":
        sheets, name = papers.sheets(say, view), request.GET.get("name", "")
        if name and name not in sheets:
            raise NotFound
        blocks = [sheets[name]] if name else list(sheets.values())
        choices = [chip(_("All together"), not name), *(chip(one, one == name, name=one) for one in sheets)]
        is_member = any(seat.name == name for seat in visit.roster.seats()) and game.kind == "campaign"
        is_secret = visit.is_master and not is_member and battle_in(view) is not None and not game.is_over
    else:
        seen = visit.view
        if visit.is_master and game.kind != "duel":
            asked = request.GET.get("for", "")
            drafts = Drafts(visit, place, "" if asked == OWN else asked)
            chosen = asked or drafts.audience
            seen, is_secret = (seen, not game.is_over) if chosen == OWN else (drafts.next().view, False)
            here = (one for one in drafts.audiences if one == audiences.of_group(place) or "-" not in one)
            labels = {one: audience_label(visit, one) for one in here} | {OWN: _("As the master sees it")}
            choices = [chip(label, one == chosen, **{"for": one}) for one, label in labels.items()]
        blocks = _standings(game.title, seen, place)
    context = {
        "kinds": [chip(title, one == what, what=one) for one, title in titles.items()],
        "choices": choices,
        "is_secret": is_secret,
        "remembers_at": reverse("report", args=[game.pk, place]) if visit.is_master else "",
        **_written(request, blocks, copying.style_of(game).dialect, is_settled=visit.is_master),
    }
    return game_page(request, visit, "reports/papers.html", context, place=place)


@members_only
def of_library(request: HttpRequest, person: Person) -> HttpResponse:
    say, library = words(), libraries.at_hand(person, language())
    is_rules = request.GET.get("what") == "rules"
    if is_rules:
        blocks = papers.house_rules(say, ["campaign", "duel"], library.book().settings)
    else:
        blocks = papers.questionnaire(say, library.book(), library.menu())
    context = _written(request, blocks, DEFAULT)
    context["kinds"] = [
        Chip(_("A blank questionnaire"), f"?dialect={context['dialect']}", not is_rules),
        Chip(_("House rules"), f"?what=rules&dialect={context['dialect']}", is_rules),
    ]
    return page(request, "reports/library.html", context)


def _standings(title: str, seen: GameView, place: int) -> list[Block]:
    say, view = words(), seen.tables[place]
    blocks: list[Block] = [Heading(title, is_title=True)]
    if len(seen.groups) > 1:
        blocks += standings.race(say, seen)
    if view:
        blocks += [Heading(say("Group “{name}”", name=seen.groups[place]))] if seen.groups else []
        blocks += [*standings.standings(say, view), plain(whose_move(say, view))]
    return blocks


def _written(
    request: HttpRequest, blocks: list[Block], usual: str, *, is_settled: bool = False
) -> dict[str, Any]:
    asked = "" if is_settled else request.GET.get("dialect", "")
    dialect = asked if asked in DIALECTS else usual
    return {
        "dialect": dialect,
        "dialects": dialect_names(),
        "parts": posting.written(DIALECTS[dialect], blocks),
    }
