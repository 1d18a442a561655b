"""What Telegram knows of the bot."""

from collections.abc import AsyncIterator
from datetime import UTC, datetime, timedelta
from urllib.parse import urlsplit

from telegram import WebhookInfo

from bot.channels.telegram import Telegram
from bot.channels.telegram.calls import translated
from bot.cli.doctor.note import Note, fault, ok, warning
from bot.settings import Settings

_RECENT = timedelta(hours=1)


async def check(channel: Telegram, settings: Settings) -> AsyncIterator[Note]:
    with translated():
        me, webhook = await channel.api.get_me(), await channel.api.get_webhook_info()
    yield ok(f"Telegram accepts the token of @{me.username}.")
    if me.supports_guest_queries:
        yield ok(f"Guest mode is on: in any group, reply to an ad with @{me.username}.")
    else:
        yield warning(
            "Guest mode is off, so a mention in a group that the bot has not joined goes unheard.",
            "In @BotFather, open the bot's settings and turn on guest mode.",
        )
    if me.can_join_groups is False:
        yield warning("The bot cannot be added to groups.", "Send /setjoingroups to @BotFather.")
    if me.can_read_all_group_messages:
        yield ok("Privacy mode is off, so ads in the groups that it joins reach the bot.")
    else:
        yield warning(
            "Privacy mode is on: in a group that it joins, the bot sees ads only as an admin.",
            "Send /setprivacy to @BotFather and choose Disable, then add the bot to groups again.",
        )
    yield _route(webhook, channel.webhook_url or "")


def _route(webhook: WebhookInfo, wanted: str) -> Note:
    waiting = webhook.pending_update_count
    if webhook.url and webhook.url != wanted:
        return fault(
            f"Telegram's webhook is at {urlsplit(webhook.url).hostname}, "
            f"but should be {wanted or 'off'}.",
            "Another installation has this bot. Make a second bot at @BotFather, or move this "
            "one here with `awas telegram take-over`.",
        )
    if webhook.url != wanted:
        return fault(
            f"Telegram's webhook is not set, but should be {wanted}.",
            "Start or restart Awas, which sets it. The address must be https.",
        )
    if wanted and webhook.last_error_date and datetime.now(UTC) - webhook.last_error_date < _RECENT:
        return (fault if waiting else warning)(
            f"Telegram's webhook failed in the last hour: {webhook.last_error_message}. "
            f"Messages waiting: {waiting}.",
            "Check that Awas is running and that AWAS_PUBLIC_URL reaches it over HTTPS.",
        )
    if waiting and not wanted:
        return warning(
            f"Messages that wait at Telegram to be polled: {waiting}.", "Start `awas serve`."
        )
    return ok(f"Telegram's webhook is {wanted}." if wanted else "Telegram is polled.")
