"""The few fields of a Cloud API webhook that we read. An item that does not fit is left out."""

from pydantic import BaseModel, Field, OnErrorOmit

from bot.channels.base import DeliveryState
from bot.channels.parsing import Place


class Text(BaseModel):
    body: str


class File(BaseModel):
    id: str
    mime_type: str = ""
    filename: str | None = None
    caption: str = ""


class Phone(BaseModel):
    phone: str


class Card(BaseModel):
    phones: tuple[Phone, ...] = ()


class Context(BaseModel):
    id: str | None = None
    author: str = Field("", alias="from")
    forwarded: bool = False
    frequently_forwarded: bool = False


class Choice(BaseModel):
    id: str


class Interactive(BaseModel):
    button_reply: Choice | None = None
    list_reply: Choice | None = None


class TemplateButton(BaseModel):
    text: str


class Unsupported(BaseModel):
    type: str = ""


class Body(BaseModel):
    type: str
    context: Context = Context()
    text: Text | None = None
    image: File | None = None
    document: File | None = None
    audio: File | None = None
    video: File | None = None
    location: Place | None = None
    contacts: tuple[Card, ...] = ()
    button: TemplateButton | None = None


class Edit(BaseModel):
    original_message_id: str
    message: Body


class Message(Body):
    id: str
    number: str | None = Field(None, alias="from")
    from_user_id: str | None = None
    group_id: str | None = None
    timestamp: int | None = None
    edit: Edit | None = None
    interactive: Interactive = Interactive()
    unsupported: Unsupported = Unsupported()


class Error(BaseModel):
    code: int


class Status(BaseModel):
    id: str
    status: DeliveryState
    recipient_id: str = ""
    errors: tuple[OnErrorOmit[Error], ...] = ()


class Metadata(BaseModel):
    phone_number_id: str
    display_phone_number: str = ""


class Value(BaseModel):
    metadata: Metadata
    messages: tuple[OnErrorOmit[Message], ...] = ()
    statuses: tuple[OnErrorOmit[Status], ...] = ()


class Change(BaseModel):
    value: Value


class Entry(BaseModel):
    changes: tuple[OnErrorOmit[Change], ...]


class Batch(BaseModel, cache_strings="keys"):  # By default short texts would linger in a cache.
    entry: tuple[OnErrorOmit[Entry], ...]
