"""What the register says about a name, never without its date and its limits."""

from datetime import date

from awas_core import clock
from awas_core.blocks import Block, Message
from awas_core.case import Listing, Lookup
from awas_core.message.advice import ministry
from awas_core.message.labels import day
from awas_core.message.quoting import inline, lines, linked
from awas_core.message.sanctions import company
from awas_core.rulebook import Rulebook
from awas_core.rulebook.register import is_stale
from awas_core.words import Language, Words

_LONGEST_NAME = 45
_MOST_FITTING = 15


def agency(
    lookup: Lookup,
    book: Rulebook,
    lang: Language,
    today: date | None = None,
    *,
    in_chat: bool = True,
) -> Message:
    words = book.words(lang)
    today = today or clock.today()
    if lookup.fitting:
        return _choices(lookup, book, words, today, in_chat)
    key = f"listing-{lookup.outcome}"
    sentences = (
        listing(lookup, words, today),
        words(f"{key}.more") if f"{key}.more" in words else "",
        caveat(lookup, words),
        ""
        if lookup.not_covered == "domestic_job"
        else words("listing-ask", ministry=ministry(book, lang)),
    )
    is_suspended = lookup.is_suspended or lookup.outcome is Listing.SUSPENDED
    sanctions = is_suspended and book.sources.get("siskop2mi-sanctions")
    return (
        lines(
            " ".join(filter(None, sentences)),
            live_list(book, words),
            linked(words("listing-link.sanctions"), sanctions.url) if sanctions else (),
        ),
    )


def _choices(lookup: Lookup, book: Rulebook, words: Words, today: date, in_chat: bool) -> Message:
    # A sanction must not be lost among the names that there is no room for.
    shown = sorted(lookup.fitting, key=lambda agency: not agency.is_suspended)[:_MOST_FITTING]
    name, as_of = inline(lookup.name or "", _LONGEST_NAME), day(lookup.list_date, words)
    left_out = len(lookup.fitting) - len(shown)
    return (
        lines(
            words("listing-fitting", name=name, date=as_of),
            *(
                words(
                    "listing-fitting.suspended" if agency.is_suspended else "listing-fitting.one",
                    listed=company(agency.name),
                )
                for agency in shown
            ),
            words("listing-fitting.others", count=left_out) if left_out else "",
        ),
        lines(
            words("listing-fitting.next" if in_chat else "listing-fitting.no-chat"),
            words("listing-stale") if is_stale(lookup.list_date, today) else "",
            live_list(book, words),
        ),
    )


def listing(lookup: Lookup, words: Words, today: date) -> str:
    key = f"listing-{lookup.outcome}"
    is_a_slip = lookup.outcome is Listing.SIMILAR and lookup.is_suspended
    sentence = words(
        f"{key}.suspended" if is_a_slip else key,
        name=inline(lookup.name or "", _LONGEST_NAME),
        listed=company(lookup.listed_as or ""),
        date=day(lookup.list_date, words),
        kind=lookup.not_covered or "",
    )
    if is_stale(lookup.list_date, today) and lookup.outcome is not Listing.OUTDATED:
        return f"{sentence} {words('listing-stale')}"
    return sentence


def caveat(lookup: Lookup, words: Words) -> str:
    """Being on the list says nothing about who sent the message."""
    return words("listing-caveat") if lookup.listed_as else ""


def live_list(book: Rulebook, words: Words) -> Block:
    return linked(words("listing-link"), book.sources["siskop2mi-p3mi"].url)
