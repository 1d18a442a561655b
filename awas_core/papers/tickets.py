"""Where a ticket leads."""

import re
from itertools import groupby

from awas_core.case import Paper
from awas_core.papers.places import countries_in
from awas_core.reading.places import HOME
from awas_core.rulebook import Rulebook
from awas_core.text import fold

# Not "MR HAN", whose name would send him to Hanoi.
_AIRPORT = re.compile(r"\b(?:MRS?|MS|MISS|TN|NY)\b\.? [A-Z /]+|\b([A-Z]{3})([A-Z]{3})?\b")
_BRACKETED = re.compile(r"\((?!WI[BT]|UTC|GMT)([A-Z]{3})\)")
_TO = re.compile(r"^(?:to|ke|tujuan|destination) ?:.*", re.IGNORECASE | re.MULTILINE)
_UNKNOWN = "?"


def read_ticket(text: str, book: Rulebook) -> Paper:
    if len(ends := _TO.findall(text)) == 1:  # The end may be printed above the start.
        text = f"{_TO.sub('', text)}\n{ends[0]}"
    folded = fold(text).text
    stops = [code for code, _ in groupby(_stops(text, folded, book))]
    if not stops:
        return Paper(kind="ticket")
    is_one_way = bool(book.papers.one_way.search(folded))
    if HOME not in stops[:-1] and stops[-1] == HOME:  # A flight at home, or the way home.
        return Paper(kind="ticket", country=HOME)
    # A summary may come before the legs, so the last stretch abroad is the whole journey.
    abroad = [list(run) for is_home, run in groupby(stops, HOME.__eq__) if not is_home][-1]
    comes_back = stops[-1] == HOME or bool(book.papers.round_trip.search(folded))
    country = abroad[-1]
    if comes_back and abroad[0] in abroad[1:]:  # It turns round halfway back to the first stop.
        country = abroad[(abroad.index(abroad[0], 1) + 1) // 2]
    via = dict.fromkeys(it for it in abroad[: abroad.index(country)] if it != _UNKNOWN)
    return Paper(
        kind="ticket",
        country=None if country == _UNKNOWN else country,
        via=tuple(via) if HOME in stops else (),
        trip="one-way" if is_one_way else "return" if comes_back else None,
    )


def _stops(text: str, folded: str, book: Rulebook) -> list[str]:
    """By the airports' codes if they tell it all, since a footer names the seller's offices too."""
    airports = {code: land for land, codes in book.papers.airports.items() for code in codes}
    # An airport that we do not know must not make the last connection look like the end.
    for codes in map(_BRACKETED.findall, text.splitlines()):
        if codes and codes[0] in airports:
            airports = dict.fromkeys(codes, _UNKNOWN) | airports
    # An agent's printout runs the two ends of a flight together: "SUBHKG".
    legs = (filter(None, codes) for codes in _AIRPORT.findall(text))
    coded = [airports[it] for leg in map(list, legs) if {*leg} <= airports.keys() for it in leg]
    if len({*coded} - {_UNKNOWN}) > 1:
        return coded
    named = book.papers.airlines.sub(" ", folded)
    for country, towns in book.papers.towns.items():
        named = towns.sub(country, named)
    return countries_in(named, book.lexicon) or coded
