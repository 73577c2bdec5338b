"""A person's inbox, and his settings of notices."""

from typing import Any

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt

from vataga.accounts import codes
from vataga.accounts.models import Person
from vataga.channels import contacts, setup
from vataga.channels.models import MAIL, TELEGRAM, Contact
from vataga.tables.denied import Denied
from vataga.tables.locking import writing
from vataga.tables.notices import inbox
from vataga.web.forms.notices import TOPICS, OwnAddress, OwnClock
from vataga.web.middleware import zone_of_device
from vataga.web.posted import number_in
from vataga.web.views.accounts import expired
from vataga.web.views.common import members_only


@members_only
def notices(request: HttpRequest, person: Person) -> HttpResponse:
    if request.method == "POST":
        inbox.read_all(person)
        return redirect("notices")
    number = max(1, number_in(request.GET, "page") or 1)
    return render(request, "notices/inbox.html", {"page": inbox.page(person, number), "number": number})


@members_only
def preferences(request: HttpRequest, person: Person) -> HttpResponse:
    posted, deed = request.POST, request.POST.get("do")
    own = {contact.channel: contact for contact in person.contacts.order_by("channel")}
    has_mail, bot = bool(setup.settings_of(MAIL)), setup.settings_of(TELEGRAM).get("bot")
    in_use = [one for one in own.values() if (has_mail if one.channel == MAIL else bot)]
    clock = OwnClock(posted if deed == "clock" else None, person)
    address = OwnAddress(posted if deed == "mail" and has_mail else None)
    code = None
    if clock.is_valid():
        return _set_clock(request, person, clock.cleaned_data)
    if address.is_valid():
        try:
            contacts.ask_to_confirm(person, address.cleaned_data["address"])
            return redirect("notice_settings")
        except Denied as error:
            address.add_error("address", error.message)
    elif deed == "topics":
        for contact in in_use:
            if contact.channel in posted.getlist("shown"):
                contacts.mute(contact, set(TOPICS) - set(posted.getlist(contact.channel)))
        messages.success(request, _("The settings are saved."))
        return redirect("notice_settings")
    elif posted.get("unlink") in (MAIL, TELEGRAM):
        contacts.unlink(person, posted["unlink"])
        return redirect("notice_settings")
    elif deed == "telegram" and bot:
        with writing():
            person.codes.filter(purpose="telegram").delete()
            code = codes.issue(person, "telegram")
    context = {
        "clock": clock,
        "now": timezone.now(),
        "address": address,
        "has_mail": has_mail,
        "unconfirmed": contacts.unconfirmed(person),
        "bot": bot,
        "code": code,
        "own": own,
        "in_use": in_use,
        "topics": TOPICS,
    }
    return render(request, "notices/settings.html", context)


def _set_clock(request: HttpRequest, person: Person, given: dict[str, Any]) -> HttpResponse:
    zone = given["zone"] or zone_of_device(request)
    with writing():
        Person.objects.filter(pk=person.pk).update(
            **given | {"zone": zone, "chose_zone": bool(given["zone"])}
        )
        contacts.reconsider(person)
    with translation.override(given["language"]):
        messages.success(request, _("The settings are saved."))
    response = redirect("notice_settings")
    response.set_cookie(settings.LANGUAGE_COOKIE_NAME, given["language"], settings.LANGUAGE_COOKIE_AGE)
    return response


def confirm(request: HttpRequest, code: str) -> HttpResponse:
    """By a button, since mail services open links to scan them. A phone's mail app is seldom signed in."""
    found = codes.find(code, "confirm")
    if found is None:
        return expired(request)
    if request.method == "POST":
        contacts.confirm(found)
    return render(request, "notices/confirm.html", {"code": found, "is_done": request.method == "POST"})


@csrf_exempt
def unsubscribe(request: HttpRequest, code: str) -> HttpResponse:
    """RFC 8058: a mail service posts here with no cookies, and must get no redirect."""
    contact = get_object_or_404(Contact, code=code, channel=MAIL)
    if request.method == "POST":
        contacts.mute(contact, TOPICS)
    return render(request, "notices/unsubscribe.html", {"is_done": request.method == "POST"})
