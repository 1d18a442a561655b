"""A person's birth date, home address, health, religion and family, in a form or in a sentence."""

import re
from collections.abc import Iterator

from awas_core.case import Span
from awas_core.privacy.answers import find_answers
from awas_core.privacy.biodata_words import (
    Topic,
    born,
    diagnosed,
    key_of,
    labels,
    lives,
    subjects_in,
    terms,
    told,
    topics,
)
from awas_core.privacy.births import SIGNS, birth_after, birth_beside_a_name
from awas_core.privacy.details import ADDRESS, FAMILY, HEALTH, Detail
from awas_core.privacy.forms import PLACEHOLDERS, find_fields, introductions, value_end
from awas_core.reading import Lexicon

_REACH = 160
_MOST_WORDS_APART = {"health": 12, "religion": 4, "family": 6}
_SENTENCE_END = re.compile(r"[\n\r?!]|\. ")
_COUNT = r"(?:\d\d?|satu|dua|tiga|empat|lima|one|two|three|four|five)"
_CHILDREN = re.compile(
    rf"\b(?:(?:ber)?anak(?:nya|ku| saya| sy)? (?:ke[ -]?)?{_COUNT}(?: orang)?"
    r"(?![\w-]| (?:tahun|thn|th|bulan)\b)"
    rf"|(?:(?<=punya )|(?<=dengan )|(?<=memiliki )|(?<=mempunyai )){_COUNT} (?:orang )?anak\b"
    rf"|(?:(?<=has )|(?<=have )|(?<=with )){_COUNT} (?:children|kids)"
    rf"|anak (?:pertama|kedua|ketiga|bungsu|sulung) dari {_COUNT}(?: bersaudara)?"
    rf"|(?:mother|father) of {_COUNT}\b)"
)
_MORE_OF_A_TERM = re.compile(
    r"(?:(?:,| ?:)? (?:(?:non[ -]?)?reaktif|positif|negatif|positive|kronis|akut|stadium \d"
    rf"|\d bulan|(?<=minus )\d\b|{_COUNT} anak\b|{_CHILDREN.pattern}))*"
)
_AN_ILLNESS = re.compile(r" ([a-z-]{3,}(?: [a-z-]{3,}(?=[,.\n\r]|\Z))?)")
_ITEM = re.compile(r"(?:^|[,/|#;]) ?([a-z]+) ?(?=[,/|#;\r]|$)", re.MULTILINE)
_ALONE = re.compile(r"(?: ?[/|;,])?[ .]*(?:[\n\r]|\Z)| [/|] ")
_BULLET = re.compile(r"\s*[^\w\s\"']")
_HE_OR_SHE = re.compile(r"\b(?:s?he ?/|his ?/|he or she|his or her)")
_TOWN = re.compile(r"[a-z]+(?: [a-z]+)?(?=,|\Z)")
_OPENS_AN_ITEM = re.compile(rf"(?:[\n\r]|[,/|#;{SIGNS}] ?)(?=([a-z]+)[. ]{{1,2}}[a-z\[])")
_OPENS_A_DATE = re.compile(r"[(|\n] ?(?=\d)")
_AFTER_A_NAME = re.compile(r"\[nama\](?=[ ,(/|#;\n\r])[ ,(/|#;]*")
_NAMED_AS_SUBJECT = re.compile(
    r"\[nama\] (?:itu|ini|lagi|sedang|seorang|adalah|sakit|kena|punya)\b"
)


def find_biodata(text: str, lexicon: Lexicon) -> Iterator[Detail]:
    subjects = subjects_in(text)
    found, forms = find_fields(text) if "form" in subjects or introductions(text) else ([], [])
    found += *_births_beside_names(text), *_unlabelled_homes(text, forms), *_children(text, forms)
    found += *_marital_items(text, forms), *_unlabelled_births(text, forms)
    if "birth" in subjects:
        found += _births(text)
    if "home" in subjects:
        found += _homes(text, forms)
    if "term" in subjects:
        found += *_terms(text, forms), *_diagnoses(text)
    if not found:
        found += (answer for form in forms for answer in find_answers(text, form, lexicon))
    done = 0
    for detail in sorted(found, key=lambda detail: (detail.start, -detail.end)):
        if detail.start >= done:
            done = detail.end
            yield detail


def _births_beside_names(text: str) -> Iterator[Detail]:
    for name in _AFTER_A_NAME.finditer(text):
        if birth := birth_beside_a_name(text, name.end()):
            yield birth


def _unlabelled_births(text: str, forms: list[Span]) -> Iterator[Detail]:
    for opening in (found for form in forms for found in _OPENS_A_DATE.finditer(text, *form)):
        if birth := birth_beside_a_name(text, opening.end()):
            yield birth


def _births(text: str) -> Iterator[Detail]:
    for cue in born().finditer(text):
        lead = _sentence_before(text, cue.start())
        is_somebodys = _is_about_somebody(lead, _MOST_WORDS_APART["health"])
        # A company is born too, and an ad asks for those born in some years.
        is_doubtful = told().employers.search(lead) or told().limits.search(lead)
        if (is_somebodys or not (is_doubtful or lead.endswith("kami "))) and (
            birth := birth_after(text, cue.end(), year_will_do=is_somebodys)
        ):
            yield birth


