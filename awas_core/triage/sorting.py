"""The order of the questions. Someone in danger comes first."""

from awas_core.errors import MAX_CHARACTERS
from awas_core.reading import read
from awas_core.rulebook import Rulebook
from awas_core.triage.hearing import hear_plea, hear_question
from awas_core.triage.kinds import Context, JobOffer, PossiblePart, Triaged
from awas_core.triage.talk import sort_talk


def triage(text: str, context: Context, book: Rulebook) -> Triaged:
    """Takes any text, raw or redacted, and reads it once. Of one too long to check, the start."""
    reading = read(text[:MAX_CHARACTERS], book.lexicon)
    if plea := hear_plea(reading, context):
        return plea
    question = hear_question(reading, context)
    if reading.is_offer and not question:
        return JobOffer(reading.kind.is_live, reading)
    otherwise = question or sort_talk(reading)
    return PossiblePart(reading.facts, otherwise) if reading.facts else otherwise
