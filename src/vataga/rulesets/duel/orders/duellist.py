"""A duellist's move, from his post."""

from collections.abc import Iterable

from vataga.readers.errors import ParseError
from vataga.readers.orders.names import Fit, Mention, Names
from vataga.readers.orders.reader import Keys, Order
from vataga.readers.orders.story_words import TRYING
from vataga.rulesets.common.orders.context import OrderContext
from vataga.rulesets.common.orders.message import Message
from vataga.rulesets.common.orders.phrases import VerbPhrase
from vataga.rulesets.duel.orders.vocabulary import DUEL
from vataga.rulesets.duel.rules.view import DuelView
from vataga.words.language import Phrase

_WOUNDS = {
    "none": r"без ран\w*|нет ран\w*|ран[ыа]? нет|невредим\w*|no wound|unhurt|none",
    "light": r"легк\w+|царапин\w+|light(?:ly)?",
    "medium": r"средн\w+|medium",
    "heavy": r"тяж[ек]\w+|heavy|heavily",
}
_ON_A_GUARD = r"(?:на|on) (?:\w+ )?(?:щит|клинок|меч|гарду|лезвие|shield|blade|sword)"
_MODES = {
    "arbiter": r"арбитр\w*|судь\w+|arbiter",
    "dice": r"дайс\w*|кубик\w*|кост(?:и|ей|ями)|dice",
    "trusted": r"довер\w+|trust\w*",
}


def wound_in(message: Message, phrases: Iterable[VerbPhrase]) -> str | None:
    """Return the wound that is named, if any.

    The word must be beside «рана», or stand alone: «Тяжёлый удар» is no wound.
    """
    phrases = list(phrases)
    said = [
        wound
        for wound, words in _WOUNDS.items()
        if message.says(rf"(?:{words}) (?:ран\w*|wound\w*)|(?:ран\w*|wound) (?:{words})")
        or (wound == "none" and message.says(words))
        or any(phrase.says(f"(?:{words})$") for phrase in phrases)
    ]
    if said[1:]:
        raise ParseError(Phrase("more than one wound is named"))
    return next(iter(said), None)


