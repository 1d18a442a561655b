"""A visa's country and class."""

import re
from collections.abc import Iterable, Iterator, Sequence

from awas_core.case import Paper
from awas_core.papers.places import countries_in
from awas_core.reading.places import HOME
from awas_core.rulebook import Rulebook
from awas_core.rulebook.paper_words import PaperWords, VisaClass

_UNKNOWN = VisaClass(allows="unclear")
_AT_ODDS = VisaClass(allows="unclear", with_ban="unclear")
"""It names both work and a visit, which calls for neither STOP nor comfort."""
_LONGEST_HEADING = 9
# A permit may print its class with no label: "Transit - 96 Hours".
_CLASS_AND_STAY = re.compile(r"[a-z ]+[-/,(].*\b\d+ ?(?:hours|days|months|years?)\W*")
_WORD = re.compile(r"[a-z]{2,}")
# Small print wraps, so only a full stop or a label ends its sentence.
_SENTENCE_END = re.compile(r"\.\s|\n(?=[^\n]{0,25}:)")


def read_visa(folded: str, book: Rulebook) -> Paper:
    """The class field counts first, then the headings, and only then the small print."""
    words = book.papers
    issuers = [code for code, printed in words.issuers.items() if printed.search(folded)]
    named = (code for code in issuers or countries_in(folded, book.lexicon) if code != HOME)
    country = next(named, None)
    classes = [it for it in words.visa_classes if not it.countries or country in it.countries]
    lines = [it for it in folded.splitlines() if not words.other_fields.search(it)]
    stated = [words.small_print.sub("", line) for line in lines]
    headings = [line for line in stated if len(_WORD.findall(line)) <= _LONGEST_HEADING]
    readings = (
        _class_in(_class_fields(stated, words), classes, is_field=True),
        _class_in(headings, classes),
        _class_in([*stated, " ".join(stated)], classes),
    )
    found = [visa for visa in readings if visa]
    # Taiwan's "Visitor Visa" settles nothing, so a code further down may.
    visa = next((it for it in found if it.allows != "unclear" or it is _AT_ODDS), None)
    visa = visa or next(iter(found), _UNKNOWN)
    allows = visa.allows
    if allows in ("work", "unclear") and _bans_work(folded, words):
        allows = visa.with_ban or ("unclear" if allows == "work" else "no-work")
    return Paper(kind="visa", country=country, visa_class=visa.name, allows=allows)


def _class_in(
    lines: Iterable[str], classes: Sequence[VisaClass], *, is_field: bool = False
) -> VisaClass | None:
    per_line = [next((it for it in classes if it.is_in(line, is_field)), None) for line in lines]
    named = [it for it in classes if it in per_line]
    is_loosely_work = named and named[0].allows == "work" and not named[0].countries
    if is_loosely_work and any(it.allows == "no-work" for it in named):
        return _AT_ODDS
    return next(iter(named), None)


def _class_fields(lines: list[str], words: PaperWords) -> Iterator[str]:
    """What follows each label, on its line or else on the next."""
    for line, below in zip(lines, [*lines[1:], ""], strict=True):
        if labels := list(words.class_field.finditer(line)):
            value = line[labels[0].end() :]
            is_blank = not re.search(r"[a-z\d]", words.class_field.sub("", value))
            yield (below if is_blank else value).strip(" :/-")
        elif _CLASS_AND_STAY.fullmatch(line):
            yield line


def _bans_work(folded: str, words: PaperWords) -> bool:
    """Not a ban on other work, nor one that lasts until the permit is issued."""
    for sentence in _SENTENCE_END.split(folded):
        for ban in words.work_ban.finditer(sentence):
            line_start = sentence.rfind("\n", 0, ban.start()) + 1
            if not words.ban_is_partial.search(sentence[line_start : ban.end() + 60]):
                return True
    return False
