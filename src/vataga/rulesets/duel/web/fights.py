"""A duel inside a story scene: its challenge, and the skills and wounds that a character keeps."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from pydantic import Field

from vataga.engine import names
from vataga.engine.overruling.changes import as_facts
from vataga.engine.overruling.events import Facts
from vataga.engine.state import State, View
from vataga.fights.hooks import Contender, Sheet, SheetForm, Texts
from vataga.gamefile.fields import Keyed, Name
from vataga.gamefile.limits import LIST
from vataga.gamefile.schema import Schema
from vataga.games.characters import GameCharacter
from vataga.games.loading import LoadedGame
from vataga.readers.errors import refused_at
from vataga.rulesets.common.messages import terms
from vataga.rulesets.common.rules import limits
from vataga.rulesets.duel.files.skills import DuelSkill
from vataga.rulesets.duel.rules.state import MODES, WOUNDS, Duel, Mode, Wound
from vataga.rulesets.duel.rules.strain import least_strain
from vataga.rulesets.duel.rules.view import DuelView
from vataga.rulesets.library.web import sheet_inputs
from vataga.rulesets.library.web.fight_hooks import BookFightHooks, library_of, merged_list, settings_of
from vataga.web.forms.outline import Box, Data, Input, Part, Tally
from vataga.web.language import words
from vataga.words.terms import listed


class _Sheet(Schema):
    skills: Annotated[Keyed[Name, DuelSkill], Field(max_length=limits.SKILLS)] = {}
    wounds: Annotated[tuple[Wound, ...], Field(max_length=LIST)] = ()


class _Terms(Schema):
    wants: Mode = "dice"
    shared: bool = False  # He enters as the book's NPC, for whom his opponent may write too (D2).


class SkillsForm(SheetForm):
    label = gettext_lazy("Change the sheet")

    def __init__(self, host: LoadedGame, sheet: Sheet, *, is_master: bool) -> None:
        super().__init__(host, sheet)
        self._is_master = is_master

    def inputs(self) -> list[Part]:
        hint = _(
            "Power 4 or less gives a medium wound at most, and 9 or more can fell. Each use adds its cost."
        )
        wounds = [Input(one, terms.wound(words(), one), "number") for one in WOUNDS[1:]]
        return [
            Box(_("Duel skills"), [sheet_inputs.duel_skills()], hint=hint),
            Tally(_("Wounds"), wounds, "wounds", is_folded=True),
        ]

    def initial(self) -> Data:
        return self.sheet

    def ready_made(self) -> Mapping[str, Data]:
        ready = library_of(self.host).written().get("duellists", {}) if self._is_master else {}
        return {name: {"skills": one.get("skills")} for name, one in ready.items()}

    def read(self, written: Data) -> Sheet:
        sheet = _Sheet.read(written)
        with refused_at("skills"):
            names.require_no_twins(sheet.skills)
        return _in_order(sheet.model_dump(mode="json"))


class DuelFights(BookFightHooks):
    texts = Texts(
        setting=gettext_lazy("Duels in prose"),
        about=gettext_lazy("One character challenges another."),
        start=gettext_lazy("Challenge to a duel"),
        sheet=gettext_lazy("Duel sheet"),
        no_sheet=gettext_lazy("One who has no duel sheet fights unwounded, and with no special skills."),
        rest=gettext_lazy("Heal the wounds"),
        began=gettext_lazy("The challenge is accepted, and the duel begins."),
        goes_on=gettext_lazy("The duel's end is undone, and it goes on."),
        called_off=gettext_lazy("The duel is called off, and leaves no wounds."),
    )
    sheet_template = "duel/story_sheet.html"

    def title_of(self, scene: str, names: Sequence[str]) -> str:
        return " — ".join(names)

    def sides(self, view: View) -> list[list[str]]:
        assert isinstance(view, DuelView)
        sides: dict[str, list[str]] = {}
        for one in view.fighters:
            sides.setdefault(one.side or one.name, []).append(one.name)
        return list(sides.values())

    def outcome(self, state: State, role: int, brought: Sheet) -> str:
        assert isinstance(state, Duel)
        new = merged_list(state.fighters[role].wounds, brought["wounds"], [])
        return _wounds(new) if new or not brought["wounds"] else _("no new wounds")

    def usual_sheet(self, host: LoadedGame) -> Sheet:
        return {"skills": {}, "wounds": []}

    def sheet_in(self, state: State, role: int, brought: Sheet) -> Sheet:
        """Return his wounds and skills. The strain of his turns passes with the fight."""
        assert isinstance(state, Duel)
        fighter = state.fighters[role]
        skills = {
            name: {"power": one.power, "cost": one.cost, "defence": one.defence}
            for name, one in fighter.skills.items()
        }
        return _in_order({"skills": skills, "wounds": fighter.wounds})

    def merged(self, sheet: Sheet, before: Sheet, after: Sheet) -> Sheet:
        was, now = before["skills"], after["skills"]
        skills = sheet["skills"] | {
            name: now.get(name) for name in was | now if was.get(name) != now.get(name)
        }
        kept = [(name, skill) for name, skill in skills.items() if skill][: limits.SKILLS]
        wounds = merged_list(sheet["wounds"], before["wounds"], after["wounds"])
        return _in_order({"skills": dict(kept), "wounds": wounds[:LIST]})

    def rested(self, sheet: Sheet) -> Sheet:
        return sheet | {"wounds": []}

    def why_unfit(self, host: LoadedGame, sheet: Sheet) -> str:
        is_spent = least_strain(0, tuple(sheet["wounds"])) >= settings_of(host).collapsed_at
        return _("too badly wounded, until the master heals the wounds") if is_spent else ""

    def summary(self, host: LoadedGame, sheet: Sheet) -> str:
        skills = listed(sheet["skills"]) or _("no special skills")
        return f"{skills}; {_wounds(sheet['wounds'])}"

    def sheet_facts(self, sheet: Sheet) -> Facts:
        skills: Facts = {("skills", name): skill for name, skill in sheet["skills"].items()}
        return as_facts(hurts=_wounds(sheet["wounds"]) if sheet["wounds"] else ()) | skills

    def sheet_context(self, host: LoadedGame, sheet: Sheet) -> dict[str, Any]:
        strain = least_strain(0, tuple(sheet["wounds"]))
        return {"sheet": sheet, "wounds": _wounds(sheet["wounds"]), "strain": strain}

    def sheet_forms(
        self, host: LoadedGame, sheet: Sheet, *, is_master: bool, is_first: bool
    ) -> dict[str, SheetForm]:
        return {"change": SkillsForm(host, sheet, is_master=is_master)}

    def challenge_inputs(self, character: GameCharacter | None, offered: Data | None) -> list[Part]:
        """Offer the mode that is asked for first, so that an answer makes it no stricter by chance (D1)."""
        first = offered["wants"] if offered else "dice"
        modes = MODES[MODES.index(first) :] if offered else sorted(MODES, key=lambda one: one != first)
        hint = _("The stricter wish holds: dice are stricter than trust, and an arbiter than dice.")
        hint += " " + _("The master is the arbiter.")
        inputs: list[Part] = [
            Input("wants", _("Asks for"), "select", sheet_inputs.options(modes, terms.mode), hint)
        ]
        if offered and character and character.is_npc:
            shared = _("His opponent may write for this NPC too, unless an arbiter is asked for")
            inputs.append(Input("shared", shared, "tick"))
        return inputs

    def read_terms(self, written: Data, character: GameCharacter) -> Data:
        given = _Terms.read(written)
        return {"wants": given.wants, "shared": given.shared and character.is_npc}

    def terms_in_words(self, offered: Data) -> str:
        return f"{terms.mode(words(), offered['wants']).capitalize()}."

    def challenge_file(self, host: LoadedGame, contenders: Sequence[Contender]) -> dict[str, Any]:
        strictest = max((one.terms["wants"] for one in contenders), key=MODES.index)
        is_shared = any(one.terms["shared"] for one in contenders)

        def wish(one: Contender) -> Data:
            # The book's NPC has no wish, so the master's is kept by his opponent.
            return (
                {"npc": True}
                if one.terms["shared"]
                else {"wants": strictest if is_shared else one.terms["wants"]}
            )

        fighters = {one.character.name: one.sheet | wish(one) for one in contenders}
        return self.file_with(host, fighters=fighters)


def _in_order(sheet: Sheet) -> Sheet:
    """Return the sheet with its lightest wounds first, so that equal wounds make equal sheets."""
    return sheet | {"wounds": sorted((one for one in sheet["wounds"] if one != "none"), key=WOUNDS.index)}


def _wounds(wounds: Sequence[str]) -> str:
    counts = ((terms.wound(words(), one), wounds.count(one)) for one in WOUNDS if one in wounds)
    return listed(f"{name} ×{count}" if count > 1 else name for name, count in counts) or _("no wounds")
