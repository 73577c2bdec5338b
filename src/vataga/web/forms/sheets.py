"""The inputs for a sheet that is typed in as it stands, and for a duellist's."""

from collections.abc import Callable, Iterable

from django.utils.translation import gettext as _

from vataga.accounts.language import words
from vataga.gamefile.library.reading import Library
from vataga.rules import limits, wounds
from vataga.rules.book import Book, Item
from vataga.rules.character import TEMPERAMENTS
from vataga.rules.duel.state import MODES
from vataga.rules.numbers import NUMBERS, Number, Numbers
from vataga.web.forms.outline import Box, Input, Outline, Part, Rows, Tally, Widget
from vataga.words import terms


def options(names: Iterable[str], term: terms.Terms | None = None) -> list[tuple[str, str]]:
    return [(name, term(words(), name) if term else name) for name in names]


def numbers(widget: Widget, usual: Numbers | None = None, but: Iterable[Number] = ()) -> list[Part]:
    return [
        Input(number, terms.number(words(), number), widget, usual=usual[number] if usual else "")
        for number in NUMBERS
        if number not in but
    ]


def thing(book: Book, name: str) -> tuple[str, str]:
    bonus = terms.changes(words(), book.items[name].bonus)
    return name, f"{name} ({bonus})" if bonus else name


def spell(book: Book, name: str) -> tuple[str, str]:
    title, effect = terms.spell(words(), name), terms.changes(words(), book.spell(name).effect)
    return name, f"{title} ({effect})" if effect else title


def temperaments() -> list[tuple[str, str]]:
    say = words()
    named = ((one, f"{terms.temperament(say, one)}: {terms.habits(say, one)}") for one in TEMPERAMENTS)
    return [("", _("as suits his sheet")), *named]


def rarely_set() -> list[Part]:
    return [
        Input("coins", _("Coins"), "number"),
        Input("points", _("Points to spend"), "number"),
        Input("skill_points", _("Skill points to spend"), "number"),
        Input(
            "wounds",
            _("Wounds, already taken off the sheet"),
            "ticks",
            options(wounds.EFFECTS, terms.lasting_wound),
        ),
        Input("point_blank", _("Shoots and casts with an enemy adjacent"), "tick"),
    ]


def sheet(library: Library, book: Book) -> Box:
    def things(fits: Callable[[Item], bool]) -> list[tuple[str, str]]:
        return [thing(book, name) for name, item in book.items.items() if fits(item)]

    skills: list[Part] = [Input(name, name, "number") for name in library.skills]
    other_skills = Input(
        "skills",
        _("Other skills"),
        "lines",
        hint=_("A name, a colon and a value on each line"),
        but=library.skills,
        is_of_names=True,
    )
    rest: list[Part] = [
        Input("health", _("Health"), "signed", hint=_("Full, if left empty")),
        *rarely_set(),
    ]
    parts: list[Part] = [
        Input("race", _("Race"), options=options(library.races)),
        Box(
            _("Numbers"), numbers("signed", Numbers()), hint=_("With the race counted in, and gear left out")
        ),
        Input("wields", _("In hand"), "ticks", things(lambda item: item.is_for_hands)),
        Input("wears", _("Worn"), "ticks", things(lambda item: item.kind == "worn")),
        Input("spells", _("Spells"), "ticks", [spell(book, name) for name in book.spell_names]),
        Input("temperament", _("Temperament, for when he plays himself"), "select", temperaments()),
        Box(_("Skills"), [Box("", skills, "skills"), other_skills], is_folded=True),
        Tally(_("Carried"), [Input(name, name, "number") for name in book.items], "carries", is_folded=True),
        Box(_("More"), rest, is_folded=True),
    ]
    return Box("", parts, "sheet")


def pick_duellist(form: Outline, library: Library, name: str | None, *within: str) -> None:
    """A ready-made one gives his skills, and his name unless another is typed."""
    ready = library.written().get("duellists", {})
    if name in ready:
        form.put((*within, "skills"), ready[name].get("skills"))
        typed = form.box.at(("name",))
        if isinstance(typed, Input) and typed.text.strip() in ("", *ready):
            form.put(("name",), name)


def duel_standing() -> list[Part]:
    return [
        Input("wants", _("Asks for"), "select", [("", _("no wish of his own")), *options(MODES, terms.mode)]),
        Input("side", _("Side"), hint=_("For allies in a fight of many: the same word for each")),
        Input(
            "npc",
            _("An NPC: anyone in the duel may write for it, but before an arbiter only the arbiter does"),
            "tick",
        ),
    ]


def duel_skills() -> Rows:
    def skill() -> list[Part]:
        return [
            Input("name", _("What it is called")),
            Input("power", _("Power"), "number", usual=1),
            Input("cost", _("Cost in strain"), "number", usual=0),
            Input("defence", _("For defence"), "tick"),
        ]

    return Rows(
        "skills", _("Skill %(number)s"), skill, _("One more skill"), limits.SKILLS, keyed=True, least=3
    )
