"""Starting a game from the starter set or a file."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from vataga.accounts.language import language, words
from vataga.accounts.models import Person
from vataga.gamefile import limits
from vataga.gamefile.games import read_game
from vataga.gamefile.source import Source, from_bytes, from_data
from vataga.gamefile.starter import starter_set
from vataga.render.board import board
from vataga.rules import game as rules
from vataga.rules.battle.view import BattleView
from vataga.rules.duel.state import MODES
from vataga.tables.denied import Denied
from vataga.tables.opening import MoveRefused, open_game
from vataga.web.forms.house_rules import HouseRulesForm
from vataga.web.forms.lineup import Lineup, both_sides
from vataga.web.forms.new_games import CampaignForm, DuelForm
from vataga.web.maps import Map
from vataga.web.trouble import REFUSED, Trouble, with_place
from vataga.web.views.common import members_only
from vataga.words.refusals import reason_with_rule


@members_only
def new_game(request: HttpRequest, person: Person) -> HttpResponse:
    def source() -> Source:
        if file := request.FILES.get("file"):
            return from_bytes(file.read(limits.FILE_BYTES + 1))
        if not request.POST.get("text", "").strip():
            raise Denied("empty", _("Choose a file, or paste its text."))
        return from_bytes(str(request.POST["text"]).encode())

    return _start(request, person, source, "new/index.html", {})


@members_only
def new_campaign(request: HttpRequest, person: Person) -> HttpResponse:
    return _from_form(request, person, CampaignForm(starter_set(language()), request.POST), "campaign")


@members_only
def new_duel(request: HttpRequest, person: Person) -> HttpResponse:
    return _from_form(request, person, DuelForm(starter_set(language()), request.POST), "duel")


@members_only
def new_battle(request: HttpRequest, person: Person) -> HttpResponse:
    starter = starter_set(language())
    data = request.POST or QueryDict(
        "attackers-guard=1&attackers-archer=1&attackers-mage=1&defenders-bandit=2&defenders-poacher=1"
    )
    lineup = Lineup(starter, data, both_sides())
    house = HouseRulesForm(request.POST, "battle")
    context: dict[str, Any] = {"lineup": lineup, "house": house}
    try:
        lineup.arrange()
        made = {
            "kind": "battle",
            "title": data.get("title", ""),
            "rules": house.rules(),
            **starter.shelf,
            "map": lineup.map,
            "fighters": lineup.sheets_with_sides(),
        }
        source = from_data(lineup.with_own(made, ("fighters", "ground", "items", "spells")))
        context["map"] = _preview(source)
    except REFUSED as error:
        return render(request, "new/battle.html", context | {"trouble": with_place(error)}, status=422)
    return _start(request, person, lambda: source, "new/battle.html", context)


def _from_form(
    request: HttpRequest, person: Person, form: CampaignForm | DuelForm, kind: rules.Kind
) -> HttpResponse:
    house = HouseRulesForm(request.POST, kind)
    context = {"form": form, "house": house, "modes": MODES}
    return _start(
        request,
        person,
        lambda: from_data(form.file() | {"rules": house.rules()}),
        f"new/{kind}.html",
        context,
    )


def _start(
    request: HttpRequest, person: Person, source: Callable[[], Source], template: str, context: dict[str, Any]
) -> HttpResponse:
    failure = None
    if "start" in request.POST:
        try:
            game = open_game(person, read_game(source()), language())
            return redirect(reverse("players", args=[game.pk]) + "#")  # Or the form's own anchor goes along.
        except REFUSED as error:
            failure = with_place(error)
        except MoveRefused as error:
            facts = {"number": error.number, "reason": reason_with_rule(words(), error.refusal)}
            failure = Trouble(_("Move %(number)s of the file is refused. %(reason)s") % facts)
    return render(request, template, context | {"trouble": failure}, status=422 if failure else 200)


def _preview(source: Source) -> Map:
    view = rules.table_view(read_game(source).openings[0].state, "master")
    assert isinstance(view, BattleView)
    return Map(board(view, {}))
