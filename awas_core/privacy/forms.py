"""A person's data as a form gives it: "TTL: … / Alamat: … / Agama: …".

An ad has the same labels, for its office and its requirements. So a field is a person's only near
one that no ad would fill in, such as a name or a date of birth.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from awas_core.case import Span
from awas_core.privacy.biodata_words import Label, headings, label_of, labels, terms, told
from awas_core.privacy.births import SIGNS, WORKING_AGES, birth_after
from awas_core.privacy.details import ADDRESS, BIRTH, FAMILY, HEALTH, NAME, RELIGION, Detail

PLACEHOLDERS = {
    "birth": BIRTH,
    "address": ADDRESS,
    "home": ADDRESS,
    "health": HEALTH,
    "religion": RELIGION,
    "family": FAMILY,
}
_LONGEST_VALUE = 200
_MOST_PLAIN_LINES = 2
_COLON = re.compile(
    r"[ \t*_.]{0,30}[:=](?:[ \t*_]{0,30}[\r\n]{1,2}(?![^\r\n]{0,40}:))?[ \t*_]{0,30}"
)
_NO_COLON = re.compile(rf"\.?[ \t;#>|{SIGNS}-]{{1,30}}(?:(?:di|is) )?")
_REST_OF_A_LABEL = re.compile(r" ?[a-z(/][a-z ().'/\[\]]{1,35}?(?=[ \t*_.]{0,30}[:=])")
_OPENS_A_FIELD = re.compile(r"(?:^|[\n\r/,;|:.)#\]])[^a-z0-9]*(?:dan |and )?\Z")
_BREAK = re.compile(
    r"[\n\r;|?!]|#(?!\d)| / |(?<=[a-z]{4})(?<!desa)(?<!prov)(?<!komp)\. |(?<=\d)\. |\Z"
)
_NEXT_PART = re.compile(r"(?:[ \t]*[\n\r]{1,4}| / |\. )[ \t]*")
_REMOVED_BIRTH = re.compile(r"\[lahir\b")
_BARE_STATUS = re.compile(r"(?:status|stts)[ \t*_.]*[:=]")
_NAME_AND_AGE = re.compile(
    r"\[nama\](?:[ ,(/]{1,3}|(?<=nama \[nama\])\s{1,3})"
    r"(?:(?:umur|usia|age) ?:? ?(\d\d)\b|(\d\d) ?(?:tahun|thn|th|yo)\b)"
    r"(?! ?(?:-|s[/.]?d|sampai|hingga|to\b))"
)
_NEXT_FIELD = re.compile(r" ?[/|,;] ?(?:ttl|tgl|tanggal|tempat|lahir|nama|agama)\b")
_BULLET = re.compile(r"\s*[-•] ")
_A_STREET = re.compile(r"\b(?:jl|jln|jalan|gg|gang)[. ]{1,2}\Z")  # Jl. Kamboja is in every town.
_LIST_ITEM = re.compile(r"\s*(?:[^\w\s]|\d)")
_LINE = re.compile(r"[^\n\r]+")
_BLANK = re.compile(r"[\W_]*\Z|\(|\[(?!nama|nik)")


class Field(NamedTuple):
    label: Label
    start: int
    value: Span
    has_colon: bool
    birth: Detail | None


def introductions(text: str) -> list[int]:
    """Where a person's data begins with no label: a name and an age, or a date of birth."""
    named = (n for n in _NAME_AND_AGE.finditer(text) if int(n[1] or n[2]) in WORKING_AGES)
    return [found.start() for found in (*named, *_REMOVED_BIRTH.finditer(text))]


def find_fields(text: str) -> tuple[list[Detail], list[Span]]:
    """The values to remove, and the stretches of text that hold a person's data."""
    fields = list(_fields(text))
    starts = [field.start for field in fields if _is_only_a_persons(text, field)]
    starts += (heading.start() for heading in headings().finditer(text) if fields)
    starts += introductions(text)
    forms: list[Span] = []
    for start in sorted(starts):
        if not forms or start >= forms[-1][1]:
            end = _form_end(text, start)
            forms.append((_form_start(text, start, [f for f in fields if f.start < end]), end))
    details = [
        detail
        for field in fields
        if any(start <= field.start < end for start, end in forms)
        and (detail := _detail(text, field))
    ]
    return details, forms


