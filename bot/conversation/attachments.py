"""Pictures and PDFs that are being read. A caption and its album wait here to make one case."""

from pydantic import TypeAdapter

from awas_core.case import Frozen, RedactedText
from awas_core.errors import MAX_CHARACTERS
from awas_core.media import refused
from awas_core.pipeline import judge
from bot.conversation.parts import is_another_offer, joined_text, media_step
from bot.conversation.turn import Mark, Turn
from bot.inbox.jobs import Heard, MediaRead, ReadMedia

_LIFETIME = 86_400


class _File(Frozen):
    heard: Heard
    is_read: bool = False


_BATCHES = TypeAdapter(dict[str, list[_File]])


async def queue(turn: Turn, heard: Heard) -> None:
    # WhatsApp does not mark albums: there, what a sender has in flight belongs together.
    alone = heard.origin.message_id if turn.capabilities.albums else heard.origin.sender
    name = heard.album or alone
    batches = await _load(turn)
    files = batches.setdefault(name, [])
    for media in heard.media:
        turn.start(ReadMedia(origin=heard.origin, media=media, batch=name, place=len(files)))
        files.append(_File(heard=heard.model_copy(update={"media": ()})))
        heard = heard.model_copy(update={"text": ""})
    _save(turn, batches)


async def collect(turn: Turn, result: MediaRead) -> list[Heard]:
    """Once a batch's last file is read, gives its offers as if they had been typed."""
    batches = await _load(turn)
    files = batches.get(result.batch, [])
    if result.place >= len(files):
        return []  # Erased meanwhile.
    heard = files[result.place].heard
    read = {"text": joined_text(heard.text, result.text), "steps": (result.step,)}
    files[result.place] = _File(heard=heard.model_copy(update=read), is_read=True)
    is_complete = all(file.is_read for file in files)
    if is_complete:
        del batches[result.batch]
    _save(turn, batches)
    return _offers(turn, [file.heard for file in files]) if is_complete else []


async def are_being_read(turn: Turn) -> bool:
    """Whether a file that came after the chat's latest case is still waiting."""
    latest = await turn.recall_as(Mark, turn.latest_key)
    files = (file for batch in (await _load(turn)).values() for file in batch)
    return any(not latest or file.heard.origin.received_at > latest.at for file in files)


def _offers(turn: Turn, files: list[Heard]) -> list[Heard]:
    offers = files[:1]
    for file in files[1:]:
        last = offers[-1]
        if not file.album and is_another_offer(*(judge(h.text, turn.book) for h in (last, file))):
            offers.append(file)
        else:
            offers[-1] = _together(last, file)
    return [_within_limit(offer) for offer in offers]


def _together(first: Heard, second: Heard) -> Heard:
    lead = second if second.origin.asked and not first.origin.asked else first
    return lead.model_copy(
        update={
            "text": joined_text(first.text, second.text),
            "steps": media_step(*first.steps, *second.steps),
        }
    )


def _within_limit(heard: Heard) -> Heard:
    if len(heard.text) <= MAX_CHARACTERS:
        return heard
    cut = RedactedText(heard.text[:MAX_CHARACTERS])
    return heard.model_copy(update={"text": cut, "steps": (refused("partly_read").step,)})


async def _load(turn: Turn) -> dict[str, list[_File]]:
    sealed = await turn.recall(_key(turn))
    return _BATCHES.validate_json(turn.services.secret.unseal(sealed)) if sealed else {}


def _save(turn: Turn, batches: dict[str, list[_File]]) -> None:
    sealed = turn.services.secret.seal(_BATCHES.dump_json(batches)) if batches else None
    turn.keep(_key(turn), sealed, _LIFETIME)


def _key(turn: Turn) -> str:
    return f"reading:{turn.chat}"
