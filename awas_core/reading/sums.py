"""Sums of money, and whether each is a wage or something to pay."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from awas_core.reading.marks import Marks, Stretch
from awas_core.reading.phrases import Phrase, Scope, after, before
from awas_core.text.numbers import parse_number

# The low end of what people brought home from scam work had been promised (polri-cambodia-pay).
_HIGH_MONTHLY_RUPIAH = 6_000_000

Role = Literal["wage", "fee", "gift", None]


@dataclass(frozen=True, slots=True)
class Sum:
    stretch: Stretch
    rupiah: float
    """A rough value, for telling a large sum from a small one. A range counts as its top."""
    role: Role
    times_a_month: float
    rate: float
    """Rupiah to one unit of the currency that it is written in."""


def find_sums(phrases: Sequence[Phrase]) -> Iterator[Sum]:
    done = -1
    for at, phrase in enumerate(phrases):
        if at > done and "figure" in phrase.concepts and (found := _sum_at(phrases, at)):
            done = found.stretch[1]
            yield found


def mark_sums(sums: Sequence[Sum], phrases: Sequence[Phrase], marks: Marks) -> None:
    for found in sums:
        if found.rupiah and phrases[found.stretch[0]].scope is Scope.ASSERTED:
            marks.add("sum", found.stretch)
            marks.add(f"{found.role or 'bare'}_sum", found.stretch)
            is_high = found.rupiah * found.times_a_month >= _HIGH_MONTHLY_RUPIAH
            if is_high and found.role in {"wage", None}:
                marks.add("high_wage", found.stretch)
    # Without a figure, RM is a relationship manager and CAD a drawing program.
    in_a_sum = {at for found in sums for at in range(found.stretch[0], found.stretch[1] + 1)}
    for at in marks.places_of("foreign_money"):
        if at not in in_a_sum and (phrases[at].means("ambiguous") or "full_ad" in marks):
            marks.discard(("foreign_money", "money_of"), (at, at))


def _sum_at(phrases: Sequence[Phrase], at: int) -> Sum | None:
    previous = next(before(phrases, at, 1), None)
    first = at - 1 if previous and previous.means("currency") else at
    rate = phrases[first].concepts.get("currency")
    amount, scale, last = parse_number(phrases[at].words), None, at
    for ahead, phrase in enumerate(phrases[at + 1 : at + 8], at + 1):
        if phrase.sentence != phrases[at].sentence:
            break
        joined = phrase.clause == phrases[last].clause
        if joined and phrase.means("scale") and scale is None:
            scale, last = float(phrase.concepts["scale"]), ahead
        elif joined and phrase.means("currency") and rate is None:
            rate, last = phrase.concepts["currency"], ahead
        elif phrase.means("figure") and ("-" in phrase.gap or phrases[ahead - 1].means("up_to")):
            amount, scale, last = parse_number(phrase.words), None, ahead
        elif not phrase.means("up_to", "currency"):
            break
    if amount is None:
        return None
    period = _period(phrases, first, last)
    role = _role(phrases, first) or ("wage" if period else None)
    if rate is None and scale is None:
        follower = next(after(phrases, last, 1), None)
        is_year = 1990 <= amount <= 2040 and phrases[at].words.isdigit()
        if not role or amount < 300 or is_year or (follower and follower.means("unit", "people")):
            return None
    rupiah = amount * (scale or 1) * float(rate or 1)
    return Sum((first, last), rupiah, role, period or 1, float(rate or 1))


def _period(phrases: Sequence[Phrase], first: int, last: int) -> float | None:
    for phrase in (*after(phrases, last, 2), *before(phrases, first, 3)):
        if phrase.means("each") or (phrase.means("period") and "/" in phrase.gap):
            return float(phrase.concepts.get("each") or phrase.concepts["period"])
    return None


def _role(phrases: Sequence[Phrase], first: int) -> Role:
    lead = list(before(phrases, first, 8))
    for back, phrase in enumerate(lead, 1):
        if phrase.means("wage", "earn"):
            return "wage"
        # "Keluarga dapat uang 5 juta" is money that comes in.
        is_received = any(p.means("gets") for p in lead[back : back + 1])
        if phrase.means("signing_cash") or (phrase.means("cost") and is_received):
            return "gift"
        if phrase.means("pay", "cost", "deposit", "bribe", "maybe_bribe", "price"):
            return "fee"
    return None
