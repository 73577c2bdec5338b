"""What a battle does round the site's write path and read path."""

from collections.abc import Iterable
from typing import ClassVar

from vataga.accounts.models import Person
from vataga.engine import game as rules
from vataga.engine.state import State, View
from vataga.engine.step import Event, Move, Offer
from vataga.gamefile.moves import WrittenMove
from vataga.games.loading import LoadedGame
from vataga.games.models import Entry
from vataga.rulesets.battle.rules import current
from vataga.rulesets.battle.rules.events import BattleBegan, BattleEnded
from vataga.rulesets.battle.rules.moves import EndPhase, Order, Reinforce
from vataga.rulesets.battle.web import closing
from vataga.rulesets.battle.web.viewing import foreseen_battle
from vataga.rulesets.library.web.scene_hooks import BookSceneHooks, require_new_sheets
from vataga.scenes.viewer import Viewer


class BattleSceneHooks(BookSceneHooks):
    milestones: ClassVar[tuple[type[Event], ...]] = (BattleBegan, BattleEnded)
    phase_moves = (Order, EndPhase)
    joining_moves = (Reinforce,)

    def require_no_twins(self, loaded: LoadedGame, scene: int, move: Move) -> None:
        super().require_no_twins(loaded, scene, move)
        if isinstance(move, Reinforce):
            taken = rules.names_in_use_for_fighters(loaded.states, scene)
            require_new_sheets((sheet for sheet, _, _ in move.fighters), taken)

    def play_instead(
        self, loaded: LoadedGame, person: Person, written: WrittenMove, moment: str | None
    ) -> Entry | None:
        return closing.play(loaded, person, written, moment)

    def round_of(self, before: State | None, after: State) -> tuple[str, int]:
        round = current.round_played(before, after)
        return ("", 0) if round is None else (current.battle_name(after), round)

    def offers(self, viewer: Viewer, scene: int, who: str | None) -> Iterable[Offer]:
        if viewer.is_ahead and (battle := foreseen_battle(viewer, scene, who)):
            return [offer for offer in rules.offers(battle, who) if issubclass(offer.move, Order)]
        return super().offers(viewer, scene, who)

    def names_in_view(self, state: State, view: View) -> set[str]:
        battle = current.battle_in(view)
        return {*(fighter.name for fighter in battle.fighters), *battle.last_noticed} if battle else set()

    def shows_portrait(self, view: View, character: str, *, is_own_scene: bool) -> bool:
        battle = current.battle_in(view)
        return battle is None or any(fighter.name == character for fighter in battle.on_the_map)
