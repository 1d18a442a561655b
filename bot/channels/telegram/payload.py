"""The few fields of a Telegram update that we read.

The library's own `Update` builds every field, which costs more than dropping chatter does.
"""

from pydantic import BaseModel, Field, JsonValue

from bot.channels.parsing import Place


class User(BaseModel):
    id: int
    is_bot: bool = False


class Chat(BaseModel):
    id: int
    type: str = ""


class Entity(BaseModel):
    offset: int
    length: int
    url: str | None = None


class File(BaseModel):
    file_id: str
    file_name: str | None = None
    file_size: int | None = None
    mime_type: str = ""
    width: int = 0
    height: int = 0


class Origin(BaseModel):
    sender_user: User | None = None


class Contact(BaseModel):
    phone_number: str


class Key(BaseModel):
    text: str
    url: str | None = None


class Keyboard(BaseModel):
    inline_keyboard: tuple[tuple[Key, ...], ...] = ()


class Attachments(BaseModel):
    photo: tuple[File, ...] = ()
    document: File | None = None
    voice: File | None = None
    audio: File | None = None
    video: File | None = None
    video_note: File | None = None
    animation: File | None = None
    sticker: JsonValue = None
    location: Place | None = None
    poll: JsonValue = None
    dice: JsonValue = None
    story: JsonValue = None


class Quote(BaseModel):
    text: str


class Message(Attachments):
    message_id: int
    date: int | None = None
    edit_date: int | None = None
    chat: Chat
    sender: User | None = Field(None, alias="from")
    sender_chat: Chat | None = None
    forward_origin: Origin | None = None
    reply_to_message: "Message | None" = None
    external_reply: Attachments | None = None
    quote: Quote | None = None
    guest_query_id: str | None = None
    message_thread_id: int | None = None
    is_topic_message: bool = False
    media_group_id: str | None = None
    migrate_to_chat_id: int | None = None
    migrate_from_chat_id: int | None = None

    text: str = ""
    entities: tuple[Entity, ...] = ()
    caption: str = ""
    caption_entities: tuple[Entity, ...] = ()
    rich_message: JsonValue = None
    reply_markup: Keyboard | None = None
    contact: Contact | None = None


class ButtonPress(BaseModel):
    id: str
    sender: User = Field(alias="from")
    message: Message
    data: str


class Member(BaseModel):
    status: str
    is_member: bool = True

    @property
    def is_present(self) -> bool:
        return self.is_member and self.status not in ("left", "kicked")


class MembershipChange(BaseModel):
    chat: Chat
    date: int | None = None
    old_chat_member: Member
    new_chat_member: Member


class Update(BaseModel, cache_strings="keys"):  # By default short texts would linger in a cache.
    update_id: int
    message: Message | None = None
    edited_message: Message | None = None
    guest_message: Message | None = None
    callback_query: ButtonPress | None = None
    my_chat_member: MembershipChange | None = None
