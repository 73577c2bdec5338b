"""Deadlines, absences and standing orders: their page, and the buttons beside a table's clock."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST

from vataga.accounts.models import Person
from vataga.gamefile.deadline import read_deadline
from vataga.rules.battle.state import SIDES
from vataga.tables.denied import NotFound
from vataga.tables.submit import submit_all
from vataga.tables.time import ahead, late, leave
from vataga.tables.time import pace as pacing
from vataga.tables.visit import Visit
from vataga.tactics.standing import PLANS
from vataga.web.forms.pace import AbsenceForm, PaceForm
from vataga.web.trouble import REFUSED, trouble
from vataga.web.views.common import game_page, in_game, writer
from vataga.web.views.sending import at_table

_PLANS = {
    "": gettext_lazy("Stand still"),
    "hold": gettext_lazy("Hold, and strike whoever comes"),
    "shoot": gettext_lazy("Shoot the nearest"),
    "keep_away": gettext_lazy("Keep my distance"),
}


@in_game
def pace(request: HttpRequest, visit: Visit) -> HttpResponse:
    if not visit.rooms or visit.eyes:
        raise NotFound
    posted, failure = request.POST, None
    form = PaceForm(visit.game, posted if "pace" in posted else None)
    absence = AbsenceForm(visit.roster.stand_ins(), posted if "away" in posted else None)
    if request.method == "POST":
        try:
            if _change(request, visit, form, absence):
                messages.success(request, _("Saved."))
                return redirect(request.path)
        except REFUSED as error:
            failure = trouble(error)
    seats = visit.roster.seats()
    party_of = {seat.name: seat.party for seat in seats if not seat.dead}
    plans = [
        (name, f"follow {friend}" if plan == "follow" else plan, _options(name, party_of))
        for name, (plan, friend) in visit.roster.plans().items()
    ]
    places = dict.fromkeys(seat.table for seat in seats)
    context = {
        "form": form,
        "absence": absence,
        "plans": plans,
        "absences": [one for place in places for one in visit.timing(place).absences],
        "trouble": failure,
    }
    return game_page(request, visit, "games/pace.html", context)


def _options(name: str, party_of: dict[str, str]) -> list[tuple[str, object]]:
    friends = (one for one, party in party_of.items() if party == party_of[name] and one != name)
    return [*_PLANS.items(), *((f"follow {one}", _("Follow: %(name)s") % {"name": one}) for one in friends)]


def _change(request: HttpRequest, visit: Visit, form: PaceForm, absence: AbsenceForm) -> bool:
    game, person, posted = visit.game.pk, writer(request), request.POST
    if form.is_valid():
        pacing.set_pace(game, person, form.pace())
    elif absence.is_valid():
        leave.announce(game, person, *absence.span(), absence.cleaned_data.get("stand_in", ""))
    elif "back" in posted:
        leave.come_back(game, person)
    elif "plans" in posted:
        for name, chosen in zip(posted.getlist("character"), posted.getlist("plan"), strict=False):
            plan, _space, friend = chosen.partition(" ")
            leave.set_plan(game, person, name, next((one for one in PLANS if one == plan), None), friend)
    else:
        return False
    return True


@require_POST
@in_game
def clock(request: HttpRequest, visit: Visit, place: int) -> HttpResponse:
    visit.table(place)
    game, person, posted = visit.game.pk, writer(request), request.POST
    try:
        if "extend" in posted:
            seconds = read_deadline(posted["extend"] or posted.get("by")) or 0
            pacing.extend(game, person, place, seconds, seen=posted.get("mark", ""))
        elif "wait" in posted:
            pacing.ask_to_wait(game, person, place, waits=posted["wait"] == "yes")
        elif asked := posted.get("unattended") or posted.get("attended"):
            sides = [side for side in SIDES if side in asked.split()]
            pacing.leave_unattended(game, person, place, sides, is_on="unattended" in posted)
        elif "along" in posted:
            _bring_along(visit, person, place, moment=str(posted["along"]))
        elif "withdraw" in posted:
            ahead.withdraw(game, person, place, str(posted["withdraw"]))
        elif "drop" in posted:
            late.drop(game, person, place, str(posted["drop"]))
        elif code := posted.get("accept") or posted.get("reject"):
            late.judge(game, person, place, code, accepts="accept" in posted)
    except REFUSED as error:
        messages.error(request, trouble(error).message)
        return redirect(reverse("table", args=[game, place]) + "?from=last#")
    return redirect(reverse("table", args=[game, place]) + "?from=last#play")


def _bring_along(visit: Visit, master: Person, place: int, *, moment: str) -> None:
    post = {"do": "post", "text": _("Keeps up with the group."), **at_table(visit, place)}
    if posts := [post | {"who": name} for name in visit.awaited_followers(place)]:
        submit_all(visit.game.pk, master, posts, key=None, moment=moment)
