"""The master's and the arbiter's usual steps. The rest need a form, or keys."""

from vataga.readers.errors import ParseError
from vataga.readers.orders.names import Names
from vataga.readers.orders.reader import Keys, Order
from vataga.rulesets.common.orders import vocabulary
from vataga.rulesets.common.orders.message import Message
from vataga.rulesets.common.orders.phrases import VerbPhrase
from vataga.words.language import Phrase


class MasterParser:
    def __init__(self, message: Message, cast: Names, *, close: str = "end_phase") -> None:
        """`close` is the `do` of the move that closes the present phase."""
        self._message, self._close, self.others = message, close, cast
        message.find_phrases(vocabulary.MASTER, self.others, Names(()), {})

    def orders(self) -> list[Order]:
        phrases = (phrase for phrase in self._message.phrases if phrase.verb != "rule")
        return [Order(self._step(phrase), phrase.own[0]) for phrase in phrases]

    def _step(self, phrase: VerbPhrase) -> Keys:
        match phrase.verb:
            case "close":
                return {"do": self._close}
            case "appoint" | "excuse" | "let_go":
                if target := self._message.named(self.others, [phrase]):
                    return {"do": phrase.verb, "target": target}
                raise ParseError(Phrase("it does not say whom"))
        return {"do": phrase.verb}
