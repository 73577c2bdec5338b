"""Tells the master what a paste or a fetch has put on the desk."""

from django.contrib import messages
from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from vataga.desk.arrivals import Arrived
from vataga.desk.clippings import Pasted
from vataga.scenes.viewer import Viewer
from vataga.web.language import words

MOST_NOTES = 10


def tell_of_paste(request: HttpRequest, viewer: Viewer, scene: int, pasted: Pasted) -> None:
    messages.info(
        request, " ".join(_counts(viewer, scene, pasted)) or _("There is nothing in it but quotes.")
    )
    for note in pasted.notes[:MOST_NOTES]:
        messages.warning(request, note.said(words()))
    if more := len(pasted.notes[MOST_NOTES:]):
        messages.warning(request, _("More notes on this page: %(count)s.") % {"count": more})


def tell_of_fetch(request: HttpRequest, viewer: Viewer, scene: int, arrived: list[Arrived | None]) -> None:
    """Say what came from the topics. Their failures and notes are stored, and the desk shows them itself."""
    came = [one for one in arrived if one]
    lines = [line for one in came for line in _counts(viewer, scene, one.pasted)]
    has_news = any(one.pasted.new or one.pasted.notes or one.stopped_by for one in came)
    if came and len(came) == len(arrived) and not has_news:
        lines.insert(0, _("There are no new posts on the forum."))
    if any(one.old for one in came):
        lines.append(_("Earlier posts are left on the forum. If you need one, paste it."))
    if lines:
        messages.info(request, " ".join(lines))
    for note in [note for one in came if not one.pasted.new for note in one.pasted.notes][:MOST_NOTES]:
        messages.warning(request, note.said(words()))  # No card will draw his eye to it.


def _counts(viewer: Viewer, scene: int, pasted: Pasted) -> list[str]:
    lines = []
    for at, count in pasted.new.items():
        if at == scene:
            if new := count - pasted.edited[at]:
                lines.append(ngettext("%(count)s new post.", "%(count)s new posts.", new) % {"count": new})
            if edited := pasted.edited[at]:
                text = ngettext("%(count)s edited post.", "%(count)s edited posts.", edited)
                lines.append(text % {"count": edited})
        else:
            facts = {"count": count, "group": viewer.view.groups[at]}
            lines.append(_("Put on the desk of the group “%(group)s”: %(count)s.") % facts)
    if pasted.known:
        lines.append(_("Skipped, as pasted before: %(count)s.") % {"count": pasted.known})
    if pasted.not_players:
        lines.append(_("Set aside, as no player's: %(count)s.") % {"count": pasted.not_players})
    return lines
