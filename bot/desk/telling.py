"""Brings a caseworker's decision to the chat that got the verdict, and to whoever objected."""

import json
from collections.abc import Callable, Iterable
from time import time

from awas_core.case import Case
from awas_core.words import Words
from bot.casework import complaints
from bot.conversation import relaying
from bot.desk.review import Raised
from bot.desk.visits import Refused, Visit
from bot.inbox.desk_records import CHATS_TO_TELL, Notices, hint_of, notices_key, objector_key
from bot.services import Services
from bot.store import Change, Record


async def replace_case(visit: Visit, case_id: str, case: Case) -> None:
    """It keeps its owner and its expiry. Its chat, if it has one, hears when it next writes."""
    services = visit.services
    if not (stored := await services.store.record(services.cases.key(case_id))):
        raise Refused("no-case", 404)
    records = [stored._replace(value=services.cases.pack(case))]
    if (chat := stored.owner.partition("/")[0]) != case_id:
        records += await _left_for(services, chat, Notices(corrected=(case_id,)))
    await services.store.commit(Change(records=records))
    await services.upkeep.refresh()


async def settle(visit: Visit, raised: Iterable[Raised], answer: Callable[[Words], str]) -> None:
    """Each chat that asked for an answer gets one, and its address goes."""
    services, answered = visit.services, set()
    for complaint, *_ in raised:
        key, receipt = objector_key(complaint.key), None
        if sealed := await services.store.get(key):
            objector = relaying.Objector.model_validate_json(services.secret.unseal(sealed))
            forgetting = Change(records=[Record(key, None)])
            if (chat := objector.origin.chat_key(services.secret)) in answered:
                await services.store.commit(forgetting)
            else:
                text = answer(services.book.words(objector.language))
                receipt = await _answer(visit, objector, text, forgetting)
                answered.add(chat)
        if receipt or not complaint.settled_by:
            await visit.database.run(complaints.settle, complaint.key, visit.user.name, receipt)


async def _answer(
    visit: Visit, objector: relaying.Objector, text: str, change: Change
) -> str | None:
    """Gives its receipt; None if WhatsApp's window has closed, and it waits for them to write."""
    services, origin, name = visit.services, objector.origin, visit.user.name
    reach = relaying.reach(services, origin, origin.received_at)
    if not reach.carries(text):
        chat = origin.chat_key(services.secret)
        change.records += await _left_for(services, chat, Notices(answers=((name, text),)))
        await services.store.commit(change)
        return None
    receipt = services.secret.hash(change.records[0].key, str(origin.received_at))
    message = relaying.from_a_person(services, objector.language, name, text)
    as_template = reach.way == "template"
    await relaying.send(
        services, visit.wake_ups, origin, message, receipt, change, as_template=as_template
    )
    return receipt


async def _left_for(services: Services, chat: str, new: Notices) -> list[Record]:
    secret, lifetime, now = services.secret, services.cases.lifetime, time()
    sealed, listed = await services.store.read(notices_key(chat), CHATS_TO_TELL)
    earlier = Notices.model_validate_json(secret.unseal(sealed)) if sealed else Notices()
    notices = Notices(
        corrected=tuple(dict.fromkeys(earlier.corrected + new.corrected)),
        answers=earlier.answers + new.answers,
    )
    hints = {hint: until for hint, until in json.loads(listed or "{}").items() if until > now}
    return [
        Record(notices_key(chat), secret.seal(notices.model_dump_json().encode()), lifetime, chat),
        Record(CHATS_TO_TELL, json.dumps(hints | {hint_of(chat): now + lifetime}), lifetime),
    ]
