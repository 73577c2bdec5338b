"""A fighter's one order of the round, from his words."""

from dataclasses import replace

from vataga.engine.cells import STRIDE, label
from vataga.readers.errors import ParseError
from vataga.readers.orders.morphology import Form, grammar_of
from vataga.readers.orders.names import Fit, Mention, Names
from vataga.readers.orders.reader import Keys, Order
from vataga.readers.orders.story_words import BLADES, BOWS
from vataga.readers.orders.text import Word
from vataga.rulesets.battle.orders import routes, spells, things
from vataga.rulesets.battle.orders.targets import Targets, is_a_landmark
from vataga.rulesets.battle.orders.vocabulary import BATTLE
from vataga.rulesets.battle.rules import moves
from vataga.rulesets.battle.rules.view import BattleView
from vataga.rulesets.common.orders.context import OrderContext
from vataga.rulesets.common.orders.message import Message
from vataga.rulesets.common.orders.phrases import VerbPhrase, says
from vataga.rulesets.common.rules.character import spells_of
from vataga.rulesets.common.rules.config import BOLT, HEAL
from vataga.words.language import Phrase

_ATTACKS = ("strike", "shoot", "attack", "cast", "heal", "use")
_WHOEVER = (
    "(?:первого|любого|всякого|каждого) кто|подойдет|появится|высунется|приблизится|покажется"
    "|whoever|anyone|comes|approaches"
)
_TOWARD = "(?:к|ко|to|towards?|approach|approaches)(?: the)?$"
_RANGED = "лука?|луком|арбалет\\w*|пращ\\w+|стрелой|bow|crossbow|sling"


