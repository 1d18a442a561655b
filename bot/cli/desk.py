"""`awas desk`: the caseworkers' accounts."""

import asyncio
import sys
from collections.abc import Callable
from datetime import datetime
from typing import TypeVar

import click
from sqlalchemy.orm import Session

from bot.casework import log, users
from bot.cli.database import open_database
from bot.settings import Settings, SettingsError

_Result = TypeVar("_Result")


@click.group()
def command() -> None:
    """Manage the caseworkers' desk, which is at /desk."""


@command.group()
def user() -> None:
    """Add, remove and list caseworkers."""


@user.command()
@click.argument("name")
def add(name: str) -> None:
    """Make an account. Families see NAME above her messages.

    Asks for the password, or reads it from the first line of standard input.
    """
    key = users.key_of(name)
    if not (name.isprintable() and 0 < len(key) <= users.LONGEST_NAME) or key == log.OPERATOR:
        raise SettingsError(f"A name has 1 to {users.LONGEST_NAME} characters, and is not Awas.")
    taken = f"There is a user {name} already. For a new password, remove and add her again."
    if _run(lambda session: users.named(session, name)):
        raise SettingsError(taken)
    if not users.is_strong_enough(password := _password()):
        raise SettingsError(
            f"A password needs {users.SHORTEST_PASSWORD} varied characters or more."
        )
    hashed = users.hash_password(password)
    if not _change(lambda session: users.add(session, name, hashed), "added-user", name):
        raise SettingsError(taken)
    click.echo(f"Added {name}, who can now sign in at {Settings().public_url or ''}/desk")


@user.command()
@click.argument("name")
def remove(name: str) -> None:
    """Remove an account, which ends its logins at once."""
    if not _change(lambda session: users.remove(session, name), "removed-user", name):
        raise SettingsError(f"There is no user {name}. See `awas desk user list`.")
    click.echo(f"Removed {name}.")


@user.command("list")
def list_() -> None:
    """Show each user's name, and the day that she was added."""
    for each in (everyone := _run(users.everyone)):
        click.echo(f"{each.name}\t{datetime.fromtimestamp(each.added):%Y-%m-%d}")
    if not everyone:
        click.echo("There is no user yet. Add one with `awas desk user add NAME`.", err=True)


def _password() -> str:
    if sys.stdin.isatty():
        return str(click.prompt("Password", hide_input=True, confirmation_prompt=True))
    return sys.stdin.readline().removeprefix("\ufeff")


def _change(change: Callable[[Session], bool], action: str, name: str) -> bool:
    def logged(session: Session) -> bool:
        if is_done := change(session):
            log.note(session, log.OPERATOR, action, name)
        return is_done

    return _run(logged)


def _run(work: Callable[[Session], _Result]) -> _Result:
    async def run() -> _Result:
        async with open_database(Settings()) as database:
            return await database.run(work)

    return asyncio.run(run())
