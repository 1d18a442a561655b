"""Help for someone in trouble, and the directory of all contacts."""

from collections.abc import Collection, Iterator, Sequence
from datetime import date, timedelta
from typing import get_args

from awas_core import clock
from awas_core.blocks import Block, Message, Run
from awas_core.case import Need
from awas_core.message.fitting import Pages, first_that_fits, paginate
from awas_core.message.labels import country_name, day, hotline, month
from awas_core.message.quoting import bold, lines
from awas_core.reading.places import HOME
from awas_core.rulebook import Rulebook
from awas_core.rulebook.contacts import WAYS, Contact, broadly, contacts_for
from awas_core.words import Language, Words

_MOST_IN_AN_EMERGENCY = 5
_FEWEST_IN_AN_EMERGENCY = 2
_OLD = timedelta(days=2 * 365)
_FALLBACK = "kemlu"
_FIRST_PAGE: tuple[Need, ...] = ("held", "leaving", "paid")


def help_message(
    book: Rulebook,
    lang: Language,
    needs: Collection[Need] = (),
    countries: Collection[str] = (),
    *,
    offer: Message = (),
    footer: Message | None = None,
    today: date | None = None,
) -> Message:
    """What to do and whom to ring. `offer`, of a caseworker, ends it and crowds out no number.

    `footer` takes the place of the pointer to /bantuan.
    """
    closing = (lines(book.words(lang)("help-more")),) if footer is None else footer
    forms = help_forms(book, lang, needs, countries, today)
    return first_that_fits(form + closing for form in forms) + offer


def help_forms(
    book: Rulebook,
    lang: Language,
    needs: Collection[Need],
    countries: Collection[str],
    today: date | None,
) -> Iterator[Message]:
    """The same help with ever fewer numbers."""
    words = book.words(lang)
    today = today or clock.today()
    ordered = [need for need in get_args(Need) if need in needs] or ["cry"]
    gravest = f"need-{ordered[0]}"
    also = [words(key) for need in ordered[1:] if (key := f"need-{need}.also") in words]
    suited = contacts_for(book.contacts, ordered, countries)
    if set(countries) == {HOME}:  # The police can come, and Kemlu cannot.
        suited = sorted((c for c in suited if c.id != _FALLBACK), key=lambda c: c.id != "police")
    for most in range(_MOST_IN_AN_EMERGENCY, _FEWEST_IN_AN_EMERGENCY - 1, -1):
        shown = with_fallback(suited, most, book)
        yield (
            bold(f"🆘 {words('help-now')}: {words(f'{gravest}.headline')}"),
            lines(
                words(gravest),
                *(_entry(contact, words, _age(contact, words, today)) for contact in shown),
                numbers_caveat(shown, ordered[0], countries, words, today),
            ),
            lines(words(f"{gravest}.next"), *also[:1]),
        )


def voice_note(book: Rulebook, lang: Language) -> Message:
    """For someone who may be unable to type, or to read much."""
    words = book.words(lang)
    police, kemlu = (hotline(name, book, words) for name in ("police", _FALLBACK))
    return (lines(words("help-voice"), words("help-voice.ring", police=police, kemlu=kemlu)),)


def directory(
    book: Rulebook, lang: Language, countries: Collection[str] = (), *, today: date | None = None
) -> Pages:
    """The few that serve most troubles, then every contact with its date."""
    words = book.words(lang)
    today = today or clock.today()
    suited = contacts_for(book.contacts, _FIRST_PAGE, countries)
    first = first_that_fits(
        (
            bold(words("help-title")),
            lines(*(_entry(c, words, _age(c, words, today)) for c in shown)),
            lines(words("help-caveat")),
        )
        for most in range(_MOST_IN_AN_EMERGENCY + 1, 0, -1)
        for shown in [with_fallback(suited, most, book)]
    )
    at_home = [contact for contact in book.contacts if not contact.countries]
    abroad = [contact for contact in book.contacts if contact.countries]
    pages = [first]
    for title, contacts in (("help-title.abroad", abroad), ("help-title.at-home", at_home)):
        entries = (_dated_entry(contact, book, words, today) for contact in contacts)
        pages += ((bold(words(title)), *page) for page in paginate(entries))
    return tuple(pages)


def with_fallback(suited: Sequence[Contact], most: int, book: Rulebook) -> list[Contact]:
    """A number abroad may have changed, so however short the list, Kemlu's is beside it."""
    shown = list(suited[:most])
    fallback = next((contact for contact in book.contacts if contact.id == _FALLBACK), None)
    if fallback and fallback not in shown and any(contact.countries for contact in shown):
        shown[max(1, most - 1) :] = [fallback]
    return shown


def numbers_caveat(
    shown: Sequence[Contact], need: Need, countries: Collection[str], words: Words, today: date
) -> str:
    if not any(contact.id == _FALLBACK for contact in shown):
        return ""
    if any(_age(contact, words, today) for contact in shown):
        return words("help-old.caveat")
    names = [name for code in countries if code != HOME and (name := country_name(code, words))]
    if names and broadly(need) != "paid" and not any(contact.countries for contact in shown):
        return words("help-no-mission", country=names[0])
    return ""


def _age(contact: Contact, words: Words, today: date) -> str:
    """Says so if a number abroad is years old. Missions change their mobile numbers."""
    known = contact.confirmed or contact.seen
    if not contact.countries or (known and today - known < _OLD):
        return ""
    return words("help-old", year=str(known.year)) if known else words("help-old.undated")


def _entry(contact: Contact, words: Words, note: str = "") -> Block:
    purpose = [words(key)] if (key := f"contact-{contact.id}") in words else []
    notes = "; ".join(filter(None, [*purpose, note]))
    ways = [words(f"reach-{way}", at=at) for way in WAYS if (at := getattr(contact, way))]
    start = f"• {contact.name} ({notes}): " if notes else f"• {contact.name}: "
    if contact.url:
        return Run(start + "".join(f"{way}, " for way in ways)), Run(contact.url, "link")
    return (Run(start + ", ".join(ways)),)


def _dated_entry(contact: Contact, book: Rulebook, words: Words, today: date) -> Block:
    if contact.confirmed:
        dated = words("help-dated.confirmed", date=day(contact.confirmed, words))
    elif contact.seen:
        dated = words("help-dated", date=month(contact.seen, words))
    else:
        dated = words("help-dated.undated")
    if _age(contact, words, today):
        dated += " " + words("help-old.instead", kemlu=hotline(_FALLBACK, book, words))
    return lines(_entry(contact, words), dated)
