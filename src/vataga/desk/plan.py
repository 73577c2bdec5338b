"""What the posts on the desk would do, in turn, if the master confirmed them now. For the master alone."""

from copy import deepcopy
from dataclasses import replace
from functools import cached_property, partial

from django.utils.translation import gettext as _

from vataga.accounts.models import Person
from vataga.desk import edits, identity, rivals
from vataga.desk.authorship import Authorship
from vataga.desk.choices import REOPENED, choices_of
from vataga.desk.decisions import draft_of, waiting_in
from vataga.desk.hooks import DeskHooks, Option
from vataga.desk.proposals import Proposal
from vataga.desk.renames import FormerNames
from vataga.desk.rolls import Rolls
from vataga.desk.trial import Trial
from vataga.desk.turns import Turn
from vataga.engine.refusals import Refusal
from vataga.gamefile import worded
from vataga.games.loading import LoadedGame
from vataga.readers.errors import ParseError
from vataga.readers.orders.reader import Keys, Reading
from vataga.scenes.moves.hooks import odds_of
from vataga.web.exceptions import Denied
from vataga.web.form_errors import REFUSED, Fault
from vataga.words.language import Phrase


class Plan:
    """A proposal for each waiting post. It is worked out on every request, and never stored."""

    def __init__(self, loaded: LoadedGame, master: Person, scene: int) -> None:
        self._loaded, self._scene = loaded, scene
        self.hooks = DeskHooks.of(loaded.game.kind)
        self.draft = draft_of(loaded.scenes[scene])
        self.waiting = list(waiting_in(loaded.scenes[scene]).select_related("first"))
        self.trial = Trial(loaded, master, scene)
        self.turn = Turn(loaded, scene, self.waiting)
        self._former_names = FormerNames(loaded, scene, self.waiting, self.turn.opened_at)
        self.authorship = Authorship(loaded, scene, self.waiting)
        self._rolls = Rolls(self.hooks, self.turn)
        self.proposals = [Proposal(one, choices_of(one)) for one in self.waiting]
        for one in self.proposals:
            self._sort(one)
        posts = [one for one in self.proposals if one.case in ("order", "nobodys")]
        self.in_turn = [posts[at] for at in self.hooks.turn_order(self.trial.state, [p.who for p in posts])]
        self._is_held_up = False  # A post above still waits for the master, and may change what is legal.
        for one in self.in_turn:
            if one.case == "order":
                self._propose(one)
            if one.needs_an_answer and "old" not in one.questions:
                self._is_held_up = True
                self.trial.is_closed |= self.hooks.posts_are_moves and not one.is_masters_own
        self._rolls.clear_spare(self.in_turn)

    @property
    def mark(self) -> str:
        """A token that changes with the game, and with the posts on the desk."""
        return _mark(self._loaded, self._scene, [one.pk for one in self.waiting])

    def is_current(self, loaded: LoadedGame) -> bool:
        """Return whether it holds for the game and the desk as they have just been read again."""
        scene = loaded.scenes[self._scene]
        mark = _mark(loaded, self._scene, list(waiting_in(scene).values_list("pk", flat=True)))
        return (mark, draft_of(scene).version) == (self.mark, self.draft.version)

    @property
    def old(self) -> list[Proposal]:
        """The posts of earlier turns that the master has yet to decide on."""
        return [one for one in self.proposals if "old" in one.questions and one.needs_an_answer]

    @cached_property
    def steps(self) -> dict[str, Option]:
        """What the master may do after the posts, by the value that is stored for each.

        That value names the phase, so that a step which was chosen for one phase never ends another.
        """
        trial = self.trial
        steps = () if trial.is_closed else self.hooks.next_steps(trial.offers(None), trial.view)
        return {f"{trial.state.moment} {one.value}": self.hooks.named(one, trial.state) for one in steps}

    @property
    def phase_note(self) -> str:
        """A warning that the posts end a phase, so that his step is for the next one."""
        return self.hooks.phase_note(self._loaded.states[self._scene], self.trial.state)

    @property
    def step(self) -> Option | None:
        return self.steps.get(self.draft.step)

    def _sort(self, one: Proposal) -> None:
        """Find out whose post it is and when it was written, and whether it is an edit or only a roll."""
        clipping = one.clipping
        self.authorship.assign(one)
        if one.choices.fate in ("enter", "words") and self.turn.is_before(clipping.decided_at):
            one.choices = replace(one.choices, fate=None)  # He accepted it for another turn.
        if self.turn.is_old(clipping):
            one.questions.append("old")
        elif self.turn.may_be_late(clipping):
            one.questions.append("late")
        if clipping.is_repeat:
            one.questions.append("repeat")
        if clipping.chosen_fate == REOPENED:
            one.questions.append("reopened")
        if one.case == "nobodys":
            return
        read = partial(self._read, one)
        one.edit = edits.edit_of(self._loaded, clipping, one.who, read, one.choices.takes_new_roll)
        if one.edit and one.edit.is_doubtful and not (one.choices.takes_new_roll or one.choices.rolls):
            one.questions.append("first_roll")
        elif one.edit and one.edit.has_other_dice and not (one.choices.takes_new_roll or one.choices.rolls):
            one.questions.append("first_dice")
        is_told = edits.standing_entry(clipping) is not None
        one.may_be_words = not (is_told or clipping.is_for_rolls or (one.who and self.hooks.posts_are_moves))
        may_be_a_roll = clipping.is_for_rolls or any(map(str.isdigit, clipping.text))
        if one.who and may_be_a_roll and not one.choices.changes_the_order:
            found = self._read(one, clipping.text)
            if clipping.is_for_rolls or (found.is_only_rolls and not (found.orders or found.faults)):
                self._rolls.add(one, found, self._loaded.config)
                one.offers = [] if clipping.is_for_rolls else self.trial.offers(one.who)
                return
        if one.edit and (played := one.edit.played):
            # A player who was told that his order is wrong may put it right in the same post.
            had_no_order = played.clipping.status == played.clipping.Status.WORDS
            if (
                had_no_order
                and played.reading.orders
                and not played.is_same_order
                and "old" not in one.questions
            ):
                return
            one.reading, one.questions, one.may_be_words = played.reading, [], True
            is_plain = played.is_same_order and identity.has_marks(clipping) and not one.is_masters_own
            one.stop("edit", "words" if is_plain else "keep")

    def _propose(self, one: Proposal) -> None:
        if self.trial.is_closed:
            one.may_be_words = False
            return one.stop("early", "keep")
        one.offers = self.trial.offers(one.who)
        one.odds = self.hooks.odds(self.trial.scene_of(one.who), one.who)
        self._read_order(one)
        if one.case == "order":
            self._ask_about_rivals(one)
            try:
                one.events = self.trial.add(one.moves, is_kept=one.fate == "enter")
            except REFUSED as fault:
                self._refuse(one, fault)
        if one.fate == "words":
            try:
                self.trial.add([words_alone(one)])
            except REFUSED as fault:
                one.may_be_words = False
                one.stop("illegal", "keep", one.fault or fault)
        for roll in one.rolls_from:
            roll.is_spent = one.fate == "enter"
        return None

    def _ask_about_rivals(self, one: Proposal) -> None:
        """Hold back an order that a later post of its author's changes, and that post too."""
        if not one.who or one.is_decided or {"old", "repeat"} & {*one.questions}:
            return
        found = list(rivals.rivals_of(one, self.proposals, self.trial, self._reading_of))
        if any(later.choices.fate == "enter" for later in found):
            one.is_replaced, one.questions = True, []
            one.usual = "words" if one.may_be_words and not one.is_masters_own else "aside"
            return
        for each in (one, *found) if found else ():
            each.questions += [] if "rival" in each.questions else ["rival"]

    def _reading_of(self, one: Proposal) -> Reading:
        is_a_line = bool(one.choices.words) or (one.clipping.is_signed and not one.clipping.author)
        return self._read(one, one.choices.words or one.clipping.text, is_post=not is_a_line)

    def _read_order(self, one: Proposal) -> None:
        choices, text = one.choices, one.clipping.text
        one.reading = reading = self._reading_of(one)
        moves = deepcopy(reading.moves)
        if choices.picked:
            options = self.hooks.options(one.offers, odds_of)
            if (option := next((o for o in options if o.value == choices.picked), None)) is None:
                message = _("After the orders above, that one is no longer open. Choose another.")
                return one.stop("unread", "keep", Denied("closed", message))
            moves = [self.hooks.picked(deepcopy(option.keys), moves, one.offers)]
        if choices.to:
            moves = self.hooks.sent_to(choices.to, moves)
        if choices.fault or (reading.faults and not moves):
            return one.stop("unread", "keep", choices.fault or ParseError(reading.faults[0]))
        if all(move["do"] == "post" for move in moves) and not (moves and self.hooks.posts_are_moves):
            if reading.doubts or reading.rolls:
                one.questions.append("unsure")
            return one.stop("no_order", "keep" if one.is_masters_own or choices.words else "words")
        if not (reading.is_sure or choices.picked):
            one.questions.append("unsure")
        one.moves = [move | ({"who": one.who} if one.who else {}) for move in moves]
        own = reading.rolls or (self._read(one, text).rolls if choices.words else [])
        return self._rolls.give_to(one, own, self.trial.scene_of(one.who))

    def _refuse(self, one: Proposal, fault: Fault) -> None:
        why = fault.reason if isinstance(fault, Refusal) else None
        if why and self.hooks.is_too_early(self.trial.state, why):
            return one.stop("early", "keep", fault)
        is_players_fault = why and not (one.is_masters_own or one.choices.changes_the_order)
        if not is_players_fault:
            return one.stop("illegal", "keep", fault)
        if self._is_held_up:
            one.questions.append("held_up")
        return one.stop(
            "illegal", "aside" if self.hooks.posts_are_moves and not one.questions else "words", fault
        )

    def _read(self, one: Proposal, text: str, *, is_post: bool = True) -> Reading:
        state, aliases = self.trial.scene_of(one.who), self._former_names.aliases_for(one.clipping)
        try:
            return worded.reading(state, one.who, text, is_post=is_post, aliases=aliases)
        except Refusal:
            return Reading(faults=[Phrase("he is no longer in play")])


def words_alone(one: Proposal) -> Keys:
    """Return the move that enters a post's text with no order."""
    return {"do": "post", **({"who": one.who} if one.who else {})}


def _mark(loaded: LoadedGame, scene: int, waiting: list[int]) -> str:
    return "-".join(map(str, (loaded.story(scene, "master").length, *waiting)))
