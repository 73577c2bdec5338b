"""What the posts on the desk would do, in turn, if the master confirmed them now. For the master alone."""

from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Literal

from vataga.accounts import zones
from vataga.accounts.models import Person
from vataga.gamefile import worded
from vataga.gamefile.moves import do_of
from vataga.notation.orders import Reading
from vataga.notation.orders.rolls import places_for_rolls
from vataga.notation.orders.scene import Keys
from vataga.notation.posted import moment_of
from vataga.notation.unreadable import Unreadable
from vataga.odds.stakes import Stakes
from vataga.rules import game as rules
from vataga.rules import scenes
from vataga.rules.duel.state import Duel
from vataga.rules.refusal import Refusal, Why
from vataga.rules.step import Event, Offer
from vataga.tables import threads
from vataga.tables.denied import Denied
from vataga.tables.desk import edits, nicknames
from vataga.tables.desk.trying import Trial
from vataga.tables.models import Clipping
from vataga.tables.position import Position
from vataga.tables.time import clocks
from vataga.words.language import Phrase

Fate = Literal["enter", "words", "keep", "aside"]
Fault = Refusal | Unreadable | Denied
# Why a post is not simply entered.
Case = Literal["order", "no_order", "unread", "illegal", "early", "late", "nobodys", "repeat", "roll", "edit"]
_NOT_YET = (Why.RULING_FIRST, Why.ORDERS_CLOSED, Why.NO_BATTLE, Why.NOT_SET_OUT, Why.STILL_MUSTERING)


@dataclass(frozen=True)
class Fix:
    """What the master has changed in a proposal."""

    who: str = ""
    is_no_player: bool = False
    fate: Fate | None = None
    move: Keys | None = None
    words: str = ""  # Read in place of the post.
    to: str = ""
    rolls: tuple[int, ...] = ()
    takes_new_roll: bool = False
    fault: Unreadable | None = None  # In what he typed.


@dataclass
class Proposal:
    clipping: Clipping
    fix: Fix
    who: str | None = None  # None for the master's own lines, and while it is not known.
    is_guessed: bool = False  # Who it is.
    case: Case = "order"
    usual: Fate = "enter"
    reading: Reading = field(default_factory=Reading)
    moves: list[Keys] = field(default_factory=list)
    fault: Fault | None = None
    events: list[Event] = field(default_factory=list)
    offers: list[Offer] = field(default_factory=list)
    view: rules.TableView | None = None  # As its turn comes.
    stakes: Stakes | None = None
    lacks_a_roll: bool = False
    rolls_from: list["Proposal"] = field(default_factory=list)
    is_spent: bool = False  # A roll that has found its order.
    edit: edits.Edit | None = None

    @property
    def fate(self) -> Fate:
        if self.fix.is_no_player:
            return "aside"
        can_be_entered = self.moves and not self.fault and self.case in ("order", "late", "repeat")
        return self.fix.fate if self.fix.fate and (self.fix.fate != "enter" or can_be_entered) else self.usual

    def stop(self, case: Case, usual: Fate, fault: Fault | None = None) -> None:
        self.case, self.usual, self.fault = case, usual, fault


