"""`vataga backup`, `vataga restore` and `vataga game`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from vataga.cli import store
from vataga.cli.console import fail, say, warn
from vataga.notation.unreadable import Unreadable
from vataga.words.system import cause_of

game = typer.Typer(no_args_is_help=True)


@contextmanager
def _file(path: Path) -> Iterator[None]:
    try:
        yield
    except Unreadable as error:
        fail(f"{path}: {error.message(say)}")
    except OSError as error:
        fail(f"{error.filename or path}: {say(cause_of(error))}")


def backup(
    to: Annotated[
        Path | None,
        typer.Argument(
            metavar="[FILE]", help=say("A file or a folder. If left out, the folder for backups.")
        ),
    ] = None,
) -> None:
    with store.site():
        from vataga.archives import backups, daily

        path = to or daily.chosen_folder() or backups.own_folder()
        with _file(path):
            if to is None:
                path.mkdir(exist_ok=True)
            path = path / backups.name() if path.is_dir() else path
            backups.save(path)
        print(path)


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help=say("A backup of a site."))],
    yes: Annotated[
        bool, typer.Option("--yes", help=say("Do not ask before replacing the site's games."))
    ] = False,
) -> None:
    with store.site(), _file(file), file.open("rb") as opened:
        from vataga.accounts import people
        from vataga.archives import backups

        if people.has_owner() and not yes:
            typer.confirm(
                say("The backup will replace this site's games and accounts. Go on?"), abort=True, err=True
            )
        manifest, before = backups.restore(opened)
        if before:
            warn(say("The site as it stood is saved in: {path}", path=before))
        print(say("The backup of {time} UTC is restored.", time=f"{manifest.made_at:%Y-%m-%d %H:%M}"))


@game.command(help=say("Save a whole game, to be brought to another site."))
def export(
    id: Annotated[str, typer.Argument(metavar="ID", help=say("As in the game's address."))],
    file: Annotated[Path, typer.Argument(metavar="FILE")],
) -> None:
    with store.site(), _file(file):
        from vataga.archives import files, games
        from vataga.tables.denied import NotFound

        try:
            with files.saving(file) as opened:
                games.write(opened, id)
        except NotFound:
            fail(say("There is no game with the id “{id}”.", id=id))
        print(file)


@game.command("import", help=say("Bring in a whole game, and print its id. Players are matched by name."))
def take_in(
    file: Annotated[Path, typer.Argument(metavar="FILE")],
    master: Annotated[str, typer.Option(metavar="NAME", help=say("The account that becomes its master."))],
) -> None:
    with store.site(), _file(file), file.open("rb") as opened:
        from vataga.archives import arriving

        print(arriving.take_in(opened, store.person(master), by_name=True).pk)
