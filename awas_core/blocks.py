"""Platform-neutral messages. A channel turns them into its own markup."""

from typing import Literal, NamedTuple


class Run(NamedTuple):
    """A stretch of literal text, never markup. A `link` shows and opens the URL in `text`."""

    text: str
    style: Literal["plain", "bold", "link"] = "plain"


Block = tuple[Run, ...]
"""A paragraph. A long message is split between blocks."""

Message = tuple[Block, ...]


def paragraphs(text: str) -> Message:
    """Unstyled text as one block a paragraph."""
    return tuple((Run(paragraph),) for paragraph in text.split("\n\n"))


def plain(message: Message) -> str:
    return "\n\n".join("".join(run.text for run in block) for block in message)
