"""What a short line says beside its kind: of the bot, of the help given, and in what language."""

import re
from typing import Literal, cast

from awas_core.classifier import features_of
from awas_core.rulebook import Rulebook
from awas_core.words import LANGUAGES, Language

AboutUs = Literal["person", "complaint", "privacy", "quieter", "will-send", "nod", "bait"]
AfterHelp = Literal["no-answer", "rescuer", "no-money", "afraid", "details", "safe-now"]
Aside = AboutUs | AfterHelp

_LONGEST = 120
_LIKELIEST = 0.35
_SURE = 0.6
_WORDS_IN_A_NOD = 3
_FEWEST_MARKS = 2


def hear_aside(text: str, book: Rulebook) -> Aside | None:
    if not 0 < len(text) <= _LONGEST:
        return None
    opinion = book.lexicon.classifier["aside"].classify(features_of(text))
    if opinion.label == "nod" and len(text.split()) > _WORDS_IN_A_NOD:
        return None  # More is news, which "all right" would brush off.
    # Gladness at bad news would be cruel.
    needed = _SURE if opinion.label == "safe-now" else _LIKELIEST
    is_heard = opinion.label != "other" and opinion[opinion.label] > needed
    return cast("Aside", opinion.label) if is_heard else None


def written_in(text: str, book: Rulebook) -> Language | None:
    """By each language's commonest words. None if there are too few to tell."""
    used = set(re.findall(r"[a-z]+", text.lower()))
    marks = {
        language: len(used.intersection(book.words(language)("language-marks").split()))
        for language in LANGUAGES
    }
    second, first = sorted(LANGUAGES, key=marks.__getitem__)[-2:]
    return first if marks[first] >= marks[second] + _FEWEST_MARKS else None
