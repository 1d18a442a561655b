"""A Cloud API webhook as `Incoming` events. One bad item does not cost its batch the rest."""

from collections.abc import Iterator

from pydantic import ValidationError

from bot.channels.base import Address, Content, Delivery, Incoming, Media, Quoted
from bot.channels.meta.payload import Batch, Body, Message, Value
from bot.channels.parsing import attachment, content_of, shared_number, tapped, understand
from bot.channels.whatsapp import digits

_NEEDS_NO_ANSWER = ("reaction", "system", "revoke", "request_welcome")
_NAMED: dict[str, Content] = {"sticker": "sticker", "location": "location", "edit": "hidden_edit"}


def events(payload: bytes, phone_id: str) -> list[Incoming]:
    try:
        batch = Batch.model_validate_json(payload)
    except ValidationError:
        return []
    return [
        event
        for entry in batch.entry
        for change in entry.changes
        # One app's webhook hears all of the business's numbers.
        if change.value.metadata.phone_number_id == phone_id
        for event in _events(change.value)
    ]


def _events(value: Value) -> Iterator[Incoming]:
    own_number = digits(value.metadata.display_phone_number)
    for message in value.messages:
        sender = message.from_user_id or message.number
        if sender and (message.unsupported.type or message.type) not in _NEEDS_NO_ANSWER:
            yield _incoming(message, sender, own_number)
    for status in value.statuses:
        yield Incoming(
            "meta",
            f"{status.id}:{status.status}",
            "status",
            Address(status.recipient_id),
            message_id=status.id,
            delivery=Delivery(status.status, str(status.errors[0].code) if status.errors else ""),
        )


def _incoming(message: Message, sender: str, own_number: str) -> Incoming:
    edit = message.edit
    body = edit.message if edit else message
    context = body.context
    forwarded = context.forwarded or context.frequently_forwarded
    text, media = _text(body), _media(body)
    said = understand(text, own_number, forwarded=forwarded)
    content = _NAMED.get(message.unsupported.type or body.type) or content_of(text, media)
    from_bot = bool(own_number) and digits(context.author) == own_number
    event = Incoming(
        "meta",
        message.id,
        "edit" if edit or content == "hidden_edit" else "message",
        _address(message, sender, own_number or None),
        sender=sender,
        message_id=edit.original_message_id if edit else message.id,
        text=said.text,
        command=said.command,
        content=content,
        place=str(body.location or ""),
        sent_at=message.timestamp,
        mentioned=said.mentioned,
        forwarded=forwarded,
        quoted=Quoted(context.id, from_bot) if context.id else None,
        media=media,
    )
    choice = message.interactive.button_reply or message.interactive.list_reply
    return tapped(event, choice.id) if choice else event


def _address(message: Message, sender: str, via: str | None) -> Address:
    if message.group_id:
        return Address(message.group_id, is_group=True, via=via)
    return Address(sender, via=via, number=message.number)


def _text(body: Body) -> str:
    if body.text:
        return body.text.body
    if body.button:  # On the operator's template, so its words are no command of ours.
        return body.button.text
    if file := body.image or body.document or body.video:
        return file.caption
    return "\n".join(shared_number(p.phone) for card in body.contacts for p in card.phones)


def _media(body: Body) -> tuple[Media, ...]:
    if file := body.document:
        return (attachment(file.id, file.mime_type, file.filename),)
    if file := body.image or body.audio or body.video:
        return (attachment(file.id, file.mime_type or f"{body.type}/*"),)
    return ()
