"""`awas whatsapp`: what only Meta's Cloud API can do."""

import asyncio

import click

from bot.channels import make_channel
from bot.channels.base import RetryLater, Undeliverable
from bot.channels.meta import Meta
from bot.channels.meta.groups import INELIGIBLE, create_group
from bot.settings import Settings


@click.group()
def command() -> None:
    """Manage WhatsApp groups, through Meta's Cloud API."""


@command.command("create-group")
@click.argument("name", default="Keluarga")
def create(name: str) -> None:
    """Create a family group of up to 8 people with the bot in it, and print its invite link."""
    if not (name := name.strip()):
        raise click.BadParameter("the group needs a name", param_hint="NAME")
    settings = Settings()
    meta = make_channel("meta", settings, settings.rulebook())
    assert isinstance(meta, Meta)
    try:
        link = asyncio.run(_create(meta, name))
    except Undeliverable as refusal:
        raise click.ClickException(
            "Meta allows groups only for an Official Business Account, and this number has none. "
            "Families can still forward ads to the number."
            if str(refusal) == INELIGIBLE
            else f"Meta refused to create the group (error {refusal})."
        ) from None
    except RetryLater as failure:
        raise click.ClickException(
            "Meta refuses AWAS_META_ACCESS_TOKEN. Run `awas doctor`."
            if failure.cause == "credentials"
            else "Meta is busy or cannot be reached. Try again in a few minutes."
        ) from None
    if link is None:
        raise click.ClickException(
            f'Meta accepted the request for "{name}" but has not given its invite link. The group '
            "may yet appear; Meta then sends the link to the group_lifecycle_update webhook."
        )
    click.echo(link)


async def _create(meta: Meta, name: str) -> str | None:
    try:
        return await create_group(meta, name)
    finally:
        await meta.stop()
