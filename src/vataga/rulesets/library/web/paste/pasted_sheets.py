"""The sheets that have been pasted so far. Until they are confirmed, they live only in the form."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from django.http import HttpRequest
from django.utils.translation import gettext as _

from vataga.desk import nicknames
from vataga.engine import names
from vataga.readers.errors import ParseError, refused_at
from vataga.rulesets.common.files.sheets import Sheet, own_numbers, write_numbers
from vataga.rulesets.common.messages import terms
from vataga.rulesets.common.questionnaires import own_stats
from vataga.rulesets.common.questionnaires.reader import Reading, read_sheet_file, read_sheet_text
from vataga.rulesets.common.questionnaires.summary import skill_line
from vataga.rulesets.common.rules import creation
from vataga.rulesets.common.rules.character import Character, left_of
from vataga.rulesets.common.rules.config import GameConfig
from vataga.rulesets.common.rules.stats import STATS
from vataga.rulesets.common.rules.system import System
from vataga.rulesets.duel.files.duellists import OpeningFighter
from vataga.rulesets.library.schema import Library
from vataga.rulesets.library.web.paste import cards
from vataga.rulesets.library.web.paste.cards import SheetCard
from vataga.rulesets.library.web.paste.name_matcher import THINGS, NameMatcher
from vataga.rulesets.library.web.sheet_inputs import named
from vataga.web.exceptions import Denied
from vataga.web.form_errors import REFUSED, FormError, trouble, with_place
from vataga.web.forms.outline import Data, Input, Part
from vataga.web.language import words
from vataga.web.posted import file_in, number_in
from vataga.words.refusals import reason
from vataga.words.terms import listed, numeral

MOST_SHEETS = 100  # With thirty inputs each, a form stays within what a request may hold.


class PastedSheets:
    def __init__(
        self,
        request: HttpRequest,
        library: Library,
        config: GameConfig,
        *,
        of_duellists: bool = False,
        standing: Callable[[], Sequence[Part]] = list,
        are_new: bool = False,
        taken: Sequence[str] = (),
        adapt: Callable[[Reading, Data], Data] = lambda _reading, values: values,
    ) -> None:
        """Read the form's sheets, and any that have just been pasted.

        `standing` gives inputs beyond a sheet's, and `adapt` fills them in for a sheet as it is read.
        Sheets that `are_new` are checked against the rules for making a character.
        """
        data = self.data = request.POST
        self.of_duellists, self._standing, self._are_new = of_duellists, standing, are_new
        self.stock, self.menu = NameMatcher(library, config, data), library.menu()
        self.text, self.source = data.get("pasted", ""), data.get("source", "")
        self.notes = data.getlist("notes")
        self.race_answer = data.get("races", "")
        self.races: dict[str, str] = {}  # Those on the sheets that have a bonus, and that bonus.
        self.failure: FormError | None = None
        self.wrong = ""  # The name of an input outside the cards.
        indexes = range(min(number_in(data, "sheets") or 0, MOST_SHEETS))
        self.cards = [
            SheetCard.posted(self._inputs(), data, f"s{index}.")
            for index in indexes
            if data.get("drop") != str(index)
        ]
        raw = file_in(request, "file")
        has_unread = "preview" not in data and (raw is not None or bool(self.text.strip()))
        # What has not been shown to him yet is never confirmed.
        self.is_confirmed = "start" in data and not has_unread
        if has_unread:
            self._read(raw, adapt)
        elif "read" in data or (self.is_confirmed and not self.cards):
            self.fail(FormError(_("Choose a file, or paste its text.")), "pasted")
        seen = list(taken)
        for index, card in enumerate(self.cards):
            card.prefix = f"s{index}."
            card.box.number(card.prefix)
            self._judge(card, seen)
        self.players = self._players()
        if self.is_confirmed:
            self._require_answers()

    @property
    def is_ready(self) -> bool:
        return self.is_confirmed and self.failure is None

    def fail(self, failure: FormError, input: str = "") -> None:
        if self.failure is None:
            self.failure, self.wrong = failure, input

    def _players(self) -> dict[str, str]:
        """Return the nickname of each living character's player, if he plays no other."""
        cast: dict[str, list[SheetCard]] = {}
        for card in self.cards:
            if card.text("player") and not card.text("dead"):
                cast.setdefault(nicknames.key_of(card.text("player")), []).append(card)
        for card in (card for played in cast.values() if len(played) > 1 for card in played):
            remark = _("%(player)s plays several characters, so the nickname is tied to none of them.")
            card.remarks.append(remark % {"player": card.text("player")})
        return {played[0].name: played[0].text("player") for played in cast.values() if len(played) == 1}

    def _inputs(self) -> list[Part]:
        own = (
            cards.duellist_inputs() if self.of_duellists else cards.character_inputs(self.stock.config.system)
        )
        return [Input("name", _("The character's name")), *self._standing(), *own]

    def _read(self, raw: bytes | None, adapt: Callable[[Reading, Data], Data]) -> None:
        try:
            with own_stats.reading_for(self.stock.config.system):
                readings = [read_sheet_text(self.text)] if self.text.strip() else []
                readings += [] if raw is None else [read_sheet_file(raw)]
            if len(self.cards) + sum(len(one.sheets) for one in readings) > MOST_SHEETS:
                raise Denied(
                    "over_the_limit", _("A page takes %(limit)s sheets at most.") % {"limit": MOST_SHEETS}
                )
        except (ParseError, Denied) as error:
            return self.fail(with_place(error), "pasted")
        for reading in readings:
            self.notes += (note.said(words()) for note in reading.notes)
            self.cards += (
                SheetCard.read(
                    self._inputs(), adapt(reading, one.values), one.notes, self.stock.config.system
                )
                for one in reading.sheets
            )
        self.text, self.source = "", f"{self.source}\n\n{self.text}".strip()
        return None

    def _judge(self, card: SheetCard, seen: list[str]) -> None:
        try:
            data = card.data()
            with refused_at("name"):
                names.require_distinct([card.name], seen)
            seen.append(card.name)
            if self.of_duellists:
                card.sheet = data | ({"wants": None} if data.get("npc") else {})
                skills = OpeningFighter.read(card.sheet).skills.items()
                card.gist = " · ".join(skill_line(words(), name, dict(skill)) for name, skill in skills)
            else:
                self._judge_character(card, data)
        except REFUSED as error:
            self.fail(card.pointed(trouble(error)))

    def _judge_character(self, card: SheetCard, data: Data) -> None:
        card.standing = {key: data.pop(key) for key in list(data) if key not in Sheet.model_fields}
        matched = self.stock.matched(data, card.remarks)
        sheet = Sheet.read(matched, self.stock.config)
        character, race = sheet.character(card.name), self.stock.library.races.get(sheet.race or "")
        if race and race.bonus:
            self.races[str(sheet.race)] = terms.changes(named(self.stock.config.system), race.bonus)
            if self.race_answer == "add":
                character = creation.with_race(self.stock.config.system, character, race.bonus)
        elif sheet.race and not race:
            card.remarks.append(_("The library has no race “%(name)s”.") % {"name": card.text("race")})
        system, given = self.stock.config.system, data | data.get("stats", {})
        asked = (number for number in system.shown if system.stats[number].formula is None)
        if missing := [terms.number(named(system), number) for number in asked if number not in given]:
            card.remarks.append(_("Not given, so the usual: %(numbers)s.") % {"numbers": listed(missing)})
        numbers = write_numbers(own_numbers(system, character.numbers))
        health = {} if sheet.health is None else {"health": character.health}
        rest = {key: value for key, value in sheet.written().items() if key not in (*STATS, "stats")}
        card.sheet = rest | numbers | health
        card.gist = _gist(system, character)
        if self._are_new:
            self._check_creation(card, character, given)

    def _check_creation(self, card: SheetCard, character: Character, given: Data) -> None:
        config, rules = self.stock.config, self.menu.rules
        choices = creation.choices_behind(config, self.menu, character)
        choices = replace(
            choices, points={key: spent for key, spent in choices.points.items() if key in given}
        )
        card.cost = _("Points: %(spent)s of %(points)s. Skill points: %(on_skills)s of %(skill_points)s.") % {
            "spent": sum(choices.points.values()),
            "points": rules.points,
            "on_skills": sum(choices.skills.values()),
            "skill_points": rules.skill_points,
        }
        card.faults = [reason(words(), fault) for fault in creation.faults(config, self.menu, choices)]

    def _require_answers(self) -> None:
        if self.races and self.race_answer not in ("in", "add"):
            self.fail(
                FormError(_("Say whether the races' bonuses are already in the numbers."), is_shown=True),
                "races",
            )
        if self.failure is None and (unknown := self.stock.unanswered()):
            unknown.input.error = _("Say what “%(name)s” is, or leave it off the sheets.") % {
                "name": unknown.name
            }
            self.fail(FormError(unknown.input.error, is_shown=True))


