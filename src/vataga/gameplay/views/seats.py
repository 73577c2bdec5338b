"""Who plays whom: the master's links, and the page that a link leads to."""

from django.contrib.auth import login
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from vataga.accounts.forms import SignUp
from vataga.accounts.requests import has_no_account, person_of, writer
from vataga.accounts.views import BACKEND, expired
from vataga.characters import claims, seats
from vataga.characters.claims import shown_to
from vataga.gameplay.hooks import PageHooks, own_or_default
from vataga.gameplay.portraits import portraits
from vataga.games.models import Game
from vataga.recruitment import applications
from vataga.recruitment.hooks import RecruitmentHooks
from vataga.recruitment.viewing import recruits_of
from vataga.recruitment.views import departures
from vataga.scenes import game_settings
from vataga.scenes.frame import game_page, in_game
from vataga.scenes.posts import addressees, pictures
from vataga.scenes.viewer import Viewer, games_of
from vataga.throttling.rates import SIGN_UPS, rate_limit
from vataga.web import addresses
from vataga.web.exceptions import Denied, Expired, NotFound
from vataga.web.form_errors import REFUSED, FormError, trouble
from vataga.web.posted import picture_in
from vataga.web.quotas import quota_exempt
from vataga.web.submissions.stale import Merge

OWN = " own"  # The choice of making a character. No name begins with a space.


@in_game
def players(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    failure = None
    if request.method == "POST":
        try:
            change = _change if departures.BUTTONS.isdisjoint(request.POST) else departures.change
            change(request, viewer)
            has_left = viewer.game not in games_of(writer(request))
            return redirect("home" if has_left else request.path)
        except REFUSED as error:
            failure = trouble(error)
    may_invite = viewer.game.master.may_host and viewer.person is not None and viewer.person.may_host
    links, all_seats = viewer.roster.invitations() if may_invite else {}, viewer.roster.seats()
    faces = {
        scene: portraits(viewer, scene, [seat.name for seat in all_seats])
        for scene in {seat.scene for seat in all_seats}
    }
    parties = [
        (
            name,
            links.get(name),
            [
                (seat, faces[seat.scene].get(seat.name), _seen(seat.biography))
                for seat in all_seats
                if seat.party == name
            ],
            [one for one in recruits_of(viewer).sheets_in_hand if one.party.name == name],
        )
        for name in dict.fromkeys([*(seat.party for seat in all_seats), *links])
    ]
    site = addresses.for_others(request)
    context = {"parties": parties, "site": site, "reach": addresses.reach(site), "trouble": failure}
    others = {
        "claims": shown_to(viewer) if may_invite else [],
        "may_invite": may_invite,
        **departures.context(viewer),
    }
    others["with_unseen_past"] = viewer.roster.with_unseen_past()
    others |= PageHooks.of(viewer.game.kind).players_context(viewer)
    return game_page(request, viewer, own_or_default(viewer.game.kind, "players"), context | others)


def _change(request: HttpRequest, viewer: Viewer) -> None:
    game, person, posted = viewer.game.pk, writer(request), request.POST
    if "free" in posted:
        seats.free(game, person, str(posted["free"]))
    elif "show_past" in posted:
        addressees.show_past(game, person, str(posted["show_past"]))
    elif "renew_claims" in posted:
        claims.renew(game, person)
    elif "renew" in posted:
        seats.renew_link(game, person, str(posted["renew"]))
    elif posted.get("status") in Game.Status.values:
        game_settings.set_status(game, person, Game.Status(str(posted["status"])))
    elif "dismiss" in posted:
        game_settings.remove_co_master(game, person, str(posted["dismiss"]))
    elif "co_master" in posted:
        game_settings.add_co_master(game, person, str(posted["co_master"]))
    elif "onlookers" in posted:
        seats.let_in_onlookers(game, person, is_open=posted["onlookers"] == "yes")
    elif not PageHooks.of(viewer.game.kind).change_players(request, viewer):
        _describe(request, viewer)


def _describe(request: HttpRequest, viewer: Viewer) -> None:
    """Save a character's biography and portrait together, as far as either is changed."""
    game, person, character = viewer.game.pk, writer(request), request.POST.get("character", "")
    stored = next((seat.biography for seat in viewer.roster.seats() if seat.name == character), "")
    merge = Merge(request.POST, {"biography": [stored]})
    merge.require_no_conflict()
    if "remove" in request.POST:
        pictures.set_portrait(game, person, character, None)
    elif (portrait := picture_in(request, "portrait")) is not None:
        pictures.set_portrait(game, person, character, portrait)
    if "biography" in request.POST and "biography" not in merge.untouched:
        seats.set_biography(game, person, character, request.POST.get("biography", ""))


def _seen(biography: str) -> str:
    return Merge(QueryDict(), {"biography": [biography]}).seen


@quota_exempt
@rate_limit(SIGN_UPS, when=has_no_account)
def join(request: HttpRequest, code: str) -> HttpResponse:
    try:
        return _join(request, code, seats.welcome(code, person_of(request)))
    except Expired:
        return expired(request)
    except NotFound:
        raise Http404 from None


def _join(request: HttpRequest, code: str, welcome: seats.PartyPreview) -> HttpResponse:
    visitor, failure = person_of(request), None
    person = visitor if visitor and not visitor.is_guest else None
    free = [name for name, player in welcome.characters if player is None]
    form = SignUp(request.POST if request.method == "POST" and person is None else None)
    takes_sheets = welcome.is_mustering and RecruitmentHooks.of(welcome.kind).sheet_form is not None
    options = [*free, *([OWN] if takes_sheets else [])]
    chosen = request.POST.get("character", options[0] if len(options) == 1 else "")
    if request.method == "POST":
        if chosen not in options and (chosen, person) not in welcome.characters:
            failure = FormError(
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
        "characters": [
            (name, player, PageHooks.of(welcome.kind).describe(welcome.view, name))
            for name, player in welcome.characters
        ],
        "form": None if person else form,
        "chosen": chosen,
        "has_free": bool(options),
        "own": OWN,
        "takes_sheets": takes_sheets,
        "is_seated": person is not None and any(player == person for _, player in welcome.characters),
        "trouble": failure,
    }
    return render(request, "gameplay/join.html", context, status=422 if failure else 200)
