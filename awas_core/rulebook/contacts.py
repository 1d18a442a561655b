"""Where a family can get help."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import date
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import AfterValidator, ConfigDict, model_validator

from awas_core.case import Frozen, Need, Source
from awas_core.datafiles import read_yaml, validated
from awas_core.errors import RulebookError

WAYS = ("phone", "second_phone", "whatsapp", "phone_from_abroad", "email")
_BROADER: dict[Need, Need] = {
    "despair": "held",
    "dead": "held",
    "ransom": "held",
    "escaped": "held",
    "ill": "held",
    "missing": "held",
    "unpaid": "held",
    "threatened": "held",
    "cry": "held",
    "leaving": "travelling",
    "hacked": "paid",
    "documents": "paid",
}


def broadly(need: Need) -> Need:
    """Held, travelling or paid: a contact for one of these serves every need of its kind."""
    return _BROADER.get(need, need)


def _country_code(written: str) -> str:
    if not (len(written) == 2 and written.isalpha()):
        raise ValueError(f"write {written} as its code of two letters, such as KH")
    return written.upper()


_Country = Annotated[str, AfterValidator(_country_code)]


class Contact(Frozen):
    model_config = ConfigDict(extra="forbid")

    id: str
    name: str
    phone: str | None = None
    second_phone: str | None = None
    phone_from_abroad: str | None = None
    whatsapp: str | None = None
    email: str | None = None
    url: str | None = None
    needs: Mapping[Need, int] = {}
    """For each need that it serves, its place in the list: 1 comes first."""
    countries: tuple[_Country, ...] = ()
    """If any are given, it helps only people in these."""
    sources: tuple[str, ...] = ()
    seen: date | None = None
    """When it was last seen published."""
    confirmed: date | None = None
    """When the operator last got through to it."""

    @model_validator(mode="after")
    def _can_be_reached(self) -> Self:
        if not (self.is_hotline or self.email or self.url):
            raise ValueError("a contact needs a phone, whatsapp, email or url")
        return self

    def place_for(self, need: Need) -> int | None:
        return self.needs.get(need, self.needs.get(broadly(need)))

    @property
    def is_hotline(self) -> bool:
        return bool(self.phone or self.phone_from_abroad or self.whatsapp)


def load_contacts(paths: Sequence[Path], sources: Mapping[str, Source]) -> tuple[Contact, ...]:
    """An entry in a later file changes only the keys that it has in the entry with its id."""
    contacts: dict[str, Contact] = {}
    for path in paths:
        for fields in validated(list[dict[str, Any]], read_yaml(path) or [], path):
            key = str(fields.get("id"))
            if not validated(bool, fields.pop("enabled", True), path):
                if not contacts.pop(key, None):
                    raise RulebookError(f"{path}: there is no contact {key} to turn off")
                continue
            earlier = dict(contacts[key]) if key in contacts else {}
            contacts |= validated(dict[str, Contact], {key: earlier | fields}, path)
            if unknown := [name for name in contacts[key].sources if name not in sources]:
                raise RulebookError(f"{path}: sources.yaml has no source {', '.join(unknown)}")
    return tuple(contacts.values())


def contacts_for(
    contacts: Iterable[Contact], needs: Sequence[Need], countries: Collection[str]
) -> list[Contact]:
    """The most useful first. Several needs take turns, so a short list serves them all."""
    nearby = [c for c in contacts if not c.countries or set(c.countries) & set(countries)]
    queues = [
        sorted((n, at) for at, c in enumerate(nearby) if (n := c.place_for(need)) is not None)
        for need in needs
    ]
    turns = sorted(
        (turn, gravity, at)
        for gravity, queue in enumerate(queues)
        for turn, (_, at) in enumerate(queue)
    )
    return [nearby[at] for at in dict.fromkeys(at for *_, at in turns)]
