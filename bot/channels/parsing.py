"""What reading a payload has in common on every platform."""

import hmac
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from pydantic import BaseModel

from bot.channels.base import Content, Forged, Incoming, Media, MediaKind

_COMMAND = re.compile(r"\s*/([A-Za-z]\w{0,31})(?:@(\w+))?(?![\w/@])[?!.,:]*")
_WORD_FILE = "application/vnd.openxmlformats-officedocument.wordprocessingml.document"
_ANDROID_APP = "application/vnd.android.package-archive"


class Said(NamedTuple):
    text: str
    command: str | None = None
    mentioned: bool = False
    for_another_bot: bool = False


class Place(BaseModel):
    latitude: float
    longitude: float

    def __str__(self) -> str:
        return f"{self.latitude},{self.longitude}"


def understand(text: str, own_name: str | None, *, forwarded: bool) -> Said:
    """Takes out the command and the bot's mention. A forward's words are someone else's."""
    if forwarded:
        return Said(text)
    mentions = 0
    if own_name and "@" in text:
        text, mentions = re.subn(rf"(?i)(?<!\w)@{re.escape(own_name)}\b[,:]? ?", "", text)
    if not (found := _COMMAND.match(text)):
        return Said(text.strip(), mentioned=mentions > 0)
    name, addressee = found.groups()
    foreign = bool(addressee) and addressee.lower() != (own_name or "").lower()
    return Said(text[found.end() :].strip(), name.lower(), mentions > 0, foreign)


def attachment(
    reference: str, mime_type: str, filename: str | None = None, size: int | None = None
) -> Media:
    """Phones often send a file with no useful type, so its name counts too."""
    if mime_type == _ANDROID_APP:
        name = filename or "file"
        return Media("other", reference, name if name.lower().endswith(".apk") else f"{name}.apk")
    return Media(_kind(mime_type, filename or ""), reference, filename, size, mime_type)


def _kind(mime_type: str, filename: str) -> MediaKind:
    match (mime_type.partition("/")[0], mime_type, filename.rpartition(".")[2].lower()):
        case (_, _, "apk"):
            return "other"
        case ("image", _, _) | (_, _, "jpg" | "jpeg" | "png" | "webp" | "heic" | "heif"):
            return "image"
        case (_, "application/pdf", _) | (_, _, "pdf"):
            return "pdf"
        case (_, _, "docx"):
            return "docx"
        case _ if mime_type == _WORD_FILE:
            return "docx"
        case ("audio", _, _):
            return "audio"
        case ("video", _, _):
            return "video"
    return "other"


def content_of(text: str, media: Sequence[Media]) -> Content:
    match [file.kind for file in media]:
        case ["audio"]:
            return "voice"
        case ["sticker"]:
            return "sticker"
    return "ordinary" if text or media else "unsupported"


def tapped(message: Incoming, words: str) -> Incoming:
    """WhatsApp delivers a tap as a reply to the message that carries the button."""
    command, _, text = words.partition(" ")
    return replace(
        message,
        kind="button",
        message_id=message.quoted.message_id if message.quoted else "",
        command=command.lower(),
        text=text,
        content="ordinary",
        quoted=None,
    )


def shared_number(number: str) -> str:
    """All that we pass on of a contact card. Its country code can matter; the name cannot."""
    return number if number.startswith(("+", "0")) else f"+{number}"


def require_secret(given: str, expected: str) -> None:
    if not hmac.compare_digest(given.encode(errors="replace"), expected.encode()):
        raise Forged