class Desk:
    def __init__(self, position: Position, master: Person, place: int, fixes: Mapping[int, Fix]) -> None:
        self._position, self._place = position, place
        self.trial = Trial(position, master, place)
        self.cast = rules.cast_of(position.states[place])
        self.nicknames = nicknames.known(position)
        waiting = position.tables[place].clippings.filter(status=Clipping.Status.WAITING)
        self.proposals = [
            Proposal(one, fixes.get(one.pk, Fix())) for one in waiting.select_related("first").order_by("pk")
        ]
        self._name_them()
        self._rolls = [one for one in self.proposals if self._is_only_a_roll(one)]
        self.in_turn = self._in_turn([one for one in self.proposals if one.case == "order"])
        for proposal in self.in_turn:
            self._propose(proposal)
        self._clear_spare_rolls()

    @property
    def mark(self) -> str:
        """Changes with anything that would change the proposals."""
        story = self._position.threads[threads.story(self._place, "master")]
        return "-".join(map(str, (story.length, *(one.clipping.pk for one in self.proposals))))

    def settled(self, most: int) -> list[Clipping]:
        done = self._position.tables[self._place].clippings.exclude(settled_at=None)
        done = done.exclude(status__in=(Clipping.Status.WAITING, Clipping.Status.EDITED))
        return list(done.select_related("entry").defer("entry__state").order_by("-settled_at", "pk")[:most])

    def replies_due(self, settled: list[Clipping]) -> list[str]:
        """To the posts that were last confirmed, until the master goes to the forum with a report."""
        at = settled[0].settled_at if settled else None
        replies = [one.reply for one in settled if one.reply and one.settled_at == at]
        return replies if replies and not self._position.game.reports.filter(made_at__gt=at).exists() else []

    def _name_them(self) -> None:
        chosen = {p.clipping.author_key: p.fix for p in self.proposals if p.fix.who or p.fix.is_no_player}
        guesses: dict[str, str] = {}
        for one in self.proposals:
            if one.clipping.author and (name := nicknames.likely(one.clipping, self.cast)):
                guesses.setdefault(one.clipping.author_key, name)
        for one in self.proposals:
            clipping, key = one.clipping, one.clipping.author_key
            place = self.nicknames[key][1] if key in self.nicknames else None
            fix = chosen[key] if key and key in chosen and key not in self.nicknames else Fix()
            if clipping.is_signed and not clipping.signed and not one.fix.who:
                continue
            who = one.fix.who or clipping.signed or fix.who or (place and place.role.name)
            if not who and not fix.is_no_player:
                who = guesses.get(key) if key else nicknames.likely(clipping, self.cast)
                one.is_guessed = bool(who)
            if who in self.cast and not one.fix.is_no_player:
                one.who = who
            else:
                one.stop("nobodys", "aside" if fix.is_no_player else "keep")

    def _is_only_a_roll(self, one: Proposal) -> bool:
        if one.who is None or one.fix.move or one.fix.words:
            return False
        found = self._read(one.who, one.clipping.text)
        if not one.clipping.is_for_rolls and (found.orders or found.faults or not found.is_only_rolls):
            return False
        one.reading = found
        one.stop("roll", "aside" if one.clipping.is_repeat or not found.rolls else "keep")
        if first := one.clipping.first:
            kept = self._read(one.who, first.text).rolls
            one.reading.rolls = found.rolls if one.fix.takes_new_roll else kept or found.rolls
            one.usual = "aside" if first.status == Clipping.Status.ENTERED else one.usual
        return True

    def _in_turn(self, proposals: list[Proposal]) -> list[Proposal]:
        """A defender may post before the last attacker does."""
        battle = scenes.battle_at(self.trial.table)
        if battle is None or battle.phase != "attackers":
            return proposals
        defenders = {one.name for one in battle.fighters if one.side == "defenders"}
        first_posts = {one.who: at for at, one in reversed(list(enumerate(proposals)))}
        last = max((first_posts.get(one.name, 0) for one in battle.awaited()), default=0)
        return sorted(proposals[: last + 1], key=lambda one: one.who in defenders) + proposals[last + 1 :]

    def _propose(self, one: Proposal) -> None:
        one.edit = edits.edit_of(self._position, one.clipping, one.who, one.fix.takes_new_roll)
        if one.edit and one.edit.entered:
            one.reading = one.edit.reading
            return one.stop("edit", "aside")
        if self.trial.is_closed:
            return one.stop("early", "keep")
        one.offers, one.view = self.trial.offers(one.who), self.trial.view
        one.stakes = self.trial.stakes(one.who)
        self._fill_in(one)
        if one.usual in ("enter", "words"):
            if one.clipping.is_repeat:
                one.stop("repeat", "aside")
            elif self._is_late(one.clipping):
                one.stop("late", "keep")
        if one.fate == "enter":
            try:
                one.events = self.trial.add(one.moves)
            except (Refusal, Unreadable, Denied) as fault:
                self._refuse(one, fault)
        if one.fate == "words":
            self._try_words(one)
        for roll in one.rolls_from:
            roll.is_spent = one.fate == "enter"
        return None

    def _fill_in(self, one: Proposal) -> None:
        fix = one.fix
        is_post = not (fix.words or one.clipping.is_signed)
        one.reading = self._read(one.who, fix.words or one.clipping.text, is_post=is_post)
        moves = deepcopy([fix.move] if fix.move else one.reading.moves)
        if fix.to and not moves:
            moves = [{"do": "move"}]
        if fix.fault or (one.reading.faults and not moves):
            return one.stop("unread", "keep", fix.fault or Unreadable(one.reading.faults[0]))
        if all(move["do"] == "post" for move in moves) and not (moves and self._is_duel):
            return one.stop("no_order", "keep" if self._is_duel and one.who else "words")
        if fix.to:
            moves[0] = {key: value for key, value in moves[0].items() if key != "path"} | {"to": fix.to}
            moves[0]["do"] = "move" if moves[0]["do"] == "wait" else moves[0]["do"]
        one.moves = [{**({"who": one.who} if one.who else {}), **move} for move in moves]
        return self._give_rolls(one)

    def _give_rolls(self, one: Proposal) -> None:
        """The master's figure comes first, then the post's first form, the post, and rolls pasted apart."""
        places = [place for move in one.moves for place in places_for_rolls(move)]
        own = one.reading.rolls
        if one.fix.words and not own:
            own = self._read(one.who, one.clipping.text).rolls
        given = one.fix.rolls or (one.edit and one.edit.kept_rolls)
        if given or (own and (one.fix.move or not one.reading.rolls)):
            for holder, key in places:
                holder.pop(key, None)
            for (holder, key), roll in zip(places, given or own, strict=False):
                holder[key] = roll
        spare = [r for r in self._rolls if r.who == one.who and not r.is_spent and r.fate == "keep"]
        for move in one.moves:
            free = places_for_rolls(move)
            if not free or free[0][1] in free[0][0] or not _takes_a_roll(move, one.offers):
                continue
            if spare and spare[0].reading.rolls:
                one.rolls_from.append(source := spare.pop(0))
                for (holder, key), roll in zip(free, source.reading.rolls, strict=False):
                    holder[key] = roll
            else:
                one.lacks_a_roll = True

    def _refuse(self, one: Proposal, fault: Fault) -> None:
        battle = scenes.battle_at(self.trial.table)
        why = fault.why if isinstance(fault, Refusal) else None
        if why in _NOT_YET or (why is Why.OTHER_SIDES_PHASE and battle and battle.phase == "attackers"):
            one.stop("early", "keep", fault)
        else:
            is_his_fault = why and one.who and not (one.fix.move or one.fix.words or one.fix.to)
            one.stop("illegal", ("aside" if self._is_duel else "words") if is_his_fault else "keep", fault)

    def _try_words(self, one: Proposal) -> None:
        try:
            self.trial.add([{"do": "post", **({"who": one.who} if one.who else {})}])
        except (Refusal, Denied) as fault:
            one.fix = Fix()
            one.stop("illegal", "aside", one.fault or fault)

    def _clear_spare_rolls(self) -> None:
        """A second throw for an order must not wait to serve the next one."""
        fates = {(one.who, one.fate) for one in self.in_turn}
        for roll in self._rolls:
            if not roll.is_spent and (roll.who, "enter") in fates and (roll.who, "keep") not in fates:
                roll.usual = "aside"

    def _read(self, who: str | None, text: str, *, is_post: bool = True) -> Reading:
        try:
            return worded.reading(self.trial.table_of(who), who, text, is_post=is_post)
        except Refusal:
            return Reading(faults=[Phrase("he is no longer in play")])

    def _is_late(self, clipping: Clipping) -> bool:
        """The forum's clock is taken to be in the game's time zone."""
        position = self._position
        deadline, zone = clocks.opened(position, self._place).deadline_at, zones.named(position.game.zone)
        moment = moment_of(clipping.posted, clipping.made_at.astimezone(zone).date())
        return bool(deadline and moment and moment > deadline.astimezone(zone).replace(tzinfo=None))

    @property
    def _is_duel(self) -> bool:
        return isinstance(self.trial.table, Duel)


def _takes_a_roll(move: Keys, offers: list[Offer]) -> bool:
    """A spell on a friend takes none, nor does a duel on trust."""
    do = "defend" if move["do"] == "accept" else move["do"]  # A counter has dice if a defence would.
    same = [one for one in offers if do_of(one.move) == do and one.fixed.get("spell") == move.get("spell")]
    return any(one.typed_rolls for one in same)
