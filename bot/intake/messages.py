"""An ordinary message: what of it bears on an offer, redacted. The rest is let go here."""

from dataclasses import replace

from awas_core.case import RedactedText
from awas_core.errors import MAX_CHARACTERS, UnusableInput
from awas_core.media import refused
from awas_core.message import is_own_reply
from awas_core.pipeline import check, first_look, prepare
from awas_core.reading import Glance, read
from awas_core.rulebook import Rulebook
from bot.channels.base import Incoming, Media
from bot.conversation.parts import LONGEST_PART
from bot.inbox.jobs import Heard, Remark
from bot.inbox.keys import open_offer_key
from bot.intake.envelope import envelope, quotes_bot
from bot.intake.starts import Starts
from bot.services import Services
from bot.store.cases import CODE

_READABLE = ("image", "pdf")


class Sieve:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._book = services.book
        self.starts = Starts(services.book.lexicon)

    async def sift(self, event: Incoming, *, asked: bool) -> Heard | None:
        apps = [file.filename for file in event.media if file.filename and _is_app(file)]
        text = "\n".join([event.text, *(name for name in apps if name not in event.text)]).strip()
        files = tuple(replace(f, filename=None) for f in event.media if f.kind in _READABLE)
        seen = first_look(text, self._book)
        is_addressed = asked or quotes_bot(event)
        needs_help = (bool(seen.needs) if is_addressed else seen.alarm) and event.kind != "edit"
        if not (is_addressed or files or needs_help or seen.about_offer or seen.objection):
            return None

        heard = envelope(event, asked=asked)
        if event.from_bot or is_own_reply(text, self._book):
            return _own_reply(heard, text) if asked else None
        if len(text) > MAX_CHARACTERS:
            too_long = heard.model_copy(update={"remark": "too_long"})
            return too_long if asked or seen.is_live else None

        heard = heard.model_copy(update={"needs_help": needs_help, "media": files})
        kept, is_offer = await self._bearing_on_offer(heard, text, seen)
        if not (asked or files or kept or seen.objection):
            return None
        unread = [file for file in event.media if file.kind not in _READABLE and not apps]
        details = {
            "text": redacted(kept, self._book),
            "is_live": is_offer,
            "remark": "app_file" if apps else _remark(seen),
            "steps": tuple(refused(_cause(file)).step for file in unread[:1]),
        }
        return heard.model_copy(update=details)

    async def _bearing_on_offer(self, heard: Heard, text: str, seen: Glance) -> tuple[str, bool]:
        """The text if it is an offer or may be a part of one, and whether it is an offer."""
        origin = heard.origin
        sender = origin.sender_key(self._services.secret)
        if seen.about_offer:
            whole = self.starts.complete(sender, text)
            if whole != text and self._is_offer(whole, first_look(whole, self._book), heard):
                return whole, True
            if self._is_offer(text, seen, heard):
                return text, True
        if heard.needs_help or heard.quotes_bot:
            return text, False
        if heard.media or heard.is_edit:
            return text if seen.about_offer else "", False
        if (seen.about_offer or origin.asked) and await self._is_in_mid_offer(sender):
            return text, False
        if seen.about_offer:
            self.starts.hold(sender, origin.message_id, text)
        return "", False

    async def _is_in_mid_offer(self, sender: str) -> bool:
        return bool(await self._services.store.get(open_offer_key(sender)))

    def _is_offer(self, text: str, seen: Glance, heard: Heard) -> bool:
        if heard.origin.asked:
            return seen.is_offer
        # A glance leans to yes. A short message that would get no answer must wait for the rest.
        return seen.is_live and (
            len(text) > LONGEST_PART
            or read(text, self._book.lexicon).summary().is_live
            or check(text, self._book).speaks
        )


def redacted(text: str, book: Rulebook) -> RedactedText:
    try:
        return prepare(text, book)
    except UnusableInput:
        return RedactedText("")


def _own_reply(heard: Heard, text: str) -> Heard:
    """A verdict forwarded back with its code is a wish to see the evidence."""
    if code := CODE.search(text):
        return heard.model_copy(update={"intent": "why", "argument": code[0].upper()})
    return heard.model_copy(update={"remark": "own_reply"})


def _remark(seen: Glance) -> Remark | None:
    if seen.link_only:
        return "link_only"
    return "objection" if seen.objection else "thanks" if seen.thanks else None


def _is_app(file: Media) -> bool:
    return (file.filename or "").lower().endswith(".apk")


def _cause(file: Media) -> str:
    return "unsupported" if file.kind == "other" else "cannot_listen"