class FighterParser:
    def __init__(self, message: Message, context: OrderContext[BattleView]) -> None:
        self._message, self._context, view = message, context, context.view
        self._me = me = next(one for one in view.fighters if one.name == context.who)
        assert me.sheet
        self._sheet = me.sheet
        everyone = [*(one.name for one in view.fighters), *view.last_noticed]
        self._fighters = context.characters(everyone, may_hide=True)
        self._spells, self._items = (
            context.spells(spells_of(context.config, me.sheet)),
            Names(context.config.items),
        )
        self._loot = [item for items in view.ground.values() for item in items]
        self._loot += [item for one in view.fighters if one.down for item in one.wields]
        self.others = context.characters(name for name in everyone if name != me.name)
        known = Names([*context.config.items, *me.sheet.skills]) + self._spells
        sent = spells.sent(message.words, self._spells, self._thrown_spells(), self._items, self.others)
        message.find_phrases(BATTLE, self.others, known, {"cast": self._spells}, found=list(sent))
        marks = (one for one in self._fighters.among(message.words) if one.names and not self._is_cell(one))
        self._named_words = {word.index for one in marks for word in one.words}
        cells = routes.cells_in(message, view.alphabet, self._named_words) if view.field.has_cells else ()
        self._cells = list(cells)
        self._targets = Targets(message, view, me.name, self._fighters, self._cells, self._named_words)

    def _thrown_spells(self) -> Names:
        """Return the spells that «кидаю дротик» may mean. From one with a bow, «пускаю стрелу» is a shot."""
        config = self._context.config
        if any(config.items[name].kind == "ranged" for name in self._sheet.wields):
            return Names(())
        own = (name for name in spells_of(config, self._sheet) if name != BOLT)
        return Names(name for name in own if config.spell(name).target == "enemy")

    def orders(self) -> list[Order]:
        message = self._message
        if self._me.down and self._context.view.phase == "over" and (message.rolls or message.of("wound")):
            return [Order({"do": "wound"})]
        action = self._action()
        if not self._context.view.field.has_cells:  # Walking up is only the story's colour (B33).
            return self._on_the_spot(action)
        way = routes.way(message, self._me.at, self._own_cells())
        if not way and (action is None or action["do"] in ("strike", "pick_up")):
            way = self._approach(action)
        if action is None:
            is_going = any(message.is_plain(one.own[0]) for one in message.of("go"))
            if is_going and not way and not message.of("stay", "wait"):
                raise ParseError(Phrase("it does not say where to go"))
            idle = message.of("stay", "wait")
            stays = any(message.is_plain(one.own[0]) or one.head.form is Form.FIRST for one in idle)
            stays |= bool(self._cells) and (is_going or not message.is_post)
            action = {"do": "move"} if way else {"do": "wait"} if stays else None
        if action is None:
            return []
        if way and action["do"] in ("surrender", "skill"):
            raise ParseError(Phrase("this is done without moving"))
        return [Order(action | way)]

    def _on_the_spot(self, action: Keys | None) -> list[Order]:
        idle = self._message.of("stay", "wait")
        stays = any(self._message.is_plain(one.own[0]) or one.head.form is Form.FIRST for one in idle)
        return [Order(action)] if action else [Order({"do": "wait"})] if stays else []

    def _action(self) -> Keys | None:
        message = self._message
        if message.of("improvise"):  # Whatever else it says is for the master to judge.
            message.use(word for word in message.words if word.index in self._named_words)
            return {"do": "improvise", "text": message.text}
        attacks = message.of(*_ATTACKS)
        is_watch = message.of("watch") or any(self._awaits_someone(phrase) for phrase in attacks)
        is_flourish = attacks and message.is_inferred  # «Выхватила меч и ударила» is one deed in a story.
        actions = [
            *(() if is_flourish else (self._picking_up(), self._equipping())),
            *([self._watch(attacks)] if is_watch else self._attacks(attacks)),
            *({"do": verb} for verb in ("flee", "surrender") if message.of(verb)),
        ]
        found = [action for action in actions if action]
        if found[1:] and [action["do"] for action in found] != ["pick_up", "equip"]:
            raise ParseError(Phrase("there is more than one order here, and a round has room for one (B6)"))
        return next(iter(found), None)

    def _picking_up(self) -> Keys | None:
        message, owned = self._message, Names([*self._sheet.wields, *self._sheet.carries])
        for phrase in message.of("pick_up", "equip"):
            is_his = message.mentions(owned, phrase, Fit.NOUN)
            if is_his and not phrase.says("под[бо]\\w+|pick\\w*"):  # «Поднимаю щит» of one's own shield.
                continue
            known = self._items if phrase.verb == "pick_up" else Names(())
            if item := message.named(Names(self._loot), [phrase]) or message.named(known, [phrase], Fit.NOUN):
                return {"do": "pick_up", "item": item}
            if phrase.says("под[бо]\\w+|pick\\w*") and message.is_plain(phrase.own[0]):
                raise ParseError(Phrase("it is not clear which thing is meant"))
        return None

    def _equipping(self) -> Keys | None:
        phrases = self._message.of("equip", "stow", "pick_up")
        held = things.held_after(self._message, phrases, self._context.config, self._sheet)
        return None if held is None else {"do": "equip", "items": held}

    def _awaits_someone(self, attack: VerbPhrase) -> bool:
        """Return True for an attack on whoever comes: «Бью первого, кто подойдёт»."""
        sentence = [word for word in self._message.words if word.sentence == attack.sentence]
        is_to_come = says("кто|кого", sentence) and any(
            grammar_of(word.text).has("futr") and word.index not in self._message.used for word in sentence
        )
        return (
            is_to_come or says(_WHOEVER, [word for word in sentence if not self._is_his_own_verb(word)])
        ) and not self._message.mentions(self.others, attack, Fit.NOUN)

    def _is_his_own_verb(self, word: Word) -> bool:
        """Return True for the verb in "Brann approaches", and False for that in "when it approaches"."""
        is_of_another = self._message.before(word) in ("it", "he", "she", "who", "that", "which")
        return word.index in self._message.used and not is_of_another

    def _watch(self, attacks: list[VerbPhrase]) -> Keys:
        phrases = [*attacks, *self._message.of("watch")]
        manner, spell = self._means(phrases)
        for phrase in phrases:  # It goes to the nearest, whoever is named.
            self._message.use(word for word in phrase.words if word.index in self._named_words)
        if manner == "cast":
            return {"do": "watch", "with": manner, "spell": spell or self._only_spell("enemy")}
        readied = [word for phrase in self._message.of("watch") for word in (*phrase.own, *phrase.head.later)]
        if says("удар|strike|blow|выстрел|shot|bow", readied):
            manner = "strike" if says("удар|strike|blow", readied) else "shoot"
        return {"do": "watch", "with": manner}

    def _attacks(self, phrases: list[VerbPhrase]) -> list[Keys]:
        """Return an attack for each target.

        Phrases that name no other target are the same attack told twice.
        """
        message = self._message
        if skill := message.named(Names(self._sheet.skills), message.of("use"), Fit.NOUN):
            return [{"do": "skill", "skill": skill}]
        phrases = [
            phrase
            for phrase in phrases
            if phrase.verb != "use" or message.mentions(self._spells, phrase, Fit.NOUN)
        ]
        if not phrases:
            return []
        manner, spell = self._means(phrases)
        if spell and self._context.config.spell(spell).target == "self":
            return [{"do": "cast", "spell": spell, "target": self._me.name}]
        is_friendly = spell and self._context.config.spell(spell).target == "ally"
        targets = self._targets.of(phrases, is_friendly=bool(is_friendly))
        is_harm = not is_friendly and (manner != "cast" or spell)
        if message.is_post and is_harm and targets[0] in self._targets.friends:
            message.doubts.append(Phrase("{name} is on the writer's own side", name=targets[0]))
        for wait in message.of("wait")[:1] if message.is_post else ():
            if message.is_plain(wait.own[0]):
                message.doubts.append(
                    Phrase("the post also says “{found}”", found=message.clause(wait.own[0]))
                )
        if manner == "shoot" and self._must_strike(phrases, targets[0]):
            manner = "strike"
        if manner != "cast":
            return [{"do": manner, "target": target} for target in targets]
        spell = spell or self._only_spell("ally" if targets[0] in self._targets.friends else "enemy")
        return [{"do": "cast", "spell": spell, "target": target} for target in targets]

    def _must_strike(self, phrases: list[VerbPhrase], target: str) -> bool:
        """Return True if an archer only says «атакую», and the enemy is too close for a shot (B14)."""
        if any(one.verb != "attack" or any(word in BOWS for word in one.words) for one in phrases):
            return False
        cells = {one.at for one in self._context.view.fighters if one.name == target}
        return any(abs(cell - self._me.at) in (1, STRIDE) for cell in cells) and not any(
            offer.move is moves.Shoot and offer.fixed["target"] == target for offer in self._context.offers()
        )

    def _means(self, phrases: list[VerbPhrase]) -> tuple[str, str | None]:
        """Return how he attacks, and with which spell."""
        message, items = self._message, self._context.config.items
        verbs = {phrase.verb for phrase in phrases}
        least = Fit.SHORTENED if "cast" in verbs else Fit.WHOLE
        is_named = [
            phrase
            for phrase in phrases
            if any(not self._is_fighter(m) for m in message.mentions(self._spells, phrase, least))
        ]
        if spell := HEAL if "heal" in verbs else self._spell_in(is_named, least):
            return "cast", spell
        if "cast" in verbs or any(phrase.says("заклинани\\w+|spell") for phrase in phrases):
            return "cast", None
        mentions = [one for phrase in phrases for one in message.mentions(self._items, phrase, Fit.NOUN)]
        kinds = {items[name].kind for one in mentions if not self._is_fighter(one) for name in one.names}
        message.use(word for one in mentions if not self._is_fighter(one) for word in one.words)
        firm = {one.verb for one in phrases if one.head.form is not Form.NOUN and not one.head.is_a_hint}
        if {"shoot", "strike"} <= firm:
            raise ParseError(Phrase("there is more than one order here, and a round has room for one (B6)"))
        words = [word for one in phrases for word in (*one.before, *one.objects)]
        has_a_blade = "melee" in kinds or any(word in BLADES for word in words)
        has_a_bow = any(one.says(f"(?:из|with (?:\\w+ )?) ?(?:{_RANGED})") for one in phrases)
        if ("shoot" in verbs and "strike" not in firm) or has_a_bow:
            return "shoot", None
        if "strike" in verbs or has_a_blade:
            return "strike", None
        is_ranged = "ranged" in kinds or any(items[name].kind == "ranged" for name in self._sheet.wields)
        return "shoot" if is_ranged or any(word in BOWS for word in words) else "strike", None

    def _spell_in(self, phrases: list[VerbPhrase], least: Fit) -> str | None:
        """Return the spell that is named. A part of a name that fits several is taken for his own."""
        message = self._message
        found = [one for phrase in phrases for one in message.mentions(self._spells, phrase, least)]
        if not found:
            return None
        best = max(found, key=lambda one: min(one.fit, Fit.NOUN))
        own = tuple(name for name in best.names if name in spells_of(self._context.config, self._sheet))
        return message.the_one(replace(best, names=own or best.names))

    def _only_spell(self, target: str) -> str:
        config = self._context.config
        fitting = [
            s for s in spells_of(config, self._sheet) if config.spell(s).target == target and s != HEAL
        ]
        if fitting[1:] or (target == "ally" and not fitting):
            raise ParseError(Phrase("it does not say which spell"))
        if unknown := next(filter(None, map(self._message.unknown, self._message.of("cast"))), None):
            raise ParseError(Phrase("“{found}” is no spell of this game", found=unknown))
        return next(iter(fitting), BOLT)

    def _own_cells(self) -> list[routes.Named]:
        """Return the named cells, less those that only tell where someone else stands or a thing lies."""
        message, view = self._message, self._context.view
        taken = {one.at for one in view.fighters if one is not self._me and not (one.down or one.left)}
        phrases = {word.index: phrase for phrase in message.phrases for word in phrase.words}
        own = []
        for one in self._cells:
            phrase = phrases.get(one.words[0].index)
            if message.is_post and one.after not in routes.FROM and is_a_landmark(message, one.words[0]):
                message.is_guessed = True
                continue
            if message.is_post and message.phrases and not phrase and self._tells_where_he_is(one):
                message.is_guessed = True
                continue
            verb = phrase.verb if phrase else ""
            after_a_name = any(one.words[0].index - back in self._named_words for back in (1, 2, 3))
            is_anothers = one.cell in taken and (after_a_name or verb in _ATTACKS)
            if message.is_post and after_a_name and verb not in ("go", "") and one.after not in routes.FROM:
                message.is_guessed |= not is_anothers  # «Бью орка на C2», where he is not.
            if is_anothers or (verb in ("pick_up", "equip") and self._holds_loot(one)):
                message.use(one.words)
            else:
                own.append(one)
        return own

    def _tells_where_he_is(self, named: routes.Named) -> bool:
        """Return True for «Я на C2» and «Вера, C2» beside an order, which are no step."""
        first = named.words[0]
        lead = self._message.words[max(0, first.index - 3) : first.index]
        return not any(one.sentence == first.sentence for one in self._message.phrases) and any(
            word.sentence == first.sentence
            and (word.text in ("я", "i", "i'm") or word.index in self._named_words)
            for word in lead
        )

    def _holds_loot(self, named: routes.Named) -> bool:
        view = self._context.view
        return named.cell in view.ground or any(one.down and one.at == named.cell for one in view.fighters)

    def _approach(self, action: Keys | None) -> Keys:
        """Return the way for «Подхожу к орку»: to the nearest cell from which he could be struck."""
        message = self._message
        going = message.of("go") or [one for one in message.of("attack") if one.says("\\w+аюсь|charges?")]
        if not going:
            return {}
        toward = [
            one
            for go in going
            for one in message.mentions(self.others, go)
            if says(_TOWARD, message.words[max(0, one.words[0].index - 2) : one.words[0].index])
        ]
        if action is None and not toward:
            return {}
        name = message.the_one(self._targets.narrowed(toward[0], is_friendly=False)) if toward else None
        wanted = action or {"do": "strike", "target": name}
        move, key = (moves.PickUp, "item") if wanted["do"] == "pick_up" else (moves.Strike, "target")
        for offer in self._context.offers():
            if offer.move is move and offer.fixed[key] == wanted[key]:
                return {"to": label(cell)} if isinstance(cell := offer.choices["to"][0], int) else {}
        return {}

    def _is_fighter(self, mention: Mention) -> bool:
        return mention.fit < Fit.WHOLE and mention.words[0].index in self._named_words

    def _is_cell(self, mention: Mention) -> bool:
        """Return True for a mark such as «Ас1» on a map wide enough to have that cell."""
        return (
            mention.fit == Fit.SHORTENED
            and len(mention.words[0].text) < 3
            and self._context.view.field.width > 26
        )
