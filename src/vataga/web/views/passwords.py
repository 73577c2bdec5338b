"""A forgotten password."""

from django.contrib import messages
from django.contrib.auth import login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from vataga.accounts import codes
from vataga.channels import contacts, setup
from vataga.channels.models import MAIL
from vataga.tables.locking import writing
from vataga.web.forms.accounts import Forgotten, NewPassword
from vataga.web.views.accounts import BACKEND, expired


def forgotten(request: HttpRequest) -> HttpResponse:
    has_mail = bool(setup.settings_of(MAIL))
    form = Forgotten(request.POST or None, label_suffix="")
    if has_mail and form.is_valid():
        contacts.ask_to_reset(form.cleaned_data["who"])
        messages.info(request, _("If that account has a confirmed address, a letter is on its way there."))
        return redirect("forgotten")
    return render(request, "accounts/forgotten.html", {"form": form, "has_mail": has_mail})


def reset(request: HttpRequest, code: str) -> HttpResponse:
    if found := codes.find(code, "reset"):
        form, person = NewPassword(request.POST or None), found.person
        if not form.is_valid():
            return render(request, "accounts/reset.html", {"form": form, "person": person})
        person.set_password(form.cleaned_data["password"])  # Slow by design, so not while others wait.
        with writing():
            if is_first := codes.use(found):
                person.save(update_fields=["password"])
        if is_first:
            login(request, person, BACKEND)
            messages.success(request, _("The password is changed."))
            return redirect("home")
    return expired(request)
