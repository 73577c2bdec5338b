"""The pages on which masters make a world, set it up and share it."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from vataga.accounts.models import Person
from vataga.accounts.requests import full_accounts_only, members_only, writer
from vataga.transactions import writing
from vataga.web import addresses
from vataga.web.form_errors import REFUSED, trouble
from vataga.web.posted import number_in
from vataga.web.quotas import quota_exempt
from vataga.web.shortcuts import page
from vataga.web.submissions.pages import creates
from vataga.worlds import access, founding, games, hall, handover, masters, settings
from vataga.worlds.access import WorldViewer
from vataga.worlds.frame import world_masters_only, world_page


@full_accounts_only
@creates
def new_world(request: HttpRequest, person: Person) -> HttpResponse:
    form, failure = settings.TitleForm(request.POST or None, label_suffix=""), None
    if form.is_valid():
        try:
            with writing():
                return redirect("world", founding.create_another(person, form.cleaned_data["title"]).pk)
        except REFUSED as error:
            failure = trouble(error)
    return page(request, "worlds/new.html", {"form": form, "trouble": failure})


@quota_exempt  # So that a world can always be closed.
@world_masters_only
def world_settings(request: HttpRequest, viewer: WorldViewer) -> HttpResponse:
    world, person, failure = viewer.world, writer(request), None
    posted = request.POST if "title" in request.POST else None
    form = settings.SettingsForm(posted, initial=settings.stored(world), label_suffix="")
    try:
        if "take_out" in request.POST:
            games.take_out(world, person, request.POST.get("take_out", ""))
            return redirect(request.path)
        if form.is_valid():
            settings.change(world.pk, person, {name: form.cleaned_data[name] for name in form.changed_data})
            messages.success(request, _("Saved."))
            return redirect(request.path)
    except REFUSED as error:
        failure = trouble(error)
    context = {"form": form, "trouble": failure, "games": games.handles(world)} | _links(request)
    return world_page(request, viewer, "worlds/settings.html", context)


@world_masters_only
def appearance(request: HttpRequest, viewer: WorldViewer) -> HttpResponse:
    return redirect("appearance", hall.need(viewer.world).pk)


@quota_exempt
@world_masters_only
def world_masters(request: HttpRequest, viewer: WorldViewer) -> HttpResponse:
    world, person, posted, failure = viewer.world, writer(request), request.POST, None
    if request.method == "POST":
        try:
            if "invite" in posted:
                masters.invite(world.pk, person)
            elif "withdraw" in posted:
                masters.withdraw(world.pk, person, "".join(filter(str.isalnum, posted.get("withdraw", ""))))
            elif "hand_over" in posted:
                handover.offer(world.pk, person, number_in(posted, "hand_over") or 0)
            elif "recall" in posted:
                handover.recall(world.pk, person)
            elif "take_over" in posted:
                handover.accept(world.pk, person)
            elif "decline" in posted:
                handover.decline(world.pk, person)
            else:
                masters.remove(world.pk, person, number_in(posted, "remove") or 0)
            world.refresh_from_db(fields=["owner"])
            return redirect(request.path if access.is_master(world, person) else "home")
        except REFUSED as error:
            failure = trouble(error)
    invitations = [one for one in world.invitations.all() if not one.has_expired] if viewer.is_owner else []
    context = {"masters": access.masters(world), "invitations": invitations, "trouble": failure}
    return world_page(request, viewer, "worlds/masters.html", context | _links(request))


@members_only
def invitation(request: HttpRequest, person: Person, code: str) -> HttpResponse:
    world, failure = masters.find_invitation(code).world, None
    if request.method == "POST":
        try:
            return redirect("world", masters.accept(code, person).pk)
        except REFUSED as error:
            failure = trouble(error)
    context = {"world": world, "is_master": access.is_master(world, person), "trouble": failure}
    return page(request, "worlds/invitation.html", context)


def _links(request: HttpRequest) -> dict[str, Any]:
    site = addresses.for_others(request)
    return {"site": site, "reach": addresses.reach(site)}
