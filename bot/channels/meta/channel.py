"""WhatsApp through Meta's Cloud API.

It takes a few plain calls, so we use httpx. pywa wants to own the webhook and run its handlers
in memory, where our inbox must record a message before the 200.
"""

import asyncio
import hmac
from collections.abc import Sequence
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qsl, quote

import httpx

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
    TooLarge,
    Unconfirmed,
    Undeliverable,
    Webhook,
)
from bot.channels.download import Downloader
from bot.channels.meta import messages
from bot.channels.meta.events import events
from bot.channels.parsing import require_secret
from bot.channels.whatsapp import REPLY_WINDOW, WhatsApp, template_variable
from bot.settings import Settings

_VERSION = "v26.0"
# Meta reports these under HTTP 400 too.
_FLOOD_CODES = (4, 80007, 130429)
_OUTAGE_CODES = (1, 2, 131000, 131016, 131057)
_CREDENTIAL_CODES = (0, 190)
_TOO_MANY_FOR_ONE_PERSON = 131056
_SECONDS_PER_PERSON = 6
_NEVER_LEFT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout, httpx.ProxyError)


class Meta(WhatsApp):
    name: ChannelName = "meta"
    longest_message = 4096
    send_limits = SendLimits("80/second", per_chat=f"1/{_SECONDS_PER_PERSON} seconds")
    largest_webhook = 3 * 2**20
    redelivers_for = 8 * 86_400

    def __init__(self, settings: Settings) -> None:
        assert settings.meta_access_token and settings.meta_app_secret
        assert settings.meta_verify_token and settings.meta_phone_id
        origin = settings.meta_api_url
        self.phone_id = settings.meta_phone_id
        self._template = settings.meta_template
        self._template_language = settings.meta_template_language
        self.account_id = settings.meta_account_id
        self.token = settings.meta_access_token.get_secret_value()
        self._app_secret = settings.meta_app_secret.get_secret_value()
        self._verify_token = settings.meta_verify_token.get_secret_value()
        self._bearer = {"Authorization": f"Bearer {self.token}"}
        self._http = httpx.AsyncClient(
            base_url=f"{origin}/{_VERSION}", headers=self._bearer, timeout=15
        )
        self._files = Downloader(origin, ("fbsbx.com", "fbcdn.net", "whatsapp.net"))

    def capabilities(self, address: Address) -> Capabilities:
        return Capabilities(
            buttons=0 if address.is_group else 10,
            quotes=True,
            typing=not address.is_group,
            reply_window=REPLY_WINDOW,
            template=bool(self._template),
            delivery_reports=True,
        )

    async def start(self) -> None:
        with suppress(RetryLater, Undeliverable, TimeoutError):
            async with asyncio.timeout(3):
                self.own_number = (await self.call(self.phone_id)).get("display_phone_number")

    async def stop(self) -> None:
        await self._http.aclose()
        await self._files.close()

    def handshake(self, query: str) -> str:
        """The challenge to echo, as plain text."""
        asked = dict(parse_qsl(query))
        require_secret(asked.get("hub.verify_token", ""), self._verify_token)
        if asked.get("hub.mode") != "subscribe":
            raise Forged
        return asked.get("hub.challenge", "")

    def signature(self, data: bytes) -> str:
        return hmac.new(self._app_secret.encode(), data, "sha256").hexdigest()

    def receive(self, webhook: Webhook) -> Sequence[Incoming]:
        signature = self.signature(webhook.body)
        require_secret(webhook.headers.get("x-hub-signature-256", ""), f"sha256={signature}")
        return events(webhook.body, self.phone_id)

    async def send(self, outgoing: Outgoing) -> str:
        message = messages.addressed_to(outgoing.address)
        if not outgoing.as_template:
            message |= messages.free_form(*self.fitted(outgoing))
        elif self._template:
            variable = template_variable(outgoing.body)
            message |= messages.template(self._template, self._template_language, variable)
        else:
            raise Undeliverable("no_template")
        if outgoing.reply_to:
            message["context"] = {"message_id": outgoing.reply_to}
        sent = await self.call(f"{self.phone_id}/messages", message, sends=True)
        return str(sent["messages"][0]["id"])

    async def show_typing(self, address: Address, message_id: str) -> None:
        if address.is_group:
            return
        signal = {"status": "read", "message_id": message_id, "typing_indicator": {"type": "text"}}
        with suppress(RetryLater, Undeliverable):
            await self.call(f"{self.phone_id}/messages", signal)

    async def download(self, media: Media, max_bytes: int) -> bytes:
        file = await self.call(quote(media.reference, safe=""))
        if int(file.get("file_size", 0)) > max_bytes:
            raise TooLarge
        return await self._files.fetch(file.get("url", ""), max_bytes, self._bearer)

    async def call(
        self,
        path: str,
        body: dict[str, Any] | None = None,
        *,
        sends: bool = False,
        as_app: str | None = None,
    ) -> Any:
        """A GET, or with a body a POST. Of an error we keep the code: its text may name people."""
        unanswered = Unconfirmed if sends else RetryLater
        headers = {"Authorization": f"Bearer {as_app}|{self._app_secret}"} if as_app else None
        try:
            if body is None:
                response = await self._http.get(path, headers=headers)
            else:
                response = await self._http.post(
                    path, json={"messaging_product": "whatsapp"} | body
                )
        except _NEVER_LEFT:
            raise RetryLater from None
        except httpx.HTTPError:
            raise unanswered from None
        try:
            answer = response.json()
        except ValueError:
            raise (unanswered if response.status_code in (200, 504) else RetryLater) from None
        match answer:
            case dict() if response.is_success:
                return answer
            case _ if response.status_code == 504:
                raise unanswered
            case {"error": {"code": code}}:
                raise _failure(response.status_code, code)
        raise _failure(response.status_code, None)


def _failure(status: int, code: object) -> Exception:
    if code == _TOO_MANY_FOR_ONE_PERSON:
        return RetryLater(_SECONDS_PER_PERSON, "flood")
    if status == 429 or code in _FLOOD_CODES:
        return RetryLater(cause="flood")
    if status == 401 or code in _CREDENTIAL_CODES:
        return RetryLater(cause="credentials")
    if status >= 500 or code in _OUTAGE_CODES:
        return RetryLater()
    return Undeliverable(str(code or status))
