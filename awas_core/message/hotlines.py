"""Help contacts, the right ones first."""

from collections.abc import Collection, Sequence

from awas_core.blocks import Block, Message, Run
from awas_core.case import Need
from awas_core.message.labels import day
from awas_core.message.quoting import bold, lines
from awas_core.rulebook import Rulebook
from awas_core.rulebook.contacts import Contact, contacts_for
from awas_core.words import Language, Words

MOST_IN_AN_EMERGENCY = 5


def help_contacts(
    book: Rulebook, lang: Language, needs: Sequence[Need] = (), countries: Collection[str] = ()
) -> Message:
    """The few that suit the needs, or with no needs all of them, each with its date."""
    words = book.words(lang)
    if needs:
        contacts = contacts_for(book.contacts, needs, countries)[:MOST_IN_AN_EMERGENCY]
        return (
            call_for_help(needs, words),
            first_aid(needs, contacts, words),
            lines(words("help-more")),
        )
    entries = (lines(_entry(c, words), _dated(c, words)) for c in book.contacts)
    return bold(words("help-title")), *entries, lines(words("help-caveat"))


def call_for_help(needs: Sequence[Need], words: Words) -> Block:
    return bold(f"🆘 {words('help-now')}: {words(f'need-{needs[0]}.headline')}")


def first_aid(needs: Sequence[Need], contacts: Sequence[Contact], words: Words) -> Block:
    return lines(
        words(f"need-{needs[0]}"),
        *(_entry(contact, words) for contact in contacts),
        words(f"need-{needs[0]}.next"),
    )


def _entry(contact: Contact, words: Words) -> Block:
    purpose = f" ({words(key)})" if (key := f"contact-{contact.id}") in words else ""
    ways = [
        words(f"reach-{way}", at=at)
        for way in ("phone", "whatsapp", "phone_from_abroad", "email")
        if (at := getattr(contact, way))
    ]
    start = f"• {contact.name}{purpose}: "
    if contact.url:
        return Run(start + "".join(f"{way}, " for way in ways)), Run(contact.url, "link")
    return (Run(start + ", ".join(ways)),)


def _dated(contact: Contact, words: Words) -> str:
    if contact.confirmed:
        return words("help-dated.confirmed", date=day(contact.confirmed, words))
    if contact.seen:
        return words("help-dated", date=day(contact.seen, words))
    return words("help-dated.undated")
