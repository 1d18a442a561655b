"""WhatsApp through Twilio: one to one, answered over REST."""

import asyncio
from base64 import b64encode
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from urllib.parse import parse_qsl

from aiohttp import ClientError
from starlette.datastructures import ImmutableMultiDict
from twilio.base.exceptions import TwilioException, TwilioRestException
from twilio.http.async_http_client import AsyncTwilioHttpClient
from twilio.request_validator import RequestValidator, get_signature_algorithm
from twilio.rest import Client

from bot.channels.base import (
    Address,
    Capabilities,
    ChannelName,
    Delivery,
    Forged,
    Incoming,
    Media,
    Outgoing,
    Quoted,
    RetryLater,
    SendLimits,
    Undeliverable,
    Webhook,
)
from bot.channels.download import Downloader
from bot.channels.parsing import attachment, understand
from bot.channels.whatsapp import REPLY_WINDOW, WhatsApp
from bot.settings import Settings

_SECONDS = 15
_MOST_ATTACHMENTS = 10
_MEDIA_PAUSES = (1, 3)  # A file can be announced before it can be fetched.

_Form = ImmutableMultiDict[str, str]


class Twilio(WhatsApp):
    name: ChannelName = "twilio"
    longest_message = 1600
    send_limits = SendLimits("80/second")
    receipt = ("<Response/>", "text/xml")  # Twilio reads the response as instructions.

    def __init__(self, settings: Settings) -> None:
        assert settings.twilio_account_sid and settings.twilio_auth_token and settings.public_url
        self._login = (settings.twilio_account_sid, settings.twilio_auth_token.get_secret_value())
        self._origin = settings.twilio_api_url
        self._validator = RequestValidator(self._login[1])
        self._files = Downloader(self._origin, ("twilio.com", "twiliocdn.com"))
        self.webhook_url = f"{settings.public_url}/webhooks/twilio"

    def capabilities(self, address: Address) -> Capabilities:
        return Capabilities(reply_window=REPLY_WINDOW, delivery_reports=True)

    async def start(self) -> None:
        self.api = Client(*self._login, http_client=AsyncTwilioHttpClient())
        self.api.api.base_url = self._origin

    async def stop(self) -> None:
        await self.api.http_client.close()
        await self._files.close()

    def receive(self, webhook: Webhook) -> Sequence[Incoming]:
        form = _Form(parse_qsl(webhook.body.decode(errors="replace"), keep_blank_values=True))
        url = f"{self.webhook_url}?{webhook.query}" if webhook.query else self.webhook_url
        signature = webhook.headers.get("x-twilio-signature", "")
        settings = webhook.headers.get("x-twilio-webhooks-signature-settings")
        if not self._validator.validate(url, form, signature, get_signature_algorithm(settings)):
            raise Forged
        if not form.get("MessageSid"):
            return []
        status = form.get("MessageStatus") or form.get("SmsStatus") or "received"
        if status in ("failed", "undelivered"):
            address = Address(form.get("To", ""), via=form.get("From"))
            sid, failed = form["MessageSid"], Delivery("failed", form.get("ErrorCode", ""))
            return [
                Incoming("twilio", f"{sid}:failed", "status", address, "", sid, delivery=failed)
            ]
        if status != "received" or not (form.get("From") and form.get("To")):
            return []
        self.own_number = form["To"]
        return [_message(form)]

    async def send(self, outgoing: Outgoing) -> str:
        with _translated():
            async with asyncio.timeout(_SECONDS):
                sent = await self.api.messages.create_async(
                    to=outgoing.address.chat,
                    from_=outgoing.address.via,
                    body=outgoing.body,
                    status_callback=self.webhook_url,
                )
        return str(sent.sid)

    async def account_status(self) -> str:
        with _translated():
            async with asyncio.timeout(_SECONDS):
                return str((await self.api.api.account.fetch_async()).status)

    async def show_typing(self, address: Address, message_id: str) -> None:
        """The messaging API has no such signal."""

    async def download(self, media: Media, max_bytes: int) -> bytes:
        credentials = {
            "Authorization": f"Basic {b64encode(':'.join(self._login).encode()).decode()}"
        }
        for pause in _MEDIA_PAUSES:
            try:
                return await self._files.fetch(media.reference, max_bytes, credentials)
            except Undeliverable as failure:
                if str(failure) != "file_gone":
                    raise
                await asyncio.sleep(pause)
        return await self._files.fetch(media.reference, max_bytes, credentials)


def _message(form: _Form) -> Incoming:
    forwarded = "true" in (form.get("Forwarded"), form.get("FrequentlyForwarded"))
    body = form.get("Body", "")
    said = understand(body, None, forwarded=forwarded)
    # Twilio gives a document's name as the body.
    filename = body if body.lower().endswith((".apk", ".pdf")) and "\n" not in body else None
    quoted = None
    if quoted_id := form.get("OriginalRepliedMessageSid"):
        quoted = Quoted(quoted_id, form.get("OriginalRepliedMessageSender") == form["To"])
    return Incoming(
        "twilio",
        form["MessageSid"],
        "message",
        Address(form["From"], via=form["To"]),
        sender=form["From"],
        message_id=form["MessageSid"],
        text=said.text,
        command=said.command,
        forwarded=forwarded,
        quoted=quoted,
        media=tuple(
            attachment(url, form.get(f"MediaContentType{n}", ""), filename)
            for n in range(_MOST_ATTACHMENTS)
            if (url := form.get(f"MediaUrl{n}"))
        ),
    )


@contextmanager
def _translated() -> Iterator[None]:
    """The library's errors can hold a phone number, so none is chained."""
    try:
        yield
    except TwilioRestException as refusal:
        if refusal.status == 429:
            raise RetryLater(cause="flood") from None
        if refusal.status == 401:
            raise RetryLater(cause="credentials") from None
        if refusal.status >= 500:
            raise RetryLater from None
        raise Undeliverable(str(refusal.code or refusal.status)) from None
    except (TwilioException, ClientError, TimeoutError):
        raise RetryLater from None
