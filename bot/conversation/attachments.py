"""Files that are being read. A caption and its album wait here to make one case."""

from awas_core.case import Frozen, RedactedText
from awas_core.errors import MAX_CHARACTERS
from awas_core.media import refused
from awas_core.parts import Piece, assemble, is_another_offer, media_step, text_of
from awas_core.uploads import piece_of
from bot.conversation import filing
from bot.conversation.turn import Turn
from bot.inbox.jobs import MediaRead, ReadMedia, Received

_LIFETIME = 86_400


class _File(Frozen):
    message: Received
    is_read: bool = False


class _Reading(Frozen):
    batches: dict[str, list[_File]]


async def queue(turn: Turn, message: Received) -> None:
    # Where albums are not marked, what a sender has in flight belongs together.
    alone = message.origin.message_id if turn.capabilities.albums else message.origin.sender
    name = message.album or alone
    batches = await _load(turn)
    files = batches.setdefault(name, [])
    for media in message.media:
        turn.start(ReadMedia(origin=message.origin, media=media, batch=name, place=len(files)))
        files.append(_File(message=message.model_copy(update={"media": ()})))
        message = message.model_copy(update={"text": "", "shown": ()})
    _save(turn, batches)


async def collect(turn: Turn, result: MediaRead) -> list[Received]:
    """Once a batch's last file is read, gives its messages with what their files show."""
    batches = await _load(turn)
    files = batches.get(result.batch, [])
    if result.place >= len(files):
        return []  # Erased meanwhile.
    message = files[result.place].message
    words = [Piece(source="picture", text=result.text)] if result.text else []
    words += [piece_of(result.paper, turn.book)] if result.paper else []
    read = {"shown": (*words, *message.shown), "steps": (result.step,), "opening": result.opening}
    files[result.place] = _File(message=message.model_copy(update=read), is_read=True)
    is_complete = all(file.is_read for file in files)
    if is_complete:
        del batches[result.batch]
    _save(turn, batches)
    return _offers(turn, [file.message for file in files]) if is_complete else []


async def are_being_read(turn: Turn) -> bool:
    """Whether a file that came after the chat's latest case is still waiting."""
    since = turn.origin.received_at - await filing.age(turn, filing.latest_key(turn))
    files = (file for batch in (await _load(turn)).values() for file in batch)
    return any(file.message.origin.received_at > since for file in files)


async def forget_own(turn: Turn) -> None:
    batches, sender = await _load(turn), turn.origin.sender
    _save(
        turn, {n: files for n, files in batches.items() if files[0].message.origin.sender != sender}
    )


def _offers(turn: Turn, files: list[Received]) -> list[Received]:
    offers = files[:1]
    for file in files[1:]:
        last = offers[-1]
        if not file.album and is_another_offer(
            *(assemble(m.shown, turn.book) for m in (last, file))
        ):
            offers.append(file)
        else:
            offers[-1] = _together(last, file)
    return [_within_limit(offer) for offer in offers]


def _together(first: Received, second: Received) -> Received:
    lead = second if second.origin.asked and not first.origin.asked else first
    return lead.model_copy(
        update={
            "text": "\n".join(filter(None, (first.text, second.text))),
            "shown": (*first.shown, *second.shown),
            "opening": first.opening or second.opening,
            "purpose": first.purpose or second.purpose,
            "is_offer": first.is_offer or second.is_offer,
            "steps": media_step(*first.steps, *second.steps),
        }
    )


def _within_limit(message: Received) -> Received:
    caption, shown = RedactedText(message.text[: MAX_CHARACTERS // 2]), text_of(message.shown)
    if len(message.text) + len(shown) < MAX_CHARACTERS - 1:
        return message
    cut = Piece(source="picture", text=RedactedText(shown[: MAX_CHARACTERS - len(caption) - 2]))
    steps = (refused("partly_read").step,)
    kept = (cut, *(piece for piece in message.shown if piece.paper))
    return message.model_copy(update={"text": caption, "shown": kept, "steps": steps})


async def _load(turn: Turn) -> dict[str, list[_File]]:
    reading = await turn.memory.unseal(_Reading, turn.chat_key("reading"))
    return reading.batches if reading else {}


def _save(turn: Turn, batches: dict[str, list[_File]]) -> None:
    if batches:
        turn.memory.seal(turn.chat_key("reading"), _Reading(batches=batches), _LIFETIME)
    else:
        turn.memory.forget(turn.chat_key("reading"))
