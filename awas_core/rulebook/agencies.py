"""Looks up the companies that an offer names, and lets the rules see the answers."""

from typing import Literal

from awas_core.case import Listing, Lookup
from awas_core.reading import Offer
from awas_core.reading.organisations import Organisation
from awas_core.rulebook.register import Register, letters_of

REGISTER_RULE = "agency-not-confirmed"
_MOST_LOOKUPS = 5
_MOST_LETTERS_LOST = 2


def look_up_agencies(offer: Offer, register: Register) -> tuple[Lookup, ...]:
    """Also marks each name in the offer with its outcome, such as `register:not_listed`."""
    named = [o for o in offer.organisations if o.kind != "business"][:_MOST_LOOKUPS]
    lookups: dict[str, Lookup] = {}
    for organisation in named:
        name = " ".join(offer.quote(organisation.stretch).split())
        lookup = register.look_up(name).model_copy(update={"fitting": ()})
        # An agency's ad need not name a country, so a sanction counts wherever the job is.
        is_sanctioned = lookup.is_suspended and (offer.abroad or _is_whole(name, lookup))
        reason = None if is_sanctioned else _outside_the_list(offer, organisation)
        if reason and (not offer.abroad or lookup.outcome is Listing.NOT_LISTED):
            lookup = Lookup(
                outcome=Listing.NOT_COVERED, list_date=register.date, name=name, not_covered=reason
            )
        offer.marks.add(f"register:{_for_the_rules(lookup)}", organisation.stretch)
        lookups.setdefault(lookup.listed_as or name.casefold(), lookup)
    return tuple(lookups.values()) or (Lookup(outcome=Listing.NO_NAME, list_date=register.date),)


def _for_the_rules(lookup: Lookup) -> Listing:
    """An outdated entry counts as a similar one: it neither clears an ad nor accuses the firm."""
    if lookup.is_suspended:
        return Listing.SUSPENDED
    return Listing.SIMILAR if lookup.outcome is Listing.OUTDATED else lookup.outcome


def _is_whole(name: str, lookup: Lookup) -> bool:
    """A local "PT Berkah Guna" has no more to do with BERKAH GUNA SELARAS than its first words."""
    written, listed = letters_of(name), letters_of(lookup.listed_as or "")
    return len(written) >= len(listed) - _MOST_LETTERS_LOST


def _outside_the_list(
    offer: Offer, organisation: Organisation
) -> Literal["foreign_employer", "training_centre", "crewing", "domestic_job"] | None:
    if not offer.abroad:
        return "domestic_job"
    if organisation.kind == "foreign_company":
        return "foreign_employer"
    if organisation.kind == "training_centre" or "sending_licence" in offer.marks:
        return "training_centre"
    return "crewing" if "crew_licence" in offer.marks else None
