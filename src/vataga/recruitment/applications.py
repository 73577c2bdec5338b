"""A player brings a sheet of his own, and the master approves it or returns it with a remark."""

from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet
from django.urls import reverse
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from vataga.accounts.models import Person
from vataga.characters import copying, npcs, seats
from vataga.characters.signals import character_copied
from vataga.engine import game as rules
from vataga.engine import names
from vataga.gamefile.source import require_modest
from vataga.games import formats, quotas, uploads
from vataga.games.batches import GameRows
from vataga.games.loading import LoadedGame
from vataga.games.locking import holding
from vataga.games.models import Application, Game, Outcome, Party
from vataga.notifications.notices import of_recruitment as told
from vataga.notifications.notices.sender import notify
from vataga.readers.errors import refused_at
from vataga.recruitment import outcomes, places
from vataga.recruitment.hooks import RecruitmentHooks, SheetForm
from vataga.recruitment.sheet_answers import SheetAnswers, without_answers
from vataga.scenes import executor, threads
from vataga.scenes.posts import compose
from vataga.web.exceptions import Conflict, Denied, NotFound

Status = Application.Status
REMARK_IN_A_NOTICE = 300
UNAPPROVED = GameRows(
    Application.objects.filter(seat=None),
    "party__scene__game",
    "player",
    "party",
    "party__scene",
    but=["portrait"],
)


@dataclass(frozen=True)
class Draft:
    """An application as its player, or the master, may see it."""

    application: Application
    game: Game
    scene: int
    sheet_form: SheetForm[Any]
    answers: SheetAnswers
    written: dict[str, Any]
    is_master: bool
    is_name_taken: bool  # Only the master is told, since the name may be a rival's.


def begin(link: str, person: Person) -> str:
    """Return the code of his application to the party behind a link, making one if he has none open."""
    with holding(seats.party_of(link).scene.game_id) as game:
        party, loaded = seats.party_of(link), LoadedGame(game)
        if existing := party.applications.filter(player=person, seat=None).first():
            return existing.code
        seats.require_may_sit(loaded, person, party)
        is_mustering = rules.is_mustering(loaded.states[party.scene.index])
        if not (is_mustering and RecruitmentHooks.of(game.kind).sheet_form):
            raise Conflict("no_muster", _("The muster is over. Ask the master to add your character."))
        _refresh_masters_page(loaded, party.scene.index)  # It must warn him before he sets out.
        return get_or_create(party, person)


def begin_another(game_id: str, person: Person) -> str:
    """Return the code of a player's application for one more character in his own party."""
    with holding(game_id) as game:
        if not (his := LoadedGame(game).seating.seats_of(person)):
            raise NotFound
        return begin(his[0].party.code, person)


def get_or_create(party: Party, person: Person) -> str:
    """Return the code of his open application, making one if need be. The game must be held."""
    existing = party.applications.filter(player=person, seat=None).first()
    return (existing or party.applications.create(player=person, sheet=formats.pack({}))).code


def get_draft(code: str, person: Person) -> Draft:
    """Return an application for its player or a master. For anyone else it is not found."""
    application = _application(code)
    return _draft(LoadedGame(application.party.scene.game), application, person)


def save(code: str, person: Person, written: dict[str, Any], portrait: uploads.Source | None) -> None:
    """Store a draft whatever is wrong with it. A sent sheet stays with the master, so it must stay right."""
    require_modest(written)
    webp = None if portrait is None else uploads.portrait(portrait)
    with holding(_application(code).party.scene.game_id) as game:
        draft = _own_draft(loaded := LoadedGame(game), code, person)
        application = draft.application
        if written == draft.written and webp is None:
            return
        if webp:
            quotas.require_room(person, len(webp))
        if application.status == Status.SENT:
            _require_valid(loaded, draft, written)
        application.sheet, application.portrait = formats.pack(written), webp or application.portrait
        _save_as(application, Status(application.status))


def copy(code: str, person: Person, character: str) -> None:
    """Fill a sheet in from his character in another game, which has this code. It can then be changed."""
    application = _application(code)
    original = copying.find(person, character, application.party.scene.game)
    if original is None:
        raise Denied("not_yours", _("That is not your character."))
    webp = original.webp_of(original.character.portrait)
    with holding(application.party.scene.game_id) as game:
        draft = _own_draft(loaded := LoadedGame(game), code, person)
        application = draft.application
        copied = {"name": original.character.name, "biography": original.biography}
        written = (draft.written or draft.sheet_form.initial()) | copied | draft.answers.copied(original)
        quotas.require_room(person, len(webp or b""))
        if application.status == Status.SENT:
            _require_valid(loaded, draft, written)
        application.sheet, application.portrait = formats.pack(written), webp or application.portrait
        application.copy_of = character
        _save_as(application, Status(application.status))


