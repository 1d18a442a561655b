"""Telegram, through python-telegram-bot, by webhook or by polling."""

import asyncio
import hmac
import json
import logging
import re
import warnings
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from urllib.parse import urlsplit

import telegram

from awas_core.blocks import Message, plain
from awas_core.rulebook import Rulebook
from awas_core.words import LANGUAGES
from bot.channels.base import (
    Address,
    Button,
    Capabilities,
    ChannelName,
    Incoming,
    Media,
    Outgoing,
    RetryLater,
    SendLimits,
    TooLarge,
    Undeliverable,
    Webhook,
)
from bot.channels.buttons import as_words
from bot.channels.channel import Channel
from bot.channels.download import Downloader
from bot.channels.markup import fits_telegram, telegram_parts, telegram_text, units
from bot.channels.parsing import require_secret
from bot.channels.telegram.calls import FAILURES, translated, until_done
from bot.channels.telegram.events import SUBSCRIBED, Identity, events, guest_reply_id
from bot.channels.telegram.sending import (
    MOST_BUTTONS,
    answer_as_guest,
    send_message,
    thread_of,
    with_words,
)
from bot.channels.telegram.transport import Transport
from bot.settings import Settings, SettingsError

log = logging.getLogger(__name__)

MENU = ("cek", "kenapa", "bantuan", "pt", "salah", "mode", "bahasa", "privasi", "hapus", "help")
_MOST_WEBHOOK_CONNECTIONS = 100
_POLL_SECONDS = 25
_AS_MEMBER = Capabilities(
    buttons=MOST_BUTTONS,
    command_menu=True,
    groups=True,
    admins=True,
    quotes=True,
    quoted_text=True,
    albums=True,
    edits=True,
    typing=True,
)
_AS_GUEST = Capabilities(quoted_text=True, one_reply=True)

# We ask for updates as plain JSON, so that one the library cannot parse blocks nobody.
warnings.filterwarnings("ignore", "Please use 'Bot.getUpdates'")
warnings.filterwarnings("ignore", ".*`retry_after` will be of type")


