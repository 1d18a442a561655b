"""What a short line says beside its kind (of the bot, the case or the help), and its language."""

import re
from typing import Literal, cast, get_args

from awas_core.rulebook import Rulebook
from awas_core.triage.intent import Utterance
from awas_core.triage.kinds import Plea, Question, Sort, Talk, Triaged, on_its_own
from awas_core.words import LANGUAGES, Language

AboutUs = Literal["person", "complaint", "privacy", "quieter", "will-send", "nod", "mistake"]
AboutTheCase = Literal["confused", "bait", "refused", "called-off"]
AfterHelp = Literal["no-answer", "rescuer", "no-money", "afraid", "details", "distress", "safe-now"]
Aside = AboutUs | AboutTheCase | AfterHelp

_LONGEST = 120
_AFTER_HELP, _LIKELY, _SURE, _DESPITE_A_PLEA = 0.25, 0.4, 0.7, 0.9
_WORDS_IN_A_NOD = 5
_FEWEST_MARKS = 2


def hear_aside(said: Utterance, triaged: Triaged) -> Aside | None:
    text = said.reading.text
    if not 0 < len(text) <= _LONGEST:
        return None
    opinion = said.ask("aside")
    aside = cast("Aside", max(opinion.keys() - {"other"}, key=opinion.__getitem__))
    if aside == "nod" and len(text.split()) > _WORDS_IN_A_NOD:
        return None  # More is news, which "all right" would brush off.
    return aside if opinion[aside] > _odds_needed(aside, triaged) else None


def _odds_needed(aside: Aside, triaged: Triaged) -> float:
    if isinstance(triaged, Plea) and aside in get_args(AboutUs):
        return _DESPITE_A_PLEA
    heard = on_its_own(triaged)
    has_own_answer = (isinstance(heard, Question) and heard.topic) or heard == Talk(Sort.GREETING)
    # Gladness at bad news is cruel, and so is a nod.
    if has_own_answer or aside in ("safe-now", "called-off", "nod"):
        return _SURE
    # Each of those only words the help differently, and still gives the numbers.
    return _AFTER_HELP if aside in get_args(AfterHelp) else _LIKELY


def written_in(text: str, book: Rulebook) -> Language | None:
    """By each language's commonest words. None if there are too few to tell."""
    used = set(re.findall(r"[a-z]+", text.lower()))
    marks = {
        language: len(used.intersection(book.words(language)("language-marks").split()))
        for language in LANGUAGES
    }
    second, first = sorted(LANGUAGES, key=marks.__getitem__)[-2:]
    return first if marks[first] >= marks[second] + _FEWEST_MARKS else None
