"""Whether an event is worth a look, and as what: a command, a message or a change of members."""

import logging
from dataclasses import replace

from awas_core.case import Lookup, RedactedText
from awas_core.reading import glance
from bot.channels.base import Incoming
from bot.inbox.jobs import Heard
from bot.intake.commands import CommandReader, Order
from bot.intake.envelope import envelope, is_direct, origin_of, quotes_bot
from bot.intake.messages import Sieve, redacted
from bot.services import Services
from bot.store import StoreUnavailable

log = logging.getLogger(__name__)

_LONGEST_NOTE = 1000


class Ear:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._book = services.book
        self._commands = CommandReader(services.book)
        self._sieve = Sieve(services)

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
            asked = is_direct(event) or bool(event.command)
            apology = Heard(origin=origin_of(event, asked=asked), remark="set_aside")
            return apology if asked or event.forwarded else None

    async def _hear(self, event: Incoming) -> Heard | None:
        match event.kind:
            case "joined" | "removed":
                return Heard(origin=origin_of(event), intent=event.kind)
            case "migrated":
                origin = origin_of(event).moved_to(event.migrated_to or "")
                return Heard(origin=origin, intent="migrated", argument=event.address.chat)
        if event.command == "start" and event.address.is_group and event.text:
            return Heard(origin=origin_of(event), intent="joined")  # The "add to group" link.
        order = self._order(event)
        if not order:
            return await self._sieve.sift(event, asked=event.kind != "edit" and is_direct(event))
        if event.kind == "edit":
            is_offer = order.command == "check"
            return await self._sieve.sift(event, asked=False) if is_offer else None
        if order.command == "check":
            return await self._check(replace(event, text=order.rest))
        if order.command in ("help", "contacts") and glance(order.rest, self._book.lexicon).needs:
            return await self._sieve.sift(event, asked=True)
        return self._command(event, order)

    def recorded(self, heard: Heard) -> None:
        """Only now may the start of an offer be let go: a failed event comes again."""
        if heard.is_live or heard.intent == "erase":
            self._sieve.starts.forget(heard.origin.sender_key(self._services.secret))

    def _order(self, event: Incoming) -> Order | None:
        if event.command:
            unknown = Order("help") if is_direct(event) and not event.text else None
            return self._commands.slashed(event) or unknown
        if not self._services.channels[event.channel].capabilities(event.address).command_menu:
            order = self._commands.plain(event, addressed=is_direct(event) or quotes_bot(event))
            if order:
                return order
        return Order("check", event.text) if event.mentioned else None

    def _command(self, event: Incoming, order: Order) -> Heard:
        heard = envelope(event, asked=order.is_certain)
        details: dict[str, object] = {"intent": order.command, "argument": order.argument}
        if event.kind == "button":
            details |= {"quoted_id": event.message_id, "quotes_verdict": True}
        if order.command == "agency":
            details["lookup"] = self._look_up(order.rest)
        if order.command == "report":
            details["note"] = RedactedText(redacted(order.rest, self._book)[:_LONGEST_NOTE])
            missed = event.quoted.text if event.quoted and not event.quoted.from_bot else ""
            if glance(missed, self._book.lexicon).about_offer:
                details["text"] = redacted(missed, self._book)
        return heard.model_copy(update=details)

    async def _check(self, event: Incoming) -> Heard | None:
        """A check that replies to a message is about that message, and what it adds to it."""
        quoted = event.quoted
        if quoted and not quoted.from_bot and not event.media:
            own = glance(event.text, self._book.lexicon)
            if not own.is_live or glance(quoted.text, self._book.lexicon).about_offer:
                added = event.text if own.about_offer or own.needs else ""
                event = replace(event, text=f"{quoted.text}\n{added}".strip(), media=quoted.media)
        heard = await self._sieve.sift(event, asked=True)
        return heard and heard.model_copy(update={"intent": "check"})

    def _look_up(self, name: str) -> Lookup | None:
        """The register sees the name as typed, since some agencies are named after people."""
        if not (shown := redacted(name, self._book)):
            return None
        lookup = self._book.register.look_up(name)
        return lookup.model_copy(update={"name": lookup.name and shown})
