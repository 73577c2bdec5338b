"""What a duel adds to the pages of play."""

from collections.abc import Sequence
from typing import Any

from django.http import HttpRequest, QueryDict
from django.utils.translation import gettext as _

from vataga.accounts.requests import writer
from vataga.engine.overruling.events import Facts
from vataga.engine.state import View
from vataga.engine.step import Event
from vataga.gameplay.correction import CorrectionForm
from vataga.gameplay.portraits import portraits
from vataga.gameplay.results import ResultCard
from vataga.rulesets.common.web.pages import BookPages
from vataga.rulesets.duel.rules import events
from vataga.rulesets.duel.rules.engine import is_short
from vataga.rulesets.duel.rules.view import DuelView
from vataga.rulesets.duel.web import arbiters, results
from vataga.rulesets.duel.web.correction import DuellistCorrection
from vataga.rulesets.duel.web.viewing import declarations_for, may_propose_arbiter
from vataga.scenes.posts.display import ToldPost
from vataga.scenes.viewer import Viewer
from vataga.words.terms import listed

_HEADINGS = (
    events.DuelBegan,
    events.DuelEnded,
    events.DuellistsCalled,
    events.MeleeBegan,
    events.MeleeRoundBegan,
    events.MeleeEnded,
)


class DuelPages(BookPages):
    def scene_context(
        self, viewer: Viewer, scene: int, actor: str | None, last_post: ToldPost | None
    ) -> dict[str, Any]:
        view, is_ruling, rules = viewer.scene_view(scene), _is_ruling(viewer, scene), viewer.config.settings
        assert isinstance(view, DuelView)
        voice = last_post.voice if last_post and view.phase != "over" and not is_ruling else None
        return {
            "portraits": portraits(viewer, scene, [fighter.name for fighter in view.fighters]),
            "strain_marks": [
                (rules.tired_at, "tired"),
                (rules.spent_at, "spent"),
                (rules.collapsed_at, "collapsed"),
            ],
            "declarations": declarations_for(viewer, scene) if is_ruling else [],
            "asked_arbiter": lambda: arbiters.pending(viewer.game) if may_propose_arbiter(viewer) else None,
            "was_short": bool(voice and voice.is_mine and voice.speaker and is_short(voice.text)),
        }

    def actors(self, view: View, names: list[str]) -> list[str]:
        """Leave out the fighters who are out, until the duel is over and they may write an epilogue."""
        assert isinstance(view, DuelView)
        out = {fighter.name for fighter in view.fighters if fighter.out and view.phase != "over"}
        return [name for name in names if name not in out]

    def unapproved_sheets_text(self, view: View) -> str:
        assert isinstance(view, DuelView)
        if len(view.fighters) > 2:
            return super().unapproved_sheets_text(view)
        return _(
            "Not yet approved: the sheets of %(names)s. A duel of two takes no more fighters once it begins."
        )

    def is_heading(self, event: Event) -> bool:
        return isinstance(event, _HEADINGS)

    def is_result(self, event: Event) -> bool:
        return results.is_result(event)

    def result_card(self, told: Sequence[Event], after: View | None, config: Any) -> ResultCard:
        return results.card(told, after if isinstance(after, DuelView) else None)

    def is_detail(self, event: Event) -> bool:
        return isinstance(event, events.Wearied)

    def may_correct(self, view: View) -> bool:
        assert isinstance(view, DuelView)
        return bool(view.fighters)

    def correction_form(
        self, data: QueryDict | None, facts: Facts, view: View, config: Any
    ) -> CorrectionForm:
        return DuellistCorrection(data, facts)

    def describe(self, view: View, name: str) -> str:
        assert isinstance(view, DuelView)
        return listed(next(fighter.skills for fighter in view.fighters if fighter.name == name))

    def players_context(self, viewer: Viewer) -> dict[str, Any]:
        return {"asked_arbiter": arbiters.pending(viewer.game)} if may_propose_arbiter(viewer) else {}

    def change_players(self, request: HttpRequest, viewer: Viewer) -> bool:
        if "arbiter" not in request.POST:
            return False
        arbiters.propose(viewer.game.pk, writer(request), str(request.POST["arbiter"]))
        return True

    def roll_purposes(self) -> dict[str, str]:
        return {"attack": _("an attack"), "defence": _("a defence")}


def _is_ruling(viewer: Viewer, scene: int) -> bool:
    """Return True if the duel waits for this very person's ruling."""
    return viewer.is_master and viewer.scene_view(scene).phase == "ruling"
