"""What the views share: who is asking, and the frame round every page of a game."""

import re
from collections.abc import Callable
from contextlib import ExitStack
from functools import wraps
from tempfile import TemporaryFile
from typing import IO, Any
from urllib.parse import urlencode, urlsplit

from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import FileResponse, Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _

from vataga.accounts.language import lettering, words
from vataga.accounts.models import Person
from vataga.tables import posts, threads
from vataga.tables.denied import Denied, NotFound
from vataga.tables.models import Thread
from vataga.tables.notices import inbox
from vataga.tables.visit import Visit, visit
from vataga.words.turns import race_result

View = Callable[..., HttpResponseBase]


def person_of(request: HttpRequest) -> Person | None:
    return request.user if isinstance(request.user, Person) else None


def writer(request: HttpRequest) -> Person:
    person = person_of(request)
    if person is None:
        raise PermissionDenied
    return person


def members_only(view: View) -> View:
    @wraps(view)
    def guarded(request: HttpRequest, **where: Any) -> HttpResponseBase:
        person = person_of(request)
        if person is None or person.is_guest:
            return redirect_to_login(request.get_full_path())
        try:
            return view(request, person, **where)
        except NotFound:
            raise Http404 from None

    return guarded


def in_game(view: View) -> View:
    """Gives the view a `Visit`. A private game and a missing one get the same answer."""

    @wraps(view)
    def guarded(request: HttpRequest, game: str, **where: Any) -> HttpResponseBase:
        try:
            seen = visit(
                game, person_of(request), whole="whole" in request.GET, eyes=request.GET.get("eyes", "")
            )
            with lettering(seen.book.settings.alphabet):
                return view(request, seen, **where)
        except NotFound:
            if person_of(request) is None:
                return redirect_to_login(request.get_full_path())
            raise Http404 from None

    return guarded


def lens_of(visit: Visit) -> str:
    """The query that makes the next page show the game through the same eyes."""
    return urlencode({"eyes": visit.eyes}) if visit.eyes else "whole" if visit.is_whole else ""


def game_page(
    request: HttpRequest,
    visit: Visit,
    template: str,
    context: dict[str, Any],
    *,
    place: int | None = None,
    thread: Thread | None = None,
) -> HttpResponse:
    place = visit.own_table if place is None else place
    if visit.person and not visit.eyes:
        inbox.read_in_game(visit.person, visit.game, thread, is_there="live" not in request.GET)
    rooms = [room.thread for room in visit.rooms]
    read = posts.bookmarks(visit.person, rooms)
    story = [visit.story(place)] if place is not None else []
    lens = lens_of(visit)
    frame = {
        "visit": visit,
        "game": visit.game,
        "place": place,
        "view": None if place is None else visit.table(place),
        "is_my_move": place is not None and visit.is_his_move(place),
        "timing": None if place is None else visit.timing(place),
        "race_result": race_result(words(), visit.view),
        "rooms": [(room, room.thread.length - read.get(room.thread.pk, 0)) for room in visit.rooms],
        "first_room": next(
            (one.name for one in rooms if one.length > read.get(one.pk, 0)), threads.GAME_TALK
        ),
        "lens": f"?{lens}" if lens else "",
        "and_lens": f"&{lens}" if lens else "",
        "masters_name": _("Master"),
        "unread_talk": sum(room.length - read.get(room.pk, 0) for room in rooms),
        "pulses": {one.pulse: one.version for one in (*story, *rooms)} if thread else None,
    }
    return page(request, template, frame | context)


def page(request: HttpRequest, template: str, context: dict[str, Any]) -> HttpResponse:
    return render(request, template, context, status=422 if context.get("trouble") else 200)


def as_picture(webp: bytes) -> HttpResponse:
    return HttpResponse(webp, content_type="image/webp", headers={"Cache-Control": "private, max-age=86400"})


def file_name(title: str, extension: str) -> str:
    words = " ".join(re.findall(r"[\w-]+", title))
    return f"{words[:60] or 'vataga'}.{extension}"


def download(title: str, text: str, extension: str, kind: str) -> HttpResponse:
    disposition = content_disposition_header(as_attachment=True, filename=file_name(title, extension))
    return HttpResponse(
        text, content_type=f"{kind}; charset=utf-8", headers={"Content-Disposition": disposition}
    )


def archive(name: str, write: Callable[[IO[bytes]], object]) -> FileResponse:
    """Made on disk, in the data folder: the system's own temporary folder may be kept in memory."""
    with ExitStack() as on_failure:
        file = on_failure.enter_context(TemporaryFile(dir=settings.VATAGA_DATA))
        write(file)
        file.seek(0)
        on_failure.pop_all()
    return FileResponse(file, as_attachment=True, filename=name, content_type="application/zip")


def upload_in(request: HttpRequest) -> IO[bytes]:
    file = request.FILES.get("archive")
    if file is None or file.file is None:
        raise Denied("empty", _("Choose a file first."))
    return file.file


def done(request: HttpRequest, then: str) -> HttpResponse:
    """A live page refreshes itself. Any other is sent on, so that a reload posts nothing."""
    if "X-Live" not in request.headers:
        return redirect(then)
    return HttpResponse(status=204, headers={} if urlsplit(then).path == request.path else {"X-Next": then})
