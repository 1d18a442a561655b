"""What a worker does for the desk. Each can be done twice, and waits for the database."""

from typing import Annotated, Literal

from pydantic import Field

from awas_core.case import Frozen, Need
from awas_core.words import Language
from bot.channels.base import Content, Media


class OpenThread(Frozen):
    kind: Literal["open_thread"] = "open_thread"
    thread: str
    needs: tuple[Need, ...]
    countries: tuple[str, ...]
    language: Language
    consent: Literal["typed", "button"]


class KeepMessage(Frozen):
    """The only job whose words are not redacted."""

    kind: Literal["keep_message"] = "keep_message"
    thread: str
    id: str
    text: str
    content: Content | Literal["edit", "forward"]
    media: tuple[Media, ...] = ()


class FetchFile(Frozen):
    kind: Literal["fetch_file"] = "fetch_file"
    id: str
    media: Media


class EndThread(Frozen):
    kind: Literal["end_thread"] = "end_thread"
    thread: str


class EraseThreads(Frozen):
    kind: Literal["erase_threads"] = "erase_threads"
    chat: str


class ListComplaint(Frozen):
    kind: Literal["list_complaint"] = "list_complaint"
    key: str
    """Of its record in the store, which alone has its words."""
    case_id: str | None
    at: float


class Notify(Frozen):
    kind: Literal["notify"] = "notify"
    target: str
    """A hash of one of the operator's addresses, which hold passwords."""
    title: str
    body: str


DeskTask = Annotated[
    OpenThread | KeepMessage | FetchFile | EndThread | EraseThreads | ListComplaint | Notify,
    Field(discriminator="kind"),
]
