"""What caseworkers change in a rulebook while it is in use: hotlines, and rulings on fakes."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date

from awas_core.case import Frozen
from awas_core.rulebook.book import Rulebook
from awas_core.rulebook.contacts import WAYS, Contact
from awas_core.rulebook.known_fakes import KnownFake, KnownFakes

CHANGEABLE = (*WAYS, "url")
Ways = Mapping[str, str | None]


class HotlineChange(Frozen):
    on_file: Ways
    """What the files said then. Where they have changed since, they are the newer word."""
    ways: Ways
    changed_on: date
    is_confirmed: bool
    """She got through to it that day."""

    def applied_to(self, contact: Contact) -> Contact:
        filed = ways_of(contact)
        ways = {w: self.ways[w] if at == self.on_file[w] else at for w, at in filed.items()}
        dates: dict[str, date | None] = {}
        if ways != filed:
            dates = {"seen": self.changed_on, "confirmed": None}
        if self.is_confirmed and ways == self.ways:
            dates["confirmed"] = max(self.changed_on, contact.confirmed or date.min)
        return contact.model_copy(update={**ways, **dates})


class Amendments(Frozen):
    hotlines: Mapping[str, HotlineChange] = {}
    fakes: tuple[KnownFake, ...] = ()


def ways_of(contact: Contact) -> dict[str, str | None]:
    return {way: getattr(contact, way) for way in CHANGEABLE}


def amended(book: Rulebook, amendments: Amendments) -> Rulebook:
    """They take the place of any earlier ones."""
    changes = amendments.hotlines
    contacts = (changes[c.id].applied_to(c) if c.id in changes else c for c in book.filed_contacts)
    return replace(book, contacts=tuple(contacts), known_fakes=KnownFakes(amendments.fakes))
