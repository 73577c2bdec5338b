"""What a campaign does round the site's write path and read path."""

from collections.abc import Iterable

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from vataga.accounts.models import Person
from vataga.engine import game as rules
from vataga.engine import names
from vataga.engine.state import View
from vataga.engine.step import Move, Offer
from vataga.gamefile.moves import WrittenMove
from vataga.games.loading import LoadedGame
from vataga.games.models import Entry
from vataga.rulesets.battle.web.scenes import BattleSceneHooks
from vataga.rulesets.campaign.rules import events, moves
from vataga.rulesets.campaign.rules.state import Group
from vataga.rulesets.campaign.web import closing
from vataga.rulesets.library.web.scene_hooks import known_skills, require_new_sheets
from vataga.scenes.hooks import Tab
from vataga.scenes.viewer import Viewer


class CampaignSceneHooks(BattleSceneHooks):
    after_the_opening = (events.LegBegan,)
    milestones = (
        events.OrdersClosed,
        events.EncounterRolled,
        events.LegBegan,
        events.ForkPut,
        events.ForkWithdrawn,
        events.WayChosen,
        events.RivalsMet,
        events.Died,
        events.Joined,
        events.GoalReached,
        events.GroupLost,
        *BattleSceneHooks.milestones,
    )
    scene_rolls = {"encounter": events.EncounterRolled}  # It may be shown only as orders close (C3).

    def require_no_twins(self, loaded: LoadedGame, scene: int, move: Move) -> None:
        match move:
            case moves.Spend():
                paid_for = (name for name, paid in move.skills.items() if paid)
                names.require_no_twins(paid_for, known_skills(loaded, scene, move, move.who))
            case moves.Enlist():
                require_new_sheets([move.sheet], rules.names_in_use(loaded.states))
            case moves.StartBattle():
                taken = rules.names_in_use_for_fighters(loaded.states, scene)
                require_new_sheets((sheet for sheet, _ in (*move.allies, *move.enemies)), taken)
            case moves.Replace():
                names.require_distinct([move.name], rules.names_in_use(loaded.states))
            case moves.PutFork():
                names.require_distinct(move.ways)
            case _:
                super().require_no_twins(loaded, scene, move)

    def play_instead(
        self, loaded: LoadedGame, person: Person, written: WrittenMove, moment: str | None
    ) -> Entry | None:
        return closing.play(loaded, person, written, moment)

    def offers(self, viewer: Viewer, scene: int, who: str | None) -> Iterable[Offer]:
        group = viewer.loaded.states[scene]
        # With no leader the group would camp, so the votes are counted or one is named first.
        is_too_soon = isinstance(group, Group) and group.needs_leader
        offers = super().offers(viewer, scene, who)
        return [one for one in offers if not (is_too_soon and one.move is moves.CloseTurn)]

    def tabs(self, request: HttpRequest, viewer: Viewer, scene: int | None, lens: str) -> list[Tab]:
        if scene is None:
            return []
        url = reverse("road", args=[viewer.game.pk, scene])
        return [Tab(_("Road"), url + lens, request.path == url)]

    def shows_portrait(self, view: View, character: str, *, is_own_scene: bool) -> bool:
        return is_own_scene or super().shows_portrait(view, character, is_own_scene=False)
