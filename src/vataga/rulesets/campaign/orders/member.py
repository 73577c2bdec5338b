"""A member's moves on the road, in the order in which he wrote them."""

import re
from collections.abc import Iterator
from dataclasses import replace

from vataga.readers.errors import ParseError
from vataga.readers.orders.morphology import Form
from vataga.readers.orders.names import Fit, Names
from vataga.readers.orders.reader import Keys, Order
from vataga.readers.orders.small_words import COUNTS, ONESELF, PRONOUNS
from vataga.rulesets.battle.orders import things
from vataga.rulesets.campaign.orders import points
from vataga.rulesets.campaign.orders.vocabulary import NEARBY, ROAD
from vataga.rulesets.campaign.rules.view import GroupView
from vataga.rulesets.common.orders.context import OrderContext
from vataga.rulesets.common.orders.message import Message
from vataga.rulesets.common.orders.phrases import VerbPhrase
from vataga.rulesets.common.rules.character import spells_of
from vataga.rulesets.common.rules.config import HEAL
from vataga.words.language import Phrase


class MemberParser:
    def __init__(self, message: Message, context: OrderContext[GroupView]) -> None:
        self._message, self._context, self._view = message, context, context.view
        self._sheet = sheet = next(one.sheet for one in context.view.members if one.sheet.name == context.who)
        self._is_leader = context.view.leader == context.who
        names = [member.sheet.name for member in context.view.members]
        self._members = context.characters(names)
        self.others = context.characters(name for name in names if name != context.who)
        obstacles = [one for one in context.view.obstacles if not one.overcome]
        self._obstacles = Names(one.name for one in context.view.obstacles)
        self._skills = Names([*sheet.skills, *(skill for one in obstacles for skill in one.skills)])
        self._ways = Names(way.name for way in context.view.fork.ways) if context.view.fork else Names(())
        self._spells, self._items = (
            context.spells(spells_of(context.config, sheet)),
            Names(context.config.items),
        )
        known = self._items + self._spells + self._skills + self._obstacles + self._ways
        known += points.stat_names(context.config.system)
        nouns = {"cast": self._spells, "skill": self._skills, "choose": self._ways}
        if message.rolls or not message.is_post:
            nouns["overcome"] = self._obstacles
        message.find_phrases(ROAD, self.others, known, nouns)

    def orders(self) -> list[Order]:
        message = self._message
        if self._sheet.is_down and (message.rolls or message.of("wound")):
            return [Order({"do": "wound"})]
        found = points.spent(message, self._context.config, self._sheet, self._skills)
        unread: dict[str, ParseError] = {}
        for phrase in self._phrases():
            try:
                for keys in self._moves(phrase):
                    if all(keys != one.keys for one in found):
                        found.append(Order(keys, phrase.own[0]))
            except ParseError as error:
                if self._is_told(phrase) and not message.rolls:  # «Купила у старухи яблок» is only story.
                    continue
                unread.setdefault(phrase.verb, error)
        if unread:
            raise next(iter(unread.values()))
        found.sort(key=lambda one: one.at.index if one.at else 0)
        found = _decided_once([one for one in found if one.keys["do"] != "post"]) or found[:1]
        return found or ([Order({"do": "post"})] if message.of("follow") else [])

    def _is_told(self, phrase: VerbPhrase) -> bool:
        return phrase.head.form is not Form.FIRST and not self._message.is_plain(phrase.own[0])

    def _phrases(self) -> Iterator[VerbPhrase]:
        """Yield the phrases, joining a try at an obstacle that is told in pieces: «Пробую открыть дверь,
        взлом».
        """
        tries = ("skill", "use", "overcome")
        seen = set()
        for phrase in self._message.phrases:
            if phrase.verb not in tries:
                yield phrase
            elif phrase.sentence not in seen:
                seen.add(phrase.sentence)
                parts = [one for one in self._message.of(*tries) if one.sentence == phrase.sentence]
                rest = [word for one in parts[1:] for word in (*one.before, *one.own, *one.after)]
                self._message.used -= {word.index for word in rest}
                yield replace(phrase, after=[*phrase.after, *rest])

    def _moves(self, phrase: VerbPhrase) -> list[Keys]:
        match phrase.verb:
            case "vote" | "advise" | "choose":
                return self._choice(phrase)
            case "appoint":
                return [{"do": "appoint", "target": self._member(phrase, required=True)}]
            case "travel" | "camp":
                return self._decision(phrase)
            case "heal" | "cast":
                return self._spell(phrase)
            case "use" if self._message.mentions(self._spells, phrase, Fit.NOUN):
                return self._spell(phrase)
            case "use" | "skill" | "overcome" | "ask":
                return self._try(phrase)
            case "buy" | "sell":
                return [{"do": phrase.verb, "item": item} for item in self._things(phrase)]
            case "give":
                return self._gift(phrase)
            case "equip" | "stow" if phrase is self._message.of("equip", "stow")[0]:
                held = things.held_after(
                    self._message, self._message.of("equip", "stow"), self._context.config, self._sheet
                )
                return [] if held is None else [{"do": "equip", "items": held}]
            case "wear" | "take_off" if phrase is self._message.of("wear", "take_off")[0]:
                return self._clothes()
        return []

    def _member(self, phrase: VerbPhrase, *, required: bool = False) -> str | None:
        message = self._message
        if any(word.text in ONESELF for word in phrase.words):
            return self._sheet.name
        target = message.named(self._members, [replace(phrase, before=())]) or message.named(
            self.others, [phrase]
        )
        if target is None and message.is_post and any(word.text in PRONOUNS for word in phrase.objects):
            earlier = [
                word for word in message.words[: phrase.own[0].index] if word.sentence == phrase.sentence
            ]
            named = [one for one in self.others.among(earlier) if one.fit >= Fit.NOUN]
            target = message.the_one(named[0]) if len(named) == 1 else None
        if required and not (target := target or message.unknown(phrase)):
            raise ParseError(Phrase("it does not say whom"))
        return target

    def _choice(self, phrase: VerbPhrase) -> list[Keys]:
        fork = self._view.fork
        if way := self._message.named(self._ways, [phrase], Fit.ADJECTIVE):
            if not self._is_leader or phrase.verb == "advise":
                return [{"do": "advise", "way": way}]
            is_the_masters = fork and fork.ways[0].days is None
            return [{"do": "choose" if is_the_masters else "travel", "way": way}]
        if phrase.verb != "vote" and (
            self._view.leader or not self._message.mentions(self._members, phrase, Fit.NOUN)
        ):
            return []
        is_plain = not self._message.is_post or phrase.says("\\w*голос\\w*|votes?")
        target = self._member(phrase, required=is_plain and not (self._view.leader and self._message.is_post))
        return [{"do": "vote", "target": target}] if target and (is_plain or not self._view.leader) else []

    def _decision(self, phrase: VerbPhrase) -> list[Keys]:
        message, fork = self._message, self._view.fork
        way = message.named(self._ways, [phrase], Fit.ADJECTIVE) if phrase.verb == "travel" else None
        if phrase.verb == "travel" and not way and self._stays_near(phrase):
            return [{"do": "post"}]
        # From anyone else «идём дальше» is a part of the story, unless he throws for it too.
        if not self._is_leader and not message.rolls and (message.is_post or phrase.own[0].text == "иду"):
            return [{"do": "post"}]
        keys: Keys = {"do": phrase.verb}
        for word in phrase.words if phrase.verb == "travel" else ():
            after = message.following(word)
            if word.number is not None and after and re.fullmatch("день|дн[яе]й?|дн|days?", after.text):
                message.use([word, after])
                # The figure is never a player's (C3).
                keys |= {} if message.is_post else {"days": word.number}
        if way and fork and fork.ways[0].days is None:
            return [{"do": "choose", "way": way}, keys]
        return [keys | ({"way": way} if way else {})]

    def _stays_near(self, phrase: VerbPhrase) -> bool:
        """Return True for a walk that is not the group's journey: «иду к костру», «идём спать»."""
        message, words = self._message, [*phrase.before, *phrase.objects]
        if any(word in NEARBY for word in words) or any(
            message.before(one.words[0]) in ("к", "ко", "to") for one in self.others.among(phrase.objects)
        ):
            return True
        if [word.text for word in phrase.own] != ["иду"]:
            return False
        message.is_guessed = True  # One who goes need not lead.
        return any(word.number is None and not word.text.startswith(("дн", "ден")) for word in phrase.objects)

    def _spell(self, phrase: VerbPhrase) -> list[Keys]:
        spell = HEAL if phrase.verb == "heal" else self._message.named(self._spells, [phrase])
        if phrase.verb == "heal":
            self._message.named(self._spells, [phrase], Fit.WHOLE)  # «Лечу магией» names no other spell.
        if spell is None:
            raise ParseError(Phrase("it does not say which spell"))
        target = self._member(phrase, required=spell == HEAL)
        return [{"do": "cast", "spell": spell, **({"target": target} if target else {})}]

    def _try(self, phrase: VerbPhrase) -> list[Keys]:
        message = self._message
        skill = message.named(self._skills, [phrase], Fit.NOUN)
        target = message.named(self._obstacles, [phrase], Fit.ADJECTIVE)
        still_open = [one for one in self._view.obstacles if not one.overcome]
        if skill is None and target is None:
            return []  # «Пытаюсь уснуть».
        if skill is None:
            suiting = next(one.skills for one in self._view.obstacles if one.name == target)
            his = [name for name in suiting if name in self._sheet.skills] or suiting
            if len(his) != 1:
                raise ParseError(Phrase("it does not say which skill"))
            skill = his[0]
        if phrase.verb == "ask" or target is None:
            target = target or message.unknown(phrase)
        if target is None and len(still_open) == 1 and phrase.verb != "ask":
            target = still_open[0].name
        if target is None:
            raise ParseError(Phrase("it does not say on what the skill is used"))
        return [{"do": "ask" if phrase.verb == "ask" else "skill", "skill": skill, "target": target}]

    def _things(self, phrase: VerbPhrase) -> list[str]:
        at_hand = (
            self._view.sells
            if phrase.verb == "buy"
            else [*self._sheet.wields, *self._sheet.wears, *self._sheet.carries]
        )
        items = self._message.all_named(Names(at_hand), phrase) + self._message.all_named(self._items, phrase)
        if not items and phrase.verb in ("buy", "sell"):
            raise ParseError(Phrase("it is not clear which thing is meant"))
        return items

    def _gift(self, phrase: VerbPhrase) -> list[Keys]:
        message, keys = self._message, dict[str, object]()
        for word in phrase.after:
            after, count = message.following(word), word.number or COUNTS.get(word.text)
            if count and after and re.fullmatch("монет\\w*|золот\\w+|зм|coins?|gold", after.text):
                message.use([word, after])
                keys["coins"] = count
        if items := self._things(phrase):
            keys["items"] = items
        if not keys:
            return []  # «Даю слово».
        takers = self.others.among(phrase.words, "to_whom")
        if not takers:
            raise ParseError(Phrase("it does not say whom"))
        return [{"do": "give", "target": message.the_one(max(takers, key=lambda one: one.fit)), **keys}]

    def _clothes(self) -> list[Keys]:
        worn = list(self._sheet.wears)
        for phrase in self._message.of("wear", "take_off"):
            named = self._things(phrase)
            worn = [item for item in worn if item not in named] + (named if phrase.verb == "wear" else [])
        return [] if set(worn) == set(self._sheet.wears) else [{"do": "wear", "items": worn}]


def _decided_once(orders: list[Order]) -> list[Order]:
    """Merge the orders that are one decision, such as «Выступаем. Идём гатью»."""
    decisions = [one for one in orders if one.keys["do"] in ("travel", "camp")]
    merged = {key: value for one in decisions for key, value in one.keys.items()}
    if any(merged[key] != value for one in decisions for key, value in one.keys.items()):
        raise ParseError(Phrase("there is more than one decision here, and a turn has room for one (C2)"))
    return [
        replace(one, keys=merged) if one in decisions else one for one in orders if one not in decisions[:-1]
    ]
