"""Everything that Awas says to a family, as platform-neutral blocks."""

from awas_core.message.advice import headline, next_steps, risk
from awas_core.message.agencies import agency
from awas_core.message.answering import GuideEntry, answer, entry_message, guide, guide_entry
from awas_core.message.asking import open_questions, questions
from awas_core.message.echo import is_own_reply
from awas_core.message.explaining import why
from awas_core.message.fitting import LIMIT, Pages
from awas_core.message.following_up import in_short, main_reason, next_step, progress, verdict_again
from awas_core.message.gist import why_pages
from awas_core.message.hotlines import directory, help_message, voice_note
from awas_core.message.labels import country_name, day, source_label, step_line
from awas_core.message.quoting import defang
from awas_core.message.reasons import reason
from awas_core.message.replying import no_verdict, reply
from awas_core.message.routes import lawful_route
from awas_core.message.subject import subject

__all__ = [
    "LIMIT",
    "GuideEntry",
    "Pages",
    "agency",
    "answer",
    "country_name",
    "day",
    "defang",
    "directory",
    "entry_message",
    "guide",
    "guide_entry",
    "headline",
    "help_message",
    "in_short",
    "is_own_reply",
    "lawful_route",
    "main_reason",
    "next_step",
    "next_steps",
    "no_verdict",
    "open_questions",
    "progress",
    "questions",
    "reason",
    "reply",
    "risk",
    "source_label",
    "step_line",
    "subject",
    "verdict_again",
    "voice_note",
    "why",
    "why_pages",
]
