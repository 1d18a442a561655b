"""What Twilio knows of the account and its WhatsApp numbers."""

from collections.abc import AsyncIterator, Iterator
from typing import Any

from bot.channels.base import RetryLater, Undeliverable
from bot.channels.failures import FOREIGN_NUMBER, TRIAL_ACCOUNT
from bot.channels.twilio import Twilio
from bot.channels.twilio.api import calling
from bot.cli.doctor.note import Note, fault, ok, warning
from bot.settings import Settings

_RETRIES = "#rc=2&rp=ct,rt,5xx"


async def check(channel: Twilio, settings: Settings) -> AsyncIterator[Note]:
    async with calling():
        account = await channel.api.api.account.fetch_async()
    if account.status != "active":
        yield fault(f"The Twilio account is {account.status}.", "Open Twilio's console to see why.")
        return
    yield ok("Twilio accepts the credentials.")
    if account.type == "Trial":
        yield warning(
            f"This is a trial account. {TRIAL_ACCOUNT.meaning} Replies then fail with 21654.",
            TRIAL_ACCOUNT.fix,
        )
    try:
        async with calling():
            senders = await channel.api.messaging.v2.channels_senders.list_async("whatsapp")
    except (RetryLater, Undeliverable):
        senders = []
    for note in _senders(senders, channel.webhook_url):
        yield note


def _senders(senders: list[Any], url: str) -> Iterator[Note]:
    point_here = f"In Twilio's console, have incoming messages POSTed to {url}{_RETRIES}"
    ours = [sender for sender in senders if _callback(sender).partition("#")[0] == url]
    if not senders:
        yield warning(
            "Twilio lists no WhatsApp number of yours, and does not show the sandbox's settings. "
            "The sandbox's number is foreign, and may be barred from Indonesia (63058).",
            f"{point_here}\nThen send the sandbox its join code from your phone.",
        )
    elif not ours:
        numbers = ", ".join(map(_number, senders))
        yield fault(f"Twilio does not send the messages of {numbers} to {url}.", point_here)
    for sender in ours:
        number = _number(sender)
        if str(sender.status).startswith("ONLINE"):
            yield ok(f"{number} is online, and its messages come to {url}.")
        else:
            yield fault(f"{number} is {sender.status}.", "Open it in Twilio's console to see why.")
        if sender.webhook.get("callback_method") == "GET":
            yield fault(f"The messages of {number} are sent with GET.", point_here)
        elif "#" not in _callback(sender):
            yield warning(f"A message to {number} is lost while Awas restarts.", point_here)
        if not number.startswith("+62"):
            yield warning(f"{number} may be barred from Indonesia (63058).", FOREIGN_NUMBER.fix)


def _callback(sender: Any) -> str:
    return (sender.webhook or {}).get("callback_url") or ""


def _number(sender: Any) -> str:
    return str(sender.sender_id).removeprefix("whatsapp:")
