"""Asks each platform what it knows of the bot, and the running bot whether it has the channel."""

from collections.abc import AsyncIterator
from importlib import import_module
from urllib.parse import urlencode

from awas_core.rulebook import Rulebook
from bot.channels import make_channel
from bot.channels.base import ChannelName, RetryLater, Undeliverable
from bot.cli.doctor.note import Note, fault
from bot.cli.doctor.services import ask
from bot.settings import Settings, SettingsError

_CREDENTIALS = {
    "telegram": "AWAS_TELEGRAM_TOKEN",
    "twilio": "AWAS_TWILIO_ACCOUNT_SID and AWAS_TWILIO_AUTH_TOKEN",
    "meta": "AWAS_META_ACCESS_TOKEN and AWAS_META_PHONE_ID",
}


async def check_channel(
    name: ChannelName, settings: Settings, book: Rulebook
) -> AsyncIterator[Note]:
    guide = f"docs/{'telegram' if name == 'telegram' else 'whatsapp'}.md"
    try:
        channel = make_channel(name, settings, book)
        try:
            await channel.start()
            if mismatch := await _runs_on_other_settings(name, settings):
                yield mismatch
            async for note in import_module(f"{__package__}.{name}").check(channel, settings):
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


async def _runs_on_other_settings(name: ChannelName, settings: Settings) -> Note | None:
    if not settings.public_url:
        return None
    url, refusals = f"{settings.public_url}/webhooks/{name}", [404]
    if name == "meta" and (token := settings.meta_verify_token):
        handshake = {"hub.mode": "subscribe", "hub.verify_token": token.get_secret_value()}
        url, refusals = f"{url}?{urlencode(handshake)}", [403, 404]
    if (response := await ask(url)) is None or response.status_code not in refusals:
        return None
    return fault(
        f"What runs at {settings.public_url} does not have these settings for {name.title()}.",
        "Restart Awas, and check that your proxy passes on /webhooks/.",
    )
