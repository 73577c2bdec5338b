"""A game's fights and combat sheets, as one person may know them."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext as _

from vataga.engine import game as rules
from vataga.engine.overruling.events import Change
from vataga.engine.registry import rulesets
from vataga.engine.state import Perspective
from vataga.fights import challenges, following, posts, settings, sheets, start
from vataga.fights.hooks import FightHooks, Sheet
from vataga.gameplay.whose_move import has_move, left_to_do
from vataga.games import fights
from vataga.games.batches import GameRows
from vataga.games.characters import GameCharacter
from vataga.games.models import Fight, Game, SheetChange, SheetProposal, Thread
from vataga.games.story_scenes import StoryScene
from vataga.scenes import access
from vataga.scenes.viewer import Viewer, viewers
from vataga.web.language import words
from vataga.words.overruling import before_and_after

SHOWN_CHANGES = 50
_PROPOSALS = GameRows(
    SheetProposal.objects.filter(is_returned=False), "character__game", but=["written", "before", "after"]
)


@dataclass(frozen=True)
class FightCard:
    """A fight that is running, or in which a character has yet to act."""

    fight: Fight
    title: str
    sides: list[list[str]]
    status: str
    is_my_move: bool
    is_in_it: bool
    thread: Thread  # His own, for an open page to poll.

    @property
    def url(self) -> str:
        return reverse("scene", args=[self.fight.played_as_id, 0])


@dataclass(frozen=True)
class ChallengeCard:
    fight: Fight
    scene: StoryScene
    challenger: GameCharacter
    opponent: GameCharacter
    terms: str
    may_answer: bool
    may_withdraw: bool

    @property
    def url(self) -> str:
        return challenges.page_of(self.scene, self.fight)


@dataclass(frozen=True)
class ShownChange:
    made_at: datetime
    cause: str
    url: str  # Of the fight, if he may read it.
    lines: list[str]
    is_undone: bool


def fight_cards(viewer: Viewer, scene: StoryScene) -> list[FightCard]:
    if not viewer.game.has_fights:
        return []
    live = scene.row.fights.filter(Q(status=Fight.Status.RUNNING) | Q(has_loose_ends=True))
    found = list(live.select_related("played_as__master").defer("played_as__setup"))
    inside = viewers([one.played_as for one in found if one.played_as], viewer.person)
    cards = (
        _card(fight, seen, as_onlooker=bool(viewer.view_as))
        for fight, seen in zip(found, inside, strict=True)
    )
    return [card for card in cards if card.is_my_move or card.fight.status == Fight.Status.RUNNING]


def _card(fight: Fight, seen: Viewer, *, as_onlooker: bool) -> FightCard:
    loaded, perspective = seen.loaded, Perspective() if as_onlooker else seen.perspective
    view, thread = rules.view(loaded.states, perspective).scenes[0], access.story(loaded, perspective, 0)
    assert view is not None
    assert thread is not None
    status = loaded.ruleset.status(words(), view, view.awaited)
    is_his = not as_onlooker and bool(seen.is_master or seen.party)
    if seen.game.is_over:
        left = left_to_do(seen, 0) if is_his else ""
        is_his_move, status = bool(left), f"{status} {left}"
    else:
        is_his_move = is_his and has_move(seen, 0)
    title, sides = words()(loaded.ruleset.title), FightHooks.of(fight.kind).sides(view)
    return FightCard(fight, title, sides, status, is_his_move, is_his, thread)


def links_by_post(viewer: Viewer, scene: StoryScene) -> dict[int, Fight]:
    """Return a scene's fights, by the numbers of the posts that tell of their beginning and their end.

    If nothing stands between the two, the end is enough.
    """
    if not viewer.game.has_fights:
        return {}
    begun = scene.row.fights.exclude(played_as=None).select_related("opening", "result")
    ends = {one.result.number: one for one in begun if one.result}
    openings = {one.opening.number: one for one in begun if one.opening}
    return {at: one for at, one in openings.items() if ends.get(at + 1) != one} | ends


def spenders(fight: Viewer) -> list[str]:
    """Return to a master the names of the characters who have spent points since a fight's result."""
    host = fight.loaded.host
    if host is None or not fight.is_master:
        return []
    spendings = SheetChange.objects.filter(cause=SheetChange.Cause.SPENDING, is_undone=False)
    return [
        host.characters.by_id[one.character_id].name
        for one in fight.game.fight.changes.filter(is_undone=False, character__in=host.characters.by_id)
        if spendings.filter(character=one.character_id, kind=one.kind, pk__gt=one.pk).exists()
    ]


