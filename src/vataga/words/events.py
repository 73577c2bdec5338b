"""Any event as a sentence."""

from vataga.rules.dice import Roll
from vataga.rules.step import Event
from vataga.words import battle, campaign, duel, overruling
from vataga.words.language import Words


def roll_of(event: Event) -> Roll | None:
    roll: Roll | None = getattr(event, "roll", None)
    return roll


def sentence(say: Words, event: Event) -> str:
    text = (
        battle.sentence(say, event)
        or campaign.sentence(say, event)
        or duel.sentence(say, event)
        or overruling.sentence(say, event)
    )
    if text is None:
        raise LookupError(f"no wording for {event}")
    roll = roll_of(event)
    return f"{text} {say('(The roll was typed in.)')}" if roll and roll.typed else text
