"""Tells a paper from a poster. Its words go no further than this package."""

from awas_core.case import Paper, PaperKind
from awas_core.classifier.features import Features, features_from, words_of
from awas_core.papers.terms import read_terms
from awas_core.papers.tickets import read_ticket
from awas_core.papers.visas import read_visa
from awas_core.rulebook import Rulebook
from awas_core.rulebook.paper_words import PaperWords, Purpose
from awas_core.text import fold

_HEAD_LINES, _WITH_A_LETTERHEAD = 4, 6
_TITLE_WORDS = 8
_SUBTITLE = 60
_LIKELY, _LIKELY_UNDER_A_TITLE = 0.65, 0.25


def recognise(text: str, book: Rulebook) -> Paper | None:
    """None if the text is no paper. It must not be redacted yet: that would hide the fields."""
    folded = "\n".join(it for it in fold(text).text.splitlines() if any(map(str.isalnum, it)))
    if "\n" not in folded:  # A lone line only speaks of a paper.
        return None
    match kind := _by_its_form(folded, book.papers) or _by_its_wording(folded, book):
        case None:
            return None
        case "visa":
            return read_visa(folded, book)
        case "ticket":
            return read_ticket(text, book)
        case "identity":
            return Paper(kind=kind)
    return read_terms(kind, text, book)


def page_features(text: str) -> Features:
    """The first words count apart, or a long page would drown its title."""
    words = words_of(text)
    return features_from(words, [words[:_TITLE_WORDS]])


def purpose_in(caption: str, book: Rulebook) -> Purpose | None:
    folded = fold(caption).text
    return next((purpose for purpose, words in book.papers.purposes if words.search(folded)), None)


def _by_its_wording(folded: str, book: Rulebook) -> PaperKind | None:
    """The classifier's view, for a page whose title and fields are not in the tables."""
    words = book.papers
    if words.offer_words.search(folded):
        return None
    opinion = book.lexicon.classifier["paper"].classify(page_features(folded))
    kind = max((it for it in words.kinds if it in opinion), key=opinion.__getitem__)
    needs = words.kinds[kind].needs
    is_titled = words.title_words.search("\n".join(folded.splitlines()[:_WITH_A_LETTERHEAD]))
    is_likely = 1 - opinion["none"] >= (_LIKELY_UNDER_A_TITLE if is_titled else _LIKELY)
    return kind if is_likely and (not needs or needs.search(folded)) else None


def _by_its_form(folded: str, words: PaperWords) -> PaperKind | None:
    """The kind whose title heads the text, or else the one with the most fields."""
    head = "\n".join(folded.splitlines()[:_HEAD_LINES])
    is_an_offer = words.offer_words.search(folded)
    fitting: dict[PaperKind, int] = {}
    for kind, form in words.kinds.items():
        if form.needs and not form.needs.search(folded):
            continue
        fields = sum(bool(field.search(folded)) for field in form.fields)
        title = form.title.search(head)
        is_headed = title and not words.offer_words.search(folded, 0, title.end() + _SUBTITLE)
        fields += bool(is_headed and form.topics and form.topics.search(folded))
        # Further down, a title with only one field may be any ad's mention of a paper.
        is_titled = is_headed or (fields > 1 and form.title.search(folded))
        if fields < (form.with_title if is_titled else form.without_title):
            continue
        if is_headed:
            # "Visa kerja resmi" may head a poster too, but a poster has few fields.
            if not is_an_offer or fields > form.with_title + 1:
                return kind
        elif not is_an_offer:
            fitting[kind] = fields
    return max(fitting, key=fitting.__getitem__, default=None)
