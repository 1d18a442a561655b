"""A case as other programs get it: from `awas check`, the API and the case download."""

from awas_core.blocks import plain
from awas_core.case import Case
from awas_core.message import reply
from awas_core.rulebook import Rulebook
from awas_core.words import Language


class Result(Case):
    id: str | int | None = None
    reply: str


def result(case: Case, book: Rulebook, lang: Language, id: str | int | None = None) -> Result:
    return Result(**dict(case) | {"id": id, "reply": plain(reply(case, book, lang, footer=()))})