class Telegram(Channel):
    name: ChannelName = "telegram"
    send_limits = SendLimits("30/second", per_chat="1/second", per_group="20/minute")

    def __init__(self, settings: Settings, book: Rulebook) -> None:
        assert settings.telegram_token
        token = settings.telegram_token.get_secret_value()
        origin = settings.telegram_api_url
        self._secret = _webhook_secret(settings, token)
        self._book = book
        self._files = Downloader(origin)
        self._request = Transport(origin)
        self._me: Identity | None = None
        self._identifying: asyncio.Task[None] | None = None
        self.webhook_url = settings.public_url and f"{settings.public_url}/webhooks/telegram"
        self.polls = not self.webhook_url
        self.api = telegram.Bot(
            token, f"{origin}/bot", f"{origin}/file/bot", self._request, self._request
        )

    def capabilities(self, address: Address) -> Capabilities:
        return _AS_GUEST if address.summons else _AS_MEMBER

    async def start(self) -> None:
        """An outage at Telegram must not keep the other channels from starting."""
        try:
            await self._identify()
        except FAILURES as failure:
            if str(failure) == "credentials":
                raise SettingsError(
                    "Telegram refuses AWAS_TELEGRAM_TOKEN. Copy it again from @BotFather."
                ) from None
            self._identifying = asyncio.create_task(until_done(self._identify))

    async def stop(self) -> None:
        if self._identifying:
            self._identifying.cancel()
        await self._request.shutdown()
        await self._files.close()

    async def _identify(self) -> None:
        with translated():
            user = await self.api.get_me()
        self._me = Identity(user.id, user.username or "")

    def _identity(self) -> Identity:
        if self._me is None:
            raise RetryLater
        return self._me

    async def check_route(self) -> None:
        with suppress(*FAILURES):  # In an outage, `announce` asks again.
            await self._require_own_route()

    async def _require_own_route(self) -> None:
        with translated():
            held_by = (await self.api.get_webhook_info()).url
        if held_by and held_by != self.webhook_url:
            raise SettingsError(
                f"Telegram sends this bot's messages to {urlsplit(held_by).hostname}, and starting "
                "here would take them away. To experiment, make another bot at @BotFather. To "
                "move the bot here on purpose, run `awas telegram take-over`."
            )

    async def announce(self) -> None:
        """Says where updates go, waiting out any outage, then registers the menu."""
        try:
            await until_done(self._require_own_route, retried=RetryLater)
            if self.webhook_url:
                await until_done(self.take_over, retried=RetryLater)
        except SettingsError as refusal:
            log.error("%s", refusal)
            return
        except Undeliverable as refusal:
            log.error("Telegram refused the webhook setting (%s); run `awas doctor`", refusal)
        for language in LANGUAGES:
            words = self._book.words(language)
            menu = [(command, words(f"menu-{command}")) for command in MENU]
            code = None if language == LANGUAGES[0] else language
            with suppress(*FAILURES), translated():
                await self.api.set_my_commands(menu, language_code=code)

    async def take_over(self) -> None:
        """Routes updates here, wherever they went. Those that are waiting come along."""
        with translated():
            if self.webhook_url:
                await self.api.set_webhook(
                    self.webhook_url,
                    allowed_updates=SUBSCRIBED,
                    secret_token=self._secret,
                    max_connections=_MOST_WEBHOOK_CONNECTIONS,
                )
            else:
                await self.api.delete_webhook()

    async def poll(self, accept: Callable[[Sequence[Incoming]], Awaitable[None]]) -> None:
        """Runs until cancelled. Asking from a later offset is what confirms an update."""
        offset = 0

        async def take_batch() -> None:
            nonlocal offset
            me = self._identity()
            asked = {"offset": offset, "timeout": _POLL_SECONDS, "allowed_updates": SUBSCRIBED}
            with translated():
                updates = await self.api.do_api_request(
                    "getUpdates", asked, read_timeout=_POLL_SECONDS + 10
                )
            for update in updates:
                await accept(events(json.dumps(update), me))
                offset = update["update_id"] + 1
            if not updates:
                await asyncio.sleep(0.1)  # A proxy that cuts long polls short must not spin us.

        while True:
            await until_done(take_batch, retried=Exception)

    def receive(self, webhook: Webhook) -> Sequence[Incoming]:
        require_secret(webhook.headers.get("x-telegram-bot-api-secret-token", ""), self._secret)
        return events(webhook.body, self._identity())

    def render(self, message: Message, buttons: Sequence[Button] = ()) -> Sequence[str]:
        return telegram_parts(message, spare=units(plain(as_words(buttons))) + 2 * bool(buttons))

    def fits(self, body: str) -> bool:
        return fits_telegram(body)

    async def send(self, outgoing: Outgoing) -> str:
        if summons := outgoing.address.summons:
            return await answer_as_guest(self.api, summons, outgoing)
        return await send_message(self.api, outgoing)

    def quoted_as(self, outgoing: Outgoing, message_id: str) -> str:
        if outgoing.address.summons:
            return guest_reply_id(telegram_text(with_words(outgoing)))
        return message_id

    async def show_typing(self, address: Address, message_id: str) -> None:
        if address.summons:
            return
        with suppress(*FAILURES), translated():
            await self.api.send_chat_action(
                int(address.chat), "typing", thread_of(address), read_timeout=2
            )

    async def acknowledge(self, button_id: str) -> None:
        with suppress(*FAILURES), translated():
            await self.api.answer_callback_query(button_id, read_timeout=2)

    async def download(self, media: Media, max_bytes: int) -> bytes:
        if (media.size or 0) > max_bytes:
            raise TooLarge
        with translated():
            file = await self.api.get_file(media.reference)
        return await self._files.fetch(file.file_path or "", max_bytes)

    async def is_admin(self, address: Address, sender: str) -> bool:
        if address.summons:
            return False
        if not address.is_group or sender == address.chat:
            return True
        with suppress(Undeliverable), translated():
            admins = await self.api.get_chat_administrators(int(address.chat))
            return any(str(admin.user.id) == sender for admin in admins)
        return False

    async def sees_all_messages(self, address: Address) -> bool:
        # Asked afresh: an operator changes the setting just before adding the bot again.
        with translated():
            me = await self.api.get_me()
        return bool(me.can_read_all_group_messages) or await self.is_admin(address, str(me.id))

    def link(self, address: Address | None = None) -> str | None:
        return f"https://t.me/{self._me.username}" if self._me else None

    def link_saying(self, address: Address, word: str) -> str | None:
        return f"{self.link()}?start={word}" if self._me else None

    def add_to_group_link(self) -> str | None:
        return f"{self.link()}?startgroup=awas" if self._me else None


def _webhook_secret(settings: Settings, token: str) -> str:
    """With none set, one derived from the token: as secret as it, and the same in every process."""
    if settings.telegram_webhook_secret is None:
        return hmac.new(token.encode(), b"awas webhook", "sha256").hexdigest()
    secret = settings.telegram_webhook_secret.get_secret_value()
    if not re.fullmatch(r"[A-Za-z0-9_-]{1,256}", secret):
        raise SettingsError(
            "AWAS_TELEGRAM_WEBHOOK_SECRET may hold only letters, digits, _ and -, 256 at most."
        )
    return secret
