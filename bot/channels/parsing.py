"""What reading a payload has in common on every platform."""

import hmac
import re
from typing import NamedTuple

from bot.channels.base import Forged, Media

_COMMAND = re.compile(r"\s*/([A-Za-z]\w{0,31})(?:@(\w+))?(?![\w/@])[?!.,:]*")
_ANDROID_APP = "application/vnd.android.package-archive"


class Said(NamedTuple):
    text: str
    command: str | None = None
    mentioned: bool = False
    for_another_bot: bool = False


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
    clues = (mime_type.partition("/")[0], mime_type, (filename or "").rpartition(".")[2].lower())
    match clues:
        case (_, _, "apk"):
            return Media("other", reference, filename, size)
        case ("image", _, _) | (_, _, "jpg" | "jpeg" | "png" | "webp"):
            return Media("image", reference, filename, size)
        case (_, "application/pdf", _) | (_, _, "pdf"):
            return Media("pdf", reference, filename, size)
        case ("audio", _, _):
            return Media("audio", reference, filename, size)
        case ("video", _, _):
            return Media("video", reference, filename, size)
    return Media("other", reference, filename, size)


def shared_number(number: str) -> str:
    """All that we pass on of a contact card. Its country code can matter; the name cannot."""
    return number if number.startswith(("+", "0")) else f"+{number}"


def require_secret(given: str, expected: str) -> None:
    if not hmac.compare_digest(given.encode(errors="replace"), expected.encode()):
        raise Forged