def send(code: str, person: Person) -> None:
    """Send a sheet to the master, if it keeps to the rules."""
    with holding(_application(code).party.scene.game_id) as game:
        draft = _own_draft(loaded := LoadedGame(game), code, person)
        _require_valid(loaded, draft, draft.written)
        _save_as(draft.application, Status.SENT)
        _refresh_masters_page(loaded, draft.scene)
        # Not by its version, which a second tap raises too.
        occasion = f"{code}:{draft.application.remark}:{draft.written}"
        path = reverse("application", args=[code])
        notify(loaded.permissions.masters, told.SHEET_SENT, game, occasion, path, **_sender(draft))


def withdraw(code: str, person: Person) -> None:
    """Throw a sheet away, as its player."""
    with holding(_application(code).party.scene.game_id) as game:
        draft = _own_draft(loaded := LoadedGame(game), code, person)
        if draft.application.status == Status.SENT:
            path = reverse("application", args=[code])
            notify(loaded.permissions.masters, told.SHEET_WITHDRAWN, game, code, path, **_sender(draft))
        _close(loaded, draft, Outcome.Kind.SHEET_WITHDRAWN)


def refuse(code: str, master: Person, remark: str) -> None:
    """Turn a player down. He reads the remark at the sheet's address."""
    remark = compose.checked(remark).strip()
    with holding(_application(code).party.scene.game_id) as game:
        draft = _draft(loaded := LoadedGame(game), _application(code), master)
        if not draft.is_master:
            raise Denied("not_yours", _("Only the master may do that."))
        loaded.permissions.require_open_to(master)
        if draft.application.seat_id:
            raise Conflict("stale", _("This sheet has changed since you opened it. Look at it again."))
        kind = told.SHEET_REFUSED_WITH_REMARK if remark else told.SHEET_REFUSED
        path, excerpt = reverse("application", args=[code]), Truncator(remark).chars(REMARK_IN_A_NOTICE)
        notify([draft.application.player], kind, game, code, path, remark=excerpt)
        _close(loaded, draft, Outcome.Kind.SHEET_REFUSED, remark)


def send_back(code: str, master: Person, version: int, remark: str) -> None:
    """Return a sheet to its player, with a remark on what to change."""
    remark = compose.checked(remark)
    with holding(_application(code).party.scene.game_id) as game:
        application = _sent_draft(loaded := LoadedGame(game), code, master, version).application
        if not remark.strip():
            raise Denied("empty", _("Say what he should change."))
        application.remark = remark
        _save_as(application, Status.RETURNED)
        _refresh_masters_page(loaded, application.party.scene.index)
        path = reverse("application", args=[code])
        notify([application.player], told.SHEET_RETURNED, game, f"{code}:{version}", path)


def approve(code: str, master: Person, version: int, remark: str = "", name: str = "") -> None:
    """Seat the player, if his sheet keeps to the rules as they are now. A remark is whispered to him.

    A `name` takes the place of the one on the sheet.
    """
    with holding(_application(code).party.scene.game_id) as game:
        draft = _sent_draft(loaded := LoadedGame(game), code, master, version)
        application, sheet_form = draft.application, draft.sheet_form
        sheet = sheet_form.read(without_answers(draft.written) | ({"name": name} if name else {}))
        try:
            seats.require_may_sit(loaded, application.player, application.party)
        except Denied as denied:
            raise Denied(denied.code, _("This player has another part in the game already.")) from None
        names.require_distinct([sheet.name], _names_in_use(loaded))
        executor.play(loaded, master, loaded.read(sheet_form.joining_move(sheet), draft.scene))
        application.seat = loaded.seating.in_scene(draft.scene)[-1].seat
        seats.sit(loaded, application.player, application.seat)
        seats.introduce(loaded, application.seat, sheet.biography, application.portrait)
        draft.answers.store(draft.written, application.seat)
        if original := copying.find(application.player, application.copy_of, game):
            copy = loaded.characters.of_player(application.player)[-1]
            copying.add_other_portraits(loaded, original, copy)
            copying.add_name_forms(loaded, original, copy)
            character_copied.send(loaded, character=copy, original=original)
        _save_as(application, Status.SENT)
        path = reverse("game", args=[game.pk])
        notify([application.player], told.SHEET_APPROVED, game, f"{code}:{version}", path)
        if remark.strip():
            compose.talk(game.pk, master, threads.whisper_slug(application.player_id), remark)


