"""Finds rows of digits however they are disguised, and steps over sums, dates and times."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from awas_core.privacy.cues import any_of, cues

_FEWEST_DIGITS = 7
_WHOLE_PHONE = 10
_LETTERS_AS_DIGITS = str.maketrans("oilsbzg", "0115829")

_GAP = r"[^a-z0-9\n\r+\[\]%$]{0,4}"
_FIGURES = r"(?:(?<![a-z])[oil]{1,3})?\d(?:[oilsbzg]{0,3}\d)*+(?:(?:[oil]{1,3}|s)(?![a-z]))?"
_LETTERS_ONLY = r"(?<![a-z])(?:[ol]{1,4}|ss[ols]{1,2})(?![a-z])|x{2,8}(?![a-z])"
_TIME = r"(?:[01]?\d|2[0-4])[.:][0-5]\d"
_DATE = r"[0-3]?\d[/.-][01]?\d[/.-](?:19|20)?\d\d|(?:19|20)\d\d[/.-][01]\d[/.-][0-3]\d"
_THOUSANDS = r"[1-9]\d{0,2}(?:[.,]\d{3}){1,4}(?:[.,]\d\d?)?"
# "0812 sambung 5550 sambung 1234", or one group to a line.
_SCATTERED = r"(?:\+?62 ?|0)8[1-9]\d(?:[^\d\[\]]{1,12}\d{3,4}(?![.,]?\d)){2}"


@dataclass(frozen=True, slots=True)
class Run:
    start: int
    end: int
    groups: list[str]
    has_plus: bool = False
    is_sum: bool = False
    """Written like money, "123.456.789", as an account number sometimes is."""

    @property
    def digits(self) -> str:
        return "".join(self.groups)

    @property
    def is_solid(self) -> bool:
        """In groups such as a number has, unlike the list "5, 12, 19, 26"."""
        return len(self.digits) > 2.5 * len(self.groups) or set(map(len, self.groups)) == {1}


class _Patterns(NamedTuple):
    start: re.Pattern[str]
    group: re.Pattern[str]
    fact: re.Pattern[str]
    interruption: re.Pattern[str]
    scattered: re.Pattern[str]


def find_runs(text: str) -> Iterator[Run]:
    patterns = _patterns()
    at = 0
    while first := patterns.start.search(text, at):
        start = first.start()
        if fact := patterns.fact.match(text, start):
            if fact["thousands"]:
                yield Run(start, fact.end(), re.findall(r"\d+", fact[0]), is_sum=True)
            at = fact.end()
            continue
        run = _run_from(text, start)
        if len(run.digits) < _WHOLE_PHONE and (scattered := patterns.scattered.match(text, start)):
            run = Run(start, scattered.end(), re.findall(r"\d+", scattered[0]))
        if len(run.digits) >= _FEWEST_DIGITS + run.has_plus:
            yield run
        at = max(run.end, first.end())


def _run_from(text: str, start: int) -> Run:
    has_plus = text[start] == "+"
    groups: list[str] = []
    count, end = 0, start + has_plus
    while group := _patterns().group.match(text, end):
        digits = _as_digits(group["group"])
        is_after_code = has_plus and count < 4
        if groups and not is_after_code and _is_something_else(group, digits, groups[-1], count):
            break
        groups.append(digits)
        count, end = count + len(digits), group.end()
    if text.count(")", start, end) > text.count("(", start, end) and text[start - 1 : start] == "(":
        start -= 1
    return Run(start, end, groups, has_plus)


def _is_something_else(group: re.Match[str], digits: str, previous: str, count: int) -> bool:
    """Whether this group starts a sum, a new number or a sentence, `count` digits into a run."""
    gap = group["gap"]
    if " " in gap and _patterns().interruption.match(group.string, group.start("group")):
        return True
    if len(previous) > 2 and gap.lstrip() in {", ", "; "}:
        return True
    if count < 4:  # What went before may be the number of a list or a house.
        return len(digits) > 3 and digits.startswith("08")
    if count < _WHOLE_PHONE:
        return False
    is_new_phone = digits.startswith(("08", "628")) and (len(digits) > 4 or len(gap) > 1)
    return is_new_phone or bool(group["word"] and len(previous) > 2)


def _as_digits(group: str) -> str:
    spelled = cues().digits.get(group)
    return group.translate(_LETTERS_AS_DIGITS) if spelled is None else spelled


@cache
def _patterns() -> _Patterns:
    words = cues()
    word, currency = any_of(words.digits), any_of(words.currencies)
    scale, unit = any_of(words.scales), any_of(words.units)
    amount = r"[1-9]\d{0,2}(?: \d{3}){1,3}(?<=00)|[1-9][\d.,]{0,14}"
    moment = rf"(?:{_DATE}|{_TIME}(?:[.:]\d\d)?)(?:[-/](?:{_DATE}|{_TIME})){{0,7}}(?![.:/-]?\d)"
    measure = (
        rf"[1-9]\d{{0,2}}(?:[.,]\d\d?)?(?: ?- ?\d{{1,4}})? ?{scale}\b"
        rf"|[1-9]\d?(?: ?- ?\d\d?)? ?(?:{unit}\b|%)"
        rf"|[1-9]\d{{0,3}} ?{currency}(?![a-z]| ?\d)"
    )
    thousands = rf"{_THOUSANDS}(?![.,]?\d)"
    return _Patterns(
        start=re.compile(
            rf"\+[ (]?(?=[\doi]|{word})|\d|(?<![a-z])(?:[oil]{{1,3}}\d|o\W8|{word}"
            rf"|{currency}\.? ?(?=\d))|[$€£¥] ?(?=\d)"
        ),
        group=re.compile(
            rf"(?P<gap>{_GAP})(?P<group>(?P<word>{word})(?:(?![a-z])|(?={word}))"
            rf"|{_FIGURES}|{_LETTERS_ONLY})"
        ),
        fact=re.compile(
            rf"(?:{currency}\.?|[$€£¥]) ?(?:{amount})(?: ?- ?(?:{amount}))?(?!\d)"
            rf"|{moment}|(?P<thousands>{thousands})|\+ ?{thousands}(?<=00)|{measure}"
            r"|\+?[1-9]\d{0,2}(?: \d{3}){0,2} 000 000(?![ .-]?\d)"
            r"|[1-9]\d{2,4}(?:-\d)? ?: ?(?:19|20)\d\d(?![.-]?\d)"  # a standard, "9001:2015"
            rf"|(?:{amount})(?: ?- ?(?:{amount}))? ?(?:{currency}|{scale})(?![a-z]| ?\d)"
            r"|[1-9]\d{0,6}00 ?[-/] ?[1-9]\d{0,6}00(?![ .-]?\d)|[1-9]\d{0,4}0000(?!\d)"
            r"|(?:19|20)\d\d ?[-/] ?20\d\d(?![ .-]?\d)"
        ),
        interruption=re.compile(rf"{moment}|{thousands}|{measure}"),
        scattered=re.compile(_SCATTERED),
    )
