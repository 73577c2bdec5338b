"""A campaign takes players' own heroes, and calls for a newcomer after a death by absence (C9)."""

from collections.abc import Mapping
from typing import Any

from django.http import HttpRequest
from django.utils.translation import gettext as _

from vataga.accounts.models import Person
from vataga.accounts.requests import writer
from vataga.engine.state import State
from vataga.games.models import Applicant
from vataga.recruitment.hooks import RecruitmentHooks
from vataga.rulesets.battle.web.sheets import sheet_context
from vataga.rulesets.campaign.rules.state import Group
from vataga.rulesets.campaign.web import newcomers, road
from vataga.rulesets.campaign.web.hero_form import HeroForm
from vataga.rulesets.common.messages import terms
from vataga.web.forms.outline import Data
from vataga.web.language import words
from vataga.web.posted import picture_in

LATEST_STAGES = 5  # The earlier ones are folded.


class CampaignRecruitment(RecruitmentHooks):
    sheet_form = HeroForm

    def takes_sheets(self, state: State) -> bool:
        """Return True even for a group in a battle, since the sheet can be approved afterwards."""
        return True

    def vacancies(self, state: State) -> Mapping[int, str]:
        assert isinstance(state, Group)
        return {member.id: str(state.turn) for member in state.vacancies()} if state.is_playing else {}

    def newcomer_terms(self) -> str:
        return _(
            "A newcomer joins a group on the road. He takes over a sheet, with a name and a story "
            "of his own, and may exchange its values. Once accepted, he reads the story so far."
        )

    def newcomer_page(self, request: HttpRequest, applicant: Applicant) -> tuple[str, dict[str, Any]]:
        briefing = newcomers.briefing(applicant.code, writer(request))
        context = _briefing_context(request, briefing, (applicant.character or {}).get("swap", {}))
        return "campaign/newcomer.html", context | {"game_id": applicant.game_id}

    def join_newcomer(self, request: HttpRequest, applicant: Applicant, written: Data) -> None:
        swap: dict[str, str] = {
            key.removeprefix("swap."): str(request.POST[key])
            for key in request.POST
            if key.startswith("swap.")
        }
        newcomers.join(applicant.code, writer(request), written, swap, picture_in(request, "portrait"))

    def approve_newcomer(self, game_id: str, master: Person, code: str, version: str, name: str) -> None:
        newcomers.approve(game_id, master, code, version, name)


def _briefing_context(
    request: HttpRequest, briefing: newcomers.Briefing, sent: dict[str, str]
) -> dict[str, Any]:
    config, gone = briefing.config, briefing.gone
    own = {n: str(gone.sheet.numbers[n]) for n in config.swappable}
    say = words().with_names(config.system.renamed)
    stages = road.Road(briefing.milestones, config.mission).stops
    return {
        "view": briefing.view,
        "gone": gone,
        "has_rivals": briefing.has_rivals,
        "earlier": stages[:-LATEST_STAGES],
        "latest": stages[-LATEST_STAGES:],
        "swap": [
            (n, terms.number(say, n), was, request.POST.get(f"swap.{n}", sent.get(n, was)))
            for n, was in own.items()
        ],
        "values": sorted(set(own.values()), key=int),
        **sheet_context(config, gone.sheet, gone.in_play),
    }
