"""A suspension, said among the lines for the family, which no lack of room may cut."""

import re

from awas_core.case import Case
from awas_core.message.labels import day
from awas_core.message.quoting import inline
from awas_core.words import Words

_LONGEST_NAME = 45


def suspension(case: Case, words: Words) -> str:
    """One sentence, or none if the offer names no suspended agency."""
    if lookup := next((lookup for lookup in case.lookups if lookup.is_suspended), None):
        return words(
            f"listing-for-family.{lookup.outcome}",
            listed=company(lookup.listed_as or ""),
            date=day(lookup.list_date, words),
        )
    return ""


def company(listed_as: str) -> str:
    """The list gives most names without their "PT", and some with it."""
    return inline(re.sub(r"(?i)^(?:pt\b\.?)?", "PT ", listed_as), _LONGEST_NAME)
