"""Whether an event is worth a look, and the little of it that may pass the door."""

import logging
from dataclasses import replace
from time import time

from awas_core.case import Lookup, RedactedText
from awas_core.errors import MAX_CHARACTERS, UnusableInput
from awas_core.media import refused
from awas_core.message import is_own_reply
from awas_core.pipeline import prepare
from awas_core.reading import Glance, glance
from bot.cases import CODE
from bot.channels.base import Incoming, Media
from bot.conversation.keys import open_offer_key
from bot.intake.commands import CommandReader, Order
from bot.intake.starts import Starts
from bot.jobs import Heard, Origin, Remark
from bot.services import Services
from bot.store import StoreUnavailable

log = logging.getLogger(__name__)

_LONGEST_NOTE = 1000
_LONGEST_NAME = 120
_NOTHING = RedactedText("")


class Ear:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._book = services.book
        self._commands = CommandReader(services.book)
        self._starts = Starts()

    async def hear(self, event: Incoming) -> Heard | None:
        """None for chatter, which reaches neither the redactor nor the store."""
        try:
            return await self._hear(event)
        except StoreUnavailable:
            raise
        except Exception:
            # It would fail again if it came again. None of its text goes on.
            log.exception("%s: a message could not be read or redacted", event.channel)
            self._services.metrics.set_aside.inc()
            asked = _is_direct(event) or bool(event.command)
            is_owed = asked or event.forwarded
            return (
                Heard(origin=_origin(event, asked=asked), remark="set_aside") if is_owed else None
            )

    async def _hear(self, event: Incoming) -> Heard | None:
        match event.kind:
            case "joined" | "removed":
                return Heard(origin=_origin(event), intent=event.kind)
            case "migrated":
                origin = _origin(event).moved_to(event.migrated_to or "")
                return Heard(origin=origin, intent="migrated", argument=event.address.chat)
        if event.command == "start" and event.address.is_group and event.text:
            return Heard(origin=_origin(event), intent="joined")  # The "add to group" link.
        order = self._order(event)
        if not order:
            return await self._message(event, asked=event.kind != "edit" and _is_direct(event))
        if event.kind == "edit":
            is_offer = order.command == "check"
            return await self._message(event, asked=False) if is_offer else None
        if order.command == "check":
            return await self._check(replace(event, text=order.rest))
        return self._command(event, order)

    def recorded(self, heard: Heard) -> None:
        """Only now may the start of an offer be let go: a failed event comes again."""
        if heard.is_live or heard.intent == "erase":
            self._starts.forget(heard.origin.sender_key(self._services.secret))

    def _order(self, event: Incoming) -> Order | None:
        if event.command:
            unknown = Order("help") if _is_direct(event) and not event.text else None
            return self._commands.slashed(event) or unknown
        if self._services.channels[event.channel].plain_word_commands:
            order = self._commands.plain(event, addressed=_is_direct(event) or _quotes_bot(event))
            if order:
                return order
        return Order("check", event.text) if event.mentioned else None

    def _command(self, event: Incoming, order: Order) -> Heard:
        heard = self._heard(event, asked=order.is_certain)
        details: dict[str, object] = {"intent": order.command, "argument": order.argument}
        if event.kind == "button":
            details |= {"quoted_id": event.message_id, "quotes_verdict": True}
        if order.command == "agency":
            details["lookup"] = self._look_up(order.rest[:_LONGEST_NAME])
        if order.command == "report":
            details["note"] = RedactedText(self._redact(order.rest)[:_LONGEST_NOTE])
            missed = event.quoted.text if event.quoted and not event.quoted.from_bot else ""
            if glance(missed, self._book.lexicon).about_offer:
                details["text"] = self._redact(missed)
        return heard.model_copy(update=details)

    async def _check(self, event: Incoming) -> Heard | None:
        """A check that replies to a message is about that message, and what it adds to it."""
        quoted = event.quoted
        if quoted and not quoted.from_bot and not event.media:
            own = glance(event.text, self._book.lexicon)
            if not own.is_live or glance(quoted.text, self._book.lexicon).about_offer:
                added = event.text if own.about_offer or own.needs else ""
                event = replace(event, text=f"{quoted.text}\n{added}".strip(), media=quoted.media)
        heard = await self._message(event, asked=True)
        return heard and heard.model_copy(update={"intent": "check"})

    async def _message(self, event: Incoming, *, asked: bool) -> Heard | None:
        apps = [file.filename for file in event.media if file.filename and _is_app(file)]
        text = "\n".join([event.text, *(name for name in apps if name not in event.text)]).strip()
        files = tuple(replace(f, filename=None) for f in event.media if f.kind in ("image", "pdf"))
        seen = glance(text, self._book.lexicon)
        addressed = asked or _quotes_bot(event)
        needs_help = (bool(seen.needs) if addressed else seen.alarm) and event.kind != "edit"
        if not (asked or files or needs_help or seen.about_offer or seen.objection):
            return None
        heard = self._heard(event, asked=asked)
        if event.from_bot or is_own_reply(text, self._book):
            return _own_reply(heard, text) if asked else None
        if len(text) > MAX_CHARACTERS:
            too_long = heard.model_copy(update={"remark": "too_long"})
            return too_long if asked or seen.is_live else None

        is_offer = seen.is_live or (asked and seen.is_offer)
        is_part = bool(files) or _quotes_bot(event) or heard.is_edit or needs_help
        if seen.about_offer:
            sender = heard.origin.sender_key(self._services.secret)
            whole = "\n".join([*self._starts.of(sender), text])
            if whole != text and self._is_offer(whole, asked=asked):
                text, is_offer = whole, True
            if not (is_offer or is_part):
                is_part = bool(await self._services.store.get(open_offer_key(sender)))
                if not is_part:
                    self._starts.hold(sender, event.message_id, text)
        keeps_text = is_offer or needs_help or (is_part and seen.about_offer)
        if not (asked or files or keeps_text or seen.objection):
            return None
        unread = [file for file in event.media if file.kind not in ("image", "pdf")]
        details = {
            "text": self._redact(text) if keeps_text else _NOTHING,
            "is_live": is_offer,
            "needs_help": needs_help,
            "remark": "app_file" if apps else _remark(seen),
            "media": files,
            "steps": () if apps else tuple(refused(_cause(file)).step for file in unread[:1]),
        }
        return heard.model_copy(update=details)

    def _is_offer(self, text: str, *, asked: bool) -> bool:
        seen = glance(text, self._book.lexicon)
        return len(text) <= MAX_CHARACTERS and (seen.is_offer if asked else seen.is_live)

    def _heard(self, event: Incoming, *, asked: bool) -> Heard:
        quoted = event.quoted
        return Heard(
            origin=_origin(event, asked=asked),
            is_edit=event.kind == "edit",
            quoted_id=quoted.message_id if quoted else None,
            quotes_bot=_quotes_bot(event),
            quotes_verdict=bool(quoted and is_own_reply(quoted.text, self._book)),
            album=event.album,
            button_id=event.button_id,
        )

    def _look_up(self, name: str) -> Lookup | None:
        """The register sees the name as typed, since some agencies are named after people."""
        if not (shown := self._redact(name)):
            return None
        lookup = self._book.register.look_up(name)
        return lookup.model_copy(update={"name": lookup.name and shown})

    def _redact(self, text: str) -> RedactedText:
        try:
            return prepare(text, self._book)
        except UnusableInput:
            return _NOTHING


def _origin(event: Incoming, *, asked: bool = False) -> Origin:
    return Origin(
        channel=event.channel,
        address=event.address,
        sender=event.sender,
        message_id=event.message_id,
        received_at=time(),
        asked=asked,
    )


def _own_reply(heard: Heard, text: str) -> Heard:
    """A verdict forwarded back with its code is a wish to see the evidence."""
    if code := CODE.search(text):
        return heard.model_copy(update={"intent": "why", "argument": code[0].upper()})
    return heard.model_copy(update={"remark": "own_reply"})


def _remark(seen: Glance) -> Remark | None:
    if seen.link_only:
        return "link_only"
    return "objection" if seen.objection else "thanks" if seen.thanks else None


def _is_direct(event: Incoming) -> bool:
    return event.mentioned or not event.address.is_group


def _quotes_bot(event: Incoming) -> bool:
    return bool(event.quoted and event.quoted.from_bot)


def _is_app(file: Media) -> bool:
    return (file.filename or "").lower().endswith(".apk")


def _cause(file: Media) -> str:
    return "unsupported" if file.kind == "other" else "cannot_listen"
