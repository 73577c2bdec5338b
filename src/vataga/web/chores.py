"""What waits on the master at a table."""

from collections.abc import Iterator
from dataclasses import dataclass
from urllib.parse import urlencode

from django.urls import reverse
from django.utils.translation import gettext as _

from vataga.accounts.language import words
from vataga.rules.campaign.view import GroupView
from vataga.rules.scenes import battle_in
from vataga.tables.visit import Visit
from vataga.words import terms


@dataclass(frozen=True)
class Chore:
    text: str
    url: str = ""
    shortcut: "Chore | None" = None


def chores(visit: Visit, place: int, *, at_the_desk: bool = False) -> list[Chore]:
    return list(_chores(visit, place, at_the_desk=at_the_desk)) if visit.is_master and visit.may_move else []


def set_battle_url(visit: Visit, place: int, fight: str) -> str:
    return f"{reverse('start_battle', args=[visit.game.pk, place])}?{urlencode({'fight': fight})}"


def _chores(visit: Visit, place: int, *, at_the_desk: bool) -> Iterator[Chore]:
    view = visit.table(place)
    for application in visit.roster.applications(place):
        text = _("A sheet to approve, from: %(name)s") % {"name": application.player.name}
        yield Chore(text, reverse("application", args=[application.code]))
    timing = visit.timing(place)
    if visit.game.is_on_forum and timing.is_overdue:
        yield Chore(_("The deadline has passed. Enter the posts that you accept, and close the phase."))
    for late in timing.late:
        yield Chore(_("A late move to accept or reject: %(name)s") % {"name": late.who})
    recruitment = reverse("recruitment", args=[visit.game.pk])
    if applicants := visit.roster.applicants(place):
        yield Chore(_("Asking to play: %(names)s") % {"names": terms.listed(applicants)}, recruitment)
    for name in visit.roster.calls(place):
        yield Chore(_("Find a newcomer, instead of: %(name)s") % {"name": name}, recruitment)
    battle = battle_in(view)
    for fighter in battle.fighters if battle and battle.phase != "over" else ():
        if fighter.asks and not fighter.is_let_go:
            yield Chore(_("%(name)s waits for your word.") % {"name": fighter.name})
    if fighters := visit.awaited_fighters(place):
        text = _("Order all your fighters: %(names)s") % {"names": terms.listed(fighters)}
        url = reverse("orders", args=[visit.game.pk, place])
        by_hand, proposed = ("?desk", "?desk&propose") if at_the_desk else ("", "?propose")
        yield Chore(text, url + by_hand, Chore(_("Propose orders"), url + proposed))
    if isinstance(view, GroupView) and view.phase in ("orders", "master"):
        yield from _on_the_road(visit, place, view)


def _on_the_road(visit: Visit, place: int, view: GroupView) -> Iterator[Chore]:
    for member in view.members:
        if member.asks and not member.dead:
            facts = {"name": member.sheet.name, "skill": member.asks[0], "target": member.asks[1]}
            yield Chore(_("%(name)s asks for a risk: %(skill)s → %(target)s") % facts)
    trek = view.trek
    if view.phase != "master":
        return
    if view.encounter and view.encounter != "nothing" and view.battle is None:
        yield Chore(_("The encounter: %(name)s") % {"name": terms.encounter(words(), view.encounter)})
    if trek is None:
        return
    if trek.trial:
        yield Chore(
            _("Before the next turn, let them try the obstacle “%(name)s”") % {"name": trek.trial.name}
        )
    if trek.fight_due:
        is_avoidable = trek.trial and trek.trial.bars_the_way and trek.trial.fight == trek.fight_due
        text = (
            _("A battle, if they cannot overcome it: %(name)s")
            if is_avoidable
            else _("A set battle: %(name)s")
        )
        yield Chore(text % {"name": trek.fight_due}, set_battle_url(visit, place, trek.fight_due))
    elif trek.is_at_the_goal and not trek.trial:
        yield Chore(_("The script ends here. Declare the goal reached when they have earned it."))
