"""A Telegram update as `Incoming` events."""

from collections.abc import Iterator
from dataclasses import replace
from hashlib import sha256
from typing import Literal, NamedTuple

from pydantic import JsonValue, ValidationError

from bot.channels.base import Address, Content, Incoming, Media, Quoted
from bot.channels.parsing import attachment, content_of, shared_number, understand
from bot.channels.telegram.payload import (
    Attachments,
    ButtonPress,
    Entity,
    File,
    MembershipChange,
    Message,
    Update,
    User,
)

SUBSCRIBED = tuple(name for name in Update.model_fields if name != "update_id")
_LEGIBLE_PIXELS = 640


class Identity(NamedTuple):
    id: int
    username: str

    def is_(self, user: User | None) -> bool:
        return user is not None and user.id == self.id


def events(payload: bytes | str, me: Identity) -> list[Incoming]:
    try:
        update = Update.model_validate_json(payload)
    except ValidationError:
        return []
    # Another token numbers its updates afresh.
    event_id = f"{me.id}:{update.update_id}"
    event = None
    if update.message:
        event = _migration(update.message) or _message(event_id, "message", update.message, me)
    elif update.edited_message:
        event = _message(event_id, "edit", update.edited_message, me)
    elif update.guest_message:
        event = _summons(event_id, update.guest_message, me)
    elif update.callback_query:
        event = _button(event_id, update.callback_query)
    elif update.my_chat_member:
        event = _membership(event_id, update.my_chat_member)
    return [replace(event, sequence=update.update_id)] if event else []


def _message(
    event_id: str, kind: Literal["message", "edit"], message: Message, me: Identity
) -> Incoming | None:
    # An anonymous admin writes as the group, behind a placeholder bot.
    author = message.sender_chat or message.sender
    if isinstance(author, User) and author.is_bot:
        return None
    text, media, origin = _text(message), _media(message), message.forward_origin
    said = understand(text, me.username, forwarded=origin is not None)
    content = _content(message, text, media)
    # A live location is edited at every step.
    if said.for_another_bot or not content or (kind, content) == ("edit", "location"):
        return None
    return Incoming(
        "telegram",
        event_id,
        kind,
        _address(message),
        sender=str((author or message.chat).id),
        message_id=str(message.message_id),
        text=said.text,
        command=said.command,
        content=content,
        place=str(message.location or ""),
        sent_at=message.edit_date or message.date,
        mentioned=said.mentioned,
        forwarded=origin is not None,
        from_bot=origin is not None and me.is_(origin.sender_user),
        quoted=_quoted(message, me),
        media=media,
        album=message.media_group_id,
    )


def _summons(event_id: str, message: Message, me: Identity) -> Incoming | None:
    event = _message(event_id, "message", message, me)
    if not (event and message.guest_query_id):
        return None
    # Two people's private chat goes by the id of the other, who has such chats with many.
    chat = event.address.chat if event.address.is_group else f"{message.chat.id}:{event.sender}"
    quoted = event.quoted
    if quoted and quoted.from_bot:
        quoted = replace(quoted, message_id=guest_reply_id(quoted.text))
    return replace(
        event,
        quoted=quoted,
        address=Address(f"guest:{chat}", is_group=True, summons=message.guest_query_id),
        mentioned=event.mentioned or not (quoted and quoted.from_bot),
    )


def guest_reply_id(text: str) -> str:
    """A guest is never told the id that its reply has in the chat, so the words stand for it."""
    return sha256("".join(filter(str.isalnum, text)).encode()).hexdigest()


def _migration(message: Message) -> Incoming | None:
    """Both the old chat and the new one announce it: one event, whichever comes first."""
    old = message.migrate_from_chat_id or message.chat.id
    new = message.migrate_to_chat_id or message.chat.id
    if old == new:
        return None
    address = Address(str(old), is_group=True)
    return Incoming("telegram", f"{old}>{new}", "migrated", address, migrated_to=str(new))


