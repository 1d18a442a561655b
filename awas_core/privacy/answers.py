"""The rest of a filled-in form. No list knows every label, so its answers go by default.

This reads the placeholders of an earlier round: they show that the form is plainly one person's.
"""

import re
from collections.abc import Iterator

from awas_core.case import Span
from awas_core.privacy.biodata_words import Label, label_of, labels, told
from awas_core.privacy.details import ANSWER, REMOVED, Detail
from awas_core.privacy.forms import PLACEHOLDERS
from awas_core.reading import Lexicon, scan

_FEWEST_DETAILS = 2
_MOST_WORDS = 8
_LINE = re.compile(r"(?:[^\w\n\r\[]|\d\d?[.)])*(?P<words>[^\n\r]*)\r?\n?")
_ANY_LABEL = re.compile(r"[a-z][a-z0-9 ./'()&-]{1,35}[ \t*_]*[:=]")
_ANSWER = re.compile(r"[^\w\[]*(.*[^\s*_.,]|)")
_STAYS = re.compile(r"\[(?!kesehatan|agama|keluarga)|[?!:@]")
# The lexicon's concepts that tell of a person, and not of an offer.
_PERSONAL = {"relative", "family_at_home", "marry", "area", "street", "plain", "figure"}
_PERSONAL_UNDER_A_LABEL = {"family": "role", "address": "place", "home": "place"}


def find_answers(text: str, form: Span, lexicon: Lexicon) -> Iterator[Detail]:
    """Any line between two details, and labelled lines after the last until the offer resumes."""
    removed = list(REMOVED.finditer(text, *form))
    if len(removed) < _FEWEST_DETAILS:
        return
    above: Label | None = None
    for line in _LINE.finditer(text, text.rfind("\n", 0, form[0]) + 1, form[1]):
        start, end = line.span("words")
        is_past = start >= removed[-1].end()
        known = labels().match(text, start, end)
        head = _ANY_LABEL.match(text, start, end) or known
        label = label_of(known) if known else None if head else above
        answer = _ANSWER.match(text, head.end() if head else start, end)
        if not answer or (is_past and not (head or above in PLACEHOLDERS)):
            return
        above = label if not answer[1] or label == "other" else None
        is_settled = label in {"person", "other"} or (known and head is not known)
        if is_settled or start < form[0] or not re.search(r"\w", REMOVED.sub("", answer[1])):
            continue
        said = REMOVED.sub("", answer[1] if known else line["words"])
        if _is_an_answer(line["words"], answer[1]) and not _is_read(said, label, lexicon):
            yield Detail(*answer.span(1), PLACEHOLDERS.get(label or "", ANSWER))
        elif is_past:
            return


def _is_an_answer(line: str, answer: str) -> bool:
    """Short, and neither about the job nor a sentence of the sender's."""
    others = told().persons, told().offer_words, told().job_labels, told().employers
    is_short = len(answer.split()) <= _MOST_WORDS
    return is_short and not _STAYS.search(answer) and not any(o.search(line) for o in others)


def _is_read(words: str, label: Label | None, lexicon: Lexicon) -> bool:
    """Whether a rule may need these words."""
    personal = {*_PERSONAL, _PERSONAL_UNDER_A_LABEL.get(label or "")}
    meant = (p.concepts.keys() - {"name_word"} for p in scan(words, lexicon).phrases)
    return any("compound_town" in means or (means and not means & personal) for means in meant)
