"""An accepted newcomer reads the story so far, and joins in a dead character's place (C9)."""

from dataclasses import dataclass
from typing import Any

from django.urls import reverse
from django.utils.translation import gettext as _

from vataga.accounts.models import Person
from vataga.characters import seats
from vataga.engine import game as rules
from vataga.engine import names
from vataga.engine.dice import Dice
from vataga.gamefile.moves import WrittenMove
from vataga.games import quotas, uploads
from vataga.games.loading import LoadedGame
from vataga.games.locking import holding
from vataga.games.models import Applicant, Seat
from vataga.games.seating import SeatedCharacter
from vataga.notifications.notices import of_recruitment as told
from vataga.notifications.notices.sender import notify
from vataga.recruitment import join_requests, masters, places, standing
from vataga.recruitment.hooks import already_answered, place_is_closed
from vataga.recruitment.standing import Status
from vataga.rulesets.campaign.rules.view import GroupView, MemberView
from vataga.rulesets.common.files.applications import Story
from vataga.rulesets.common.rules.config import GameConfig
from vataga.scenes import executor
from vataga.scenes.posts import display
from vataga.web.exceptions import Conflict


@dataclass(frozen=True)
class Briefing:
    """What an accepted newcomer is shown of the game. It is only what his group knows."""

    config: GameConfig
    view: GroupView
    gone: MemberView
    milestones: list[display.ToldPost]
    has_rivals: bool


def briefing(code: str, person: Person) -> Briefing:
    applicant = join_requests.find(code, person)
    call = _his_call(loaded := LoadedGame(applicant.game), applicant)
    view = rules.scene_view(loaded.states[call.scene], "group")
    assert isinstance(view, GroupView)
    story = loaded.story(call.scene, "group")
    return Briefing(
        loaded.config, view, view.members[call.role.id], display.milestones(story), _has_rivals(loaded)
    )


def join(
    code: str, person: Person, written: dict[str, Any], swap: dict[str, str], portrait: uploads.Source | None
) -> None:
    """Seat a newcomer, or in a game with rivals send his character to the master.

    It is sent whatever its name, since a wait for some names alone would tell him that a rival has them.
    """
    story, webp = Story.read(written), uploads.portrait(portrait) if portrait else None
    with holding(join_requests.find(code, person).game_id) as game:
        applicant, loaded = join_requests.find(code, person), LoadedGame(game)
        if standing.of(loaded, applicant).status == Status.JOINED:
            return
        call = _his_call(loaded, applicant)
        if webp:
            quotas.require_room(person, len(webp))
        loaded.permissions.require_open_to(person)
        applicant.character = {"name": story.name, "biography": story.biography, "swap": swap}
        applicant.portrait = webp or applicant.portrait
        names.require_distinct([story.name], (one.role.name for one in loaded.seating.in_scene(call.scene)))
        # Tried with his own group alone, so that a refusal tells of no other.
        move = _move(loaded, call, applicant.character).move
        rules.play([loaded.states[call.scene]], 0, move, Dice(lambda sides: sides))
        if not _has_rivals(loaded):
            # The move is the master's, who agreed to it when he accepted him.
            seat = _seat(loaded, game.master, applicant, call)
            path, facts = reverse("scene", args=[game.pk, call.scene]), {"character": story.name}
            notify(
                loaded.permissions.masters,
                told.NEWCOMER_JOINED,
                game,
                str(seat.pk),
                path,
                name=person.name,
                **facts,
            )
        else:
            applicant.save()
            occasion, path = (
                f"{code}:{standing.version_of(applicant)}",
                reverse("recruitment", args=[game.pk]),
            )
            notify(loaded.permissions.masters, told.SHEET_SENT, game, occasion, path, name=person.name)
            masters.refresh_pages(loaded)


def approve(game_id: str, master: Person, code: str, version: str, name: str) -> None:
    """Seat a newcomer under the name that the master has settled on. `version` is of what he has read."""
    name = Story.read({"name": name}).name
    with holding(game_id) as game:
        masters.require(loaded := LoadedGame(game), master)
        applicant = game.applicants.filter(code=code).first()
        if not (applicant and standing.of(loaded, applicant).awaits_approval):
            raise already_answered()
        if version != standing.version_of(applicant):
            raise Conflict("stale", _("This sheet has changed since you opened it. Look at it again."))
        call = _his_call(loaded, applicant)
        names.require_distinct([name], rules.names_in_use(loaded.states))
        applicant.character = {**(applicant.character or {}), "name": name}
        seat = _seat(loaded, master, applicant, call)
        notify([applicant.person], told.SHEET_APPROVED, game, str(seat.pk), reverse("game", args=[game.pk]))


def _has_rivals(loaded: LoadedGame) -> bool:
    return len(loaded.scenes) > 1


def _move(loaded: LoadedGame, call: SeatedCharacter, character: dict[str, Any]) -> WrittenMove:
    move = {"do": "replace", "target": call.role.name, "name": character["name"], "swap": character["swap"]}
    return loaded.read(move, call.scene)


def _seat(loaded: LoadedGame, master: Person, applicant: Applicant, call: SeatedCharacter) -> Seat:
    """Play the move that replaces the dead character, and seat the newcomer."""
    character, portrait = applicant.character, applicant.portrait
    assert character
    places.leave_to_the_call(loaded, call.seat.player)
    executor.play(loaded, master, _move(loaded, call, character))
    applicant.status, applicant.character, applicant.portrait = Status.JOINED, None, None
    applicant.save()
    seat = loaded.seating.in_scene(call.scene)[-1].seat
    seats.sit(loaded, applicant.person, seat)
    seats.introduce(loaded, seat, character["biography"], portrait)
    return seat


def _his_call(loaded: LoadedGame, applicant: Applicant) -> SeatedCharacter:
    """Return the call whose place he was given, or refuse if he can no longer take it."""
    his = standing.of(loaded, applicant)
    if his.status != Status.ACCEPTED or his.call is None:
        raise place_is_closed()
    # He may have sat down in a rival group since he was accepted.
    seats.require_may_sit(loaded, applicant.person, his.call.seat.party)
    return his.call