class DuellistParser:
    def __init__(self, message: Message, context: OrderContext[DuelView]) -> None:
        self._message, self._view = message, context.view
        self._me = next(one for one in context.view.fighters if one.name == context.who)
        self._waiting = context.view.waiting_on(context.who)
        self.others = context.characters(one.name for one in context.view.fighters if one is not self._me)
        self._skills = Names(self._me.skills)
        message.find_phrases(DUEL, self.others, self._skills, {"use": self._skills}, Fit.NOUN)
        if context.view.round is None:  # With one opponent, his name says nothing.
            message.use(word for one in self.others.among(message.words) for word in one.words)

    def orders(self) -> list[Order]:
        message = self._message
        if message.of("yield"):
            return [Order({"do": "yield"})]
        first = [
            Order({"do": "demand", "mode": mode})
            for phrase in message.of("demand")
            for mode in [mode for mode, words in _MODES.items() if phrase.says(words)][:1]
        ]
        if hurts := message.of("hurt"):
            if (wound := wound_in(message, hurts)) in (None, "none"):
                raise ParseError(Phrase("it does not say which wound"))
            first.append(Order({"do": "hurt", "wound": wound}))
        return [*first, *self._exchange()]

    def _exchange(self) -> list[Order]:
        message = self._message
        accepts, defences, attacks, uses = (
            message.of(verb) for verb in ("accept", "defend", "attack", "use")
        )
        uses = [phrase for phrase in uses if message.mentions(self._skills, phrase, Fit.NOUN)]
        if accepts and defences and message.is_inferred:  # «Приняла удар на щит, защищаясь».
            accepts = []
        if message.is_post and any(one.says(_ON_A_GUARD) for one in accepts):
            accepts, defences, message.is_guessed = [], [*defences, *accepts], True
        if accepts and defences:
            raise ParseError(Phrase("it both accepts the blow and defends against it"))
        if any(message.is_plain(one.own[0]) for one in message.of("pass")) and not (
            accepts or defences or attacks
        ):
            return [Order({"do": "post", **self._skill([*message.of("pass"), *uses])})]
        for phrase in uses:  # A skill named by itself goes with the deed before it.
            earlier = [one for one in (*defences, *attacks) if one.own[0].index < phrase.own[0].index]
            last = max(earlier, key=lambda one: one.own[0].index, default=None)
            is_defence = (
                last in defences if last else bool(defences) or self._guards(phrase, accepts, attacks)
            )
            (defences if is_defence else attacks).append(phrase)
        if not self._waiting and attacks:  # Nothing waits, so it is the last exchange told again.
            self._leave_out([*accepts, *defences])
            defences = []
        attack = self._attack(attacks) if attacks else None
        if accepts and (self._waiting or not attack):
            return [self._accept(accepts, attack)]
        if defences:
            defence = Order({"do": "defend", **self._skill(defences)}, defences[0].own[0])
            if attack and self._has_its_own_roll(attack, defence):
                return [defence, attack]
            self._leave_out(attacks)
            return [defence]
        return [attack] if attack else self._told_by_its_skill()

    def _told_by_its_skill(self) -> list[Order]:
        """Suggest the deed of a story that has none of our verbs, and names a skill as its means."""
        message = self._message
        tries = {word.sentence for word in message.words if word in TRYING}
        for one in self._skills.among(message.words) if message.is_post else ():
            first = one.words[0]
            is_meant = first.clause not in message.denied and (message.rolls or first.sentence in tries)
            if not (is_meant and one.fit >= Fit.NOUN and len(one.names) == 1 and self._is_a_means(one)):
                continue
            if self._me.skills[one.names[0]].defence == bool(self._waiting):
                message.is_guessed = True
                keys = {"do": "defend" if self._waiting else "attack", "skill": message.the_one(one)}
                return [Order(keys, first)]
        return []

    def _leave_out(self, phrases: list[VerbPhrase]) -> None:
        message = self._message
        for phrase in phrases[:1] if message.is_post else ():
            message.doubts.append(Phrase("the post also says “{found}”", found=message.clause(phrase.own[0])))

    def _guards(self, phrase: VerbPhrase, accepts: list[VerbPhrase], attacks: list[VerbPhrase]) -> bool:
        names = (name for one in self._message.mentions(self._skills, phrase, Fit.NOUN) for name in one.names)
        is_guard = any(self._me.skills[name].defence for name in names)
        return bool(self._waiting) and is_guard and not (accepts or attacks)

    def _has_its_own_roll(self, attack: Order, defence: Order) -> bool:
        """Return True if an attack after a defence is meant as a move.

        It is seldom his turn (D8), so a blow with no roll of its own is the story's.
        """
        is_later = bool(attack.at and defence.at and attack.at.index > defence.at.index)
        return len(self._message.rolls) > 1 or (is_later and not self._message.is_post)

    def _attack(self, phrases: list[VerbPhrase]) -> Order:
        keys: Keys = {"do": "attack", **self._skill(phrases)}
        if self._view.round is not None and (target := self._message.named(self.others, phrases)):
            keys["target"] = target
        return Order(keys, min((phrase.own[0] for phrase in phrases), key=lambda word: word.index))

    def _accept(self, phrases: list[VerbPhrase], attack: Order | None) -> Order:
        keys: Keys = {"do": "accept"}
        wound = None if self._message.of("hurt") else wound_in(self._message, phrases)
        if wound and not any(one.wound == wound for one in self._waiting):  # Or he only repeats the dice.
            keys["wound"] = wound
        if attack is None:
            return Order(keys)
        counter = {key: value for key, value in attack.keys.items() if key != "do"}
        return Order(keys | {"counter": counter}, attack.at, "attack")

    def _is_a_means(self, mention: Mention) -> bool:
        """Return True for «парирую выпадом», and False for «парирую выпад», which is the other's."""
        return (
            (mention.fit == Fit.WHOLE and any(self._me.skills[name].defence for name in mention.names))
            or any(word.text.endswith(("ом", "ем", "ой", "ей", "ью", "ми")) for word in mention.words)
            or self._message.before(mention.words[0]).startswith(("навык", "прием", "skill", "with", "using"))
            or bool(mention.words[0].gap.strip())
        )

    def _skill(self, phrases: list[VerbPhrase]) -> Keys:
        message = self._message
        found = [
            one
            for phrase in phrases
            for one in message.mentions(self._skills, phrase, Fit.NOUN)
            if phrase.verb not in ("defend", "accept")
            or (
                self._is_a_means(one)
                and (one.words[0].clause == phrase.own[0].clause or message.is_plain(one.words[0]))
            )
        ]
        if found:
            return {"skill": message.the_one(found[0])}
        for phrase in phrases:  # One that he does not have is for the rules to refuse.
            for word in phrase.after:
                if message.before(word).startswith(("навык", "прием", "skill")) or (
                    word.gap.strip() in ("«", '"', "“") and word.clause == phrase.own[0].clause
                ):
                    name = [
                        one for one in phrase.after if one.clause == word.clause and one.index >= word.index
                    ]
                    return {"skill": message.quote([one for one in name if one.number is None][:3] or [word])}
        return {}
