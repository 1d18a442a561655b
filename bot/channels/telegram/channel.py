"""Telegram, through python-telegram-bot, by webhook or by polling."""

import asyncio
import hmac
import json
import logging
import re
import warnings
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import timedelta

import telegram
from telegram import error

from awas_core.blocks import Message
from awas_core.rulebook import Rulebook
from awas_core.words import LANGUAGES
from bot.channels.base import (
    Address,
    Button,
    Capabilities,
    Channel,
    ChannelName,
    Incoming,
    Media,
    Moved,
    Outgoing,
    RetryLater,
    SendLimits,
    TooLarge,
    Undeliverable,
    Webhook,
)
from bot.channels.download import Downloader
from bot.channels.markup import telegram_parts
from bot.channels.parsing import require_secret
from bot.channels.telegram.events import SUBSCRIBED, Identity, events
from bot.channels.telegram.transport import Transport
from bot.settings import Settings, SettingsError

log = logging.getLogger(__name__)

MENU = ("cek", "kenapa", "bantuan", "pt", "salah", "mode", "bahasa", "privasi", "hapus", "help")
_MOST_WEBHOOK_CONNECTIONS = 100
_POLL_SECONDS = 25
_LONGEST_PAUSE = 15
_FAILURES = (RetryLater, Undeliverable, Moved)
_AS_MEMBER = Capabilities(
    buttons=10,
    command_menu=True,
    groups=True,
    admins=True,
    quotes=True,
    quoted_text=True,
    albums=True,
    edits=True,
    typing=True,
)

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
        return _AS_MEMBER

    async def start(self) -> None:
        """An outage at Telegram must not keep the other channels from starting."""
        try:
            await self._identify()
        except _FAILURES as failure:
            if str(failure) == "credentials":
                raise SettingsError(
                    "Telegram refuses AWAS_TELEGRAM_TOKEN. Copy it again from @BotFather."
                ) from None
            self._identifying = asyncio.create_task(_until_done(self._identify))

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

    async def announce(self) -> None:
        """Says where updates go, waiting out any outage, then registers the menu."""
        try:
            await _until_done(self._route_updates, retried=RetryLater)
        except Undeliverable as refusal:
            log.error("Telegram refused the webhook setting (%s); run `awas doctor`", refusal)
        for language in LANGUAGES:
            words = self._book.words(language)
            menu = [(command, words(f"menu-{command}")) for command in MENU]
            code = None if language == LANGUAGES[0] else language
            with suppress(*_FAILURES), translated():
                await self.api.set_my_commands(menu, language_code=code)

    async def _route_updates(self) -> None:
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
            await _until_done(take_batch, retried=Exception)

    def receive(self, webhook: Webhook) -> Sequence[Incoming]:
        require_secret(webhook.headers.get("x-telegram-bot-api-secret-token", ""), self._secret)
        return events(webhook.body, self._identity())

    def render(self, message: Message, buttons: Sequence[Button] = ()) -> Sequence[str]:
        return telegram_parts(message)

    async def send(self, outgoing: Outgoing) -> str:
        reply = keyboard = None
        if outgoing.reply_to:
            reply = telegram.ReplyParameters(
                int(outgoing.reply_to), allow_sending_without_reply=True
            )
        if outgoing.buttons:
            keys = [
                telegram.InlineKeyboardButton(b.label, callback_data=b.command)
                for b in outgoing.buttons
            ]
            keyboard = telegram.InlineKeyboardMarkup.from_column(keys)
        with translated():
            sent = await self.api.send_message(
                int(outgoing.address.chat),
                outgoing.body,
                parse_mode="HTML",
                link_preview_options=telegram.LinkPreviewOptions(is_disabled=True),
                message_thread_id=_thread(outgoing.address),
                reply_parameters=reply,
                reply_markup=keyboard,
            )
        return str(sent.message_id)

    async def show_typing(self, address: Address, message_id: str) -> None:
        with suppress(*_FAILURES), translated():
            await self.api.send_chat_action(
                int(address.chat), "typing", _thread(address), read_timeout=2
            )

    async def acknowledge(self, button_id: str) -> None:
        with suppress(*_FAILURES), translated():
            await self.api.answer_callback_query(button_id, read_timeout=2)

    async def download(self, media: Media, max_bytes: int) -> bytes:
        if (media.size or 0) > max_bytes:
            raise TooLarge
        with translated():
            file = await self.api.get_file(media.reference)
        return await self._files.fetch(file.file_path or "", max_bytes)

    async def is_admin(self, address: Address, sender: str) -> bool:
        if not address.is_group or sender == address.chat:
            return True
        try:
            with translated():
                member = await self.api.get_chat_member(int(address.chat), int(sender))
        except Undeliverable:
            return False
        return member.status in ("creator", "administrator")

    async def sees_all_messages(self, address: Address) -> bool:
        # Asked afresh: an operator changes the setting just before adding the bot again.
        with translated():
            me = await self.api.get_me()
        return bool(me.can_read_all_group_messages) or await self.is_admin(address, str(me.id))

    def link(self, address: Address | None = None) -> str | None:
        return f"https://t.me/{self._me.username}" if self._me else None

    def add_to_group_link(self) -> str | None:
        return f"{self.link()}?startgroup=awas" if self._me else None


@contextmanager
def translated() -> Iterator[None]:
    """The library's errors can hold the token or the text, so none is chained."""
    try:
        yield
    except error.RetryAfter as flood:
        wait = flood.retry_after
        seconds = wait.total_seconds() if isinstance(wait, timedelta) else wait
        raise RetryLater(seconds, "flood") from None
    except error.ChatMigrated as migration:
        raise Moved(str(migration.new_chat_id)) from None
    except error.Forbidden:
        raise Undeliverable("blocked") from None
    except error.BadRequest as refusal:
        if "too big" in refusal.message:
            raise TooLarge from None
        reason = re.split(r"[^a-z' ]", refusal.message.lower())[0]
        raise Undeliverable("_".join(reason.split())) from None
    except error.InvalidToken:
        raise RetryLater(cause="credentials") from None
    except error.TelegramError:
        raise RetryLater from None


async def _until_done(
    attempt: Callable[[], Awaitable[None]],
    retried: type[Exception] | tuple[type[Exception], ...] = _FAILURES,
) -> None:
    pause = 0.5
    while True:
        try:
            return await attempt()
        except retried as failure:
            asked = failure.after if isinstance(failure, RetryLater) else None
            cause = failure if isinstance(failure, _FAILURES) else type(failure).__name__
            log.warning("Telegram: %s failed (%s); trying again", attempt.__name__, cause)
            await asyncio.sleep(asked or pause)
            pause = min(2 * pause, _LONGEST_PAUSE)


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


def _thread(address: Address) -> int | None:
    return int(address.thread) if address.thread else None
