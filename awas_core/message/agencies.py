"""What the register says about a name, never without its date and its limits."""

from datetime import date

from awas_core.blocks import Block, Message
from awas_core.case import Listing, Lookup
from awas_core.message.advice import ministry
from awas_core.message.labels import day
from awas_core.message.quoting import inline, lines, linked
from awas_core.rulebook import Rulebook
from awas_core.rulebook.register import is_stale
from awas_core.words import Language, Words

_LONGEST_NAME = 45


def agency(lookup: Lookup, book: Rulebook, lang: Language, today: date | None = None) -> Message:
    words = book.words(lang)
    key = f"listing-{lookup.outcome}"
    sentences = (
        listing(lookup, words, today or date.today()),
        words(f"{key}.more") if f"{key}.more" in words else "",
        caveat(lookup, words),
        ""
        if lookup.not_covered == "domestic_job"
        else words("listing-ask", ministry=ministry(book, lang)),
    )
    sanctions = lookup.outcome is Listing.SUSPENDED and book.sources.get("siskop2mi-sanctions")
    return (
        lines(
            " ".join(filter(None, sentences)),
            live_list(book, words),
            linked(words("listing-link.sanctions"), sanctions.url) if sanctions else (),
        ),
    )


def listing(lookup: Lookup, words: Words, today: date) -> str:
    listed_as = lookup.listed_as or ""
    sentence = words(
        f"listing-{lookup.outcome}",
        name=inline(lookup.name or "", _LONGEST_NAME),
        listed=inline(f"PT {listed_as.removeprefix('PT.').removeprefix('PT ')}", _LONGEST_NAME),
        date=day(lookup.list_date, words),
        kind=lookup.not_covered or "",
    )
    return f"{sentence} {words('listing-stale')}" if is_stale(lookup.list_date, today) else sentence


def caveat(lookup: Lookup, words: Words) -> str:
    """Being on the list says nothing about who sent the message."""
    return words("listing-caveat") if lookup.listed_as else ""


def live_list(book: Rulebook, words: Words) -> Block:
    return linked(words("listing-link"), book.sources["siskop2mi-p3mi"].url)
