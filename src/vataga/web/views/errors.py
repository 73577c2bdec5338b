from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _


def _page(status: int, title: str, advice: str, text: str = "") -> HttpResponse:
    # With no request, so that the page needs neither the session nor the database.
    return HttpResponse(
        render_to_string("error.html", {"title": title, "advice": advice, "text": text}), status=status
    )


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    advice = _(
        "It is too large, or damaged, or the site does not answer at this address. Go back and try again."
    )
    return _page(400, _("The request was not understood"), advice)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _page(403, _("This is not open to you"), _("Sign in, or ask the master."))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _page(
        404,
        _("There is no such page"),
        _("The link may be out of date, or the game may be private. Ask the master for a new one."),
    )


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    advice = _("Nothing was sent. Go back, reload the page and send it again. The site needs cookies.")
    return _page(403, _("The page is out of date"), advice, request.POST.get("text", ""))


def broken(request: HttpRequest) -> HttpResponse:
    return _page(
        500,
        _("Something has gone wrong on the site"),
        _("Go back and try again. The owner can see the cause in the site's console."),
    )
