"""Everything a family reads about a verdict, as platform-neutral blocks."""

from awas_core.message.advice import headline, next_steps
from awas_core.message.agencies import agency
from awas_core.message.echo import is_own_reply
from awas_core.message.explaining import why
from awas_core.message.hotlines import help_contacts
from awas_core.message.labels import day, source_label, step_line
from awas_core.message.quoting import defang
from awas_core.message.reasons import main_reason, questions, reason
from awas_core.message.replying import LIMIT, reply

__all__ = [
    "LIMIT",
    "agency",
    "day",
    "defang",
    "headline",
    "help_contacts",
    "is_own_reply",
    "main_reason",
    "next_steps",
    "questions",
    "reason",
    "reply",
    "source_label",
    "step_line",
    "why",
]
