"""A caseworker's words on their way to a chat, marked as a person's."""

import re
from time import time
from typing import TYPE_CHECKING, Literal, NamedTuple

from awas_core.blocks import Message, Run
from awas_core.case import Frozen
from awas_core.words import Language, Words
from bot.casework import counts
from bot.channels.markup import units
from bot.inbox import receipts
from bot.inbox.jobs import Origin, Part, Send
from bot.inbox.lanes import seal_for_lane
from bot.inbox.wakeups import WakeUps
from bot.services import Services
from bot.store import Change

if TYPE_CHECKING:
    from bot.casework import tables


# In a link, WhatsApp's marks must not be swapped for look-alikes.
_LINK = re.compile(r"(https?://[^\s*`]{1,300})")
# With the line that names its writer, an answer must fit the 800 characters of a template.
_LONGEST = {"freely": 3000, "template": 600}


class Reach(NamedTuple):
    """How a caseworker's words can get to a person just now."""

    way: Literal["freely", "template", "window-closed", "no-channel"]
    closes: float | None = None
    """When WhatsApp's window closes, or closed."""

    @property
    def longest(self) -> int:
        return _LONGEST.get(self.way, 0)

    def carries(self, text: str) -> bool:
        return units(text) <= self.longest


class Objector(Frozen):
    """Someone who has asked for an answer."""

    origin: Origin
    language: Language


def caseworker(services: Services, words: Words) -> str:
    name = services.settings.operator_name
    return words("handover-who", operator=name) if name else words("handover-who.unnamed")


def from_a_person(services: Services, language: Language, name: str, text: str) -> Message:
    words = services.book.words(language)
    mark = words("handover-from", name=name, who=caseworker(services, words))
    pieces = enumerate(_LINK.split(f"\n{text}"))
    runs = (Run(piece, "link" if odd % 2 else "plain") for odd, piece in pieces if piece)
    return ((Run(mark, "bold"), *runs),)


def reach(services: Services, origin: Origin | None, heard: float) -> Reach:
    """`heard` is when the person last wrote."""
    if not (origin and (channel := services.channels.get(origin.channel))):
        return Reach("no-channel")
    capabilities = channel.capabilities(origin.address)
    closes = capabilities.reply_window and heard + capabilities.reply_window
    if not closes or time() < closes:
        return Reach("freely", closes)
    return Reach("template" if capabilities.template else "window-closed", closes)


def origin_of(services: Services, thread: "tables.Thread") -> Origin | None:
    """None once it is closed, or if the operator has turned its channel off."""
    if not (thread.sealed_origin and thread.channel in services.channels):
        return None
    return Origin.model_validate_json(services.secret.unseal(thread.sealed_origin))


async def send(
    services: Services,
    wake_ups: WakeUps,
    origin: Origin,
    message: Message,
    receipt: str,
    change: Change,
    *,
    as_template: bool = False,
) -> None:
    """Commits `change` with it, unless something has been sent under this receipt already."""
    bodies = services.channels[origin.channel].render(message)
    parts = tuple(
        Part(body=body, as_template=as_template, receipt=name)
        for body, name in zip(bodies, receipts.of_parts(receipt, len(bodies)), strict=True)
    )
    now = origin.model_copy(update={"received_at": time()})
    change.jobs.append(
        seal_for_lane(Send(origin=now, parts=parts, urgency="help"), services.secret)
    )
    if await services.store.commit(change, once=receipts.queued(receipt, len(parts))):
        await wake_ups.wake(change.jobs[-1].lane)


async def relay(
    services: Services, wake_ups: WakeUps, thread: "tables.Thread", message: "tables.Message"
) -> None:
    """Puts an answer that the database holds into the inbox. Doing so again does nothing."""
    if not (origin := origin_of(services, thread)):
        return
    text = services.secret.unseal(message.sealed_text).decode()
    said = from_a_person(services, thread.language, message.author or "", text)
    change = Change()
    if message.is_first_answer:
        counts.first_answer(change, thread.channel, message.at - thread.opened)
    as_template = message.content == "template"
    await send(services, wake_ups, origin, said, message.id, change, as_template=as_template)
