"""A Cloud API webhook as `Incoming` events. One bad item does not cost its batch the rest."""

from collections.abc import Iterator

from pydantic import BaseModel, Field, OnErrorOmit, ValidationError

from bot.channels.base import Address, Delivery, Incoming, Media, Quoted
from bot.channels.parsing import attachment, shared_number, understand
from bot.channels.whatsapp import digits

_NEEDS_NO_ANSWER = ("reaction", "system", "revoke", "request_welcome")


class _Text(BaseModel):
    body: str


class _File(BaseModel):
    id: str
    mime_type: str = ""
    filename: str | None = None
    caption: str = ""


class _Phone(BaseModel):
    phone: str


class _Card(BaseModel):
    phones: tuple[_Phone, ...] = ()


class _Context(BaseModel):
    id: str | None = None
    author: str = Field("", alias="from")
    forwarded: bool = False
    frequently_forwarded: bool = False


class _Content(BaseModel):
    type: str
    context: _Context = _Context()
    text: _Text | None = None
    image: _File | None = None
    document: _File | None = None
    audio: _File | None = None
    video: _File | None = None
    contacts: tuple[_Card, ...] = ()


class _Edit(BaseModel):
    original_message_id: str
    message: _Content


class _Message(_Content):
    id: str
    number: str | None = Field(None, alias="from")
    from_user_id: str | None = None
    group_id: str | None = None
    edit: _Edit | None = None


class _Status(BaseModel):
    id: str
    status: str
    recipient_id: str = ""


class _Metadata(BaseModel):
    phone_number_id: str
    display_phone_number: str = ""


class _Value(BaseModel):
    metadata: _Metadata
    messages: tuple[OnErrorOmit[_Message], ...] = ()
    statuses: tuple[OnErrorOmit[_Status], ...] = ()


class _Change(BaseModel):
    value: _Value


class _Entry(BaseModel):
    changes: tuple[OnErrorOmit[_Change], ...]


class _Batch(BaseModel, cache_strings="keys"):  # By default short texts would linger in a cache.
    entry: tuple[OnErrorOmit[_Entry], ...]


def events(payload: bytes, phone_id: str) -> list[Incoming]:
    try:
        batch = _Batch.model_validate_json(payload)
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


def _events(value: _Value) -> Iterator[Incoming]:
    own_number = digits(value.metadata.display_phone_number)
    for message in value.messages:
        sender = message.from_user_id or message.number
        if sender and message.type not in _NEEDS_NO_ANSWER:
            yield _incoming(message, sender, own_number)
    for status in value.statuses:
        if status.status == "failed":
            address = Address(status.recipient_id)
            yield Incoming(
                "meta",
                f"{status.id}:failed",
                "status",
                address,
                message_id=status.id,
                delivery=Delivery("failed"),
            )


def _incoming(message: _Message, sender: str, own_number: str) -> Incoming:
    edit = message.edit
    content = edit.message if edit else message
    context = content.context
    forwarded = context.forwarded or context.frequently_forwarded
    text = _text(content)
    said = understand(text, own_number, forwarded=forwarded)
    from_bot = bool(own_number) and digits(context.author) == own_number
    return Incoming(
        "meta",
        message.id,
        "edit" if edit else "message",
        Address(message.group_id or sender, message.group_id is not None, via=own_number or None),
        sender=sender,
        message_id=edit.original_message_id if edit else message.id,
        text=said.text,
        command=said.command,
        mentioned=said.mentioned,
        forwarded=forwarded,
        quoted=Quoted(context.id, from_bot) if context.id else None,
        media=_media(content) or (() if text else (Media("other", ""),)),
    )


def _text(content: _Content) -> str:
    if content.text:
        return content.text.body
    if file := content.image or content.document or content.video:
        return file.caption
    return "\n".join(shared_number(p.phone) for card in content.contacts for p in card.phones)


def _media(content: _Content) -> tuple[Media, ...]:
    if file := content.document:
        return (attachment(file.id, file.mime_type, file.filename),)
    if file := content.image or content.audio or content.video:
        return (attachment(file.id, f"{content.type}/*"),)
    return ()
