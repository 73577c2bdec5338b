"""A whole game under any ruleset, for files and site alike: playing a move, and who may know what."""

from collections.abc import Iterator, Sequence
from typing import Any

from vataga.engine import free_rolls, names
from vataga.engine.dice import Dice
from vataga.engine.overruling.moves import Correct, Reconfigure
from vataga.engine.refusals import Refusal
from vataga.engine.registry import ruleset_of
from vataga.engine.state import MASTER, GameView, Perspective, Role, State, View
from vataga.engine.step import Audience, Move, Offer, Post, Step


def roles(state: State) -> list[Role]:
    return ruleset_of(state).roles(state)


def role_count(state: State) -> int:
    return ruleset_of(state).role_count(state)


def cast_of(state: State) -> list[str]:
    return ruleset_of(state).cast(state)


def shared_cast(state: State) -> list[str]:
    return ruleset_of(state).shared_cast(state)


def audiences_of(state: State) -> tuple[Audience, ...]:
    return ruleset_of(state).audiences(state)


def is_public(state: State) -> bool:
    """Return True if all players and onlookers are told one version of the scene."""
    return set(audiences_of(state)) == {"master", "public"}


def scene_view(state: State, audience: Audience) -> View:
    view: View = ruleset_of(state).view(state, audience)
    return view


def config_of(state: State) -> Any:
    return ruleset_of(state).config_of(state)


def in_step(states: Sequence[State], scene: int) -> list[int]:
    return ruleset_of(states[scene]).in_step(states, scene)


def route(states: Sequence[State], move: Move) -> int:
    return ruleset_of(states[0]).route(states, move)


def is_over(states: Sequence[State]) -> bool:
    return ruleset_of(states[0]).is_over(states)


def is_mustering(state: State) -> bool:
    return ruleset_of(state).is_mustering(state)


def names_in_use(states: Sequence[State]) -> list[str]:
    """Return the names that a new character cannot take in any scene."""
    return [name for state in states for name in ruleset_of(state).names_in_use(state)]


def names_in_use_for_fighters(states: Sequence[State], scene: int) -> list[str]:
    """Return the names that a new fighter of the master's cannot take in this scene.

    He may share one with a fighter of another scene, or his number would tell what is going on there.
    """
    elsewhere = (role.name for at, state in enumerate(states) if at != scene for role in roles(state))
    return [*names_in_use([states[scene]]), *elsewhere]


def scene_names(states: Sequence[State]) -> tuple[str, ...]:
    """Return the scenes' names, or nothing for a game whose one scene has none."""
    return tuple(name for state in states if (name := ruleset_of(state).scene_name(state)))


def actor(
    states: Sequence[State], who: str | None, group: str | None, perspective: Perspective = MASTER
) -> tuple[str | None, str | None]:
    """Return a move's `who` and `group` as the game spells them. A player finds only his own party."""
    groups = scene_names(states)
    group = group and names.resolve(group, groups)
    if not who:
        return who, group
    if not perspective.is_master:
        own = (role.name for state in states for role in roles(state) if role.party == perspective.party)
        return names.resolve(who, own), group
    named = [states[groups.index(group)]] if group in groups else states
    return names.resolve(who, (name for state in named for name in cast_of(state))), group


def play(states: Sequence[State], scene: int, move: Move, dice: Dice) -> Step[State]:
    """Play a move in a scene, or raise `Refusal`. It may reach other scenes too: see `Step.elsewhere`."""
    ruleset = ruleset_of(states[scene])
    if isinstance(move, free_rolls.FreeRoll):
        return free_rolls.throw(states, scene, move, dice)
    return ruleset.play(states, scene, ruleset.resolve_names(states, scene, move), dice)


def offers(state: State, who: str | None) -> Iterator[Offer]:
    """Yield the moves that are open to a character, or with no name to the master."""
    yield from ruleset_of(state).offers(state, who)
    if who is None:
        yield Offer(free_rolls.FreeRoll, choices={"secret": (False, True)}, typed_rolls=("roll",))


def may_be_taken_back(before: State, move: Move, step: Step[State], dice: Dice) -> bool:
    """Return True for a slip of the finger: an order that has rolled nothing and revealed nothing."""
    if dice.record or isinstance(move, Post | Correct | Reconfigure):
        return False
    return ruleset_of(before).may_be_taken_back(before, move, step)


def audience(states: Sequence[State], scene: int, perspective: Perspective) -> Audience | None:
    """Return whose version of a scene is seen from this perspective, if any."""
    if perspective.is_master:
        return "master"
    return ruleset_of(states[scene]).audience(states, scene, perspective.party)


def moment_seen(states: Sequence[State], scene: int, perspective: Perspective) -> str:
    """Return the `moment` of this perspective's view, which its forms and requests are written for."""
    state, by = states[scene], audience(states, scene, perspective)
    return ruleset_of(state).moment_seen(state, by) if by else state.moment


def view(states: Sequence[State], perspective: Perspective) -> GameView:
    ruleset = ruleset_of(states[0])
    seen = (audience(states, scene, perspective) for scene in range(len(states)))
    return GameView(
        kind=ruleset.kind,
        scenes=tuple(
            ruleset.view_in_game(states, scene, by) if by else None for scene, by in enumerate(seen)
        ),
        groups=scene_names(states),
        winners=ruleset.winners(states),
        is_over=ruleset.is_over(states),
    )


def refusal_for(states: Sequence[State], move: Move, refusal: Refusal, perspective: Perspective) -> Refusal:
    """Return a refusal of anyone's move as it may be known from this perspective."""
    if perspective.is_master:
        return refusal
    return ruleset_of(states[0]).refusal_seen(states, move, refusal, perspective.party)
