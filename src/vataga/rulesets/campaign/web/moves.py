"""A campaign's moves as the choices of a form. Those of its battles are the battle's."""

from collections.abc import Iterator, Mapping
from typing import Any, ClassVar
from urllib.parse import urlencode

from django.urls import reverse
from django.utils.translation import gettext as _

from vataga.deadlines.viewing import timing_of
from vataga.engine.state import View
from vataga.engine.step import Move, Offer
from vataga.rulesets.battle.rules.moves import UseSkill
from vataga.rulesets.battle.web.moves import BattleMoves
from vataga.rulesets.campaign.messages import mission
from vataga.rulesets.campaign.rules import moves
from vataga.rulesets.campaign.rules.view import GroupView
from vataga.rulesets.campaign.web import fields, move_texts, ranking
from vataga.rulesets.common.messages import terms
from vataga.rulesets.common.rules.config import HEAL, GameConfig
from vataga.scenes.moves.form import Choice, Field
from vataga.scenes.moves.hooks import PlainPost
from vataga.scenes.viewer import Viewer
from vataga.web.language import words
from vataga.words.terms import listed


class CampaignMoves(BattleMoves):
    titles, helps = BattleMoves.titles | move_texts.TITLES, BattleMoves.helps | move_texts.HELP
    pages: ClassVar[Mapping[type[Move], str]] = {
        **BattleMoves.pages,
        moves.StartBattle: "start_battle",
        moves.Spend: "sheet",
        moves.Enlist: "enlist",
    }
    groups, final = move_texts.GROUPS, (*BattleMoves.final, moves.Finish, moves.Defeat)

    def choice(self, viewer: Viewer, scene: int, offer: Offer) -> Choice:
        choice = super().choice(viewer, scene, offer)
        if offer.move is UseSkill and group_view(viewer, scene).phase != "battle":
            choice.worth = 1 if offer.chance is None else offer.chance
        return choice

    def expected(self, viewer: Viewer, scene: int, who: str | None, actions: list[Choice]) -> Choice | None:
        view = group_view(viewer, scene)
        if view.phase == "battle":
            return super().expected(viewer, scene, who, actions)
        if who is None:
            return ranking.masters_next(view, timing_of(viewer, scene), actions)
        return ranking.members_next(view, who, actions)

    def usual(self, viewer: Viewer, scene: int, who: str | None, others: list[Choice]) -> list[Choice]:
        view = group_view(viewer, scene)
        if view.phase == "battle":
            return super().usual(viewer, scene, who, others)
        if who is None:
            return ranking.masters_usual(view, others)
        return ranking.members_usual(view, [one for one in others if not _is_for_battle(one, viewer.config)])

    def plain_post(self, viewer: Viewer, scene: int, who: str | None) -> PlainPost:
        view = group_view(viewer, scene)
        if who is None and view.against and view.phase == "battle":
            return PlainPost(note=_("Both groups read this."))
        if view.phase == "battle":
            return super().plain_post(viewer, scene, who)
        match ranking.act_of(view, who):
            case "decide":
                due = _("The decision is still due: travel on, or make camp.")
                return PlainPost(note=_("A post alone decides nothing."), still_due=due)
            case "vote":
                return PlainPost(note=_("A post alone is no vote."), still_due=_("Your vote is still due."))
            case "post":
                return PlainPost(note=_("Any post or action counts."))
        return PlainPost()

    def own_page(self, viewer: Viewer, scene: int, offer: Offer) -> str:
        trek = group_view(viewer, scene).trek
        if offer.fixed.get("scripted") and trek and trek.fight_due:
            return set_battle_url(viewer, scene, trek.fight_due)
        url = super().own_page(viewer, scene, offer)
        return f"{url}?{urlencode({'name': offer.who})}#spend" if offer.move is moves.Spend else url

    def title(self, offer: Offer, view: View) -> str:
        assert isinstance(view, GroupView)
        match offer.move:
            case moves.AnnounceObstacle if offer.fixed:
                return _("Name the risk: %(name)s") % offer.fixed
            case moves.StartBattle if offer.fixed and view.trek:
                return _("A set battle: %(name)s") % {"name": view.trek.fight_due}
            case moves.Replace:
                return _("A newcomer instead of: %(target)s") % offer.fixed
        return super().title(offer, view)

    def summary_details(self, move: Mapping[str, Any]) -> Iterator[str]:
        yield from super().summary_details(move)
        for key in ("points", "skills"):
            yield from (f"{terms.number(words(), name)} {paid}" for name, paid in move.get(key, {}).items())

    def help(self, viewer: Viewer, scene: int, offer: Offer) -> str:
        return _help_on_the_road(offer, group_view(viewer, scene)) or super().help(viewer, scene, offer)

    def example_order(self, view: View) -> str:
        if view.phase == "battle":
            return super().example_order(view)
        return _("Such as: I heal myself, and we travel on")

    def fields(self, viewer: Viewer, scene: int, offer: Offer) -> Iterator[Field]:
        yield from super().fields(viewer, scene, offer)
        yield from fields.typed_fields(offer, group_view(viewer, scene), viewer.config)

    def masters_fields(self, viewer: Viewer, scene: int, offer: Offer) -> Iterator[Field]:
        view = group_view(viewer, scene)
        yield from fields.days_on_the_road(offer, view)
        yield from super().masters_fields(viewer, scene, offer)
        if offer.move is moves.CloseTurn:
            yield from fields.keeping_up(viewer, scene, view)

    def select(self, name: str, offer: Offer, view: View) -> Field:
        assert isinstance(view, GroupView)
        if name == "target" and offer.fixed.get("spell") == HEAL:
            return fields.most_hurt_first(self.label(name, offer), offer.choices[name], view)
        field = super().select(name, offer, view)
        if name == "way":
            field.prompt = _("choose the way") if offer.move is moves.Travel else _("choose an option")
        return field

    def label(self, name: str, offer: Offer) -> str:
        labels = {
            "name": _("Obstacle"),
            "way": _("The way") if offer.move is moves.Travel else _("The option"),
            "leg": _("The leg"),
        }
        return labels.get(name) or super().label(name, offer)

    def option(self, name: str, value: Any, offer: Offer, view: View) -> str:
        assert isinstance(view, GroupView)
        match name:
            case "leg" if value is None:
                return _("off the script")
            case "way" if view.fork:
                days = next((way.days for way in view.fork.ways if way.name == value), None)
                return f"{value}: {mission.days(words(), days)}" if days else str(value)
            case "item":
                prices = view.sells if offer.move is moves.Buy else view.buys
                return f"{value}: {terms.coins(words(), prices[value])}"
        return super().option(name, value, offer, view)


