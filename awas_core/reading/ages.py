"""Finds where a text opens work to someone under 18."""

from collections.abc import Sequence

from awas_core.reading.marks import Marks
from awas_core.reading.phrases import Phrase, after, before

_MINOR = {str(age) for age in range(12, 18)}


def mark_minors(phrases: Sequence[Phrase], marks: Marks) -> None:
    figures = [at for at in marks.places_of("figure") if phrases[at].words in _MINOR]
    for at in (*figures, *marks.places_of("minor_word")):
        if _is_applicants_age(phrases, at):
            marks.add("minor:17" if phrases[at].words == "17" else "minor:younger", (at, at))


def _is_applicants_age(phrases: Sequence[Phrase], at: int) -> bool:
    if phrases[at].words.startswith("["):
        return True  # what redaction leaves of a minor's date of birth
    lead, rest = list(before(phrases, at, 5)), list(after(phrases, at, 3))
    is_of_service = not any(phrase.means("age") for phrase in lead[:4]) and any(
        phrase.means("experience") for phrase in after(phrases, at, 8)
    )
    if is_of_service or any(phrase.means("experience", "contract", "since") for phrase in lead):
        return False  # years of something else
    if _is_a_minded_child(list(before(phrases, at, 10))):
        return False
    if rest and rest[0].means("scale", "currency", "people", "unit") and not rest[0].means("years"):
        return False
    if any(phrase.means("age") for phrase in lead[:4]):
        return not lead[0].means("under")
    if lead and lead[0].means("only_just") and not rest:
        return True  # "Still sixteen?"
    in_years = any(p.means("years") for p in rest) and rest[0].means("years", "figure", "up_to")
    is_of_a_person = any(p.means("people", "relative", "at_least", "only_just") for p in lead[:3])
    return in_years and (is_of_a_person or any(p.means("allowed", "welcome") for p in rest))


def _is_a_minded_child(lead: Sequence[Phrase]) -> bool:
    """As in "jaga anak umur 13", but not in "jaga anak, pelamar usia 16"."""
    child = next((back for back, p in enumerate(lead[:5]) if p.means("dependant", "pupil")), None)
    if child is None or any(phrase.means("people") for phrase in lead[:child]):
        return False
    return any(phrase.means("care", "household", "boss") for phrase in lead)
