"""The pages that edit one part of a library: an entry, the house rules, or the rules of creation."""

from typing import Any
from urllib.parse import urlencode

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from vataga.gamefile import limits
from vataga.games import uploads
from vataga.rulesets.common.web.forms.house_rules import HouseRulesForm
from vataga.rulesets.library import edits
from vataga.rulesets.library.schema import Library
from vataga.rulesets.library.web import forms, storage
from vataga.rulesets.library.web.saving import is_gone, saved
from vataga.rulesets.library.web.system import examples
from vataga.rulesets.library.web.system.inputs import SystemInputs
from vataga.web.exceptions import Conflict, Denied
from vataga.web.form_errors import FormError, trouble
from vataga.web.forms.editor import Editor
from vataga.web.forms.outline import Data, Input, Outline
from vataga.web.posted import picture_in
from vataga.web.shortcuts import page
from vataga.web.submissions.pages import ask_before_a_second
from vataga.worlds.workplace import Workplace, at_workplace


@at_workplace
def house_rules(request: HttpRequest, place: Workplace) -> HttpResponse:
    if (own := storage.own(place)) is None:
        return redirect(place.url("library"))
    house, failure = (
        HouseRulesForm(request.POST, ("campaign", "duel"), own.config().settings, own.config().system),
        None,
    )
    if request.method == "POST":
        failure = saved(place, own, lambda: edits.set_part(own, "rules", house.rules()))
        if failure is None:
            return _back(place, "rules")
    return page(request, "library/house_rules.html", {"house": house, "trouble": failure})


@at_workplace
def creation(request: HttpRequest, place: Workplace) -> HttpResponse:
    if (own := storage.own(place)) is None:
        return redirect(place.url("library"))
    form, failure = Editor(forms.creation(own), request.POST, own.written().get("creation")), None

    def changed() -> Library:
        form.require_no_conflict()
        return edits.set_part(own, "creation", form.data())

    if form.is_sent:
        failure = saved(place, own, changed)
        if failure is None:
            return _back(place, "rules")
    return page(
        request, "library/creation.html", {"form": form, "trouble": failure and form.pointed(failure)}
    )


@at_workplace
def entry(request: HttpRequest, place: Workplace, section: str) -> HttpResponse:
    if section not in forms.SECTIONS:
        raise Http404
    if (own := storage.own(place)) is None:
        return redirect(place.url("library"))
    kind, entries, asked = forms.SECTIONS[section], own.written().get(section, {}), request.GET.get("name")
    old = asked if asked in entries else None
    if "remove" in request.POST and old is None:
        messages.info(request, is_gone(asked))
        return _back(place, section)
    if old is None and (question := ask_before_a_second(request)):
        return question
    shown = _shown(own, section, old or request.GET.get("copy")) or kind.blank()
    name = Input("name", _("Name"))
    title = old or (_copys_name(request.GET["copy"]) if request.GET.get("copy") in entries else None)
    parts, picture = [name, *kind.inputs(own)], shown.get("picture") or ""
    form: Outline
    if old:
        form = editor = Editor(parts, request.POST, shown | {"name": title}, {"picture": [picture]})
        posted = editor.posted
    else:
        form, posted = Outline(parts, request.POST, shown | {"name": title}), request.POST
    context: dict[str, Any] = {"section": section, "kind": kind, "form": form, "old": old, "library": own}
    context["is_of_system"] = is_of_system = request.GET.get("of") == "system"
    context["picture"] = posted.get("picture", "") if posted else picture
    context["uploads_portraits"] = section in storage.PORTRAYED
    if asked and old is None and not form.is_sent:
        messages.warning(request, is_gone(asked))

    def changed() -> Library:
        if old and "remove" in posted:
            editor.require_unchanged()
            return edits.remove(own, section, old)
        if isinstance(form, Editor):
            form.require_no_conflict()
        elif "seen" in posted:  # The page was opened while the entry was there.
            raise Conflict("stale", f"{is_gone(asked)} " + _("Save again to add it as a new one."))
        data = form.data() | ({"picture": context["picture"]} if context["picture"] else {})
        return edits.put(own, section, old, data.pop("name", ""), data)

    def tried() -> Library:
        data = {key: value for key, value in form.data().items() if key != "name"}
        return edits.put(own, section, old, old or examples.UNNAMED, data)

    failure = _take_picture(request, place, context) or saved(place, own, changed) if form.is_sent else None
    if form.is_sent and failure is None:
        return redirect(f"{place.url('library_system')}#{section}") if is_of_system else _back(place, section)
    context["pair"] = examples.explain(form, own, request.POST, tried, (section, old or examples.UNNAMED))
    if failure:
        if failure.place == ("name",) and not name.text.strip():
            name.error = _("Enter a name.")
            context["trouble"] = FormError(name.error, is_shown=True)
        else:
            context["trouble"] = examples.pointed(form, own, failure)
    if old:
        context["copy"] = f"{request.path}?{urlencode({'copy': old})}"
    return page(request, "library/map.html" if section == "maps" else "library/entry.html", context)


def _shown(library: Library, section: str, name: str | None) -> Data:
    if name is None or name not in library.section(section):
        return {}
    shown: Data = SystemInputs(library).as_typed(library.written(), section, name)
    return shown


def _copys_name(name: str) -> str:
    mark = _("(copy)")
    return f"{name[: limits.NAME - len(mark) - 1]} {mark}"


def _take_picture(request: HttpRequest, place: Workplace, context: dict[str, Any]) -> FormError | None:
    """Store the form's picture at once, so that a fault elsewhere in the form does not lose it."""
    try:
        if (raw := picture_in(request, "new_picture")) is not None:
            context["picture"] = storage.keep_picture(place.person, raw)
        if context["uploads_portraits"] and (raw := picture_in(request, "new_portrait")) is not None:
            context["form"].put(
                ("sheet", "portrait"), storage.keep_picture(place.person, raw, uploads.portrait)
            )
    except Denied as error:
        return trouble(error)
    return None


def _back(place: Workplace, section: str) -> HttpResponse:
    return redirect(f"{place.url('library')}#{section}")
