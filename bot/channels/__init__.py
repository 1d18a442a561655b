"""One adapter a platform: payload to `Incoming`, `Outgoing` to API call, nothing more."""

import logging

from awas_core.rulebook import Rulebook
from bot.channels.base import ChannelName
from bot.channels.channel import Channel
from bot.settings import Settings, SettingsError

_NEEDS: dict[ChannelName, tuple[str, ...]] = {
    "telegram": ("telegram_token",),
    "twilio": ("twilio_account_sid", "twilio_auth_token", "public_url"),
    "meta": ("meta_access_token", "meta_app_secret", "meta_verify_token", "meta_phone_id"),
}


def switched_on(settings: Settings) -> list[ChannelName]:
    """The channels for which the operator has given any credential."""
    return [
        name
        for name, needs in _NEEDS.items()
        if any(getattr(settings, need) for need in needs if need.startswith(name))
    ]


def configured(settings: Settings, book: Rulebook) -> dict[ChannelName, Channel]:
    return {name: make_channel(name, settings, book) for name in switched_on(settings)}


def make_channel(name: ChannelName, settings: Settings, book: Rulebook) -> Channel:
    """Imports the platform's library only now, since each costs memory and start-up time."""
    if missing := [f"AWAS_{need.upper()}" for need in _NEEDS[name] if not getattr(settings, need)]:
        raise SettingsError(f"{name.title()} is only half set up: set {' and '.join(missing)}.")
    # Below WARNING these libraries log tokens and addresses.
    for library in ("httpx", "httpcore", "telegram", "twilio"):
        logging.getLogger(library).setLevel(logging.WARNING)
    match name:
        case "telegram":
            from bot.channels.telegram import Telegram

            return Telegram(settings, book)
        case "twilio":
            from bot.channels.twilio import Twilio

            return Twilio(settings)
        case _:
            from bot.channels.meta import Meta

            return Meta(settings)
