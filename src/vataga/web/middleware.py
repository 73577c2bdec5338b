from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.utils import translation
from django.utils.translation.trans_real import parse_accept_lang_header

from vataga.words.language import DEFAULT_LANGUAGE, LANGUAGES

Handler = Callable[[HttpRequest], HttpResponseBase]

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)


def private_pages(respond: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = respond(request)
        response.headers.setdefault("Content-Security-Policy", POLICY)
        response.headers.setdefault("Cache-Control", "private, no-cache")
        return response

    return middleware


def chosen_language(respond: Handler) -> Handler:
    """A page ignores the browser's language: many Russian speakers have theirs set to English."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if request.path.startswith("/api/"):
            asked = [
                tag[:2] for tag, _ in parse_accept_lang_header(request.headers.get("Accept-Language", ""))
            ]
        else:
            asked = [request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME, "")]
        with translation.override(next((one for one in asked if one in LANGUAGES), DEFAULT_LANGUAGE)):
            return respond(request)

    return middleware