def group_view(viewer: Viewer, scene: int) -> GroupView:
    view = viewer.scene_view(scene)
    assert isinstance(view, GroupView)
    return view


def set_battle_url(viewer: Viewer, scene: int, fight: str) -> str:
    """Return the address at which the master starts one of the mission's set battles."""
    return f"{reverse('start_battle', args=[viewer.game.pk, scene])}?{urlencode({'fight': fight})}"


def _is_for_battle(choice: Choice, config: GameConfig) -> bool:
    """Return True for a spell that heals nobody, and so does nothing by itself on the road."""
    spell = choice.keys.get("spell")
    return isinstance(spell, str) and spell != HEAL and not config.spell(spell).healing


def _help_on_the_road(offer: Offer, view: GroupView) -> str:
    """Return the help that depends on where the group stands, or "" where the usual one holds."""
    trek = view.trek
    if offer.move is moves.PutFork and view.fork and view.fork.ways[0].days is None:  # The master's own.
        return f"{move_texts.HELP[offer.move]} " + _("Left empty, it withdraws the open one.")
    if trek and offer.move is moves.Travel and (trek.days_left or trek.way is None):
        return _("The encounter is rolled now. The days are the mission's, a month at most in one turn.")
    if trek and offer.move is moves.NextTurn and (trek.trial or trek.fight_due):
        due = [trek.trial.name if trek.trial else None, trek.fight_due]
        return _("The script still has these here, and they will be passed over: %(names)s.") % {
            "names": listed(filter(None, due))
        }
    return ""
