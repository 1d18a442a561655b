"""Decides whether a big name is the one hiring, or only a benefit, a client or a landmark."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from awas_core.case import BigName
from awas_core.reading.marks import Marks
from awas_core.reading.organisations import Organisation
from awas_core.reading.phrases import Phrase, Scope, after, before

# Honest ads name these all the time: as a benefit, a duty, or a place to send money.
_TOOLS = {"courier", "marketplace"}
_EVERYDAY_KINDS = {"bank", *_TOOLS}
_CALLS = ("hiring", "intake")
_LEAD = 4
_FOLLOWING = 7
_OPENING = 4
_FIRST_WORDS = 12


@dataclass(frozen=True, slots=True)
class Employer:
    """A row of `rules/employers.csv`."""

    name: str
    aliases: tuple[str, ...]
    kind: str
    domains: tuple[str, ...]
    careers_url: str

    @property
    def site(self) -> str | None:
        return self.careers_url or next((f"https://{domain}" for domain in self.domains), None)

    @property
    def labels(self) -> set[str]:
        """Its names as they would stand in a host."""
        names = (name.lower().removeprefix("pt ") for name in (self.name, *self.aliases))
        return {re.sub(r"\W", "", name) for name in names}


def by_label(employers: Iterable[Employer]) -> dict[str, list[Employer]]:
    found: dict[str, list[Employer]] = {}
    for employer in employers:
        for label in employer.labels:
            found.setdefault(label, []).append(employer)
    return found


def mark_hiring_names(
    phrases: Sequence[Phrase],
    organisations: Sequence[Organisation],
    employers: Mapping[str, Employer],
    marks: Marks,
) -> None:
    names = [at for at in marks.places_of("big_name") if not phrases[at].is_borrowed]
    others = [o for o in organisations if not _holds_any(o, names)] if names else []
    mentioned: set[int] = set()
    for at in names:
        employer = employers.get(phrases[at].concepts["big_name"])
        kind = employer.kind if employer else "other"
        if _is_mentioned(phrases, at, mentioned):
            mentioned.add(at)
        elif _is_hiring(phrases, at, kind, others, marks):
            marks.add(f"hiring_name:{kind}", (at, at))


def hiring_name(
    text: str, phrases: Sequence[Phrase], employers: Mapping[str, Employer], marks: Marks
) -> BigName | None:
    """Of "BUMN PT Pertamina", the firm rather than the programme for all state firms."""
    named = [phrases[at] for at in marks.places_of("hiring_name")]
    known = [employers[name] for p in named if (name := p.concepts["big_name"]) in employers]
    if best := min(known, key=lambda employer: "BUMN" in employer.aliases, default=None):
        return BigName(name=best.name, site=best.site)
    return BigName(name=text[named[0].start : named[0].end]) if named else None


def _holds_any(organisation: Organisation, names: Sequence[int]) -> bool:
    first, last = organisation.stretch
    return any(first <= at <= last + 1 for at in names)


def _is_mentioned(phrases: Sequence[Phrase], at: int, mentioned: set[int]) -> bool:
    """As in "depan Indomaret", "pengalaman di Alfamart" or "via JNE atau J&T"."""
    for back, phrase in enumerate(before(phrases, at, _LEAD + 2), 1):
        is_near = phrase.clause == phrases[at].clause
        if at - back in mentioned or (is_near and phrase.means("before_a_mention")):
            return True
        if phrase.means(*_CALLS, "posting") or (back >= _LEAD and not phrase.is_borrowed):
            break
    return any(phrase.means("after_a_mention") for phrase in after(phrases, at, 1))


def _is_hiring(
    phrases: Sequence[Phrase], at: int, kind: str, others: Sequence[Organisation], marks: Marks
) -> bool:
    if any(other.kind != "business" and other.stretch[0] < at for other in others):
        return False
    lead = [p for p in phrases[max(0, at - _LEAD) : at] if p.scope is Scope.ASSERTED]
    rest = [p for p in phrases[at + 1 : at + _FOLLOWING] if p.scope is Scope.ASSERTED]
    opens_a_clause = not at or phrases[at - 1].clause != phrases[at].clause
    is_alone = not others and "full_ad" not in marks
    if kind in _EVERYDAY_KINDS or phrases[at].means("everyday_name"):
        near = [p for p in lead if not p.means("at", "figure", "plain")]
        if any(p.means(*_CALLS, "legal_form", "staff_of") for p in near[-1:]):
            return True
        # "Lowongan admin Shopee" is a shop's ad, and BPJS after the wage is a benefit.
        is_a_duty = kind in _TOOLS and any(p.means("role", "desk_job") for p in lead)
        if is_a_duty or any(p.means("wage", "terms", "pay") for p in phrases[:at]):
            return False
        hires = opens_a_clause and any(p.means(*_CALLS, "seeking") for p in rest[:4])
        return hires or (is_alone and at < _FIRST_WORDS)
    return (
        at < _OPENING
        or any(p.means(*_CALLS, "legal_form", "staff_of") for p in lead)
        or any(p.means(*_CALLS, "seeking") for p in rest)
        or (is_alone and (opens_a_clause or phrases[at - 1].means("at", "role", "posting")))
    )
