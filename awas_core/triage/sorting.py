"""The order of the questions. Someone in danger comes first."""

from awas_core.examination import examine
from awas_core.reading import Offer
from awas_core.rulebook import Rulebook
from awas_core.triage.asking import hear_question
from awas_core.triage.hearing import hear_plea
from awas_core.triage.intent import Utterance
from awas_core.triage.kinds import (
    LIKELY,
    Context,
    JobOffer,
    PossiblePart,
    Question,
    Sort,
    Talk,
    Triaged,
)
from awas_core.triage.talk import sort_talk


def triage(text: str | Utterance, context: Context, book: Rulebook) -> Triaged:
    """Takes any text, raw or redacted, and reads it once. An `Utterance` is read already."""
    said = Utterance.of(text, book.lexicon) if isinstance(text, str) else text
    reading = said.reading
    if plea := hear_plea(said, context):
        return plea
    question = hear_question(said, context, book.guide)
    if not question and _is_offer(reading, context, book):
        return JobOffer(reading.kind.is_live, reading)
    otherwise = _neither_offer_nor_plea(said, context, question)
    likelihood = _odds_of_a_part(reading, context)
    if reading.facts or likelihood > LIKELY:
        return PossiblePart(reading.facts, otherwise, likelihood)
    return otherwise


def _odds_of_a_part(reading: Offer, context: Context) -> float:
    """With no fact that the lexicon knows, it must be about the current case, or meant for us."""
    may_be_one = reading.facts or ((context.has_case or context.addressed) and reading.phrases)
    return reading.ask("part")["part"] if may_be_one else 0


def _is_offer(reading: Offer, context: Context, book: Rulebook) -> bool:
    stands_alone = reading.kind.is_live or (context.addressed and not context.has_case)
    if not stands_alone and _odds_of_a_part(reading, context) > LIKELY:
        return False
    return reading.kind.can_be_cleared or examine(reading, book) is not None


def _neither_offer_nor_plea(
    said: Utterance, context: Context, question: Question | None
) -> Question | Talk:
    """Beside a prize or a bare link, "is this real?" asks about that, and has no topic."""
    heard, no_offer = question or sort_talk(said, context), said.reading.kind.no_offer
    is_understood = (
        heard.topic if isinstance(heard, Question) else said.is_brief and heard != Talk()
    )
    return Talk(Sort(no_offer)) if no_offer and not is_understood else heard
