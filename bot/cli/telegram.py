"""`awas telegram`: moving a bot from one installation to another."""

import asyncio

import click

from bot.channels import make_channel
from bot.channels.base import RetryLater, Undeliverable
from bot.channels.telegram import Telegram
from bot.settings import Settings


@click.group()
def command() -> None:
    """Manage the Telegram bot."""


@command.command("take-over")
def take_over() -> None:
    """Have the bot's messages come to this installation, and no longer to any other."""
    settings = Settings()
    telegram = make_channel("telegram", settings, settings.rulebook())
    assert isinstance(telegram, Telegram)
    try:
        asyncio.run(_take_over(telegram))
    except (RetryLater, Undeliverable) as failure:
        raise click.ClickException(
            f"Telegram did not do it ({failure}). Run `awas doctor`."
        ) from None
    where = f"go to {telegram.webhook_url}" if telegram.webhook_url else "wait to be polled"
    click.echo(f"The bot's messages now {where}. Stop the other installation, and start this one.")


async def _take_over(telegram: Telegram) -> None:
    try:
        await telegram.take_over()
    finally:
        await telegram.stop()
