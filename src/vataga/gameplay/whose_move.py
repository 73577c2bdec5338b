"""Whether a scene waits for the viewer: for a move, or for a master's answer to somebody."""

from vataga.deadlines.viewing import timing_of
from vataga.engine.state import Act
from vataga.games.models import Game
from vataga.notifications.notices.hooks import NoticeHooks
from vataga.recruitment.viewing import recruits_of
from vataga.scenes.viewer import Viewer


def has_move(viewer: Viewer, scene: int) -> bool:
    """Return True if the viewer has something to do in this scene."""
    if viewer.view.scenes[scene] is None or viewer.game.status != Game.Status.RUNNING:
        return False
    timing, loaded = timing_of(viewer, scene), viewer.loaded
    is_playing = not viewer.view.is_over and not loaded.ruleset.has_ended(loaded.states[scene])
    if viewer.is_master and is_playing and not timing.is_his_move:
        recruits = recruits_of(viewer)
        return bool(
            recruits.applications(scene)
            or recruits.applicants(scene)
            or recruits.newcomers(scene)
            or timing.late
        )
    return timing.is_his_move


def left_to_do(viewer: Viewer, scene: int) -> str:
    """Return what the viewer's characters have yet to do in a game that is over, in words."""
    acts = NoticeHooks.of(viewer.game.kind).acts
    return " ".join(f"{name}: {acts[act]}" for name, act in yet_to_act(viewer, scene).items())


def yet_to_act(viewer: Viewer, scene: int) -> dict[str, Act]:
    """Return the viewer's characters who have something to do in a game that is over, each with his act.

    In a story's fight an enemy from the library is left out: he has no sheet to take anything back to.
    """
    if not viewer.game.is_over:
        return {}
    loaded, his = viewer.loaded, set(viewer.characters(scene))
    invited = loaded.ruleset.invited(viewer.scene_view(scene))
    if loaded.host and not his.isdisjoint(invited):
        roles = {one.role for one in viewer.game.fight.combatants.all()}
        his &= {place.role.name for place in loaded.seating.characters() if place.role.id in roles}
    return {name: act for name, act in invited.items() if name in his}
