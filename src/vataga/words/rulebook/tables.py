"""The rulebook's tables, made from what the engine itself plays by."""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby

from vataga.rules import wounds
from vataga.rules.battle import field
from vataga.rules.duel import blows
from vataga.rules.settings import Settings
from vataga.words import terms
from vataga.words.language import words_in
from vataga.words.rulebook.texts import texts_in

Row = tuple[str, ...]


def terrain(language: str, _settings: Settings) -> Iterator[Row]:
    say, cells = words_in(language), texts_in(language).cells
    sight = {field.COVER: cells["hides"], field.WALL: cells["blocks"]}
    for sign in field.SIGNS:
        steps = str(field.WALK[sign]) if sign in field.WALK else cells["no_way"]
        yield terms.terrain(say, sign), steps, sight.get(sign, cells["clear"])


def lasting_wounds(language: str, _settings: Settings) -> Iterator[Row]:
    say = words_in(language)
    for rolls, (_, wound) in zip(_spans(top for top, _ in wounds.TABLE), wounds.TABLE, strict=True):
        if wound is None:
            yield rolls, texts_in(language).cells["lucky"], "—"
        else:
            yield rolls, terms.lasting_wound(say, wound), terms.changes(say, wounds.EFFECTS[wound])


def encounters(language: str, settings: Settings) -> Iterator[Row]:
    rows = settings.encounters
    for rolls, (_, name) in zip(_spans(top for top, _ in rows), rows, strict=True):
        yield rolls, terms.encounter(words_in(language), name)


def bands(language: str, settings: Settings) -> Iterator[Row]:
    say = words_in(language)
    spans = _spans(settings.duel_bands, settings.duel_die.faces[0])
    for rolls, (band, wound) in zip(spans, blows.BANDS.items(), strict=True):
        yield rolls, terms.band(say, band), terms.wound(say, wound)


def gaps(language: str, settings: Settings) -> Iterator[Row]:
    say, cells = words_in(language), texts_in(language).cells
    widest = blows.CRUSHING_GAP  # No wider gap changes the outcome.
    for (wound, stumbles), run in groupby(
        range(widest, -widest - 1, -1),
        key=lambda gap: (blows.wound_by_gap(settings, gap), blows.attacker_stumbles(gap)),
    ):
        alike = list(run)
        wording = "or_more" if widest in alike else "or_less" if -widest in alike else "between"
        span = cells[wording].format(low=terms.signed(alike[-1]), high=terms.signed(alike[0]))
        yield span, terms.wound(say, wound), cells["defender" if stumbles else "attacker"]


def _spans(tops: Iterable[int], low: int = 1) -> Iterator[str]:
    for top in tops:
        yield str(top) if top == low else f"{low}–{top}"
        low = top + 1


_ROWS_OF: dict[str, Callable[[str, Settings], Iterator[Row]]] = {
    "B1": terrain,
    "B26": lasting_wounds,
    "C4": encounters,
    "D7": bands,
    "D8": gaps,
}


def table_of(rule: str, language: str, settings: Settings) -> tuple[Row, ...]:
    if rule not in _ROWS_OF:
        return ()
    return (tuple(texts_in(language).headers[rule]), *_ROWS_OF[rule](language, settings))
