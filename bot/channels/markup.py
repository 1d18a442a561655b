"""Blocks to a platform's markup, split to its length limit."""

import html
import re
from bisect import bisect_left
from collections.abc import Callable, Iterator

from awas_core.blocks import Block, Message, plain

_TELEGRAM_LENGTH = 4096
_TELEGRAM_ENTITIES = 90  # Telegram drops the formatting after about 100.

# Bold starts at a word and stays on one line, so that a verdict still opens with its sign.
_BOLDABLE = re.compile(r"[^\W_](?:.*\S)?")

# WhatsApp has no escape character, so its marks become look-alikes. It leaves an underscore
# inside a word alone, and so do we: an e-mail address must still work.
_WHATSAPP_MARKS = re.compile(r"[*~`]|(?<![^\W_])_|_(?![^\W_])|^>", re.MULTILINE)
# A link must still open, so a pair of marks in one is percent-encoded.
_MARKS_IN_A_LINK = re.compile(r"\*|(?<![^\W_])_|_(?![^\W_])")
_LOOK_ALIKES = {"*": "∗", "~": "∼", "`": "ˋ", "_": "ˍ", ">": "›"}


def telegram_parts(message: Message, spare: int = 0) -> list[str]:
    def fits(part: Message) -> bool:
        entities = sum(
            run.text.count("\n") + 1 for block in part for run in block if run.style != "plain"
        )
        return entities <= _TELEGRAM_ENTITIES and units(plain(part)) + spare <= _TELEGRAM_LENGTH

    return [telegram_markup(part) for part in _split(message, fits)]


def fits_telegram(body: str) -> bool:
    return (
        body.count("<b>") <= _TELEGRAM_ENTITIES and units(telegram_text(body)) <= _TELEGRAM_LENGTH
    )


def telegram_text(body: str) -> str:
    return html.unescape(re.sub("</?b>", "", body))


def whatsapp_parts(message: Message, limit: int) -> list[str]:
    """Several parts are numbered, because WhatsApp may deliver them out of order."""
    whole = whatsapp_markup(message)
    if whole.strip() and units(whole) <= limit:
        return [whole]
    room = limit - len("\n\n(99/99)")
    parts = _split(message, lambda part: units(whatsapp_markup(part)) <= room)
    return [f"{whatsapp_markup(part)}\n\n({n}/{len(parts)})" for n, part in enumerate(parts, 1)]


def telegram_markup(message: Message) -> str:
    def write(text: str, style: str) -> str:
        if style != "bold":
            return html.escape(text, quote=False)
        pieces = re.split(f"({_BOLDABLE.pattern})", text)
        return "".join(
            ("<b>{}</b>" if odd % 2 else "{}").format(html.escape(piece, quote=False))
            for odd, piece in enumerate(pieces)
        )

    return _written(message, write)


def whatsapp_markup(message: Message) -> str:
    def write(text: str, style: str) -> str:
        if style == "link":
            is_at_risk = len(_MARKS_IN_A_LINK.findall(text)) > 1
            return _MARKS_IN_A_LINK.sub(lambda m: f"%{ord(m[0]):X}", text) if is_at_risk else text
        text = _WHATSAPP_MARKS.sub(lambda mark: _LOOK_ALIKES[mark[0]], text)
        return _BOLDABLE.sub(r"*\g<0>*", text) if style == "bold" else text

    return _written(message, write)


def _written(message: Message, write: Callable[[str, str], str]) -> str:
    return "\n\n".join("".join(write(*run) for run in block) for block in message)


def units(text: str) -> int:
    """The length in UTF-16 units, which is never less than what a platform counts."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def _split(message: Message, fits: Callable[[Message], bool]) -> list[Message]:
    parts: list[Message] = []
    for block in message:
        for piece in _pieces(block, fits):
            if not plain((piece,)).strip():
                continue
            if parts and fits((*parts[-1], piece)):
                parts[-1] += (piece,)
            else:
                parts.append((piece,))
    return parts


def _pieces(block: Block, fits: Callable[[Message], bool]) -> Iterator[Block]:
    """A block too long for one message breaks at a line, else at a word, else anywhere."""
    if fits((block,)):
        yield block
        return
    text = plain((block,))
    too_far = bisect_left(range(len(text)), True, key=lambda n: not fits((_cut(block, 0, n),)))
    head = text[: too_far - 1]
    end = head.rfind("\n", len(head) // 2) + 1 or head.rfind(" ") + 1 or len(head)
    yield _cut(block, 0, end)
    yield from _pieces(_cut(block, end, len(text)), fits)


def _cut(block: Block, start: int, end: int) -> Block:
    runs = []
    offset = 0
    for run in block:
        if text := run.text[max(start - offset, 0) : max(end - offset, 0)]:
            runs.append(run._replace(text=text))
        offset += len(run.text)
    return tuple(runs)
