"""Random games on the real database: someone is always awaited and knows it, and his silence has a remedy.

Who can move is found by trying moves and rolling them back, never by asking `Waiting`.
VATAGA_SOAK is how many games of each kind to play.
"""

import os
import random
from collections import Counter
from types import SimpleNamespace

import pytest

from tests.depth import sized
from tests.site.deadlines.world import World, undone
from tests.site.games import MASTER, account
from vataga.deadlines.clocks import clocks_of
from vataga.deadlines.viewing import timing_of
from vataga.gameplay.whose_move import has_move
from vataga.games.models import Notice
from vataga.notifications.notices.rendering import NoticeRenderer
from vataga.rulesets.battle.rules.current import battle_at
from vataga.rulesets.battle.rules.events import KeptSilent, Unattended
from vataga.rulesets.campaign.rules.events import Decided, Missed
from vataga.rulesets.duel.web import arbiters

GAMES = int(os.environ.get("VATAGA_SOAK") or sized(3, 25))
STEPS = {"battle": 25, "campaign": 50, "duel": 25, "challenge": 20}
NOT_AN_ORDER = ("post", "wound")


def is_running(position, place):
    return not position.game.is_over and position.states[place].phase not in ("finished", "lost")


def check_that_whoever_can_move_knows_it(world, position, place, able):
    for name, move in able.items():
        viewer = world.viewer(name)
        # One who is away is offered his move, but is not told that the game waits for it.
        is_offered = world.is_away(name) and timing_of(viewer, place).acts
        assert has_move(viewer, place) or is_offered, (name, move)
    if is_running(position, place):
        viewers = (world.viewer(name) for name in world.people(position))
        is_called = any(has_move(viewer, place) for viewer in viewers)
        is_deserted = world.kind == "challenge" and any(
            not one.seat.player for one in position.seating.characters()
        )
        assert is_called or (is_deserted and clocks_of(position)[position.scenes[place].pk].deadline_at), (
            "Nobody is awaited."
        )


def check_that_he_was_told(world, newly_able, since):
    notices = Notice.objects.filter(game=world.id, pk__gt=since).select_related("person", "game", "post")
    worded = [NoticeRenderer(notice.person).render(notice) for notice in notices]
    assert [one.text for one in worded if one and "…" in one.text] == []
    told = {one.notice.person.name for one in worded if one and one.topic in ("move", "deadline")}
    assert newly_able - told == set()


def check_that_nobody_who_acted_is_silent(world, position, place):
    for state, events in world.history(position, place):
        battle = battle_at(state)
        for event in events:
            if isinstance(event, KeptSilent | Unattended | Missed):
                done = {do for *at, do in world.acts if at == [place, state.moment, event.who]}
                if battle and not battle.is_over:
                    assert done <= set(NOT_AN_ORDER), (event, state.moment)
                elif state.leader == state.named(event.who).id:
                    assert not done & {"travel", "camp"}, (event, state.moment)
                else:
                    assert not done, (event, state.moment)


def check_that_the_clock_is_fair(world, before, position, place):
    """It charges no hero in a free seat, and makes no group camp for want of a leader."""
    free = {one.role.name for one in position.seating.in_scene(place) if one.seat.player is None}
    made = position.scenes[place].entries.filter(pk__gt=before.head(place).pk).count()
    for state, events in world.history(position, place)[-made - 1 :] if made else ():
        assert not free & {event.who for event in events if isinstance(event, Missed)}
        assert Decided(None, True) not in events or state.leader is not None


def check_that_silence_has_a_remedy(world, position, place, able):
    """Everyone falls silent. The game must then have moved on, or be open to someone else."""
    was = position.states[place]
    silent = {name for name, move in able.items() if move["do"] != "skip"}
    if not (silent and position.game.deadline and is_running(position, place)):
        return False
    with undone(world.time):
        if world.kind == "campaign" and was.needs_leader and (left := world.timing(place=place).left):
            world.time.passes(seconds=left.total_seconds())
            assert world.now.states[place].moment == was.moment, "It camps before a leader could decide."
        world.time.passes(days=30)
        position = world.now
        now = position.states[place]
        if (now.moment, getattr(now, "leader", None)) != (was.moment, getattr(was, "leader", None)):
            return True
        if world.kind in ("battle", "campaign") or now.phase == "muster":
            is_resting = world.timing(place=place).stands_for == "silence"
            assert has_move(world.viewer(), place) or (is_resting and f"{MASTER} resting" in world.news())
        else:
            check_that_a_duel_goes_on_without_its_arbiter(world, position)
    return True


def check_that_a_duel_goes_on_without_its_arbiter(world, position):
    duel = position.states[0]
    players = {
        one.role.name: one.seat.player.name for one in position.seating.characters() if one.seat.player
    }
    fighters = [one for one in duel.standing if one.name in players]
    if duel.phase == "ruling":
        for one in fighters[:1]:
            if one.id not in duel.agreed:
                world.do(one.name, "settle", by=players[one.name])
                world.time.passes(days=8)
            if world.now.states[0].phase == "ruling" and world.now.states[0].agreed:
                world.do(one.name, "skip", by=players[one.name])
        return
    awaited = duel.fighters[duel.turn]
    for one in (one for one in fighters if one.banner != awaited.banner):
        name = players[one.name]
        if not awaited.npc:
            assert world.is_accepted(name, {"who": one.name, "do": "claim"})
        elif len(players) == sum(not fighter.npc for fighter in duel.fighters):
            moves = [{"who": awaited.name, "do": do} for do in ("post", "accept")]
            if not any(world.is_accepted(name, move) for move in moves):
                arbiters.propose(world.id, account(name), account("Судья").name)


def seeded_secrets(seed):
    """Stand in for the source of the dice's secrets, which a game renews as it goes."""
    luck = random.Random(seed)
    return SimpleNamespace(token_hex=lambda size: luck.randbytes(size).hex())


@pytest.mark.parametrize("kind", STEPS)
def test_someone_is_always_awaited_and_knows_it_and_his_silence_has_a_remedy(
    time, kind, subtests, monkeypatch
):
    seen = Counter()
    for seed in range(GAMES):
        monkeypatch.setattr("vataga.games.models.history.secrets", seeded_secrets(seed))
        with subtests.test(seed=seed), undone(time):
            play(World(kind, seed, time), seen)
    assert min(seen["told"], seen["silences"]) >= GAMES, seen
    assert seen["dropped"] or kind != "battle", "No amendment dropped an order."


def play(world, seen):
    before, could = world.now, {}
    places = range(len(before.states))
    for number in range(STEPS[world.kind]):
        since = Notice.objects.order_by("pk").values_list("pk", flat=True).last() or 0
        deed, actors = world.step() if number else ("begin", None)
        position = world.now
        print(number, deed, actors, [state.moment for state in position.states])
        for place in places:
            able = world.able(position, place)
            check_that_whoever_can_move_knows_it(world, position, place, able)
            present = {name for name in able if not world.is_away(name)}
            newly_able = present - could.get(place, present) - (actors or set())
            check_that_he_was_told(world, newly_able, since)
            could[place] = present
            seen["told"] += len(newly_able)
            if deed in ("amend", "time_passes") and world.kind in ("battle", "campaign"):
                check_that_nobody_who_acted_is_silent(world, position, place)
            if deed == "time_passes" and world.kind == "campaign":
                check_that_the_clock_is_fair(world, before, position, place)
            if number % 6 == 1:
                seen["silences"] += check_that_silence_has_a_remedy(world, position, place, able)
        before = position
    seen["dropped"] += Notice.objects.filter(kind="moves_dropped").count()
