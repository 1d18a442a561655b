"""Holds the pay in an offer against the legal minimum at its destination."""

from collections.abc import Iterable
from datetime import date

from babel.numbers import get_currency_name

from awas_core.case import Finding
from awas_core.reading import Lexicon, Offer
from awas_core.rulebook.figures import Figure
from awas_core.rulebook.guide import Guide

_RULE = "wage-below-floor"
_MAY_BE_IN_A_HOME = ("household", "household_work", "home_trade", "driving", "dependant", "patient")
_HOURS_A_MONTH = 170
# Ads quote last year's minimum, or pay after deductions. Another currency adds a rough rate.
_WELL_UNDER, _WELL_UNDER_IF_CONVERTED = 0.8, 0.5
# Anything less is a daily or an hourly wage whose period we did not see.
_BELIEVABLE = 0.1


def hold_against_floor(offer: Offer, guide: Guide, lexicon: Lexicon, day: date) -> Figure | None:
    """The minimum that the offer's best wage falls well under. Also marks that wage `low_wage`."""
    countries = offer.marks.values_of("destination")
    stated = offer.marks.get("wage_sum", ())
    wages = [wage for wage in offer.sums if wage.stretch in stated]
    if len(countries) != 1 or not wages:
        return None
    best = max(wages, key=lambda wage: wage.rupiah * wage.times_a_month)
    floors = (f for f in guide.floors(countries[0], day) if f.work in _kinds_of_work(offer))
    monthly = [(_monthly(f) * rate, rate, f) for f in floors if (rate := _rate(f, lexicon))]
    if not monthly:
        return None
    least, rate, floor = min(monthly, key=lambda option: option[0])
    share = best.rupiah * best.times_a_month / least
    if not _BELIEVABLE < share < (_WELL_UNDER if best.rate == rate else _WELL_UNDER_IF_CONVERTED):
        return None
    offer.marks.add("low_wage", best.stretch)
    return floor


def citing(floor: Figure | None, findings: Iterable[Finding]) -> tuple[Finding, ...]:
    return tuple(
        finding.model_copy(update={"sources": (floor.source, *finding.sources)})
        if floor and finding.rule == _RULE
        else finding
        for finding in findings
    )


def _kinds_of_work(offer: Offer) -> tuple[str, ...]:
    """Where the work may be in a home, only the minimum for a home can be held against it."""
    is_formal = "role" in offer.marks and not offer.marks.has(_MAY_BE_IN_A_HOME)
    return "any", "formal" if is_formal else "household"


def _monthly(floor: Figure) -> float:
    return float(floor.amount) * (_HOURS_A_MONTH if floor.per == "hour" else 1)


def _rate(floor: Figure, lexicon: Lexicon) -> float | None:
    """The lexicon knows TWD by its code, but PLN only as "zloty"."""
    for word in (floor.currency, get_currency_name(floor.currency, locale="en").split()[-1]):
        if (entry := lexicon.entries.get(word.lower())) and "currency" in entry.concepts:
            return float(entry.concepts["currency"])
    return None
