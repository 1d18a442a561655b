"""A case's messages as plain text, for programs that have no chat to send them to."""

from awas_core import message
from awas_core.blocks import plain
from awas_core.case import Case
from awas_core.rulebook import Rulebook, shipped
from awas_core.words import Language


def reply(case: Case, lang: Language = "id", book: Rulebook | None = None) -> str:
    return plain(message.reply(case, book or shipped(), lang, footer=()))


def why(case: Case, lang: Language = "id", book: Rulebook | None = None) -> str:
    return plain(message.why(case, book or shipped(), lang))