def _homes(text: str, forms: list[Span]) -> Iterator[Detail]:
    for cue in lives().finditer(text):
        if (label := labels().match(text, cue.start())) and label.end() > cue.end():
            continue
        lead = _sentence_before(text, cue.start()) + cue[0]
        is_somebodys = _is_about_somebody(lead, 10) or bool(told().own_homes.match(cue[0]))
        is_a_firms = told().employers.search(told().persons.split(lead)[-1])
        if is_a_firms or not (is_somebodys or _is_within(cue.start(), forms)):
            continue
        start = cue.end() + 1
        if text[cue.end() : start] == " " and text[start : start + 1].isalnum():
            end = value_end(text, start, is_address=True)
            is_another = told().employers.search(text, start, end) or ":" in text[start:end]
            # As an item of its own: elsewhere "asal" means "as long as".
            is_a_town = lead.rpartition(",")[2].strip() == "asal" and _is_within(start, forms)
            if told().houses.search(text, start, end) and not is_another:
                yield Detail(start, end, ADDRESS)
            elif is_a_town and not is_another and (town := _TOWN.match(text, start, end)):
                yield Detail(*town.span(), ADDRESS)


def _unlabelled_homes(text: str, forms: list[Span]) -> Iterator[Detail]:
    """Among a person's data, until the text turns to the offer or the employer."""
    for start, end in forms:
        turns = (words.search(text, start, end) for words in (told().employers, told().offer_words))
        end = min((turn.start() for turn in turns if turn), default=end)
        for item in _OPENS_AN_ITEM.finditer(text, start, end):
            if told().houses.fullmatch(item[1]):
                yield Detail(item.end(), value_end(text, item.end(), is_address=True), ADDRESS)


def _terms(text: str, forms: list[Span]) -> Iterator[Detail]:
    for term in terms().finditer(text):
        topic = topics()[key_of(term)]
        more = _MORE_OF_A_TERM.match(text, term.end())
        end = more.end() if more else term.end()
        if _is_somebodys(text, (term.start(), end), topic, forms):
            yield Detail(term.start(), end, PLACEHOLDERS[topic])


def _diagnoses(text: str) -> Iterator[Detail]:
    for cue in diagnosed().finditer(text):
        illness = _AN_ILLNESS.match(text, cue.end())
        if (
            not illness
            or labels().match(text, cue.end() + 1)
            or told().offer_words.search(illness[1])
        ):
            continue
        if _is_about_somebody(_sentence_before(text, cue.start()), _MOST_WORDS_APART["health"]):
            yield Detail(*illness.span(1), HEALTH)


def _marital_items(text: str, forms: list[Span]) -> Iterator[Detail]:
    """ "Menikah" or "single" says it only as an item of its own, among a person's data."""
    for item in (item for form in forms for item in _ITEM.finditer(text, *form)):
        if told().marital.fullmatch(item[1]) and not labels().fullmatch(item[1]):
            yield Detail(*item.span(1), FAMILY)


def _children(text: str, forms: list[Span]) -> Iterator[Detail]:
    if any(word in text for word in ("anak", " kids", " children", "ther of ")):
        for children in _CHILDREN.finditer(text):
            if _is_somebodys(text, children.span(), "family", forms):
                yield Detail(*children.span(), FAMILY)


def _is_somebodys(text: str, term: Span, topic: Topic, forms: list[Span]) -> bool:
    start, end = term
    lead = _sentence_before(text, start)
    if _is_within(start, forms):
        return not _is_asked_for(re.split("[,/;]", lead)[-1])
    if _is_about_somebody(lead, _MOST_WORDS_APART[topic]):
        return True
    if topic != "health" or _is_asked_for(lead):
        return False
    # With no subject, it is still somebody's illness unless an ad lists it or rules on it.
    if told().results.search(lead[-12:] + text[start:end]) or any(
        verb.end() == len(lead.rstrip()) for verb in told().suffers.finditer(lead)
    ):
        rest = _SENTENCE_END.split(text[end : end + _REACH], 1)[0]
        is_an_ads = told().rulings.search(rest) or _BULLET.match(lead)
        return not is_an_ads or bool(told().persons.search(text))
    is_a_field = lead.endswith(("/ ", "| ")) and ":" in lead
    return is_a_field and bool(_ALONE.match(text, end)) and not told().requirements.search(lead)


def _is_about_somebody(lead: str, most_words: int) -> bool:
    """Somebody is named shortly before, and is not just the one who asks for it or nurses it."""
    *_, person = None, *_NAMED_AS_SUBJECT.finditer(lead), *told().persons.finditer(lead)
    if not person or _HE_OR_SHE.search(lead):
        return False
    between = lead[person.end() :]
    return len(between.split()) <= most_words and not _is_asked_for(between)


def _is_asked_for(lead: str) -> bool:
    statement = told().turns.split(lead)[-1]
    clause = statement.rpartition(",")[2]
    return bool(told().seeking.search(statement) or told().requirements.search(clause))


def _sentence_before(text: str, at: int) -> str:
    return _SENTENCE_END.split(text[max(0, at - _REACH) : at])[-1]


def _is_within(at: int, forms: list[Span]) -> bool:
    return any(start <= at < end for start, end in forms)