def challenge_cards(viewer: Viewer, scene: StoryScene | None = None) -> list[ChallengeCard]:
    """Return the open challenges of a scene, or of all that he reads."""
    host, person = viewer.loaded, None if viewer.view_as else viewer.person
    proposed = dict.fromkeys(
        one.fight for one in fights.engaged(host) if one.fight.status == Fight.Status.PROPOSED
    )
    readable = {one.pk for one in ([scene] if scene else viewer.story_scenes if proposed else [])}
    cards = []
    for fight in proposed:
        if fight.scene_id in readable and len(two := following.contenders(host, fight)) == 2:
            place, is_open = posts.scene_of(host, fight), viewer.game.status != Game.Status.ARCHIVED
            answers, sent = (is_open and person in following.people_of(host, place, one) for one in two[::-1])
            terms = FightHooks.of(fight.kind).terms_in_words(fight.terms)
            may_withdraw = sent or (is_open and viewer.is_master)
            cards.append(ChallengeCard(fight, place, two[0], two[1], terms, answers, may_withdraw))
    return cards


def ways_to_start(viewer: Viewer, scene: StoryScene) -> list[tuple[str, str]]:
    """Return the address and title of each page on which he can start a fight in this scene."""
    if not viewer.may_move or scene.is_finished or not (scene.is_running or viewer.is_master):
        return []
    his = challenges.challengers(viewer.loaded, scene, viewer.person)
    may_challenge, ways = any(not start.is_engaged(viewer.loaded, one, scene) for one in his), []
    for kind in settings.kinds_in_use(viewer.loaded):
        hooks, where = FightHooks.of(kind), [viewer.game.pk, scene.code]
        if hooks.start_route and viewer.is_master:
            ways.append((reverse(hooks.start_route, args=where), str(hooks.texts.start)))
        elif not hooks.start_route and may_challenge:
            ways.append((reverse("new_scene_challenge", args=[*where, kind]), str(hooks.texts.start)))
    return ways


def sees_sheets_of(viewer: Viewer, character: GameCharacter) -> bool:
    return not viewer.view_as and sheets.may_see(viewer.loaded, viewer.person, character)


def sheets_to_approve(viewer: Viewer) -> list[tuple[GameCharacter, str]]:
    """Return to a master the characters whose present players ask for a change, each with its kind."""
    host = viewer.loaded
    asked = host.rows(_PROPOSALS) if viewer.is_master and settings.possible_kinds(host) else []
    characters = ((host.characters.by_id.get(one.character_id), one) for one in asked)
    return [
        (who, one.kind) for who, one in characters if who and who.player and who.player.pk == one.author_id
    ]


def differences(kind: str, before: Sheet, after: Sheet) -> list[str]:
    """Return each value that differs between two sheets, in words."""
    was, now = (FightHooks.of(kind).sheet_facts(one) for one in (before, after))
    changes = (
        Change(None, *key, was.get(key), now.get(key)) for key in was | now if was.get(key) != now.get(key)
    )
    return [line for change in changes for line in before_and_after(words(), (change,))]


def history(viewer: Viewer, character: GameCharacter, kind: str) -> list[ShownChange]:
    """Return a sheet's latest changes. A fight is named only to one who reads its scene."""
    causes: dict[str, str] = {
        SheetChange.Cause.MASTER: _("Changed by the master"),
        SheetChange.Cause.APPROVAL: _("Approved by the master"),
        SheetChange.Cause.REST: _("Healed by the master"),
        SheetChange.Cause.SPENDING: _("Points spent"),
        SheetChange.Cause.FIGHT: words()(rulesets()[kind].title),
    }
    titles = {one.pk: one.title for one in viewer.story_scenes}
    found = SheetChange.objects.filter(character=character.pk, kind=kind).select_related("fight")
    shown = []
    for one in found.order_by("-pk")[:SHOWN_CHANGES]:
        cause, url = causes[one.cause], ""
        if one.fight and one.fight.scene_id in titles:
            cause, url = (
                f"{cause}: {titles[one.fight.scene_id]}",
                reverse("game", args=[one.fight.played_as_id]),
            )
        shown.append(
            ShownChange(one.made_at, cause, url, differences(kind, one.before, one.after), one.is_undone)
        )
    return shown