def _button(event_id: str, press: ButtonPress) -> Incoming:
    command, _, text = press.data.partition(" ")
    return Incoming(
        "telegram",
        event_id,
        "button",
        _address(press.message),
        sender=str(press.sender.id),
        message_id=str(press.message.message_id),
        text=text,
        command=command.lower(),
        button_id=press.id,
    )


def _membership(event_id: str, change: MembershipChange) -> Incoming | None:
    present, chat = change.new_chat_member.is_present, change.chat
    is_group = chat.type in ("group", "supergroup")
    if present == change.old_chat_member.is_present or (present and not is_group):
        return None
    address = Address(str(chat.id), is_group)
    return Incoming(
        "telegram", event_id, "joined" if present else "removed", address, sent_at=change.date
    )


def _address(message: Message) -> Address:
    thread = message.message_thread_id if message.is_topic_message else None
    is_group = message.chat.type != "private"
    return Address(str(message.chat.id), is_group, str(thread) if thread else None)


def _quoted(message: Message, me: Identity) -> Quoted | None:
    parent = message.reply_to_message
    # In a forum every message seems to reply to the one that opened its topic.
    if parent and not (message.is_topic_message and parent.message_id == message.message_thread_id):
        return Quoted(str(parent.message_id), me.is_(parent.sender), _text(parent), _media(parent))
    text = message.quote.text if message.quote else ""
    media = _media(message.external_reply) if message.external_reply else ()
    return Quoted("", text=text, media=media) if text or media else None


def _text(message: Message) -> str:
    keys = message.reply_markup.inline_keyboard if message.reply_markup else ()
    lines = (
        _with_links(message.text, message.entities),
        _with_links(message.caption, message.caption_entities),
        *_rich_text(message.rich_message),
        *(f"{key.text} ({key.url})" for row in keys for key in row if key.url),
        shared_number(message.contact.phone_number) if message.contact else "",
    )
    return "\n".join(filter(None, lines))


def _with_links(text: str, entities: tuple[Entity, ...]) -> str:
    """Spells out each hidden link after its words. Telegram counts in UTF-16 units."""
    links = sorted((link.offset + link.length, link.url) for link in entities if link.url)
    units = text.encode("utf-16-le")
    for end, url in reversed(links):
        units = units[: 2 * end] + f" ({url})".encode("utf-16-le") + units[2 * end :]
    return units.decode("utf-16-le", "replace")


def _rich_text(node: JsonValue, key: str = "") -> Iterator[str]:
    """The words and links of a rich message, whatever blocks hold them."""
    if isinstance(node, dict):
        for name, child in node.items():
            yield from _rich_text(child, name)
    elif isinstance(node, list):
        pieces = [piece for child in node for piece in _rich_text(child, key)]
        yield ("" if key == "text" else "\n").join(pieces)
    elif isinstance(node, str) and key in ("text", "caption", "url"):
        yield f" ({node}) " if key == "url" else node


def _content(message: Message, text: str, media: tuple[Media, ...]) -> Content | None:
    """None for a service message, such as a pin or a new member."""
    if message.sticker or (message.animation and not text):
        return "sticker"
    if message.location:
        return "location"
    if text or media or message.poll or message.dice or message.story:
        return content_of(text, media)
    return None


def _media(message: Attachments) -> tuple[Media, ...]:
    if message.photo:
        return (_photo(message.photo),)
    if message.animation:  # A GIF is sent as a sticker is. Telegram repeats it as a document.
        return ()
    if sound := message.voice or message.audio:
        return (Media("audio", sound.file_id, None, sound.file_size, sound.mime_type),)
    if film := message.video or message.video_note:
        return (Media("video", film.file_id, None, film.file_size, film.mime_type),)
    if file := message.document:
        return (attachment(file.file_id, file.mime_type, file.file_name, file.file_size),)
    return ()


def _photo(sizes: tuple[File, ...]) -> Media:
    *smaller, largest = sorted(sizes, key=lambda size: size.width)
    legible = (size.file_id for size in smaller if max(size.width, size.height) >= _LEGIBLE_PIXELS)
    return Media(
        "image", largest.file_id, None, largest.file_size, "image/jpeg", next(legible, None)
    )
