"""The first visit, invitations to the site, and one's own account."""

from django.contrib import messages
from django.contrib.auth import login, logout, update_session_auth_hash
from django.contrib.auth.forms import PasswordChangeForm
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from vataga.accounts import people, tokens
from vataga.accounts.models import INVITATION_LIFE, Invitation, Person
from vataga.archives import takeout as own_data
from vataga.tables import erasing
from vataga.tables.denied import Denied
from vataga.tables.locking import writing
from vataga.tables.visit import games_of
from vataga.web import addresses
from vataga.web.forms.accounts import SignUp
from vataga.web.trouble import trouble
from vataga.web.views.common import archive, file_name, members_only, page, person_of

BACKEND = "django.contrib.auth.backends.ModelBackend"


def may_take_the_site(request: HttpRequest) -> bool:
    has_the_key = constant_time_compare(request.GET.get("key", ""), people.setup_key())
    return (addresses.is_at_the_console(request) or has_the_key) and not people.has_owner()


def expired(request: HttpRequest) -> HttpResponse:
    return render(request, "accounts/expired.html", status=404)


def setup(request: HttpRequest) -> HttpResponse:
    if people.has_owner():
        return redirect("home")
    may_own = may_take_the_site(request)
    form, visitor = SignUp(request.POST or None), person_of(request)
    if may_own and (owner := form.register(visitor, may_own=True)):
        login(request, owner, BACKEND)
        return redirect("home")
    context = {
        "form": form,
        "is_new_site": True,
        "may_own": may_own,
        "demos": games_of(visitor) if visitor else [],
    }
    return render(request, "welcome.html", context)


def invited(request: HttpRequest, code: str) -> HttpResponse:
    visitor = person_of(request)
    if visitor and not visitor.is_guest:
        messages.info(request, _("You have an account already. That link is for someone who has none."))
        return redirect("home")
    invitation = get_object_or_404(Invitation.objects.select_related("made_by"), code=code)
    if invitation.expires_at <= timezone.now():
        return expired(request)
    form = SignUp(request.POST or None)
    if form.is_valid():
        with writing():
            get_object_or_404(Invitation.objects.select_for_update(), code=code)
            if person := form.register(visitor):
                invitation.delete()
        if person:
            login(request, person, BACKEND)
            return redirect("home")
    return render(request, "accounts/invited.html", {"form": form, "inviter": invitation.made_by})


@members_only
def invitations(request: HttpRequest, person: Person) -> HttpResponse:
    if request.method == "POST":
        if code := request.POST.get("withdraw"):
            person.invitations.filter(code=code.replace("\0", "")).delete()
        else:
            person.invitations.create()
        return redirect("invitations")
    site = addresses.for_others(request)
    context = {
        "invitations": person.invitations.filter(made_at__gt=timezone.now() - INVITATION_LIFE).order_by(
            "-pk"
        ),
        "site": site,
        "reach": addresses.reach(site),
    }
    return render(request, "accounts/invitations.html", context)


@members_only
def account(request: HttpRequest, person: Person) -> HttpResponse:
    form = PasswordChangeForm(
        person, request.POST if "old_password" in request.POST else None, label_suffix=""
    )
    form.fields["old_password"].widget.attrs.pop("autofocus")
    form.fields["new_password1"].help_text, form.fields["new_password2"].help_text = (
        _("Eight characters or more."),
        "",
    )
    if form.is_valid():
        update_session_auth_hash(request, form.save())
        messages.success(request, _("The password is changed."))
        return redirect("account")
    if "revoke" in request.POST:
        tokens.revoke(person)
        messages.success(request, _("The token is revoked."))
        return redirect("account")
    token = tokens.issue(person) if "token" in request.POST else None
    return render(
        request, "accounts/account.html", {"form": form, "token": token, "kept": person.tokens.first()}
    )


@require_POST
@members_only
def takeout(request: HttpRequest, person: Person) -> HttpResponseBase:
    return archive(file_name(f"vataga {person.name}", "zip"), lambda file: own_data.write(file, person))


@members_only
def farewell(request: HttpRequest, person: Person) -> HttpResponse:
    failure = None
    if request.method == "POST":
        try:
            if not person.check_password(request.POST.get("password", "")):
                raise Denied("password", _("The password is wrong."))
            erasing.erase(person, with_words="words" in request.POST)
            logout(request)
            messages.success(request, _("Your account is deleted."))
            return redirect("home")
        except Denied as error:
            failure = trouble(error)
    return page(request, "accounts/farewell.html", {"games": erasing.in_the_way(person), "trouble": failure})
