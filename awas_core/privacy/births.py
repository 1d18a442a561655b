"""A date of birth, with the place before it. All that is kept is whether it is a child's."""

import re
from contextlib import suppress
from datetime import date
from functools import cache

from awas_core import clock
from awas_core.privacy.biodata_words import born, labels, told
from awas_core.privacy.cues import any_of
from awas_core.privacy.details import BIRTH, MINORS_BIRTH, Detail

SIGNS = "\u2022-\u2bff\U0001f300-\U0001faff"
"""Bullets, arrows and emoji, for a character class."""
# A younger child is somebody's dependant, and no applicant.
_MINORS_AGES = range(10, 18)
WORKING_AGES = range(14, 66)
_MINDED_WITHIN = 32
_RANGE_GOES_ON = re.compile(
    r" ?(?:-|s[/.]?d|sampai|hingga|to) ?\d{1,4}(?:\b|$)| ke ?(?:atas|bawah)"
)
_UP_TO_A_DATE = re.compile(
    r" (?:s[/.]?d\.?|sampai(?: dengan)?|hingga|to|-) \d\d?[ /.-]\w+[ /.-]\d{4}"
)


def birth_after(text: str, at: int, *, year_will_do: bool) -> Detail | None:
    """The birth date that follows a word such as "TTL" or "lahir", which ends at `at`."""
    birth = _birth().match(text, at)
    if not birth or told().limits.search(birth["place"]):
        return None
    if birth["only_year"] and (not year_will_do or _RANGE_GOES_ON.match(text, birth.end())):
        return None
    if told().offer_words.search(birth["place"]) or _UP_TO_A_DATE.match(text, birth.end()):
        return None
    is_minded = told().minded.search(text, max(0, at - _MINDED_WITHIN), at)
    is_a_minors = _age(birth) in _MINORS_AGES and not is_minded
    return Detail(birth.start("place"), birth.end(), MINORS_BIRTH if is_a_minors else BIRTH)


def birth_beside_a_name(text: str, at: int) -> Detail | None:
    """With no word to say so, a whole date of a working age ago: "[nama], Tegal 14-03-2004"."""
    birth = _birth().match(text, at)
    if not birth or birth["only_year"] or len(birth["place"].split()) > 2:
        return None
    if _age(birth) not in WORKING_AGES or born().search(birth["place"]):
        return None
    return None if labels().search(birth["place"]) else birth_after(text, at, year_will_do=False)


def _age(birth: re.Match[str]) -> int | None:
    """With the day or the month unknown, the oldest that the person can be."""
    today = clock.today()
    year = int(birth["year"] or birth["first_year"] or birth["last_year"] or birth["only_year"])
    if year < 100:
        year += 2000 if year <= today.year % 100 else 1900
    day = int(birth["day"] or birth["last_day"] or birth["middle_day"] or 1)
    written = birth["month"] or birth["middle_month"] or birth["first_month"] or birth["late_month"]
    month = told().months.get(written) or int(written or 1)
    for numbers in ((month, day), (day, month)):  # 03/17/2004 is American
        with suppress(ValueError):
            birthday = date(year, *numbers)
            return today.year - year - ((today.month, today.day) < (birthday.month, birthday.day))
    return None


@cache
def _birth() -> re.Pattern[str]:
    month, year, gap = any_of(told().months), r"(?:19|20)\d\d", r"[ /.,-]{0,3}"
    return re.compile(
        rf"""
        (?:\ ?\([^)\n]{{1,25}}\))? [\s:=*._;\#>|{SIGNS}-]{{0,30}} (?:(?:di|in|on|pada|adalah|is)\ )?
        (?P<place> (?:(?:[a-z'.]{{1,20}}|\[nama\])[ ,/-]{{1,4}}){{0,5}}? )
        (?: (?P<first_year>{year}) [/.-] (?P<middle_month>[01]?\d) [/.-] (?P<last_day>[0-3]?\d)
          | (?P<only_year>{year}) (?:\ (?:bulan|bln)\ (?P<late_month>{month}|\d\d?))?
          | (?P<day>\d\d?) (?:st|nd|rd|th)? {gap} (?:(?:of|bulan|bln)\ )?
            (?P<month>{month}|\d\d?) {gap} (?:(?:tahun|thn|th)\ |')? (?P<year>{year}|(?<!\d)\d\d)
          | (?P<first_month>{month}) {gap} (?:(?P<middle_day>[0-3]?\d) (?:st|nd|rd|th)? {gap})?
            (?P<last_year>{year})
        ) (?!\d)
        """,
        re.VERBOSE,
    )
