"""A visa's country and class."""

import re

from awas_core.case import Paper
from awas_core.papers.places import countries_in
from awas_core.reading.places import HOME
from awas_core.rulebook import Rulebook
from awas_core.rulebook.paper_words import PaperWords, VisaClass

_SENTENCE_SO_FAR = re.compile(r"[^.\n]{0,60}\Z")


def read_visa(folded: str, book: Rulebook) -> Paper:
    issuers = [code for code, printed in book.papers.issuers.items() if printed.search(folded)]
    named = (code for code in issuers or countries_in(folded, book.lexicon) if code != HOME)
    country = next(named, None)
    for visa in book.papers.visa_classes:
        is_theirs = not visa.countries or country in visa.countries
        if is_theirs and _is_printed(visa, folded, book.papers):
            return Paper(kind="visa", country=country, visa_class=visa.name, allows=visa.allows)
    return Paper(kind="visa", country=country, allows="unclear")


def _is_printed(visa: VisaClass, folded: str, words: PaperWords) -> bool:
    for found in visa.printed.finditer(folded):
        lead = _SENTENCE_SO_FAR.search(folded[max(0, found.start() - 60) : found.start()])
        if not (lead and words.small_print.search(lead[0])):
            return True
    return False
