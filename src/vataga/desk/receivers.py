"""How the desk reacts to the core."""

from collections.abc import Mapping, Sequence

from django.dispatch import receiver

from vataga.desk import renames
from vataga.engine.state import State
from vataga.games.loading import LoadedGame
from vataga.scenes import signals


@receiver(signals.states_changing)
def on_states_changing(
    sender: LoadedGame, before: Sequence[State], after: Mapping[int, State], **kwargs: object
) -> None:
    for scene, state in after.items():
        if names := dict(renames.renamed(sender, before[scene], state)):
            for at in sender.in_step(scene):
                renames.follow(sender.scenes[at], names)
