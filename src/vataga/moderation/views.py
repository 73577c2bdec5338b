"""The owner's pages of people and games: the space that each takes, and allowing, blocking and deleting."""

from collections import Counter
from collections.abc import Iterable
from functools import wraps
from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.core.paginator import Page, Paginator
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from vataga.accounts import names
from vataga.accounts.models import Person
from vataga.accounts.requests import members_only
from vataga.deletion import accounts
from vataga.deletion import games as game_deletion
from vataga.deletion import worlds as world_deletion
from vataga.games import quotas, space
from vataga.games.models import Game, World
from vataga.moderation import actions
from vataga.web.form_errors import REFUSED, trouble
from vataga.web.shortcuts import View, page
from vataga.web.submissions.stale import EditForm
from vataga.worlds.access import is_open
from vataga.worlds.hall import holding_world

ON_A_PAGE = 50


class QuotaForm(EditForm):
    megabytes = forms.IntegerField(
        label=gettext_lazy("Quota, in MB"),
        help_text=gettext_lazy("Leave it empty for the usual one."),
        min_value=1,
        max_value=quotas.LARGEST_MB,
        required=False,
    )


def owner_only(view: View) -> View:
    @wraps(view)
    def guarded(request: HttpRequest, owner: Person, **where: Any) -> HttpResponseBase:
        if not owner.is_owner:
            raise PermissionDenied
        return view(request, owner, **where)

    return members_only(guarded)


@owner_only
def people(request: HttpRequest, owner: Person) -> HttpResponse:
    sizes, games = (
        space.of_everyone().people,
        Counter(Game.objects.filter(parent=None, is_hall=False).values_list("master", flat=True)),
    )
    rows = (
        _about(one, sizes[one.pk]) | {"games": games[one.pk]}
        for one in actions.everyone().order_by("-pk")
        if _is_sought(request, one.name)
    )
    return page(request, "moderation/people.html", {"rows": _largest_first(request, rows)})


@owner_only
def games(request: HttpRequest, owner: Person) -> HttpResponse:
    sizes = space.of_everyone().games
    rows = (
        {"game": game, "size": sizes[game.pk]}
        for game in Game.objects.filter(parent=None, is_hall=False).select_related("master").defer("setup")
        if _is_sought(request, game.title, game.master.name)
    )
    return page(request, "moderation/games.html", {"rows": _largest_first(request, rows)})


@owner_only
def person(request: HttpRequest, owner: Person, id: int) -> HttpResponse:
    found, action = get_object_or_404(actions.everyone(), pk=id), request.POST.get("do", "")
    if request.method == "POST" and found.is_owner:
        raise PermissionDenied
    form = QuotaForm(
        request.POST if action == "quota" else None, initial={"megabytes": found.quota_mb}, label_suffix=""
    )
    if action in actions.ACTIONS:
        actions.ACTIONS[action](found)
    elif form.is_valid():
        actions.set_quota(found, form.cleaned_data["megabytes"])
    else:
        context = _about(found, space.of_person(found)) | {
            "form": form,
            "games": found.games.filter(parent=None, is_hall=False).count(),
        }
        return page(request, "moderation/person.html", context)
    messages.success(request, _("The settings are saved."))
    return redirect("owner_person", id)


@owner_only
def delete_person(request: HttpRequest, owner: Person, id: int) -> HttpResponse:
    found = get_object_or_404(actions.everyone(), pk=id, is_owner=False)
    if "delete" in request.POST:
        actions.delete_account(found, with_words="words" in request.POST)
        messages.success(request, _("The account is deleted."))
        return redirect("owner_people")
    context = {
        "person": found,
        "stranded": accounts.blocking_games(found),
        "fates": world_deletion.fates(found),
    }
    return page(request, "moderation/delete_person.html", context)


@owner_only
def delete_game(request: HttpRequest, owner: Person, game: str) -> HttpResponse:
    found = get_object_or_404(
        Game.objects.select_related("master").defer("setup"), pk=game, parent=None, is_hall=False
    )
    if "delete" in request.POST:
        actions.delete_game(found.pk)
        messages.success(request, _("The game is deleted."))
        return redirect("owner_games")
    context = {
        "doomed": found,
        "players": Person.objects.filter(seats__party__scene__game=found).distinct().order_by("name"),
        "posts": game_deletion.posts_in(found).count(),
    }
    return page(request, "moderation/delete_game.html", context)


@owner_only
def worlds(request: HttpRequest, owner: Person) -> HttpResponse:
    sizes = space.of_worlds()
    rows = (
        {"world": world, "size": sizes[world.pk], "is_open": is_open(world)}
        for world in World.objects.select_related("owner")
        if _is_sought(request, world.title, world.owner.name)
    )
    return page(request, "moderation/worlds.html", {"rows": _largest_first(request, rows)})


@owner_only
def delete_world(request: HttpRequest, owner: Person, world: str) -> HttpResponse:
    found, failure = get_object_or_404(World, pk=world), None
    if request.method == "POST":
        try:
            with holding_world(found.pk) as held:
                world_deletion.require_title(held, request.POST.get("title", ""))
                world_deletion.destroy(held, owner)
            messages.success(request, _("The world is deleted."))
            return redirect("owner_worlds")
        except REFUSED as error:
            failure = trouble(error)
    context = {"doomed": found, "back": reverse("owner_worlds"), "trouble": failure}
    return page(request, "deletion/world.html", context)


def _about(person: Person, size: int) -> dict[str, Any]:
    quota = quotas.megabytes_for(person)
    return {
        "person": person,
        "status": actions.STATUSES[actions.status_of(person)],
        "size": size,
        "quota": quota,
        "is_full": quota is not None and size >= quota * quotas.MB,
    }


def _is_sought(request: HttpRequest, *texts: str) -> bool:
    sought = names.skeleton(request.GET.get("q", ""))
    return any(sought in names.skeleton(text) for text in texts)


def _largest_first(request: HttpRequest, rows: Iterable[dict[str, Any]]) -> "Page[dict[str, Any]]":
    ordered = sorted(rows, key=lambda row: -row["size"])
    return Paginator(ordered, ON_A_PAGE).get_page(request.GET.get("page"))
