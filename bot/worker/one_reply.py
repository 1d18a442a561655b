"""As a guest the bot has one message for each mention. All that it says is put in that."""

import asyncio

from awas_core.blocks import paragraphs
from awas_core.case import Frozen
from bot.conversation.turn import Turn
from bot.inbox.jobs import Origin, Part, Send
from bot.inbox.lanes import seal_for_lane
from bot.services import Services
from bot.store import Change, Record

_PLACEHOLDER_AFTER = 3
_LIFETIME = 3600


class Given(Frozen):
    id: str
    body: str
    """Empty while it holds only the placeholder."""


async def given_to(services: Services, origin: Origin) -> Given | None:
    sealed = await services.store.get(_key(services, origin))
    return Given.model_validate_json(services.secret.unseal(sealed)) if sealed else None


def as_one_part(services: Services, job: Send, given: Given | None) -> Part:
    """As many parts as fit, after what the reply already says if there is room for that too."""
    fits = services.channels[job.origin.channel].fits
    whole, *rest = job.parts
    for part in rest:
        if not fits(body := f"{whole.body}\n\n{part.body}"):
            break
        whole = part.model_copy(update={"body": body})
    if given and given.body and fits(body := f"{given.body}\n\n{whole.body}"):
        return whole.model_copy(update={"body": body})
    return whole


def record(services: Services, job: Send, id: str, body: str) -> Record:
    given = Given(id=id, body="" if job.is_placeholder else body)
    sealed = services.secret.seal(given.model_dump_json().encode())
    return Record(
        _key(services, job.origin), sealed, _LIFETIME, job.origin.chat_key(services.secret)
    )


async def hold_place(services: Services, origin: Origin) -> None:
    """A mention expires, so slow work first answers it with a line that is edited later.

    The line goes through the chat's lane, where it cannot race the answer.
    """
    await asyncio.sleep(_PLACEHOLDER_AFTER)
    turn = Turn(services, origin)
    await turn.begin()
    turn.say(paragraphs(turn.words("guest-placeholder")))
    job = Send(origin=origin, parts=tuple(turn.parts), is_placeholder=True)
    await services.store.commit(Change(jobs=[seal_for_lane(job, services.secret)]))


def _key(services: Services, origin: Origin) -> str:
    return f"one-reply:{services.secret.hash(origin.channel, origin.address.summons or '')}"
