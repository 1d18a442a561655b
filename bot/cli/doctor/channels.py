"""Asks each platform what it knows of the bot."""

from collections.abc import AsyncIterator, Callable
from datetime import UTC, datetime, timedelta
from typing import Any

from awas_core.rulebook import Rulebook
from bot.channels import make_channel, twilio
from bot.channels.base import ChannelName, RetryLater, Undeliverable
from bot.channels.meta import Meta
from bot.channels.telegram import channel as telegram
from bot.channels.twilio.api import calling
from bot.cli.doctor.note import Note, fault, ok, warning
from bot.settings import Settings, SettingsError

_CREDENTIALS = {
    "telegram": "AWAS_TELEGRAM_TOKEN",
    "twilio": "AWAS_TWILIO_ACCOUNT_SID and AWAS_TWILIO_AUTH_TOKEN",
    "meta": "AWAS_META_ACCESS_TOKEN and AWAS_META_PHONE_ID",
}
_RECENT = timedelta(hours=1)


async def check_channel(
    name: ChannelName, settings: Settings, book: Rulebook
) -> AsyncIterator[Note]:
    guide = f"docs/{'telegram' if name == 'telegram' else 'whatsapp'}.md"
    try:
        channel = make_channel(name, settings, book)
        try:
            await channel.start()
            async for note in _CHECKS[name](channel):
                yield note
        finally:
            await channel.stop()
    except SettingsError as error:
        yield fault(str(error), f"See {guide}.")
    except (RetryLater, Undeliverable) as failure:
        if isinstance(failure, RetryLater) and failure.cause != "credentials":
            fix = f"Check this machine's connection, and AWAS_{name.upper()}_API_URL if you set it."
            yield fault(f"{name.title()} does not answer.", fix)
        else:
            fix = f"Copy {_CREDENTIALS[name]} again; see {guide}."
            yield fault(f"{name.title()} refuses the credentials.", fix)


async def _telegram(channel: telegram.Telegram) -> AsyncIterator[Note]:
    with telegram.translated():
        me = await channel.api.get_me()
    yield ok(f"Telegram accepts the token of @{me.username}.")
    if me.can_join_groups is False:
        yield warning("The bot cannot be added to groups.", "Send /setjoingroups to @BotFather.")
    if me.can_read_all_group_messages:
        yield ok("Privacy mode is off, so forwarded ads reach the bot.")
    else:
        yield warning(
            "Privacy mode is on: the bot sees forwarded ads only in groups where it is an admin.",
            "Send /setprivacy to @BotFather and choose Disable, then add the bot to groups again.",
        )

    with telegram.translated():
        webhook = await channel.api.get_webhook_info()
    wanted = channel.webhook_url or ""
    if webhook.url != wanted:
        yield fault(
            f"Telegram's webhook is {webhook.url or 'not set'}, but should be {wanted or 'off'}.",
            "Start or restart Awas, which sets it. No other installation may use this token.",
        )
    elif webhook.last_error_date and datetime.now(UTC) - webhook.last_error_date < _RECENT:
        waiting = webhook.pending_update_count
        yield (fault if waiting else warning)(
            f"Telegram's webhook failed in the last hour: {webhook.last_error_message}. "
            f"Messages waiting: {waiting}.",
            "Check that Awas is running and that AWAS_PUBLIC_URL reaches it over HTTPS.",
        )
    else:
        yield ok(f"Telegram's webhook is {wanted}." if wanted else "Telegram is polled.")


async def _twilio(channel: twilio.Twilio) -> AsyncIterator[Note]:
    async with calling():
        status = (await channel.api.api.account.fetch_async()).status
    if status == "active":
        yield ok(f"Twilio accepts the credentials. Its console must name {channel.webhook_url}.")
    else:
        yield fault(f"The Twilio account is {status}.", "Open Twilio's console to see why.")


async def _meta(channel: Meta) -> AsyncIterator[Note]:
    number = await channel.call(channel.phone_id)
    yield ok(
        f"Meta accepts the token for {number.get('display_phone_number')}. "
        "Its dashboard must name your address with /webhooks/meta."
    )


_CHECKS: dict[ChannelName, Callable[[Any], AsyncIterator[Note]]] = {
    "telegram": _telegram,
    "twilio": _twilio,
    "meta": _meta,
}
