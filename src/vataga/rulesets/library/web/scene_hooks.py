"""What both rulebooks do round a move on the site: they keep a library, and refuse twins of known names.

A file's own moves are not checked for twins, so that every file that ever played still does.
"""

from collections.abc import Collection, Iterable
from dataclasses import replace

from vataga.engine import game as rules
from vataga.engine import names
from vataga.engine.overruling.moves import Correct
from vataga.engine.step import Move
from vataga.gamefile.games import GameFile
from vataga.gamefile.moves import WrittenMove
from vataga.games import formats
from vataga.games.loading import LoadedGame
from vataga.rulesets.common.base import BookRuleset
from vataga.rulesets.common.files.system_schema import SystemEntry
from vataga.rulesets.common.rules.character import Character
from vataga.rulesets.common.rules.config import GameConfig
from vataga.rulesets.common.rules.revise import Revise
from vataga.rulesets.library import edits
from vataga.rulesets.library.schema import Library, read_library
from vataga.rulesets.library.starter import starter_set
from vataga.rulesets.library.system.fitting import fitted
from vataga.rulesets.library.web import storage
from vataga.rulesets.library.web.game_copy import game_library
from vataga.scenes.hooks import Content, SceneHooks


class BookSceneHooks(SceneHooks):
    needs_library = True  # A file that brings none then gets the starter set.

    def first_content(self, file: GameFile, language: str) -> Content:
        config, library = file.config, file.library
        if library is None and not self.needs_library:
            return Content(config)
        if library is None:
            config, library = _with_starter_set(config, language)
        if (system := file.setup.get("system")) is not None:
            library = fitted(library, _laid_over(system, file.library))
        return _content(config, library)

    def revised_content(self, loaded: LoadedGame, written: WrittenMove, config: GameConfig) -> Content:
        library, brought = game_library(loaded), written.keys.get("library")
        new = None if brought is None else read_library(brought)
        has_creation = new is not None and "creation" in new.model_fields_set
        if (system := written.keys.get("system")) is not None:
            library = fitted(library, _laid_over(system, new))
        if new is not None:
            new = fitted(new, library.system)  # The copy always has the system that the game plays.
            news = [(one.section, one.name) for one in edits.news(library, new)]
            library = edits.merge(library, new, news if has_creation else set(news) - {edits.CREATION})
        return _content(config, library)

    def check_move(self, loaded: LoadedGame, scene: int, written: WrittenMove) -> None:
        self.require_no_twins(loaded, scene, written.move)
        if brought := written.keys.get("library"):
            known = edits.names_in(game_library(loaded))
            for section, entries in edits.names_in(read_library(brought)).items():
                names.require_no_twins(entries, known[section])

    def require_no_twins(self, loaded: LoadedGame, scene: int, move: Move) -> None:
        """Refuse a move that adds a name which could be taken for a known one."""
        match move:
            case Correct():
                given = (name for name, value in move.values.get("skills", {}).items() if value is not None)
                names.require_no_twins(given, known_skills(loaded, scene, move, move.target))
                if move.values.get("name", move.target) != move.target:
                    others = (name for name in rules.names_in_use(loaded.states) if name != move.target)
                    names.require_distinct([move.values["name"]], others)
            case Revise():
                names.require_no_twins(move.items, loaded.config.items)
                names.require_no_twins(move.spells, loaded.config.spell_names)


def known_skills(loaded: LoadedGame, scene: int, move: Move, who: str | None) -> Collection[str]:
    """Return the skills that a character has before this move."""
    assert isinstance(loaded.ruleset, BookRuleset)
    return list(loaded.ruleset.name_resolver(loaded.states, scene, move).skills_of(who))


def require_new_sheets(sheets: Iterable[Character], taken: Iterable[str]) -> None:
    """Refuse new characters if a name among them, or among one's skills, has a twin."""
    sheets = list(sheets)
    names.require_distinct((sheet.name for sheet in sheets), taken)
    for sheet in sheets:
        names.require_no_twins(sheet.skills)


def _laid_over(system: object, library: Library | None) -> SystemEntry | None:
    """Return a file's or a move's `system` together with its library's, or None if both say nothing."""
    whole = SystemEntry.read(system).laid_over((library and library.system) or SystemEntry())
    return whole if whole.written() else None


def _content(config: GameConfig, library: Library) -> Content:
    return Content(config, formats.pack(library.written()), storage.pictures_of(library))


def _with_starter_set(config: GameConfig, language: str) -> tuple[GameConfig, Library]:
    """Return the config and library for a file with no library. The starter set's enemies need its gear.

    The file's own names come first.
    """
    library = starter_set(language).library
    # Of twins in the file, any one will do for the starter set's thing.
    own = {"items": names.without_twins(config.items), "spells": names.without_twins(config.spells)}
    library = edits.respelled(library, own)
    starter = library.config()
    items, spells = {**starter.items, **config.items}, {**starter.spells, **config.spells}
    return replace(config, items=items, spells=spells), library
