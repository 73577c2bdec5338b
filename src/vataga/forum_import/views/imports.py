"""A master's pages: his forums, one import with its progress, and what it could not bring."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters

from vataga.accounts import rights
from vataga.accounts.requests import writer
from vataga.forum_import import claims, control, opening, report
from vataga.forum_import.forms import AddressForm, SectionsForm
from vataga.forum_import.models import Import
from vataga.forums import addresses, sign_ins
from vataga.forums.forms import SignInForm
from vataga.forums.requests import waiting_on_a_forum
from vataga.outbound.errors import FetchError
from vataga.throttling import rates
from vataga.web.exceptions import NotFound
from vataga.web.form_errors import REFUSED, FormError, trouble
from vataga.web.language import words
from vataga.web.posted import number_in
from vataga.web.submissions.pages import creates
from vataga.worlds.access import WorldViewer
from vataga.worlds.frame import world_masters_only, world_page

LOSSES_SHOWN, LOSSES_ON_A_PAGE = 10, 200


@world_masters_only
@creates
def forums(request: HttpRequest, viewer: WorldViewer) -> HttpResponse:
    form, master, failure = AddressForm(request.POST or None, label_suffix=""), writer(request), None
    if form.is_valid():
        try:
            with waiting_on_a_forum(request):
                source = control.begin(viewer.world, master, form.cleaned_data["address"])
            return redirect("forum_import", viewer.world.pk, source.code)
        except FetchError as error:
            failure = FormError(error.message(words()))
        except REFUSED as error:
            failure = trouble(error)
    others = viewer.world.imports.exclude(master=master).order_by("pk")
    context = {
        "form": form,
        "trouble": failure,
        "imports": viewer.world.imports.filter(master=master),
        "others": _begun_by_others(viewer),
        "inherited": [one for one in others if claims.authors_for(one, master).exists()],
    }
    return world_page(request, viewer, "forum_import/forums.html", context)


def _begun_by_others(viewer: WorldViewer) -> QuerySet[Import]:
    """Return the imports that other masters have begun. Show only each one's master and forum."""
    begun = viewer.world.imports.exclude(status=Import.Status.NEW).exclude(master=None)
    return begun.exclude(master=viewer.person).select_related("master").order_by("pk")


def _his(viewer: WorldViewer, code: str) -> Import:
    found = viewer.world.imports.select_related("master").filter(code=code, master=viewer.person).first()
    if found is None:
        raise NotFound
    return found


@sensitive_post_parameters("forum_password")
@world_masters_only
def one_import(request: HttpRequest, viewer: WorldViewer, code: str) -> HttpResponse:
    source, posted, failure = _his(viewer, code), request.POST, None
    form = SectionsForm(source, posted if "run" in posted else None)
    sign_in = SignInForm(posted if "sign_in" in posted else None)
    if request.method == "POST":
        try:
            if then := _change(request, source, form, sign_in):
                return redirect(then)
        except FetchError as error:
            failure = FormError(error.message(words()))
        except REFUSED as error:
            failure = trouble(error)
    address = addresses.parse(source.address)
    lost = [] if source.is_running else report.losses(source)
    games = claims.games_run_by(writer(request)).filter(pk__in=source.topics.values("game"))
    context = {
        "source": source,
        "address": address,
        "form": form,
        "sign_in": sign_in,
        "signed_in": sign_ins.sign_in_of(source.master, address),
        "progress": report.progress(source),
        "losses": lost[:LOSSES_SHOWN],
        "loss_count": len(lost),
        "has_more_losses": len(lost) > LOSSES_SHOWN,
        "closed": [] if source.is_running else opening.closed_by_section(source).items(),
        "games": games.only("title"),
        "others": [one for one in _begun_by_others(viewer) if one.host == source.host],
        "has_authors": source.authors.exists(),
        "trouble": failure,
    }
    return world_page(request, viewer, "forum_import/import.html", context)


def _change(request: HttpRequest, source: Import, form: SectionsForm, sign_in: SignInForm) -> str:
    """Do what the pressed button says, and return where to go. Return nothing if a form has errors."""
    posted, address = request.POST, addresses.parse(source.address)
    if "stop" in posted:
        control.stop(Import.objects.filter(pk=source.pk))
    elif "forget" in posted:
        control.forget(source)
        return reverse("forum_imports", args=[source.world_id])
    elif "sign_out" in posted:
        control.stop(Import.objects.filter(pk=source.pk))  # The worker holds the sign-in while it runs.
        sign_ins.sign_out(writer(request), address)
    else:
        rights.require_unrestricted(writer(request))
        if "go_on" in posted and source.status != Import.Status.NEW:
            rates.count(request, rates.FETCHES)
            control.go_on(source)
        elif forum_id := number_in(posted, "open_section"):
            if left := opening.open_section(source, forum_id):
                text = _("Topics that are still closed: %(count)s. Press the button again to open more.")
                messages.warning(request, text % {"count": left})
            else:
                messages.success(request, _("They are now open to all the players."))
        elif form.is_valid():
            rates.count(request, rates.FETCHES)
            control.choose_and_run(source, form.choices(), form.cleaned_data["title"])
        elif "refresh" in posted or sign_in.sign_in(request, address):
            with waiting_on_a_forum(request):
                control.refresh(source)
        else:
            return ""
    return request.path


@world_masters_only
def losses(request: HttpRequest, viewer: WorldViewer, code: str) -> HttpResponse:
    source = _his(viewer, code)
    shown = Paginator(report.losses(source), LOSSES_ON_A_PAGE).get_page(request.GET.get("page"))
    return world_page(request, viewer, "forum_import/losses.html", {"source": source, "losses": shown})
