"""Writes to the desk's database. Each job can be done twice, and waits while that is down."""

from time import time

from awas_core.media import MAX_BYTES
from bot.casework import complaints, threads
from bot.casework.database import Database
from bot.casework.tables import Complaint, File, Message, Thread
from bot.channels.base import Media, RetryLater, TooLarge, Undeliverable
from bot.inbox.desk_tasks import (
    EndThread,
    EraseThreads,
    FetchFile,
    KeepMessage,
    ListComplaint,
    OpenThread,
)
from bot.inbox.jobs import AtDesk, Origin
from bot.inbox.lanes import seal_for_lane
from bot.services import Services
from bot.store import Change

_DOWNLOAD_PATIENCE = 3 * 86_400


async def write(services: Services, database: Database, job: AtDesk) -> Change:
    match job.task, job.origin:
        case OpenThread() as task, Origin() as origin:
            await database.run(threads.open_new, _thread(services, origin, task))
        case KeepMessage() as task, Origin() as origin:
            return await _keep(services, database, origin, task)
        case FetchFile() as task, Origin() as origin:
            await _fetch(services, database, origin, task)
        case EndThread(thread=thread), _:
            await database.run(threads.finish, thread, "ended")
        case EraseThreads(chat=chat), _:
            await threads.erase_and_wipe(database, Thread.chat == chat)
        case ListComplaint(key=key, case_id=case_id, at=at), _:
            expires = at + services.cases.lifetime
            await database.run(
                complaints.add, [Complaint(key=key, case_id=case_id, at=at, expires=expires)]
            )
    return Change()


def _thread(services: Services, origin: Origin, task: OpenThread) -> Thread:
    return Thread(
        id=task.thread,
        chat=origin.chat_key(services.secret),
        channel=origin.channel,
        sealed_origin=services.secret.seal(origin.model_dump_json().encode()),
        language=task.language,
        needs=" ".join(task.needs),
        countries=" ".join(task.countries),
        consent=task.consent,
        opened=origin.received_at,
        expires=origin.received_at + services.settings.thread_seconds,
        heard=_written_at(origin),
    )


async def _keep(
    services: Services, database: Database, origin: Origin, task: KeepMessage
) -> Change:
    """Files come by jobs of their own, so that a slow one holds up no words and no erasure."""
    seal = services.secret.seal
    media = {f"{task.id}{number:02}": file for number, file in enumerate(task.media)}
    message = Message(
        id=task.id,
        thread_id=task.thread,
        at=origin.received_at,
        sealed_text=seal(task.text.encode()),
        content=task.content,
        files=[
            File(
                id=file_id,
                kind=file.kind,
                sealed_name=seal((file.filename or "").encode(errors="replace")),
                state="app" if _is_app(file) else "waiting",
            )
            for file_id, file in media.items()
        ],
    )
    if not await database.run(threads.keep, message, _written_at(origin)):
        return Change()
    fetches = (FetchFile(id=id, media=file) for id, file in media.items() if not _is_app(file))
    jobs = (AtDesk(origin=origin, task=fetch) for fetch in fetches)
    return Change(jobs=[seal_for_lane(job, services.secret) for job in jobs])


async def _fetch(services: Services, database: Database, origin: Origin, task: FetchFile) -> None:
    if (room := await database.run(threads.room_for, task.id)) is None:
        return
    try:
        data = await services.channels[origin.channel].download(task.media, min(room, MAX_BYTES))
    except (TooLarge, Undeliverable, RetryLater) as failure:
        if isinstance(failure, RetryLater) and time() - origin.received_at < _DOWNLOAD_PATIENCE:
            raise
        state = "too_large" if isinstance(failure, TooLarge) else "lost"
        await database.run(threads.settle_file, task.id, state)
    else:
        sealed = services.secret.seal(data)
        await database.run(threads.settle_file, task.id, "kept", sealed, len(data))


def _written_at(origin: Origin) -> float:
    """WhatsApp's window runs from the sending, which a late delivery does not move."""
    is_late = origin.sent_at and origin.received_at - origin.sent_at > 60
    return origin.sent_at if origin.sent_at and is_late else origin.received_at


def _is_app(file: Media) -> bool:
    return (file.filename or "").lower().endswith(".apk")
