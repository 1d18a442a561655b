"""Keeps a message to one phone screen."""

from collections.abc import Iterable, Sequence

from awas_core.blocks import Block, Message, plain
from awas_core.message.quoting import lines

LIMIT = 900
_ROOM = LIMIT - 10  # WhatsApp's marks for bold count too.
_FURTHER_PAGE = 3000

Pages = tuple[Message, ...]
"""The first holds what matters. The others are for a reader who asks for more."""

Layout = Sequence[Sequence[str]]
"""The paragraphs of a message, each with the names of the parts that make its lines."""

Parts = dict[str, str | Block]


def length(message: Message) -> int:
    """In UTF-16 units, as the strictest platform counts."""
    return len(plain(message).encode("utf-16-le", "surrogatepass")) // 2


def fits(message: Message) -> bool:
    return length(message) <= _ROOM


def first_that_fits(forms: Iterable[Message]) -> Message:
    """Of a message's forms, the fullest first. If none fits, the last."""
    form: Message = ()
    for form in forms:
        if fits(form):
            break
    return form


def paginate(blocks: Iterable[Block]) -> Pages:
    """Breaks between blocks. A block that is longer than a page gets one to itself."""
    pages: list[Message] = []
    for block in blocks:
        if pages and length((*pages[-1], block)) <= _FURTHER_PAGE:
            pages[-1] += (block,)
        else:
            pages.append((block,))
    return tuple(pages)


def filled(layout: Layout, parts: Parts, additions: Iterable[Parts], room: int = _ROOM) -> Message:
    """Each addition goes in if it fits, in place of any shorter form of itself."""
    for addition in additions:
        if length(_laid_out(layout, parts | addition)) <= room:
            parts = parts | addition
    return _laid_out(layout, parts)


def _laid_out(layout: Layout, parts: Parts) -> Message:
    blocks = (lines(*(parts.get(name, "") for name in paragraph)) for paragraph in layout)
    return tuple(filter(None, blocks))