def value_end(text: str, start: int, *, is_address: bool) -> int:
    """Up to the next field, sentence or word of the offer. An address may take several lines."""
    limit = min(len(text), start + _LONGEST_VALUE)
    end = start
    while part := _BREAK.search(text, end, limit):
        end = part.start()
        joint = _NEXT_PART.match(text, end, limit) if is_address else None
        if not joint or not _goes_on_with_an_address(text, joint.end()):
            break
        end = joint.end()
    words = told().offer_words.finditer(text, start, end)
    if word := next((w for w in words if not _A_STREET.search(text, start, w.start())), None):
        comma = text.rfind(",", start, word.start())
        is_own_clause = comma > 0 and not told().address_words.search(text, comma, word.start())
        end = comma if is_own_clause else word.start()
    for label in labels().finditer(text, start, end):
        is_more_address = is_address and label_of(label) == "address"
        is_after_comma = text[start : label.start()].rstrip().endswith((",", "/"))
        if _COLON.match(text, label.end()) or (is_after_comma and not is_more_address):
            end = label.start()
            break
    return start + len(text[start:end].rstrip(" \t\r\n,./-*("))


def _goes_on_with_an_address(text: str, at: int) -> bool:
    line = _LINE.match(text, at, at + 80)
    if not line or re.match(r"[a-z /.]{1,30}:", line[0]) or told().employers.search(line[0]):
        return False
    word = told().address_words.search(line[0])
    return bool(word and line[0].count(" ", 0, word.start()) < 3) or line[0][:5].isdigit()


def _fields(text: str) -> Iterator[Field]:
    for match in labels().finditer(text):
        label = label_of(match)
        colon = _COLON.match(text, match.end()) or _colon_further_on(text, match.end(), label)
        birth = birth_after(text, match.end(), year_will_do=True) if label == "birth" else None
        # "Nama perusahaan:" and "kirim ke alamat:" are other labels.
        opens = _OPENS_A_FIELD.search(text, max(0, match.start() - 12), match.start())
        if birth and not told().limits.search(_line_before(text, match.start())):
            yield Field(label, match.start(), (birth.start, birth.end), bool(colon), birth)
        elif (colon or opens or label == "home") and (
            joint := colon or _NO_COLON.match(text, match.end())
        ):
            end = value_end(text, joint.end(), is_address=label in {"address", "home"})
            if end > joint.end() and not _ends_an_empty_form(text, match.start(), joint):
                yield Field(label, match.start(), (joint.end(), end), bool(colon), None)


def _ends_an_empty_form(text: str, start: int, joint: re.Match[str]) -> bool:
    """After two more labels with no answer, the line below this one is none either."""
    if "\n" not in joint[0]:
        return False
    above = _LINE.findall(text, max(0, start - _LONGEST_VALUE), start)[-2:]
    return sum(bool(labels().fullmatch(line.strip(" \t*_.:"))) for line in above) == 2


def _colon_further_on(text: str, at: int, label: Label) -> re.Match[str] | None:
    """After the rest of a longer label: "Alamat (sesuai KTP):", "Penyakit yang diderita:"."""
    rest = _REST_OF_A_LABEL.match(text, at) if label in {"address", "home", "health"} else None
    if not rest or any(w.search(rest[0]) for w in (labels(), terms(), told().address_words)):
        return None
    is_the_offers = told().offer_words.search(rest[0]) or told().employers.search(rest[0])
    return None if is_the_offers and label != "home" else _COLON.match(text, rest.end())


