"""A stored game in which random things happen, and which finds out by trying who can move it on."""

import random
from contextlib import contextmanager, suppress

from django.db import transaction
from django.utils import timezone

from tests.rulesets import playouts
from tests.site.deadlines.games import TWO_DAYS, Timed
from tests.site.games import MASTER, account
from tests.site.reports.random_games import as_written
from vataga.characters import seats
from vataga.deadlines import absences, refresh
from vataga.engine import game as rules
from vataga.engine.dice import Dice
from vataga.engine.refusals import Refusal
from vataga.gamefile.moves import read_move, write_move
from vataga.games import formats
from vataga.games.loading import LoadedGame
from vataga.games.models import Absence, Game, Post
from vataga.games.states import state_of
from vataga.readers.errors import ParseError
from vataga.rulesets.battle.bots.bot import bot_for
from vataga.rulesets.battle.bots.temperaments import order_of
from vataga.rulesets.battle.rules.current import battle_at
from vataga.rulesets.battle.rules.events import Walked
from vataga.rulesets.battle.web.unattended import leave_unattended
from vataga.rulesets.campaign.rules.road import skills
from vataga.scenes import overrule
from vataga.scenes.submit import submit
from vataga.scenes.undo import standing
from vataga.web.exceptions import Denied

REFUSED = (Refusal, Denied, ParseError)
FOR_THE_MASTER = ("roll", "harm_roll", "days", "standing", "away")


@contextmanager
def undone(time):
    then = timezone.now()
    with transaction.atomic():
        yield
        transaction.set_rollback(True)
    time.jump_to(then)


