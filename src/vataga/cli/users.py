"""`vataga user`: accounts from the command line, for scripts and for a forgotten password."""

import os
from typing import TYPE_CHECKING, Annotated

import typer

from vataga.cli import store
from vataga.cli.console import print_json, say

if TYPE_CHECKING:
    from vataga.accounts.models import Person

app = typer.Typer(no_args_is_help=True)
AsJson = Annotated[bool, typer.Option("--json", help=say("Print the name and the token as JSON."))]


@app.command(
    help=say(
        "Make an account, and print its API token. The password is asked for, or taken from VATAGA_PASSWORD."
    )
)
def add(name: str, as_json: AsJson = False) -> None:
    with store.site():
        from vataga.accounts import people

        people.require_free(name)
        _print_token(people.register(name, _password()), as_json)


@app.command(help=say("Print a new API token for an account. Its old tokens stop working."))
def token(name: str, as_json: AsJson = False) -> None:
    with store.site():
        _print_token(store.person(name), as_json)


@app.command(help=say("End an account's API token."))
def revoke(name: str) -> None:
    with store.site():
        from vataga.accounts import tokens

        tokens.revoke(person := store.person(name))
        print(say("The token is revoked: {name}", name=person.name))


@app.command(help=say("Set a new password for an account."))
def password(name: str) -> None:
    with store.site():
        from vataga.accounts import people

        person = store.person(name)
        people.reset_password(person, _password())
        print(say("The password is changed: {name}", name=person.name))


def _password() -> str:
    given = os.environ.get("VATAGA_PASSWORD")
    again = say("The password again")
    return given or str(typer.prompt(say("Password"), hide_input=True, confirmation_prompt=again, err=True))


def _print_token(person: "Person", as_json: bool) -> None:
    from vataga.accounts import tokens

    secret = tokens.issue(person)
    if as_json:
        print_json({"name": person.name, "token": secret})
    else:
        print(say("Account: {name}\nAPI token, shown only now: {token}", name=person.name, token=secret))
