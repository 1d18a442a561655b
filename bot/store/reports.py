"""A family's word that a verdict was wrong."""

from datetime import datetime

from awas_core.case import Frozen, RedactedText, Verdict

REPORT_PREFIX = "report:"
OBJECTION_PREFIX = "objection:"
"""For the desk alone. An objection has no text of its own."""


class Report(Frozen):
    reported_at: datetime
    text: RedactedText
    verdict: Verdict | None
    """None if the bot had stayed silent."""
    rules: tuple[str, ...]
    note: RedactedText
