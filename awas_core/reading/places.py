"""Decides which of the places that a text names is the workplace."""

from collections.abc import Sequence
from typing import Literal

from awas_core.reading.marks import Marks
from awas_core.reading.organisations import Organisation
from awas_core.reading.phrases import Phrase, Scope, after, before

HOME = "ID"
_TRAVEL = ("going_abroad", "foreign_money")
_Role = Literal["workplace", "aside", "nationality", "venue", "unclear"]


def mark_destinations(
    phrases: Sequence[Phrase], organisations: Sequence[Organisation], marks: Marks
) -> None:
    """A foreign place with no clear role counts unless the job looks like one at home."""
    in_a_name = {at for o in organisations for at in range(o.stretch[0], o.stretch[1] + 1)}
    roles: dict[int, _Role] = {}
    for at in marks.places_of("place"):
        roles[at] = "aside" if at in in_a_name else _role(phrases, at, roles)
    at_home = [at for at in roles if phrases[at].concepts["place"] == HOME]
    works_at_home = any(roles[at] == "workplace" for at in at_home)
    travels = marks.has(_TRAVEL)
    has_home_base = (
        works_at_home
        or "address" in marks
        or any(roles[at] == "unclear" and not phrases[at].means("homeland") for at in at_home)
    )
    is_local = has_home_base and not marks.has(("compound_town", *_TRAVEL))
    for at, role in roles.items():
        country = phrases[at].concepts["place"]
        if country == HOME:
            marks.add("home_place", (at, at))
            continue
        is_doubtful = role == "venue" or (role == "unclear" and phrases[at].means("ambiguous"))
        if role == "aside" or (is_doubtful and not travels) or (is_local and role != "workplace"):
            phrases[at].scope = Scope.ASIDE
        else:
            marks.add(f"destination:{country}", (at, at))
    if not works_at_home and not marks.values_of("destination"):
        for at in marks.places_of("money_of"):
            marks.add(f"destination:{phrases[at].concepts['money_of']}", (at, at))
    if at_home and "destination" not in marks:
        marks.add("at_home", (at_home[0], at_home[0]))


def _role(phrases: Sequence[Phrase], at: int, roles: dict[int, _Role]) -> _Role:
    follower = next(after(phrases, at, 1), None)
    lead = list(before(phrases, at, 6))
    if follower and follower.means("after_a_non_workplace"):
        return "venue" if lead and lead[0].means("at") else "aside"
    for back, phrase in enumerate(lead, 1):
        if at - back in roles:
            # In "buyer Vietnam, Thailand dan Dubai" each takes the role of the one before.
            is_route = roles[at - back] == "aside" and phrases[at - back].concepts["place"] == HOME
            return "unclear" if is_route and not _is_address(lead) else roles[at - back]
        if phrase.means("and", "or", "area"):
            continue
        if phrase.clause != phrases[at - back + 1].clause:
            break
        if phrase.means("not_workplace", "street"):
            return "aside"
        if phrase.means("venue"):
            return "venue"  # "restoran Jepang" may be in Bekasi
        if phrase.means("nationality"):
            return "nationality"
        if phrase.means("at"):
            about = lead[back : back + 1]
            return "aside" if about and about[0].means("deals_with") else "workplace"
        if phrase.means("workplace", "hiring", "work", "depart"):
            return "workplace"
        break
    return "unclear"


def _is_address(lead: Sequence[Phrase]) -> bool:
    return any(phrase.means("street") for phrase in lead)
