"""Rival groups racing to a goal, as the core sees them. Each group is a scene, and holds its own battles."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace
from typing import Any

from vataga.engine import names
from vataga.engine.dice import Dice, Purpose
from vataga.engine.game import names_in_use, names_in_use_for_fighters
from vataga.engine.overruling.events import Facts
from vataga.engine.overruling.moves import Correct
from vataga.engine.refusals import GameReason, Refusal
from vataga.engine.state import Act, GameView, Role
from vataga.engine.step import Audience, Event, EventLog, Move, Offer, Step, events_in
from vataga.rulesets.battle.rules.moves import Reinforce
from vataga.rulesets.battle.rules.overruling import slips
from vataga.rulesets.campaign.files.game import CampaignGame
from vataga.rulesets.campaign.files.moves import MOVE_SCHEMAS
from vataga.rulesets.campaign.files.state import write_group
from vataga.rulesets.campaign.messages import events as sentences
from vataga.rulesets.campaign.messages import facts as fact_words
from vataga.rulesets.campaign.messages import mission, status
from vataga.rulesets.campaign.messages.refusals import REASONS
from vataga.rulesets.campaign.rules import clashes, engine, events, moves, offers, race, routing
from vataga.rulesets.campaign.rules.members import acts
from vataga.rulesets.campaign.rules.name_resolver import CampaignNames
from vataga.rulesets.campaign.rules.overruling import corrections, refit
from vataga.rulesets.campaign.rules.overruling.facts import group_facts
from vataga.rulesets.campaign.rules.overruling.replay import CampaignReplayer
from vataga.rulesets.campaign.rules.preconditions import require_phase
from vataga.rulesets.campaign.rules.state import Group
from vataga.rulesets.campaign.rules.turns import encounter_is_shown
from vataga.rulesets.campaign.rules.view import GroupView, view
from vataga.rulesets.common.base import BookRuleset
from vataga.rulesets.common.rules.config import GameConfig
from vataga.words.language import Words, gettext_noop

# Each shows an encounter or a leg, opens a seat, or may end the game and so open it all.
_REVEALING = (
    events.OrdersClosed,
    events.Joined,
    events.Enlisted,
    events.LegBegan,
    events.GoalReached,
    events.GroupLost,
)


class CampaignRuleset(BookRuleset[Group, GroupView]):
    kind, state_tag = "campaign", "group"
    title = gettext_noop("Campaign")
    state_type, view_type = Group, GroupView
    events = events_in(events)
    setup_schema, move_schemas = CampaignGame, MOVE_SCHEMAS
    config_fields = {"config": True, "battle": {"config": True}}
    replayer = CampaignReplayer
    reporter = "vataga.rulesets.campaign.reports.reporter:CampaignReporter"
    order_reader = "vataga.rulesets.campaign.orders.reader:CampaignOrderReader"
    rulebook = "vataga.rulesets.campaign.rulebook.chapters:CampaignRulebook"
    lucky_ends = {"heal": "low", "skill": "low", "harm": "high", "check": "high"}
    reasons = REASONS
    fact_names, move_names = fact_words.FACT_NAMES, fact_words.MOVE_NAMES

    def roles(self, state: Group) -> list[Role]:
        return [Role(m.id, m.name, state.name, m.dead, portrait=m.sheet.portrait) for m in state.members]

    def role_count(self, state: Group) -> int:
        return len(state.members)

    def parties(self, state: Group) -> list[str]:
        return [state.name]

    def cast(self, state: Group) -> list[str]:
        fighters = [one.name for one in state.battle.fighters] if state.battle else []
        gone_home = [] if state.running_battle else state.rivals()
        staying = (name for name in fighters if name not in gone_home)
        return list(dict.fromkeys([*(one.name for one in state.members), *staying]))

    def names_in_use(self, state: Group) -> list[str]:
        """Return the names that are taken.

        Those of the master's fighters are free again after their battle.
        """
        return self.cast(state) if state.running_battle else [member.name for member in state.members]

    def scene_name(self, state: Group) -> str:
        return state.name

    def route(self, states: Sequence[Group], move: Move) -> int:
        return routing.route(states, move)

    def in_step(self, states: Sequence[Group], scene: int) -> list[int]:
        return clashes.in_step(states, scene)

    def is_over(self, states: Sequence[Group]) -> bool:
        return race.is_decided(states)

    def has_ended(self, state: Group) -> bool:
        return not state.is_playing

    def winners(self, states: Sequence[Group]) -> tuple[str, ...]:
        return race.winners(states)

    def play_in_scene(self, states: Sequence[Group], scene: int, move: Move, dice: Dice) -> Step[Group]:
        group = states[scene]
        if not isinstance(move, Correct):
            # Before the phase, which would tell a rival what this group is doing (C17).
            if move.who and not group.named(move.who) and any(one.named(move.who) for one in states):
                raise Refusal(GameReason.UNKNOWN_CHARACTER, name=move.who)
            require_phase(group, type(move))
        self._require_new_names(states, scene, move)
        if isinstance(move, moves.StartBattle) and move.against:
            rival = routing.scene_of(states, move.against)
            own, rivals = engine.clash(group, states[rival], move, dice)
            return replace(own, elsewhere=((rival, rivals),))
        return clashes.play(states, scene, move, dice, _play_alone)

    def _require_new_names(self, states: Sequence[Group], scene: int, move: Move) -> None:
        match move:
            case moves.StartBattle():
                fighters = (sheet.name for sheet, _ in (*move.allies, *move.enemies))
                names.require_unique(fighters, names_in_use_for_fighters(states, scene))
            case moves.Replace():
                names.require_unique([move.name], names_in_use(states))
            case moves.Enlist():
                self.require_free_names(states, scene, move, [move.sheet.name])
            case Reinforce():
                fighters = (sheet.name for sheet, _, _ in move.fighters)
                names.require_unique(fighters, names_in_use_for_fighters(states, scene))
            case _:
                self.require_free_names(states, scene, move)

    def offers(self, state: Group, who: str | None) -> Iterable[Offer]:
        return offers.offers(state, who)

    def name_resolver(self, states: Sequence[Group], scene: int, move: Move) -> CampaignNames:
        return CampaignNames(states, scene, move)

    def awaited(self, view: GroupView) -> dict[str, Act]:
        return acts.awaited(view)

    def invited(self, view: GroupView) -> dict[str, Act]:
        return acts.invited(view)

    def audiences(self, state: Group) -> tuple[Audience, ...]:
        return ("master", "group")

    def audience(self, states: Sequence[Group], scene: int, party: str | None) -> Audience | None:
        group = states[scene]
        # While two groups fight, each would read where the other hides.
        is_shown = group.config.settings.open_threads and clashes.rival_of(states, scene) is None
        return "group" if party == group.name or is_shown or self.is_over(states) else None

    def view(self, state: Group, audience: Audience) -> GroupView:
        return view(state, audience)

    def view_in_game(self, states: Sequence[Group], scene: int, audience: Audience) -> GroupView:
        seen = view(states[scene], audience, is_game_over=self.is_over(states))
        return replace(seen, is_outrun=True) if states[scene].is_playing and race.winners(states) else seen

    def moment_seen(self, state: Group, audience: Audience) -> str:
        return (
            view(state, audience).moment if state.battle and state.battle.phase == "master" else state.moment
        )

    def refusal_seen(
        self, states: Sequence[Group], move: Move, refusal: Refusal, party: str | None
    ) -> Refusal:
        return self.refusal_of_own_party(states, move, refusal, party)

    def may_be_taken_back(self, before: Group, move: Move, step: Step[Group]) -> bool:
        has_revealed = any(isinstance(told.event, _REVEALING) for told in step.events)
        return not has_revealed and slips.may_be_taken_back(before, move, step)

    def dice_period(self, state: Group) -> Hashable:
        """Return the turn or battle.

        A battle with a rival starts a new period, since he may check only that.
        """
        return state.turn, state.battles - bool(state.running_battle), state.seals, state.is_playing

    def may_hide_a_roll(self, state: Group) -> bool:
        if not state.is_playing:
            return False
        battle = state.running_battle
        return battle.round > 1 if battle else bool(state.decision) and not encounter_is_shown(state)

    def rolling_scene(self, states: Sequence[Group], scene: int, purpose: Purpose, who: str) -> int:
        """Return the scene whose secret makes a roll. A wound's is its member's own.

        A battle between groups begins with the wounds of both, and each can check only its own secret.
        """
        return next((at for at, group in enumerate(states) if purpose == "wound" and group.named(who)), scene)

    def facts(self, view: GroupView) -> dict[str | None, Facts]:
        return group_facts(view)

    def names_by_id(self, state: Group) -> dict[Hashable, str]:
        fighters = state.running_battle.fighters if state.running_battle else ()
        others = (one for one in fighters if not state.named(one.name))
        return {**{(state.battle_name, one.id): one.name for one in others}, **super().names_by_id(state)}

    def seals(self, state: Group) -> int:
        return state.seals

    def require_rewind(self, now: Group, then: Group, first_undone: Group) -> None:
        clashes.require_within_reach(now, then, first_undone)

    def config_of(self, state: Group) -> GameConfig:
        return state.config

    def with_config(self, state: Group, config: GameConfig) -> Group:
        return state if state.config == config else refit.refit_group(state, config)

    def after_a_revision(self, before: Group, after: Group, log: EventLog) -> Group:
        for event in refit.new_terms(before, after):
            log.tell(event, *self.audiences(before))
        return after

    def sentence(self, say: Words, event: Event) -> str | None:
        return sentences.sentence(say, event) or mission.sentence(say, event)

    def status(self, say: Words, view: GroupView, awaited: tuple[str, ...]) -> str:
        battle = view.battle and replace(view.battle, awaited=awaited)
        idle_leader = (view.leader,) if view.phase == "orders" and not view.decided and view.leader else ()
        return status.group_status(say, replace(view, awaited=awaited or idle_leader, battle=battle))

    def result(self, say: Words, view: GameView) -> str | None:
        return status.race_result(say, view)

    def public_state(self, view: GameView) -> dict[str, Any]:
        groups = zip(view.groups, view.scenes, strict=True)
        return {
            "winners": list(view.winners),
            "groups": {name: write_group(one) if isinstance(one, GroupView) else {} for name, one in groups},
        }


def _play_alone(group: Group, move: Move, dice: Dice) -> Step[Group]:
    return (
        corrections.correct(group, move, dice)
        if isinstance(move, Correct)
        else engine.play(group, move, dice)
    )


RULESET = CampaignRuleset()
