"""Long numbers: phones, accounts and identity numbers, told apart by their shape and their cue."""

import re
from collections.abc import Iterator
from functools import cache

import phonenumbers

from awas_core.privacy.cues import any_of, cues, hotlines, national
from awas_core.privacy.details import ACCOUNT, IDENTITY, PHONE, Detail
from awas_core.privacy.digits import Run, find_runs
from awas_core.reading import Lexicon

_INDONESIA = 62
_MOBILE = re.compile(r"(?:0|620?)8[1-9][\dx]{7,}")
_CALL_CENTRE = re.compile(r"1500\d{3}|0800\d{4,7}")
_NIK_DIGITS = 16
_WORD = re.compile(r"[a-z][a-z0-9]*")
_CUE_REACH = 40
_WALLET = r"0x[0-9a-f]{40}|(?:t|bc1)(?=[a-z]*\d)[a-z0-9]{33,59}|[a-z]{2}\d\d[a-z]{0,4}\d{10,26}"


def find_codes(text: str, _: Lexicon) -> Iterator[Detail]:
    """Numbers with letters in them: passports, IBANs and crypto wallets."""
    for code in _codes().finditer(text):
        if code["wallet"]:
            if not _MOBILE.search(code[0][:16]):
                yield Detail(*code.span(), ACCOUNT)
        elif code["passport"] or _cue(text, code.start()) == "identity":
            yield Detail(*code.span(), IDENTITY)


def find_numbers(text: str, _: Lexicon) -> Iterator[Detail]:
    for run in find_runs(text):
        if placeholder := _placeholder(run, _cue(text, run.start)):
            yield Detail(run.start, run.end, placeholder)


def phone_placeholder(international: str) -> str:
    """A foreign country code is kept: it tells where the recruiter is, and not who."""
    for length in (1, 2, 3):
        code = international[:length]
        if code.isdigit() and int(code) in phonenumbers.COUNTRY_CODE_TO_REGION_CODE:
            return PHONE if int(code) == _INDONESIA else f"[nomor +{int(code)}]"
    return PHONE


def _placeholder(run: Run, cue: str | None) -> str | None:
    digits = run.digits
    if national(digits) in hotlines() or _CALL_CENTRE.fullmatch(digits):
        return None
    if run.has_plus:
        return phone_placeholder(digits)
    if _MOBILE.match(digits):
        return ACCOUNT if cue == "wallet" or (cue == "bank" and len(digits) != 12) else PHONE
    if cue == "licence" and (len(run.groups) == 1 or not digits.startswith("0")):
        return None
    if cue == "reference" and len(digits) != _NIK_DIGITS:
        return None
    if run.is_sum:
        return ACCOUNT if cue == "bank" and not digits.endswith("00") and len(digits) > 8 else None
    if cue == "identity" or (len(digits) == _NIK_DIGITS and cue is None and run.is_solid):
        return IDENTITY
    if cue in {"bank", "wallet"} and len(digits) >= 8:
        return ACCOUNT
    if digits.startswith("00") and len(digits) >= 11:
        return phone_placeholder(digits[2:])
    if _is_foreign_without_plus(run):
        return phone_placeholder(digits)
    is_long = len(digits) >= 9 and (run.is_solid or digits.startswith(("0", "62")))
    return PHONE if is_long or (cue == "phone" and run.is_solid) else None


def _is_foreign_without_plus(run: Run) -> bool:
    if not 10 <= len(run.digits) <= 14 or not run.digits.isdigit():
        return False
    try:
        number = phonenumbers.parse(f"+{run.digits}")
    except phonenumbers.NumberParseException:
        return False
    # "812 5550 1234" is an Indonesian mobile without its zero, and not a number in Japan.
    is_plain = run.groups[0] == str(number.country_code) or not run.digits.startswith("8")
    return is_plain and phonenumbers.is_valid_number(number)


def _cue(text: str, start: int) -> str | None:
    """What the nearest telling word, on this line or the one above, says that the number is."""
    before = "\n".join(text[max(0, start - _CUE_REACH) : start].split("\n")[-2:])
    if _references().search(before):
        return "reference"
    for word in reversed(_WORD.findall(before)[-4:]):
        if cue := cues().numbers.get(word.removesuffix("nya").removesuffix("ku")):
            return cue
    return None


@cache
def _codes() -> re.Pattern[str]:
    return re.compile(
        rf"\b(?=[a-z]{{0,3}} ?\d|t\w{{33}})(?!{any_of(cues().currencies)}|wa|hp|no|cp|ke|di|o)"
        rf"(?:(?P<wallet>{_WALLET})|(?P<passport>[abcex]\d{{7}})|[a-z]{{1,2}} ?\d{{6,8}}[a-z]?)\b"
    )


@cache
def _references() -> re.Pattern[str]:
    return re.compile(rf"\b{any_of(cues().references)}[ .:#-]{{0,4}}\Z")
