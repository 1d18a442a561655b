"""A small linear classifier. It decides whether a text is a live job offer, and nothing else."""

from collections.abc import Mapping
from math import fsum, inf

from awas_core.reading.marks import Marks

# Whether a word is taken for a name depends on its capitals, and a verdict must not.
_UNSTEADY = {"person_name", "name_word"}
_VOICES = ("news_voice", "attribution", "warning_voice", "hindsight", "apply", "terms", "you")
# In a message of a few words, these are all there is to go by.
_TELLING = {"hiring", "bait", "role", "work", "apk_file", "destination"}
_BRIEF = 8


def cues_in(marks: Marks, length: int) -> set[str]:
    """`length` counts phrases."""
    concepts = {key for key in marks if ":" not in key} - _UNSTEADY
    repeated = {f"twice:{voice}" for voice in _VOICES if len(marks.get(voice, ())) > 1}
    brief = {f"briefly:{c}" for c in concepts & _TELLING} if length <= _BRIEF else set()
    return {"always", *concepts, *repeated, *brief}


def leanings(
    marks: Marks, length: int, weights: Mapping[str, Mapping[str, float]]
) -> tuple[float, float]:
    """Towards "it is an offer" and towards "it is live". Above zero means yes."""
    if "job_talk" not in marks:
        return -inf, -inf
    cues = cues_in(marks, length)
    offer, live = (fsum(weights[q].get(cue, 0) for cue in cues) for q in ("offer", "live"))
    return (
        max(offer, 1) if "surely_an_offer" in marks else offer,
        max(live, 1) if "surely_live" in marks else live,
    )
