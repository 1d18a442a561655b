"""WhatsApp through Twilio: one to one, answered over REST."""

import asyncio
import json
from base64 import b64encode
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import TypeVar
from urllib.parse import parse_qsl

from starlette.datastructures import ImmutableMultiDict
from twilio.request_validator import RequestValidator, get_signature_algorithm

from bot.channels.base import (
    Address,
    Capabilities,
    ChannelName,
    Forged,
    Incoming,
    Media,
    Outgoing,
    RetryLater,
    SendLimits,
    Undeliverable,
    Webhook,
)
from bot.channels.download import Downloader
from bot.channels.twilio.api import calling, open_client
from bot.channels.twilio.buttons import QuickReplies
from bot.channels.twilio.events import events
from bot.channels.whatsapp import REPLY_WINDOW, WhatsApp, template_variable
from bot.settings import Settings

_MEDIA_PAUSES = (1, 3)  # A file can be announced before it is there.
_MEDIA_DOMAINS = ("twilio.com", "twiliocdn.com")
_OPEN_MEDIA_HOST = "s3-external-1.amazonaws.com"  # For accounts with media authentication off.

_T = TypeVar("_T")


class Twilio(WhatsApp):
    name: ChannelName = "twilio"
    longest_message = 1600
    send_limits = SendLimits("80/second")
    receipt = ("<Response/>", "text/xml")  # Twilio reads the response as instructions.
    logged_by = "Twilio"

    def __init__(self, settings: Settings) -> None:
        assert settings.twilio_account_sid and settings.twilio_auth_token and settings.public_url
        self._login = (settings.twilio_account_sid, settings.twilio_auth_token.get_secret_value())
        self._basic = {
            "Authorization": f"Basic {b64encode(':'.join(self._login).encode()).decode()}"
        }
        self._origin = settings.twilio_api_url
        self._shared_key = settings.twilio_shared_key
        self._template = settings.twilio_template_sid
        self.files = Downloader(self._origin, _MEDIA_DOMAINS, _OPEN_MEDIA_HOST)
        self.webhook_url = f"{settings.public_url}/webhooks/twilio"

    def capabilities(self, address: Address) -> Capabilities:
        return Capabilities(
            buttons=3,
            typing=True,
            reply_window=REPLY_WINDOW,
            template=bool(self._template),
            delivery_reports=True,
            keeps_media=True,
        )

    async def start(self) -> None:
        self.api = open_client(self._login, self._origin)
        self._quick_replies = QuickReplies(self.api)

    async def stop(self) -> None:
        await self.api.http_client.close()
        await self.files.close()

    def receive(self, webhook: Webhook) -> Sequence[Incoming]:
        fields = parse_qsl(webhook.body.decode(errors="replace"), keep_blank_values=True)
        form = ImmutableMultiDict(fields)
        self._verify(webhook, form)
        found = events(form)
        for event in found:
            self.own_number = event.address.via or self.own_number
        return found

    def _verify(self, webhook: Webhook, form: ImmutableMultiDict[str, str]) -> None:
        url = f"{self.webhook_url}?{webhook.query}" if webhook.query else self.webhook_url
        signature = webhook.headers.get("x-twilio-signature", "")
        # Only a request signed with a shared key has this header.
        signing = webhook.headers.get("x-twilio-webhooks-signature-settings")
        key = (
            self._shared_key.get_secret_value() if signing and self._shared_key else self._login[1]
        )
        if not RequestValidator(key).validate(
            url, form, signature, get_signature_algorithm(signing)
        ):
            raise Forged

    async def send(self, outgoing: Outgoing) -> str:
        address = outgoing.address
        if outgoing.as_template:
            if not self._template:
                raise Undeliverable("no_template")
            variables = json.dumps({"1": template_variable(outgoing.body)})
            return await self._create(
                address, content_sid=self._template, content_variables=variables
            )
        body, buttons = self.fitted(outgoing)
        if buttons and (content := await self._quick_replies.fill(body, buttons)):
            try:
                return await self._create(address, **content)
            except Undeliverable as refusal:
                # The template is at fault only if the same words then go through as text.
                sent = await self._create(address, body=self.as_text(outgoing))
                self._quick_replies.rest(refusal)
                return sent
        return await self._create(address, body=self.as_text(outgoing))

    async def _create(self, address: Address, **content: str) -> str:
        async with calling(sends=True):
            sent = await self.api.messages.create_async(
                to=address.chat, from_=address.via, status_callback=self.webhook_url, **content
            )
        return str(sent.sid)

    async def show_typing(self, address: Address, message_id: str) -> None:
        with suppress(RetryLater, Undeliverable):
            async with calling(2):
                await self.api.messaging.v2.typing_indicator.create_async("whatsapp", message_id)

    async def sent_at(self, message_id: str) -> float | None:
        with suppress(RetryLater, Undeliverable):
            async with calling(2):
                created = (await self.api.messages(message_id).fetch_async()).date_created
                return float(created.timestamp()) if created else None
        return None

    async def download(self, media: Media, max_bytes: int) -> bytes:
        return await _patiently(lambda: self.files.fetch(media.reference, max_bytes, self._basic))

    async def release(self, media: Media) -> None:
        try:
            await _patiently(lambda: self.files.delete(f"{media.reference}.json", self._basic))
        except Undeliverable as failure:
            if str(failure) != "file_gone":
                raise


async def _patiently(attempt: Callable[[], Awaitable[_T]]) -> _T:
    for pause in _MEDIA_PAUSES:
        try:
            return await attempt()
        except Undeliverable as failure:
            if str(failure) != "file_gone":
                raise
            await asyncio.sleep(pause)
    return await attempt()
