"""What a person sees when his form comes too late, or a second time with changes."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render

from vataga.web import errors
from vataga.web.submissions import keys, records

View = Callable[..., HttpResponseBase]
CREATES = "vataga.page_creates"  # In `request.META`.


def ask_before_a_second(request: HttpRequest) -> HttpResponse | None:
    """Return a page that asks whether to make another, if this form has made something already."""
    if "preview" in request.POST or "X-Live" in request.headers or not (sent := records.earlier(request)):
        return None
    typed = [
        (name, value)
        for name, values in request.POST.lists()
        for value in values
        if name not in ("csrfmiddlewaretoken", "key")
    ]
    context = {"first": sent[-1], "typed": typed, "key": keys.new_key()}
    response = render(request, "sent_before.html", context, status=409)
    keys.forget_draft(request, response)
    return response


def creates(view: View) -> View:
    """Mark a view whose form makes something new, so that a corrected repeat makes no second unasked."""

    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        request.META[CREATES] = True
        return ask_before_a_second(request) or view(request, *args, **kwargs)

    return guarded


def form_is_gone(request: HttpRequest, then: str) -> HttpResponse:
    """Leave a page that has no use any more. A form that was sent to it is refused, with its text shown."""
    return errors.too_late(request, then) if request.method == "POST" else redirect(then)
