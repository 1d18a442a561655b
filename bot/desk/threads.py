"""The conversations that have been passed to a caseworker: taking, answering and closing one."""

from contextlib import suppress
from time import time
from typing import NamedTuple, cast

from starlette.responses import Response

from awas_core.blocks import paragraphs
from awas_core.case import Need
from awas_core.rulebook.contacts import contacts_for
from bot.casework import threads
from bot.casework.tables import Message, Thread, new_id
from bot.conversation import relaying
from bot.desk.visits import Refused, Visit
from bot.inbox import receipts
from bot.inbox.desk_records import thread_key
from bot.store import Change, Record, StoreUnavailable


class _Line(NamedTuple):
    message: Message
    text: str
    file_names: list[str]
    delivery: str | None
    failure: str


async def listing(visit: Visit) -> Response:
    opened, finished = await visit.database.run(threads.listed)
    reaches = {thread.id: _reach(visit, thread) for thread in opened}
    return visit.page("threads", opened=opened, finished=finished, reaches=reaches, now=time())


async def show(visit: Visit, status: int = 200, fault: str = "") -> Response:
    if not (thread := await visit.database.run(threads.with_messages, visit.part())):
        raise Refused("no-thread", 404)
    await visit.note("read-thread", thread.id)
    lines = [await _line(visit, message) for message in thread.messages]
    needs = cast("list[Need]", thread.needs.split() or ["cry"])
    return visit.page(
        "thread",
        status,
        thread=thread,
        lines=lines,
        reach=_reach(visit, thread),
        hotlines=contacts_for(visit.services.book.contacts, needs, thread.countries.split()),
        once=new_id(),
        fault=fault,
    )


async def look_again(visit: Visit) -> Response:
    """A redirect would lose her draft."""
    if visit.field("text"):
        return await show(visit)
    return visit.go_to(f"/threads/{visit.part()}", anchor="latest")


async def take(visit: Visit) -> Response:
    thread = await _thread(visit)
    await visit.note("took-thread", thread.id)
    await visit.database.run(threads.take, thread.id, visit.user.name)
    return visit.go_to(f"/threads/{thread.id}", anchor="latest")


async def answer(visit: Visit) -> Response:
    thread, text, secret = await _thread(visit), visit.field("text"), visit.services.secret
    reach = _reach(visit, thread)
    if thread.state != "open":
        return await show(visit, 409, visit.fault("not-open"))
    if not reach.longest:
        return await show(visit, 409, visit.fault("unreachable"))
    if not text:
        return await show(visit, 400, visit.fault("empty"))
    if not reach.carries(text):
        return await show(visit, 400, visit.fault("too-long", most=reach.longest))
    written = Message(
        # A form that is sent twice is one answer; the same form with other words is another.
        id=secret.hash(thread.id, visit.field("once") or new_id(), text),
        thread_id=thread.id,
        at=time(),
        author=visit.user.name,
        sealed_text=secret.seal(text.encode()),
        content="template" if reach.way == "template" else "ordinary",
    )
    await visit.note("answered", thread.id)
    if not (message := await visit.database.run(threads.answer, written)):
        return await show(visit, 409, visit.fault("not-yours"))
    with suppress(StoreUnavailable):  # The worker's next round then queues it.
        await relaying.relay(visit.services, visit.wake_ups, thread, message)
    return visit.go_to(f"/threads/{thread.id}", anchor="latest")


async def close(visit: Visit) -> Response:
    thread = await _thread(visit)
    await visit.note("closed-thread", thread.id)
    await _hand_back(visit, thread)
    await visit.database.run(threads.finish, thread.id, "closed")
    return visit.go_to(f"/threads/{thread.id}", "closed")


async def erase(visit: Visit) -> Response:
    thread = await _thread(visit)
    await visit.note("erased-thread", thread.id)
    await _hand_back(visit, thread)
    await threads.erase_and_wipe(visit.database, Thread.id == thread.id)
    return visit.go_to(f"/threads/{thread.id}")


async def _hand_back(visit: Visit, thread: Thread) -> None:
    """The bot answers the chat again, and says so where a message can still reach it."""
    services = visit.services
    if not thread.chat or await services.store.get(thread_key(thread.chat)) != thread.id:
        return
    change = Change(records=[Record(thread_key(thread.chat), None, owner=thread.chat)])
    if (origin := relaying.origin_of(services, thread)) and _reach(visit, thread).way == "freely":
        farewell = paragraphs(services.book.words(thread.language)("handover-closed"))
        await relaying.send(services, visit.wake_ups, origin, farewell, f"{thread.id}-end", change)
    else:
        await services.store.commit(change)


async def _thread(visit: Visit) -> Thread:
    if not (thread := await visit.database.run(threads.one, visit.part())):
        raise Refused("no-thread", 404)
    return thread


def _reach(visit: Visit, thread: Thread) -> relaying.Reach:
    origin = relaying.origin_of(visit.services, thread)
    return relaying.reach(visit.services, origin, thread.heard)


async def _line(visit: Visit, message: Message) -> _Line:
    unseal, state, code = visit.services.secret.unseal, message.delivery, message.failure
    # The database hears of it only a moment later.
    if state in ("queued", "sent") and (
        known := await receipts.outcome(visit.services.store, message.id)
    ):
        state, code = known.state, known.code
    names = [unseal(file.sealed_name).decode() for file in message.files]
    return _Line(message, unseal(message.sealed_text).decode(), names, state, code)
