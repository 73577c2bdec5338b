"""The first page."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import render
from django.utils import timezone

from vataga.accounts import people
from vataga.accounts.requests import person_of
from vataga.backups import daily
from vataga.deadlines.timing import Timing
from vataga.deadlines.viewing import timing_of
from vataga.desk.chores import Chore, chores
from vataga.engine.registry import ruleset_of, rulesets
from vataga.engine.state import View
from vataga.gameplay.filters import scene_name
from vataga.gameplay.home_cards import SceneCard, link_cards, scene_cards
from vataga.gameplay.hooks import StartHooks
from vataga.gameplay.views.setup import setup
from vataga.gameplay.whose_move import has_move, left_to_do
from vataga.games import name_forms
from vataga.games.models import Game
from vataga.recruitment import applications, handover, join_requests
from vataga.scenes import access
from vataga.scenes.hooks import SceneHooks
from vataga.scenes.posts import display
from vataga.scenes.viewer import Viewer, games_of, unfinished_fights, viewers
from vataga.web.language import words
from vataga.web.quotas import quota_exempt
from vataga.words.names.cast import Cast
from vataga.words.status import whose_move
from vataga.worlds import handover as world_handover
from vataga.worlds.access import open_worlds_of, worlds_of


@dataclass(frozen=True)
class GameCard:
    template = "gameplay/game_card.html"

    game: Game
    scene: int
    scene_name: str
    view: View
    is_my_move: bool
    is_master: bool
    unread: int
    chores: list[Chore]
    awaited: list[str]  # The players.
    timing: Timing
    scenes: list[SceneCard]  # The game's story scenes in which he waits for others.
    story: str  # A fight's.
    why_stopped: str
    left_to_do: str
    cast: Cast

    @property
    def status(self) -> str:
        return whose_move(words().with_cast(self.cast), self.view, self.timing.not_awaited)

    @property
    def shows_status(self) -> bool:
        """False for a stopped game that has no moves, whose status only says that it goes on."""
        return not self.why_stopped or SceneHooks.of(self.game.kind).is_refereed

    @property
    def has_news(self) -> bool:
        return bool(self.unread) or any(one.unread for one in self.scenes)


@dataclass(frozen=True)
class StoryCard:
    """The last post that he owes in a story, with the rest of that story under it."""

    template = "gameplay/story_card.html"
    is_my_move = True

    owed: SceneCard
    rest: GameCard

    @property
    def timing(self) -> Timing:
        return self.owed.timing


@quota_exempt
def home(request: HttpRequest) -> HttpResponseBase:
    person = person_of(request)
    if not people.has_owner():
        return setup(request)
    games = games_of(person) if person else []
    archived = [game for game in games if game.status == Game.Status.ARCHIVED]
    games = [game for game in games if game.status != Game.Status.ARCHIVED]
    running = viewers([game for game in games if not game.is_over], person)
    running += unfinished_fights(games, person)
    his_threads = [thread for one in running for thread in access.readable(one.loaded, person)]
    read = display.known(person, his_threads)
    cards = [card for one in running for card in _in_one_place(one, _cards(one, read))]
    now, others = timezone.now(), (one for one in cards if isinstance(one, GameCard) and not one.is_my_move)
    added = [card for kind in rulesets() for card in StartHooks.of(kind).home_cards(person)] if person else []
    added += [card for one in running for card in link_cards(one)]
    sheets = list(applications.of_player(person)) if person else []
    standings = join_requests.of_person(person) if person else []
    applied_to = [*(one.party.scene.game for one in sheets), *(one.applicant.game for one in standings)]
    context = {
        "demos": games,
        "waiting": sorted(
            (card for card in cards if card.is_my_move), key=lambda card: card.timing.since or now
        ),
        "running": sorted(others, key=lambda card: not card.has_news),
        "sheets": sheets,
        "proposals": [card for card in added if not card.is_request],
        "requests": [card for card in added if card.is_request],
        "standings": standings,
        "offers": handover.offered_to(person) if person else [],
        "offered_worlds": world_handover.offered_to(person) if person else [],
        "backups": daily.wants_attention() if person and person.is_owner else None,
        "worlds": list(dict.fromkeys([*worlds_of(person), *open_worlds_of(applied_to)])) if person else [],
        "archived": archived,
        "finished": [game for game in games if game.is_over],
    }
    return render(
        request, "gameplay/home.html" if person and not person.is_guest else "welcome.html", context
    )


def _in_one_place(
    viewer: Viewer, cards: list[GameCard | SceneCard]
) -> Sequence[GameCard | SceneCard | StoryCard]:
    """Keep a story in which he owes a post from standing among the games that wait for others too."""
    owed = [one for one in cards if isinstance(one, SceneCard)]
    rest = next((one for one in cards if isinstance(one, GameCard) and not one.is_my_move), None)
    if not (owed and rest) or SceneHooks.of(viewer.game.kind).is_refereed:
        return cards
    last = max(owed, key=lambda card: card.timing.since or timezone.now())
    return [*(one for one in owed if one is not last), StoryCard(last, rest)]


def _cards(viewer: Viewer, read: dict[int, int]) -> list[GameCard | SceneCard]:
    """Return a card for each post that he owes in a game, and the game's own: a master's are one a scene."""
    loaded, story_scenes = viewer.loaded, scene_cards(viewer, read)
    in_play = [scene for scene, state in enumerate(loaded.states) if not loaded.ruleset.has_ended(state)]
    scenes = in_play if viewer.is_master else [viewer.own_scene or 0]
    cards: list[GameCard | SceneCard] = [one for one in story_scenes if one.is_my_move]
    for scene in scenes:
        told = [viewer.story(scene)] if SceneHooks.of(viewer.game.kind).is_refereed else []
        threads = [*told, *(room.thread for room in viewer.rooms if scene == scenes[0])]
        unread = sum(thread.length - read.get(thread.pk, 0) for thread in threads)
        view, is_his_move = viewer.scene_view(scene), has_move(viewer, scene)
        if viewer.game.is_over and not is_his_move:
            continue
        timing = timing_of(viewer, scene)
        names = set(ruleset_of(view).awaited(view)) - set(timing.not_awaited)
        cards.append(
            GameCard(
                viewer.game,
                scene,
                scene_name(viewer, scene),
                view,
                is_his_move,
                viewer.is_master,
                unread,
                chores(viewer, scene),
                [one for one in viewer.roster.other_players(names) if one not in timing.not_waited_for],
                timing,
                [one for one in story_scenes if not one.is_my_move and scene == scenes[0]],
                loaded.host.game.title if loaded.host else "",
                viewer.why_stopped,
                left_to_do(viewer, scene),
                name_forms.cast_of(loaded),
            )
        )
    return cards