class World(Timed):
    def __init__(self, kind, seed, time):
        self.luck, self.time, self.kind = random.Random(f"{kind} {seed}"), time, kind
        setup = playouts.random_setup("duel" if kind == "challenge" else kind, self.luck)
        if kind == "challenge":
            wishes = {name: {"wants": self.luck.choice(("dice", "arbiter"))} for name in ("Arn", "Bor")}
            setup |= {"fighters": wishes, "muster": False}
        for sheet in setup["fighters"].values() if kind == "battle" else ():
            sheet |= {"life": 60, "speed": 3}  # So that they meet, and last some rounds.
        has_deadline = self.luck.random() < 0.75
        super().__init__(setup | {"deadline": "48h" if has_deadline else "none"}, "")
        self.acts = set()  # Of players: (place, moment, who, do).
        self.newcomers = 0
        for place in self.now.seating.characters():
            if not place.role.npc and (kind == "challenge" or self.luck.random() < 0.8):
                self.seat(place.role.name)
        if kind == "challenge":
            Game.objects.filter(pk=self.id).update(has_master=False)
            refresh.refresh_deadlines(self.now, None)
        else:
            self.pace(TWO_DAYS if has_deadline else None, closes_early=self.luck.random() < 0.5)

    @property
    def now(self):
        return LoadedGame(Game.objects.get(pk=self.id))

    def people(self, loaded):
        players = sorted({seat.player.name for seat in loaded.seating.seats if seat.player})
        return players if self.kind == "challenge" else [*players, MASTER]

    def group(self, loaded, place):
        return {"group": loaded.states[place].name} if self.kind == "campaign" else {}

    # What happens. Each returns the names of those who did it.

    def step(self):
        deeds = {
            self.move: 30,
            self.time_passes: 6,
            self.absence: 2,
            self.return_early: 1,
            self.change_seat: 2,
        }
        if self.kind != "challenge":
            deeds |= {
                self.fight: 10 if self.kind == "battle" else 4,
                self.amend: 6,
                self.rewind: 1,
                self.let_bots_play: 1,
            }
        (deed,) = self.luck.choices(list(deeds), list(deeds.values()))
        loaded = self.now
        try:
            return deed.__name__, deed(loaded, self.luck.randrange(len(loaded.states)))
        except REFUSED:
            return deed.__name__, None

    def move(self, loaded, place):
        move = as_written(playouts.random_move(loaded.states, place, self.luck))
        move = {key: value for key, value in move.items() if key not in FOR_THE_MASTER}
        return self.make(loaded, place, move)

    def make(self, loaded, place, move):
        who = move.get("who")
        author = self.luck.choice(self.may_write_for(loaded, place, who))
        submit(self.id, account(author), move | self.group(loaded, place))
        if who:
            self.acts.add((place, loaded.states[place].moment, who, move["do"]))
        return {author}

    def fight(self, loaded, place):
        """Everyone who is awaited gives a sensible order, which an amendment can then make illegal."""
        battle, authors = battle_at(loaded.states[place]), set()
        for fighter in battle.awaited() if battle else ():
            with suppress(*REFUSED):
                move = write_move(order_of(bot_for(battle_at(self.now.states[place]), fighter.name)))
                authors |= self.make(self.now, place, move)
        return authors

    def time_passes(self, loaded, place):
        self.time.passes(hours=self.luck.choice((1, 30, 49, 100)))

    def absence(self, loaded, place):
        name, stand_in = (self.luck.choice(self.people(loaded) or [MASTER]) for _ in range(2))
        stand_in = "" if self.luck.random() < 0.5 else stand_in
        self.away(name, self.luck.choice((1, 4)), stand_in, after=self.luck.choice((0, 0, 1)))
        return {name}

    def return_early(self, loaded, place):
        absences.come_back(self.id, account(name := self.luck.choice(self.people(loaded))))
        return {name}

    def change_seat(self, loaded, place):
        if not loaded.seating.in_scene(place):
            return None
        one = self.luck.choice(loaded.seating.in_scene(place))
        if self.kind == "challenge":
            if one.seat.player is None or len(self.people(loaded)) < 2:
                return None
            seats.free(self.id, one.seat.player, one.role.name)
            return {one.seat.player.name}
        if one.seat.player:
            seats.free(self.id, account(MASTER), one.role.name)
            return {MASTER}
        self.newcomers += 1
        self.seat(one.role.name, name := f"Newcomer {self.newcomers}")
        return {name}

    def amend(self, loaded, place):
        """One character's move becomes another of his."""
        length = self.story(place=place).length
        number = max(2, length - self.luck.randint(0, 10))
        walks = [
            post.number
            for post in self.posts(place=place)
            if any(isinstance(event, Walked) for event in post.events)
        ]
        if walks and self.luck.random() < 0.7:
            number = self.luck.choice(walks)
        past, was, _ = self.viewer().before(place, number)
        tables = past.loaded.states
        offers = list(rules.offers(tables[place], was["who"])) if was.get("who") else []
        if not offers:
            return None
        move = as_written(playouts.move_from(self.luck.choice(offers), tables, place, self.luck))
        move = {key: value for key, value in move.items() if key not in FOR_THE_MASTER}
        if number in walks:  # Had he stood still, his next walk and the blows at him might be illegal.
            move = {"who": was["who"], "do": "wait"}
        overrule.amend(self.id, account(MASTER), place, number, move, "", length=length)
        *ended, (open_now, _) = self.history(self.now, place)
        moments = {state.moment for state, _ in ended} - {open_now.moment}
        kept = {act for act in self.acts if act[0] != place or (act[1] in moments and act[2] != was["who"])}
        self.acts = kept
        return {MASTER}

    def rewind(self, loaded, place):
        self.master("rewind", count=self.luck.randint(1, 3), **self.group(loaded, place))
        self.acts = {act for act in self.acts if act[0] != place}
        return {MASTER}

    def let_bots_play(self, loaded, place):
        leave_unattended(self.id, account(MASTER), place, ["attackers", "defenders"], is_on=True)
        return {MASTER}

    # The oracle.

    def may_write_for(self, loaded, place, who):
        """Everyone whose move for that character is worth trying. The site refuses the wrong ones."""
        one = next((one for one in loaded.seating.in_scene(place) if one.role.name == who), None)
        if (one and one.role.npc) or (self.kind == "challenge" and not (one and one.seat.player)):
            return self.people(loaded)
        if one is None or one.seat.player is None:
            return [MASTER]
        stand_ins = Absence.objects.filter(game=self.id, player=one.seat.player, ends_at__gt=timezone.now())
        return [one.seat.player.name, *sorted({a.stand_in.name for a in stand_ins if a.stand_in})]

    def pressing_moves(self, table, who):
        """Moves of a character that take the game a step on, if the rules allow them."""
        if self.kind in ("duel", "challenge"):
            return [{"do": do} for do in ("post", "accept", "settle", "skip")]
        if self.kind == "battle" or table.phase == "battle":
            return [{"do": "wait"}, {"do": "wound"}]
        member = table.named(who)
        if member is None:
            return []
        is_electing = table.leader is None and table.decision is None and member.vote is None
        vote = [{"do": "vote", "target": who}] if is_electing and len(table.members) > 1 else []
        if table.phase == "master":
            tries = [
                (one.name, skill)
                for one in table.obstacles
                for skill in one.skills or member.sheet.skills
                if skills.chance(table, member, skill, one) != 0  # Nobody is called to a hopeless try.
            ]
            return [
                {"do": "wound"},
                *({"do": "skill", "skill": skill, "target": name} for name, skill in tries),
            ]
        post = [{"do": "post"}] if table.phase == "orders" and not member.acted else []
        return [{"do": "camp"}, *vote, *post]

    def is_accepted(self, name, move):
        with undone(self.time), suppress(*REFUSED):
            submit(self.id, account(name), move)
            return True
        return False

    def able(self, loaded, place):
        """Return the players who can move this table on, each with one such move."""
        found, table = {}, loaded.states[place]
        if loaded.game.is_over and self.kind != "battle":
            return found
        for who in (one.role.name for one in loaded.seating.in_scene(place)):
            for keys in self.pressing_moves(table, who):
                move = {"who": who, **keys, **self.group(loaded, place)}
                try:
                    written = read_move(loaded.game.kind, loaded.config, move)
                    rules.play(loaded.states, place, written.move, Dice(lambda sides: 1))
                except Refusal:
                    continue
                for name in set(self.may_write_for(loaded, place, who)) - {MASTER, *found}:
                    if self.is_accepted(name, move):
                        found[name] = move
        return found

    def history(self, loaded, place):
        """Return each state that stands, with the events of the move that was made in it."""
        entries = list(standing(loaded.scenes[place]).select_related("revision").reverse())
        posts = Post.objects.filter(thread=self.story(place=place), entry__isnull=False)
        told = {
            entry: formats.unpack_events(events) for entry, events in posts.values_list("entry", "events")
        }
        after = [told.get(entry.pk, []) for entry in entries[1:]]
        return list(zip(map(state_of, entries), [*after, []], strict=True))

    def is_away(self, name):
        now = timezone.now()
        return Absence.objects.filter(player__name=name, starts_at__lte=now, ends_at__gt=now).exists()
