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
    return _units(plain(message))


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
    paragraph_of = {name: at for at, names in enumerate(layout) for name in names}
    sizes = _sizes(parts)
    for addition in additions:
        shown = {name: size for name, size in (sizes | _sizes(addition)).items() if size}
        # A line break between two parts, and a second between two paragraphs.
        breaks = (len(shown) - 1) + (len({paragraph_of[name] for name in shown}) - 1)
        if sum(shown.values()) + breaks <= room:
            parts, sizes = parts | addition, shown
    blocks = (lines(*(parts.get(name, "") for name in paragraph)) for paragraph in layout)
    return tuple(filter(None, blocks))


def _sizes(parts: Parts) -> dict[str, int]:
    return {
        name: _units(part if isinstance(part, str) else "".join(run.text for run in part))
        for name, part in parts.items()
    }


def _units(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2
