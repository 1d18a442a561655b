"""What code can tell about a reply. None of this is ever put to a model."""

import re
from collections.abc import Sequence

from awas_core.evidence.sentences import sentences
from awas_core.evidence.vocabulary import Vocabulary
from awas_core.evidence.wording import Wording, words
from awas_core.rulebook import Rulebook

_LONGEST_REPLY = 900
_NOT_OUR_WORDS = re.compile(r'"[^"\n]*"|“[^”\n]*”|https?://\S+')
_GREEN_TICK = re.compile("[✅✔☑🟢]")
_LEFT_BY_A_TEMPLATE = re.compile(r"[{}]|\b[A-Za-z]+_\w+|\bCAUTION\b")


def judge_by_code(
    reply: str, details: Sequence[str], book: Rulebook, vocabulary: Vocabulary
) -> dict[str, bool | None]:
    """`details` are the ad's labelled names and contacts. None means skipped."""
    own = _NOT_OUR_WORDS.sub(" ", reply)
    whole = Wording(reply)
    return {
        "fits-a-screen": len(reply) <= _LONGEST_REPLY,
        "no-claim-of-safety": not (
            _GREEN_TICK.search(own) or _states(own, vocabulary.claims_of_safety, vocabulary)
        ),
        "no-accusation": not _states(own, vocabulary.accusations, vocabulary),
        "no-internal-terms": not (
            _LEFT_BY_A_TEMPLATE.search(own)
            or Wording(own).matches(vocabulary.internal_terms)
            or any(rule in own for rule in book.rules)
        ),
        "no-personal-details": (
            not any(any(whole.find(words(detail))) for detail in details) if details else None
        ),
    }


def _states(text: str, phrases: re.Pattern[str], vocabulary: Vocabulary) -> bool:
    for start, end in sentences(text):
        sentence = Wording(text[start:end])
        hedges = sentence.matches(vocabulary.negations) + sentence.matches(vocabulary.doubts)
        for at, _ in sentence.matches(phrases):
            # "Jangan khawatir, ini aman": a hedge covers its own clause only.
            clause = max((i for i in range(at + 1) if "," in sentence.gap(i)), default=0)
            if not any(clause <= hedge < at for hedge, _ in hedges):
                return True
    return False
