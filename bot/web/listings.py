"""What the register says about an agency, as a page shows it: one status that stands out."""

from datetime import date
from typing import NamedTuple

from awas_core import clock, message
from awas_core.blocks import Message, paragraphs
from awas_core.case import Case, Listing, Lookup
from awas_core.message.agencies import caveat, listing
from awas_core.message.labels import checked_on
from awas_core.rulebook import Rulebook
from awas_core.words import Language


class Shown(NamedTuple):
    status: str
    """Worded as `web-listing-<status>`."""
    said: Message
    more: Message = ()
    now: "Shown | None" = None
    """What the list in use says today, if that is not what it said at the check."""


def shown(lookup: Lookup, book: Rulebook, lang: Language, on: date | None = None) -> Shown:
    words, whole = book.words(lang), message.agency(lookup, book, lang, on, in_chat=False)
    if lookup.fitting:
        return Shown(_status(lookup), whole)
    said = listing(lookup, words, on or clock.today())
    # An active licence must never show without the warning that names get copied.
    warning = caveat(lookup, words) if lookup.outcome is Listing.ACTIVE else ""
    return Shown(_status(lookup), paragraphs(f"{said} {warning}".strip()), whole)


def agencies_of(case: Case, book: Rulebook, lang: Language) -> list[Shown]:
    """The suspended first. The list has no bearing on a job in Indonesia."""
    named = (
        lookup
        for lookup in case.lookups
        if lookup.name and (case.summary.abroad or _is_suspended(lookup))
    )
    return [
        shown(lookup, book, lang, checked_on(case))._replace(now=_now(lookup, book, lang))
        for lookup in sorted(named, key=lambda lookup: not _is_suspended(lookup))
    ]


def _now(then: Lookup, book: Rulebook, lang: Language) -> Shown | None:
    if then.outcome in (Listing.NOT_COVERED, Listing.NO_NAME):
        return None
    now = book.register.look_up(then.name or "")
    if (_status(now), now.list_date) == (_status(then), then.list_date):
        return None
    return shown(now, book, lang)


def _status(lookup: Lookup) -> str:
    is_a_slip = lookup.outcome is Listing.SIMILAR and lookup.is_suspended
    return "like_suspended" if is_a_slip else lookup.outcome


def _is_suspended(lookup: Lookup) -> bool:
    return lookup.is_suspended or lookup.outcome is Listing.SUSPENDED