def _amount(system: System, sheet: Character, name: str) -> str:
    """Return a stat's value, and for a resource what is left of it too: "3/8"."""
    whole = sheet.numbers[name]
    return f"{left_of(sheet, sheet.numbers, name)}/{whole}" if name in system.resources else str(whole)


def _gist(system: System, sheet: Character) -> str:
    """Return a sheet in one line."""
    say = named(system)
    paired = [name for name in STATS if name.endswith(("attack", "defence"))]
    if not all(name in system.shown and name not in system.renamed for name in paired):
        paired = []
    numbers = [
        f"{terms.number(say, name)} {_amount(system, sheet, name)}"
        for name in system.shown
        if name not in (*paired, "life")
    ]
    health = f"{terms.number(say, 'life')} {numeral(sheet.health)}/{sheet.numbers.life}"
    pairs = [
        title + " " + "/".join(str(sheet.numbers[name]) for name in paired if name.endswith(kind))
        for kind, title in (("attack", _("attacks")), ("defence", _("defences")))
        if paired
    ]
    parts = [
        [terms.race(say, sheet.race)] if sheet.race else [],
        [*numbers, health, *pairs],
        [name for key in THINGS for name in getattr(sheet, key)],
        [terms.spell(say, name) for name in sheet.spells],
        [f"{name} {value}" for name, value in sheet.skills.items()],
        [terms.lasting_wound(say, name) for name in sheet.wounds],
    ]
    return " · ".join(listed(part) for part in parts if part)
