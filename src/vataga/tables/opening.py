"""Starting a game from a game file."""

from dataclasses import replace

from vataga.accounts.models import Person
from vataga.gamefile import faults
from vataga.gamefile.games import GameFile
from vataga.gamefile.starter import starter_set
from vataga.rules.book import Book
from vataga.rules.refusal import Refusal
from vataga.tables import formats, history, threads
from vataga.tables.dice import secrets
from vataga.tables.locking import writing
from vataga.tables.models import Game, Party, Thread
from vataga.tables.playing import play
from vataga.tables.position import Position
from vataga.tables.time import steward
from vataga.words import terms
from vataga.words.language import words_in

MOVES = 1_000  # Of a file. They are played in one transaction, while SQLite's other writers wait.


class MoveRefused(Exception):
    """One of the file's own moves was refused, so no game was made."""

    def __init__(self, number: int, refusal: Refusal) -> None:
        super().__init__(number, refusal)
        self.number, self.refusal = number, refusal


def open_game(master: Person, file: GameFile, language: str, *, is_on_forum: bool = False) -> Game:
    if len(file.moves) > MOVES:
        raise faults.too_many_entries(MOVES).under("moves")
    title = file.title or terms.kind(words_in(language), file.kind)
    book = file.book if file.library or file.kind == "duel" else _with_starter_set(file.book, language)
    library = file.library or (None if file.kind == "duel" else starter_set(language).library)
    with writing():
        game = Game.objects.create(
            kind=file.kind,
            title=title,
            language=language,
            master=master,
            deadline=file.deadline,
            is_on_forum=is_on_forum,
            setup=formats.pack(file.setup),
        )
        revision = history.new_revision(game, master, book, library)
        for place, opening in enumerate(file.openings):
            table = game.tables.create(place=place)
            secrets.first(table)
            history.new_entry(table, None, opening.state, master, revision=revision)
            history.add_seats(table, opening.state)
        names = threads.first_names(
            [opening.state for opening in file.openings], list(Party.objects.filter(table__game=game))
        )
        Thread.objects.bulk_create(Thread(game=game, name=name) for name in names)

        position = Position(game)
        for place, opening in enumerate(file.openings):
            history.tell(position, place, position.head(place), opening, None)
        for place in range(len(file.moves)):
            try:
                for written in file.written(place, position.states):
                    play(position, master, written)
            except Refusal as refusal:
                raise MoveRefused(place + 1, refusal) from None
        if file.moves:
            secrets.after_an_import(position)
        steward.look_over(position, master)
    return game


def _with_starter_set(book: Book, language: str) -> Book:
    """A file with no library gets the starter set, whose enemies need gear. Its own names come first."""
    starter = starter_set(language).library.book()
    return replace(book, items={**starter.items, **book.items}, spells={**starter.spells, **book.spells})
