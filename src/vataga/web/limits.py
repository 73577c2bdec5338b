"""How often, and how much, one may send. Each process counts for itself, in memory."""

import math
import time
from collections.abc import Iterator
from dataclasses import dataclass
from ipaddress import ip_network
from typing import Any

from django.core.cache import cache
from django.http import HttpRequest, HttpResponseBase
from django.utils.deprecation import MiddlewareMixin
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from vataga.accounts import tokens
from vataga.web import addresses
from vataga.web.views import errors

REQUEST_BYTES = 32 << 20
ARCHIVE_BYTES = 512 << 20
_TAKE_ARCHIVES = ("/restore/", "/new/carried/")


@dataclass(frozen=True)
class Limit:
    name: str
    most: int
    minutes: int
    title: Promise


LOGINS = Limit("logins", 60, 15, _("Too many tries to sign in"))
SIGN_UPS = Limit("sign-ups", 60, 60, _("Too many new accounts from this address"))
POSTS = Limit("posts", 300, 1, _("Too much has been sent in one minute"))
UPLOADS = Limit("uploads", 200, 60, _("Too many files have been sent"))
SIMULATIONS = Limit("simulations", 120, 60, _("Too many checks of battles"))
ARCHIVES = Limit("archives", 20, 60, _("Too many archives have been made or brought in"))


def largest_request(path: str) -> int:
    return ARCHIVE_BYTES if path in _TAKE_ARCHIVES else REQUEST_BYTES


class Limits(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponseBase | None:
        """Before any body is read."""
        length, largest = request.headers.get("Content-Length", ""), largest_request(request.path)
        return errors.too_large(request, largest) if length.isdecimal() and int(length) > largest else None

    def process_view(self, request: HttpRequest, *_: Any) -> HttpResponseBase | None:
        # Whoever sits at the site's own computer could do worse than send too much.
        if request.method != "POST" or addresses.is_at_the_console(request):
            return None
        for limit, sender in _counted(request):
            if wait := _wait(limit, sender):
                return errors.too_often(request, str(limit.title), wait)
        return None


def _counted(request: HttpRequest) -> Iterator[tuple[Limit, str]]:
    address = _network(request.META.get("REMOTE_ADDR", ""))
    if request.path.startswith("/api/"):
        holder = tokens.holder(request.headers.get("Authorization", "").partition(" ")[2].strip())
        yield POSTS, str(holder.pk if holder else address)
        return
    page = request.resolver_match.url_name if request.resolver_match else ""
    sender = str(request.user.pk or address)
    yield POSTS, sender
    if page in ("login", "forgotten", "reset", "farewell") or "old_password" in request.POST:
        yield LOGINS, address
    elif page == "demo" or "again" in request.POST:
        yield SIGN_UPS, address
    if page in ("restore", "carry_in", "carry_out", "takeout"):
        yield ARCHIVES, sender
    elif request.FILES:
        yield UPLOADS, sender
    if request.POST.get("check"):
        yield SIMULATIONS, sender


def _network(address: str) -> str:
    """One subscriber has a whole /64 of IPv6."""
    try:
        return (
            str(ip_network((address, 64), strict=False)) if ":" in address and "." not in address else address
        )
    except ValueError:
        return ""


def _wait(limit: Limit, sender: str) -> int:
    """In seconds, or 0 if this one may pass."""
    seconds = limit.minutes * 60
    window, passed = divmod(time.time(), seconds)
    key = f"{limit.name}:{sender}:{window}"
    cache.add(key, 0, seconds + 1)
    return math.ceil(seconds - passed) if cache.incr(key) > limit.most else 0