def _is_only_a_persons(text: str, field: Field) -> bool:
    value = text[slice(*field.value)]
    if field.birth or value.startswith((HEALTH, FAMILY)):
        return True
    if field.label == "person" and value == NAME and not field.has_colon:
        return not _is_beside_an_employer(text, field)
    if field.label == "home":
        is_an_address = told().address_words.search(value) or value.startswith(ADDRESS)
        return bool(is_an_address) and not told().requirements.match(value)
    if not field.has_colon or _BLANK.match(value):
        return False
    is_a_relatives_name = field.label == "family" and text.endswith("nama ", 0, field.start)
    if field.label == "person" or is_a_relatives_name:
        return not _is_beside_an_employer(text, field) and "_" not in value
    if told().requirements.search(value):
        return False
    if field.label == "health":
        is_a_record = text.startswith(("riwayat", "hasil", "diagnos", "medical h"), field.start)
        return is_a_record or bool(terms().search(value))
    is_a_choice = "/" in value  # "Status: lajang/janda"
    is_a_status = field.label == "family" and bool(terms().search(value))
    return is_a_status and not is_a_choice and bool(told().never_asked.search(value))


def _is_beside_an_employer(text: str, field: Field) -> bool:
    """On its own line, or below a line that gives no field: "Kirim lamaran ke:"."""
    line = _line_before(text, field.start)
    above = _line_before(text, len(text[: field.start - len(line)].rstrip()))
    is_a_heading = above.rstrip(" *").endswith(":") or len(above.split()) < 3
    own = re.split(r"\. | / ", line)[-1] + text[field.start : field.value[1]]
    return bool(told().employers.search(own) or (is_a_heading and told().employers.search(above)))


def _line_before(text: str, at: int) -> str:
    return text[max(0, at - _LONGEST_VALUE) : at].rpartition("\n")[2]


def _form_start(text: str, start: int, fields: list[Field]) -> int:
    """Back over the fields straight before, but not to an ad's address if the form has its own."""
    has_address = any(f.label in {"address", "home"} and f.start >= start for f in fields)
    for field in reversed([field for field in fields if field.start < start]):
        between = text[field.value[1] : start].replace("\r", "")
        is_another = field.label == "address" and has_address
        if is_another or "\n\n" in between or re.search("[a-z]", between):
            break
        start = field.start
    return start


def _form_end(text: str, start: int) -> int:
    plain, is_in_a_list = 0, False
    for line in _LINE.finditer(text, start):
        if heading := told().ad_headings.search(text, line.start(), line.end()):
            return max(heading.start(), start + 1)
        is_a_detail = ":" in line[0] or line[0].startswith("[") or terms().search(line[0])
        label = labels().match(text, line.start())
        # Schools and former jobs are listed under their label.
        is_in_a_list = bool(label or (is_in_a_list and _LIST_ITEM.match(line[0])))
        plain = 0 if is_a_detail or is_in_a_list else plain + 1
        if plain > _MOST_PLAIN_LINES and not _goes_on_with_an_address(text, line.start()):
            return line.start()
    return len(text)


def _detail(text: str, field: Field) -> Detail | None:
    if field.birth or field.label in {"person", "other"}:
        return field.birth
    value = text[slice(*field.value)]
    is_a_place = field.label in {"address", "home"}
    # A village may have been taken for a name.
    if _BLANK.match(value) or (value.startswith("[") and not (is_a_place and value != NAME)):
        return None
    if is_a_place:
        is_an_address = field.has_colon or told().address_words.search(value)
        if not is_an_address or (field.label == "address" and _is_an_offices(text, field)):
            return None
    elif _BARE_STATUS.match(text, field.start):
        if not (terms().search(value) or told().marital.search(value)):
            return None
    elif not field.has_colon:
        return None  # "Agama Islam" goes as a term, and "anak saya" is no field.
    return Detail(*field.value, PLACEHOLDERS[field.label])


def _is_an_offices(text: str, field: Field) -> bool:
    line = _line_before(text, field.start)
    above = _line_before(text, len(text[: field.start - len(line)].rstrip()))
    goes_on = _NEXT_FIELD.match(text, field.value[1])
    if goes_on or _BULLET.match(above):  # Then the line above is no heading to it.
        above = ""
    lead = re.split(r" / ", line)[-1] if line.strip() else above
    own = told().beside.split(text[field.start : field.value[1]])[0]
    return bool(told().employers.search(own) or told().employers.search(lead))
