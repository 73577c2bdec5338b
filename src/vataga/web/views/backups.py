"""The owner's backups, and restoring one, which a new site offers too."""

from pathlib import Path

from django.conf import settings
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext as _

from vataga.accounts.language import words
from vataga.accounts.models import Person
from vataga.archives import backups, daily
from vataga.archives.models import site
from vataga.tables.denied import Denied
from vataga.web.trouble import REFUSED, trouble
from vataga.web.views.accounts import may_take_the_site
from vataga.web.views.common import archive, members_only, page, person_of, upload_in
from vataga.words.system import cause_of


@members_only
def of_the_site(request: HttpRequest, person: Person) -> HttpResponseBase:
    if not person.is_owner:
        raise PermissionDenied
    failure = None
    if "download" in request.POST:
        return archive(backups.name(), backups.hand_out)
    if request.method == "POST":
        try:
            _back_up(request)
            messages.success(request, _("The backup is made."))
            return redirect("backups")
        except Denied as error:
            failure = trouble(error)
    context = {
        "kept": (kept := site()),
        "fault": kept.backup_fault and words()(kept.backup_fault),
        "folder": daily.chosen_folder(),
        "own_folder": backups.own_folder(),
        "is_fixed": bool(settings.VATAGA_BACKUPS),
        "likely": daily.likely_folders(),
        "trouble": failure,
    }
    return page(request, "accounts/backups.html", context)


def _back_up(request: HttpRequest) -> None:
    if "folder" in request.POST and not settings.VATAGA_BACKUPS:
        # Explorer's "Copy as path" adds the quotes.
        typed = str(request.POST["folder"]).strip().strip('"')
        if not typed.isprintable() or not Path(typed).is_absolute():
            raise Denied("bad_folder", _("Give the folder's full path, as the file manager shows it."))
        try:
            return daily.choose(Path(typed))
        except OSError as error:
            fault = cause_of(error)
    else:
        fault = daily.make(timezone.now())
    if fault:
        raise Denied(
            "bad_folder",
            _("The folder did not take the backup: %(cause)s. See that its disk is plugged in and has room.")
            % {"cause": words()(fault)},
        )
    return None


def restore(request: HttpRequest) -> HttpResponse:
    person, failure = person_of(request), None
    if not ((person and person.is_owner) or may_take_the_site(request)):
        raise PermissionDenied
    if request.method == "POST":
        try:
            backups.restore(upload_in(request))
            messages.success(
                request, _("The backup is restored. Names and passwords are as they were in it.")
            )
            return redirect("home")
        except REFUSED as error:
            failure = trouble(error)
    return page(request, "accounts/restore.html", {"trouble": failure, "own_folder": backups.own_folder()})
