"""Corrections, rewinds and free rolls as sentences."""

from itertools import groupby

from vataga.rules.duel.state import Skill
from vataga.rules.free_rolls import FreelyRolled
from vataga.rules.overruling import events as e
from vataga.rules.step import Event
from vataga.words import revisions, terms
from vataga.words.language import Words, later

key = terms.Terms(
    name=later("name"),
    health=later("health"),
    race=later("race"),
    point_blank=later("shoots point-blank"),
    wields=later("in hand"),
    wears=later("worn"),
    carries=later("carried"),
    coins=later("coins"),
    spells=later("spells"),
    points=later("points"),
    skill_points=later("skill points"),
    wounds=later("lasting wounds"),
    temperament=later("temperament"),
    at=later("cell"),
    misses=later("misses in a row"),
    lagging=later("lagging"),
    dead=later("dead"),
    round=later("round"),
    turn=later("turn"),
    day=later("day"),
    leader=later("leader"),
    leg=later("leg"),
    days_left=later("days to go"),
    wants=later("the fight asked for"),
    turns=later("turns taken"),
    strain=later("strain"),
    hurts=later("wounds"),
)
_NAMED_BY = {
    "race": terms.race,
    "spells": terms.spell,
    "wounds": terms.lasting_wound,
    "temperament": terms.temperament,
    "hurts": terms.wound,
    "wants": terms.mode,
}


def sentence(say: Words, event: Event) -> str | None:
    match event:
        case e.Corrected(changes):
            parts = [say("The master makes a correction."), *before_and_after(say, changes)]
        case e.Amended(changes):
            parts = [
                say(
                    "The master amends a move. The later ones are played again, with the rolls that they had."
                ),
                *before_and_after(say, changes),
            ]
        case e.Rewound(count, changes, rolls):
            taken = say.plural(
                "The master takes back {count} move.", "The master takes back {count} moves.", count=count
            )
            parts = [
                taken if count else say("The master makes a correction."),
                *before_and_after(say, changes),
            ]
            if rolls:
                undone = terms.listed(_undone(say, roll) for roll in rolls)
                parts.append(say("Rolls undone: {rolls}.", rolls=undone))
        case e.Revised(settings, things, changes):
            parts = [say("The master changes the house rules.")] if settings else []
            parts += (revisions.of_setting(say, change) for change in settings)
            if things or not settings:
                parts.append(say("The master brings changes in from his library."))
            parts += (text[0].upper() + text[1:] for text in revisions.of_things(say, things))
            parts += before_and_after(say, changes)
        case FreelyRolled(die, roll, True):
            return say("The master rolls {die} in secret: {roll}.", die=die, roll=roll.value)
        case FreelyRolled(die, roll):
            return say("The master rolls {die}: {roll}.", die=die, roll=roll.value)
        case _:
            return None
    return " ".join(parts)


def _undone(say: Words, roll: e.UndoneRoll) -> str:
    notes = ", ".join(filter(None, [roll.who, say("typed in") if roll.typed else ""]))
    return f"{roll.value} ({notes})" if notes else str(roll.value)


def before_and_after(say: Words, changes: tuple[e.Change, ...]) -> list[str]:
    """A sentence for each character."""
    lines = []
    for who, his in groupby(changes, key=lambda change: change.who):
        text = "; ".join(
            f"{c.skill or name_of(say, c.key)} {_value(say, c.key, c.before)} → {_value(say, c.key, c.after)}"
            for c in his
        )
        lines.append(f"{who}: {text}." if who else f"{text[0].upper()}{text[1:]}.")
    return lines


def name_of(say: Words, name: str) -> str:
    return terms.number(say, name) if key(say, name) == name else key(say, name)


def _value(say: Words, name: str, value: e.Value) -> str:
    match value:
        case None | ():
            return "—"
        case bool():
            return say("yes") if value else say("no")
        case int():
            return say.cell(value) if name == "at" else str(value).replace("-", "−")
        case Skill(power, cost, defence):
            facts = say("power {power}, cost {cost}", power=power, cost=cost)
            return f"({facts}, {say('for defence')})" if defence else f"({facts})"
        case str():
            return _NAMED_BY[name](say, value) if name in _NAMED_BY else value
    return terms.listed(_value(say, name, one) for one in value)
