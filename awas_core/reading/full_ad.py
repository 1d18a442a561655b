"""Tells an ad that is written out in full, as on a job board, from a recruiter's few lines.

Such an ad names countries, money and passports in passing, so the rules want plainer words of it.
"""

from collections.abc import Sequence

from awas_core.reading.marks import Marks
from awas_core.reading.phrases import Phrase

_ENOUGH_FORMAL_WORDS = 3
_LONG = 70


def mark_full_ad(phrases: Sequence[Phrase], marks: Marks) -> None:
    formal = {phrases[at].words: at for at in marks.places_of("formal_word")}
    signs = marks.places_of("duties") or list(formal.values())[_ENOUGH_FORMAL_WORDS - 1 :]
    if signs:
        marks.add("full_ad", (signs[0], signs[0]))
    if len(phrases) > _LONG:
        marks.add("long_text", (_LONG, _LONG))
