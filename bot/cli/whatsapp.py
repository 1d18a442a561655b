"""`awas whatsapp`: what only Meta's Cloud API can do, or needs done."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from typing import TypeVar

import click

from bot.channels import make_channel
from bot.channels.base import RetryLater, Undeliverable
from bot.channels.meta import Meta, account
from bot.channels.meta.groups import INELIGIBLE, create_group
from bot.settings import Settings

_T = TypeVar("_T")
_OBSTACLES = {
    INELIGIBLE: "Meta allows groups only for an Official Business Account, and this number has "
    "none. Families can still forward ads to the number.",
    "133005": "The number already has another PIN. Give that, or change it in WhatsApp Manager.",
    "133006": "The number is not verified. Have WhatsApp Manager send it a code first.",
}


@click.group()
def command() -> None:
    """Set up a number and its groups, through Meta's Cloud API."""


@command.command()
@click.option("--pin", prompt="Six-digit PIN", hide_input=True, help="Asked for if not given.")
def register(pin: str) -> None:
    """Register the number for the Cloud API, with its two-step PIN or a new one."""
    if not re.fullmatch(r"[0-9]{6}", pin := "".join(pin.split())):
        raise click.BadParameter("it must be six digits", param_hint="PIN")
    _ask_meta("register the number", lambda meta: account.register(meta, pin))
    click.echo("The number is registered. Keep the PIN, and run `awas doctor`.")


@command.command()
def subscribe() -> None:
    """Subscribe the app to the number's account. Without that, its webhook receives nothing."""

    async def subscribe_app(meta: Meta) -> None:
        if not (id := account.account_of(meta, await account.describe_number(meta))):
            raise click.ClickException(
                "Meta does not say which account has this number. Set AWAS_META_ACCOUNT_ID to "
                "the WhatsApp Business Account ID."
            )
        await account.subscribe(meta, id)

    _ask_meta("subscribe the app", subscribe_app)
    click.echo("The app is subscribed. Run `awas doctor`.")


@command.command("create-group")
@click.argument("name", default="Keluarga")
def create(name: str) -> None:
    """Create a family group of up to 8 people with the bot in it, and print its invite link."""
    if not (name := name.strip()):
        raise click.BadParameter("the group needs a name", param_hint="NAME")
    if (link := _ask_meta("create the group", lambda meta: create_group(meta, name))) is None:
        raise click.ClickException(
            f'Meta accepted the request for "{name}" but has not given its invite link. The group '
            "may yet appear; Meta then sends the link to the group_lifecycle_update webhook."
        )
    click.echo(link)


def _ask_meta(purpose: str, request: Callable[[Meta], Awaitable[_T]]) -> _T:
    settings = Settings()
    meta = make_channel("meta", settings, settings.rulebook())
    assert isinstance(meta, Meta)

    async def ask() -> _T:
        try:
            return await request(meta)
        finally:
            await meta.stop()

    try:
        return asyncio.run(ask())
    except Undeliverable as refusal:
        general = f"Meta refused to {purpose} (error {refusal}). Run `awas doctor`."
        raise click.ClickException(_OBSTACLES.get(str(refusal), general)) from None
    except RetryLater as failure:
        raise click.ClickException(
            "Meta refuses AWAS_META_ACCESS_TOKEN. Run `awas doctor`."
            if failure.cause == "credentials"
            else "Meta is busy or cannot be reached. Try again in a few minutes."
        ) from None
