"""The page on which a master chooses his game's cover and theme."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from vataga.accounts.requests import writer
from vataga.games.models import Game
from vataga.scenes import appearance
from vataga.scenes.frame import game_page, in_game
from vataga.scenes.viewer import Viewer
from vataga.web.exceptions import NotFound
from vataga.web.form_errors import REFUSED, trouble
from vataga.web.posted import picture_in
from vataga.web.submissions.stale import Merge


@in_game
def cover_and_theme(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    game, failure = viewer.game, None
    if not appearance.may_choose(viewer.loaded, viewer.person):
        raise NotFound
    merge = Merge(request.POST, {"theme": [game.theme]})
    if request.method == "POST":
        try:
            merge.require_no_conflict()
            if "remove" in request.POST:
                appearance.set_cover(game.pk, writer(request), None)
            elif (raw := picture_in(request, "cover")) is not None:
                appearance.set_cover(game.pk, writer(request), raw)
            appearance.set_theme(game.pk, writer(request), merge.data.get("theme", game.theme))
            messages.success(request, _("Saved."))
            return redirect(request.path)
        except REFUSED as error:
            failure = trouble(error)
    titles = {
        Game.Theme.PARCHMENT: pgettext("theme", "Parchment"),
        Game.Theme.FOREST: pgettext("theme", "Forest"),
        Game.Theme.FROST: pgettext("theme", "Frost"),
        Game.Theme.TWILIGHT: pgettext("theme", "Twilight"),
        Game.Theme.NOIR: pgettext("theme", "Noir"),
    }
    context = {
        "themes": [(theme.value, titles[theme]) for theme in Game.Theme],
        "chosen": request.POST.get("theme", game.theme),
        "seen": merge.seen,
        "trouble": failure,
    }
    return game_page(request, viewer, "gameplay/appearance.html", context)
