from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.utils import timezone, translation
from django.utils.translation.trans_real import parse_accept_lang_header

from vataga.accounts import zones
from vataga.accounts.models import Person
from vataga.tables.locking import in_passing
from vataga.words.language import DEFAULT_LANGUAGE, LANGUAGES

Handler = Callable[[HttpRequest], HttpResponseBase]

ZONE_COOKIE = "vataga_zone"  # Set by site.js.
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
    "manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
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


def zone_of_device(request: HttpRequest) -> str:
    name = request.COOKIES.get(ZONE_COOKIE, "")
    return name if name and name in zones.names() else ""


def own_zone_and_language(respond: Handler) -> Handler:
    """What a person's browser says is remembered, for his notices and for his next device."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if request.path.startswith(("/api/", "/pulse/")):  # They load no session.
            return respond(request)
        zone, language = zone_of_device(request), request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME, "")
        language = language if language in LANGUAGES else ""
        if isinstance(person := request.user, Person):
            zone = person.zone if person.chose_zone else zone or person.zone
            language = language or person.language
            if (zone, language) != (person.zone, person.language):
                person.zone, person.language = zone, language
                with in_passing():
                    Person.objects.filter(pk=person.pk).update(zone=zone, language=language)
        with timezone.override(zones.named(zone)), translation.override(language or DEFAULT_LANGUAGE):
            return respond(request)

    return middleware
