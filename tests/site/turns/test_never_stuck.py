"""Whatever happens in a story, each running scene waits for someone who can move it on."""

import random
from contextlib import suppress

import pytest
from django.utils import timezone

from tests.depth import sized
from tests.site.deadlines.world import REFUSED, undone
from tests.site.games import MASTER, account
from tests.site.turns.scenes import Turning, story
from vataga.deadlines import absences, clocks
from vataga.games.loading import load_game
from vataga.games.models import Clock, Game, Post, TurnSlot
from vataga.scenes import mutes
from vataga.scenes.game_settings import set_status
from vataga.turns import viewing
from vataga.turns.clock import ANSWER, TURN, StoryClock, StoryWait
from vataga.web.exceptions import NotFound

SEATS = ("Arn", "Bor", "Cid", "Dag")


class Story:
    """A story with two scenes, in which random things happen."""

    def __init__(self, seed, time):
        self.luck, self.time = random.Random(seed), time
        self.game = story(deadline="48h" if seed % 3 else "none")
        self.scenes = [
            Turning(self.game, self.some_cast(), ordered=ordered, private=self.coin(), narrator=self.coin())
            for ordered in (True, self.coin())
        ]

    def coin(self):
        return self.luck.random() < 0.5

    def some_cast(self):
        return self.luck.sample([*SEATS, "Innkeeper"], self.luck.randint(2, 5))

    def step(self):
        luck, game, master = self.luck, self.game, account(MASTER)
        scene, name = luck.choice(self.scenes), luck.choice(SEATS)
        awaited = luck.choice(scene.awaited().split() or [name])
        deeds = {
            "post in turn": (8, lambda: scene.after(awaited)),
            "post": (4, lambda: scene.after(luck.choice([name, "N", "Innkeeper"]))),
            "mask": (1, lambda: scene.post_masked(name)),
            "remove": (3, lambda: self.remove_a_post(scene)),
            "pass": (2, lambda: awaited in scene.order().split() and scene.pass_over(awaited)),
            "time": (4, lambda: self.time.passes(hours=luck.choice((1, 30, 49, 200)))),
            "away": (
                3,
                lambda: game.away(name, 3, luck.choice(["", "", MASTER, *SEATS]), luck.randint(0, 1)),
            ),
            "back": (1, lambda: absences.come_back(game.id, account(name))),
            "seat": (2, lambda: game.free(name) if name in game.players else game.seat(name)),
            "retire": (1, lambda: game.master("retire", target=name)),
            "recall": (2, lambda: game.master("recall", target=name)),
            "cast": (2, lambda: scene.change(cast=self.some_cast())),
            "mode": (
                2,
                lambda: scene.change(**{luck.choice(("ordered", "narrator", "private")): self.coin()}),
            ),
            "move": (
                1,
                lambda: awaited in scene.order().split() and scene.move(awaited, luck.choice((-1, 1))),
            ),
            "status": (2, lambda: scene.set_status(luck.choice(("paused", "finished", *["running"] * 5)))),
            "pause": (
                1,
                lambda: set_status(game.id, master, Game.Status(luck.choice(("paused", *["running"] * 3)))),
            ),
            "mute": (1, lambda: mutes.mute(game.id, master, name, "Тише.")),
            "unmute": (2, lambda: mutes.unmute(game.id, master, name)),
            "ask": (2, lambda: scene.ask(name)),
        }
        (deed,) = luck.choices(list(deeds), [weight for weight, _ in deeds.values()])
        with suppress(*REFUSED, NotFound):
            deeds[deed][1]()
        return f"{deed} {name}"

    def remove_a_post(self, scene):
        if (
            post := Post.objects.filter(thread__scene=scene.pk)
            .order_by("-number")[self.luck.randint(0, 1) :]
            .first()
        ):
            (scene.show_again if post.prose.removal else scene.hide)(post.number)

    def check(self):
        loaded = load_game(self.game.id)
        for scene in self.scenes:
            self.check_scene(scene, StoryWait(loaded, loaded.story_scenes.by_id(scene.pk)))
        # No write has left anything for a later one to put right. A finished scene waits until it is resumed.
        with undone(self.time):
            before, loaded = stored(), load_game(self.game.id)
            for scene in (one for one in loaded.story_scenes.all if not one.is_finished):
                StoryClock(loaded, scene).refresh(None)
            assert stored() == before

    def check_scene(self, scene, waiting):
        loaded, order, clock, debts = waiting.loaded, waiting.order, waiting.clock, waiting.debts
        if not waiting.scene.is_running or loaded.game.status != "running":
            assert (debts, clock.deadline_at) == ([], None)
            return
        assert bool(debts) or not order.is_fixed, "Nobody is awaited."
        assert sum(debt.act == TURN for debt in debts) <= 1
        for debt in debts:
            character = debt.writer.character
            assert character is None or (
                waiting.scene.has(character) and not (character.is_npc or character.is_gone)
            )
            if not (people := waiting.in_charge_of(debt.writer)):
                assert debt.writer.is_away
                assert clock.due_at > timezone.now(), "Nothing will end the wait."
            elif debt is self.luck.choice(debts):
                self.check_he_can_pay(scene, debt, people[0])
        if (
            loaded.game.deadline
            and waiting.awaited
            and not (clocks.is_resting(clock) or waiting.is_on_the_absent)
        ):
            assert timezone.now() < clock.due_at <= clock.deadline_at
        if all(debt.act == ANSWER for debt in debts):
            assert clock.deadline_at is None
        owing = [one.code for one in order.writers if one.character and one.slot.owed_since]
        order.recount(0)
        assert owing == [one.code for one in order.writers if one.character and one.slot.owed_since]

    def check_he_can_pay(self, scene, debt, person):
        """It is on his first page, and what he then does is taken and settles it."""
        cards = viewing.cards(self.game.viewer(person.name), {})
        assert any(card.is_my_move and card.url.startswith(scene.url) for card in cards)
        with undone(self.time):
            if debt.request:
                scene.throw(debt.writer.name, by=person.name)
            else:
                scene.post(debt.writer.name, by=person.name)
                assert not next(one for one in scene.turns().places if one.code == debt.writer.code).owes_post


def stored():
    return list(TurnSlot.objects.values()), list(Clock.objects.values())


@pytest.mark.parametrize("seed", range(sized(3, 60)))
def test_no_story_scene_is_ever_stuck(time, seed):
    played, deeds = Story(seed, time), []
    for _ in range(40):
        deeds.append(played.step())
        try:
            played.check()
        except AssertionError as error:
            raise AssertionError(deeds) from error
    time.passes(days=400)  # It fails if the worker never runs out of things to do.
    assert not Clock.objects.exclude(due_at=None).exists()