def unapproved_in(game: Game) -> QuerySet[Application]:
    """Return a game's unapproved applications, among them any whose approval was rewound."""
    found = Application.objects.filter(party__scene__game=game, seat=None)
    return found.select_related("player", "party__scene").defer("portrait").order_by("pk")


def of_player(person: Person) -> QuerySet[Application]:
    """Return a person's unapproved applications, but for those in archived games."""
    found = Application.objects.filter(player=person, seat=None).select_related("party__scene__game")
    return found.exclude(party__scene__game__status=Game.Status.ARCHIVED).defer("party__scene__game__setup")


def _application(code: str) -> Application:
    application = Application.objects.select_related("party__scene__game", "player").filter(code=code).first()
    if application is None:
        raise NotFound
    return application


def _draft(loaded: LoadedGame, application: Application, person: Person) -> Draft:
    is_master, scene = loaded.permissions.is_master(person), application.party.scene.index
    sheet_form = RecruitmentHooks.of(loaded.game.kind).sheet_form
    if sheet_form is None or (not is_master and application.player_id != person.pk):
        raise NotFound
    written = formats.unpack("application", application.sheet)
    return Draft(
        application,
        loaded.game,
        scene,
        sheet_form(loaded, scene),
        SheetAnswers(loaded),
        written,
        is_master,
        is_name_taken=is_master and bool(names.matches(str(written.get("name", "")), _names_in_use(loaded))),
    )


def _names_in_use(loaded: LoadedGame) -> list[str]:
    return [*rules.names_in_use(loaded.states), *npcs.names_of(loaded)]


def _own_draft(loaded: LoadedGame, code: str, person: Person) -> Draft:
    """Return an application that this person may still change, or refuse."""
    draft = _draft(loaded, _application(code), person)
    loaded.permissions.require_open_to(person, moves=False)
    if draft.application.player_id != person.pk:
        raise Denied("not_yours", _("That is not your character."))
    if draft.application.seat_id:
        raise Conflict("approved", _("The master has approved this sheet, so only he can change it now."))
    return draft


def _sent_draft(loaded: LoadedGame, code: str, master: Person, version: int) -> Draft:
    """Return a sent application for a master's answer, or refuse if it has changed since he read it."""
    draft = _draft(loaded, _application(code), master)
    if not draft.is_master:
        raise Denied("not_yours", _("Only the master may do that."))
    loaded.permissions.require_open_to(master)
    application = draft.application
    if application.version != version or application.status != Status.SENT or application.seat_id:
        raise Conflict("stale", _("This sheet has changed since you opened it. Look at it again."))
    return draft


def _require_valid(loaded: LoadedGame, draft: Draft, written: dict[str, Any]) -> None:
    """Refuse a sheet that breaks the rules, or has a name that its scene has already."""
    sheet = draft.sheet_form.read(without_answers(written))
    draft.answers.require_complete(written)
    # Only against his own party: any other name may be a secret. The master meets the rest.
    with refused_at("name"):
        names.require_distinct(
            [sheet.name], (seated.role.name for seated in loaded.seating.in_scene(draft.scene))
        )
    draft.sheet_form.joining_move(sheet)


def _sender(draft: Draft) -> dict[str, str]:
    return {"name": draft.application.player.name, "group": draft.application.party.name}


def _close(loaded: LoadedGame, draft: Draft, kind: Outcome.Kind, remark: str = "") -> None:
    outcomes.close_sheets(loaded, [draft.application], kind, remark)
    places.give_back(loaded, draft.application.player)
    _refresh_masters_page(loaded, draft.scene)


def _save_as(application: Application, status: Application.Status) -> None:
    application.status = status
    application.version += 1
    application.save()


def _refresh_masters_page(loaded: LoadedGame, scene: int) -> None:
    """Make the master's open page of this scene load its news."""
    threads.bump_version(loaded.game.threads.filter(pk=loaded.story(scene, "master").pk))
