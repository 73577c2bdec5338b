"""Who plays whom: the master's links, and the page that a link leads to."""

from django.contrib.auth import login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from vataga.accounts.language import words
from vataga.rules.campaign.view import GroupView
from vataga.rules.duel.view import DuelView
from vataga.rules.game import TableView
from vataga.tables import applications, challenges, claims, keeping, pictures, seats
from vataga.tables.denied import Denied, Expired, NotFound
from vataga.tables.models import Game
from vataga.tables.visit import Visit, games_of
from vataga.web import addresses
from vataga.web.forms.accounts import SignUp
from vataga.web.maps import portraits
from vataga.web.posted import file_in
from vataga.web.trouble import REFUSED, Trouble, trouble
from vataga.web.views import departures
from vataga.web.views.accounts import BACKEND, expired
from vataga.web.views.common import game_page, in_game, person_of, writer
from vataga.words import terms

OWN = " own"  # The choice of making a character. No name begins with a space.


@in_game
def players(request: HttpRequest, visit: Visit) -> HttpResponse:
    failure = None
    if request.method == "POST":
        try:
            change = _change if departures.BUTTONS.isdisjoint(request.POST) else departures.change
            change(request, visit)
            has_left = visit.game not in games_of(writer(request))
            return redirect("home" if has_left else request.path)
        except REFUSED as error:
            failure = trouble(error)
    links, all_seats = {} if visit.game.master.is_guest else visit.roster.invitations(), visit.roster.seats()
    faces = {
        place: portraits(visit, place, [seat.name for seat in all_seats])
        for place in {seat.table for seat in all_seats}
    }
    parties = [
        (
            name,
            links.get(name),
            [(seat, faces[seat.table].get(seat.name)) for seat in all_seats if seat.party == name],
            [one for one in visit.roster.sheets_in_hand if one.party.name == name],
        )
        for name in dict.fromkeys([*(seat.party for seat in all_seats), *links])
    ]
    site = addresses.for_others(request)
    context = {"parties": parties, "site": site, "reach": addresses.reach(site), "trouble": failure}
    others = {"claims": visit.roster.claims(), **departures.context(visit)}
    return game_page(request, visit, "games/players.html", context | others)


def _change(request: HttpRequest, visit: Visit) -> None:
    game, person, posted = visit.game.pk, writer(request), request.POST
    if "free" in posted:
        seats.free(game, person, str(posted["free"]))
    elif "renew_claims" in posted:
        claims.renew(game, person)
    elif "renew" in posted:
        seats.renew_link(game, person, str(posted["renew"]))
    elif posted.get("status") in Game.Status.values:
        keeping.set_status(game, person, Game.Status(str(posted["status"])))
    elif "dismiss" in posted:
        keeping.remove_co_master(game, person, str(posted["dismiss"]))
    elif "co_master" in posted:
        keeping.add_co_master(game, person, str(posted["co_master"]))
    elif "arbiter" in posted:
        challenges.propose_arbiter(game, person, str(posted["arbiter"]))
    elif "tell" in posted:
        seats.set_biography(game, person, posted.get("character", ""), posted.get("biography", ""))
    elif "onlookers" in posted:
        seats.let_in_onlookers(game, person, is_open=posted["onlookers"] == "yes")
    else:
        raw = None if "remove" in posted else file_in(request, "portrait")
        if raw is None and "remove" not in posted:
            raise Denied("empty", _("Choose a picture first."))
        pictures.set_portrait(game, person, posted.get("character", ""), raw)


def join(request: HttpRequest, code: str) -> HttpResponse:
    try:
        return _join(request, code, seats.welcome(code, person_of(request)))
    except Expired:
        return expired(request)
    except NotFound:
        raise Http404 from None


def _join(request: HttpRequest, code: str, welcome: seats.Welcome) -> HttpResponse:
    visitor, failure = person_of(request), None
    person = visitor if visitor and not visitor.is_guest else None
    free = [name for name, player in welcome.characters if player is None]
    form = SignUp(request.POST if request.method == "POST" and person is None else None)
    options = [*free, *([OWN] if welcome.is_mustering else [])]
    chosen = request.POST.get("character", options[0] if len(options) == 1 else "")
    if request.method == "POST":
        if chosen not in options and (chosen, person) not in welcome.characters:
            failure = Trouble(
                _("That seat has just been taken. Choose another.") if chosen else _("Choose a character.")
            )
        elif person is None and (person := form.register(visitor)):
            login(request, person, BACKEND)
        if person and not failure:
            try:
                if chosen == OWN:
                    return redirect("application", applications.begin(code, person))
                seats.take(code, person, chosen)
                return redirect("game", welcome.game_id)
            except Denied as error:
                failure = trouble(error)
    context = {
        "welcome": welcome,
        "characters": [(name, player, _about(welcome.view, name)) for name, player in welcome.characters],
        "form": None if person else form,
        "chosen": chosen,
        "has_free": bool(options),
        "own": OWN,
        "is_seated": person is not None and any(player == person for _, player in welcome.characters),
        "trouble": failure,
    }
    return render(request, "games/join.html", context, status=422 if failure else 200)


def _about(view: TableView, name: str) -> str:
    """Enough of a sheet to choose by."""
    if isinstance(view, DuelView):
        return terms.listed(next(fighter.skills for fighter in view.fighters if fighter.name == name))
    sheets = (one.sheet for one in (view.members if isinstance(view, GroupView) else view.fighters))
    sheet, say = next(sheet for sheet in sheets if sheet and sheet.name == name), words()
    race = [terms.race(say, sheet.race)] if sheet.race else []
    return terms.listed([*race, *sheet.wields, *(terms.spell(say, spell) for spell in sheet.spells)])
