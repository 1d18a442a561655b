"""Decides which of the places that a text names is the workplace."""

from collections.abc import Sequence
from enum import IntEnum, auto
from itertools import takewhile

from awas_core.reading.marks import Marks
from awas_core.reading.organisations import Organisation
from awas_core.reading.phrases import Phrase, Scope, after, before

HOME = "ID"
_LONGEST_TITLE = 7
_IN_AN_ADDRESS = ("area", "street", "figure", "place", "me", "person_name")  # "me" is the numeral I
_BEFORE_A_WORKPLACE = (
    *("workplace", "hiring", "work", "depart"),
    *("role", "desk_job", "people", "scale", "currency"),
)


class _Role(IntEnum):
    """How clearly a place is the workplace."""

    ASIDE = auto()  # "Jl. Kamboja", "ekspor ke Kamboja"
    DOUBTFUL = auto()  # "restoran Jepang"
    NATIONALITY = auto()  # "di rumah orang Oman"
    UNCLEAR = auto()
    SOMEWHERE = auto()  # "di Kamboja"
    WORKPLACE = auto()  # "kerja di Kamboja"
    POSTING = auto()  # "penempatan Kamboja"


def mark_destinations(
    phrases: Sequence[Phrase], organisations: Sequence[Organisation], marks: Marks
) -> None:
    in_a_name = {at for o in organisations for at in range(o.stretch[0], o.stretch[1] + 1)}
    roles: dict[int, _Role] = {}
    for at in marks.places_of("place"):
        is_foreign = phrases[at].concepts["place"] != HOME
        roles[at] = _Role.ASIDE if is_foreign and at in in_a_name else _role(phrases, at, roles)
    home = {at: role for at, role in roles.items() if phrases[at].concepts["place"] == HOME}
    foreign = {at: role for at, role in roles.items() if at not in home}
    if not home and max(foreign.values(), default=0) < _Role.UNCLEAR:
        # Nobody mentions "clients in Bavet" in passing.
        foreign |= dict.fromkeys(foreign.keys() & marks.places_of("compound_town"), _Role.UNCLEAR)
    needed = _role_needed(phrases, home, foreign, marks)
    has_home_town = _has_home_town(phrases, home)
    is_local = has_home_town and ("long_text" in marks or "going_abroad" not in marks)
    plainly = _Role.POSTING if is_local or "full_ad" in marks else _Role.WORKPLACE
    in_the_title = () if has_home_town else [at for at in foreign if _is_in_a_title(phrases, at)]
    countries = {phrases[at].concepts["place"] for at in foreign}
    is_the_only_place = len(countries) == 1 and plainly is _Role.WORKPLACE
    for at, role in foreign.items():
        if not phrases[at].means("ambiguous"):
            marks.add(f"foreign_place:{phrases[at].concepts['place']}", (at, at))
        is_other_word = role is _Role.UNCLEAR and phrases[at].means("ambiguous")
        least = min(needed, _Role.UNCLEAR) if at in in_the_title else needed
        if (_Role.DOUBTFUL if is_other_word else role) >= least:
            marks.add(f"destination:{phrases[at].concepts['place']}", (at, at))
            if role >= plainly or (is_the_only_place and phrases[at].means("compound_town")):
                marks.add(f"plain_destination:{phrases[at].concepts['place']}", (at, at))
        else:
            phrases[at].scope = Scope.ASIDE
    if "destination" not in marks and max(home.values(), default=0) < _Role.SOMEWHERE:
        for at in () if "full_ad" in marks and home else marks.places_of("money_of"):
            marks.add(f"destination:{phrases[at].concepts['money_of']}", (at, at))
    for at in home:
        marks.add("home_place", (at, at))
        if "destination" not in marks:
            marks.add("at_home", (at, at))


def _role_needed(
    phrases: Sequence[Phrase], home: dict[int, _Role], foreign: dict[int, _Role], marks: Marks
) -> _Role:
    """The more the job looks like one at home, the clearer a foreign workplace has to be."""
    is_settled = max(foreign.values(), default=0) >= _Role.SOMEWHERE
    has_home_town = _has_home_town(phrases, home)
    if "full_ad" in marks and not marks.has(("passport", "visitor_visa")):
        # A firm that describes itself names its offices and markets too.
        if has_home_town:
            is_set_at_home = _Role.POSTING in home.values() or min(home) < min(foreign, default=0)
            return _Role.POSTING if is_set_at_home and "depart" not in marks else _Role.WORKPLACE
        return _Role.UNCLEAR if marks.has(("compound_town", "foreign_money")) else _Role.WORKPLACE
    if marks.has(("going_abroad", "foreign_money")):
        return _Role.UNCLEAR if is_settled else _Role.DOUBTFUL
    if _Role.POSTING in home.values():
        return _Role.POSTING
    if marks.has(("organisation", "own_mail", "own_link")) and (
        has_home_town or "address" in marks
    ):
        return _Role.WORKPLACE
    if (has_home_town or "address" in marks) and "compound_town" not in marks:
        return _Role.SOMEWHERE
    return _Role.UNCLEAR if is_settled else _Role.NATIONALITY


def _has_home_town(phrases: Sequence[Phrase], home: dict[int, _Role]) -> bool:
    return any(
        role >= _Role.SOMEWHERE or (role is _Role.UNCLEAR and not phrases[at].means("homeland"))
        for at, role in home.items()
    )


def _is_in_a_title(phrases: Sequence[Phrase], at: int) -> bool:
    """As a job board heads an ad: "Customer Service - Cambodia". Such a miss would cost dearly."""
    if not phrases[at].means("compound_country"):
        return False
    if phrases[at].sentence != phrases[0].sentence or at > _LONGEST_TITLE:
        return False
    return any(phrase.means("role", "desk_job") for phrase in phrases[:at])


def _role(phrases: Sequence[Phrase], at: int, roles: dict[int, _Role]) -> _Role:
    lead = list(before(phrases, at, 6))
    follower = next(after(phrases, at, 1), None)
    if _opens_an_address(phrases, at):
        return _Role.ASIDE
    if follower and follower.means("after_a_non_workplace"):
        return _Role.DOUBTFUL if lead and lead[0].means("at") else _Role.ASIDE
    for back, phrase in enumerate(lead, 1):
        if (earlier := roles.get(at - back)) is not None:
            # In "buyer Vietnam, Thailand dan Dubai" each takes the role of the one before.
            goes_on = any(p.means("place", "and") for p in phrases[at + 1 : at + 2])
            if goes_on and phrase.means("homeland") and _Role.ASIDE < earlier < _Role.POSTING:
                return _Role.ASIDE  # "karyawan di Indonesia, Thailand dan Kamboja"
            is_route = earlier is _Role.ASIDE and phrase.concepts["place"] == HOME
            return _Role.UNCLEAR if is_route and not _means(lead, "street") else earlier
        is_premises = phrase.means("premises") and _means(lead[back : back + 1], "at")
        if is_premises or phrase.means("and", "or", "area"):
            continue
        if phrase.clause == phrases[at - back + 1].clause:
            return _role_after(phrase, lead[back:])
        break
    return _Role.UNCLEAR


def _opens_an_address(phrases: Sequence[Phrase], at: int) -> bool:
    """Kamboja is also a quarter: "Kamboja, Ilir Timur, Kota Palembang"."""
    if phrases[at].words != "kamboja":
        return False
    rest = (p for p in phrases[at + 1 : at + 8] if p.sentence == phrases[at].sentence)
    parts = list(takewhile(lambda p: not p.concepts or p.means(*_IN_AN_ADDRESS), rest))
    towns = [n for n, part in enumerate(parts) if part.concepts.get("place") == HOME]
    return bool(towns) and any(part.means("area", "street") for part in parts[: towns[0]])


def _role_after(word: Phrase, earlier: Sequence[Phrase]) -> _Role:
    if word.means("not_workplace", "street"):
        return _Role.ASIDE
    if word.means("venue"):
        return _Role.DOUBTFUL
    if word.means("nationality"):
        return _Role.NATIONALITY
    if word.means("at") and (_means(earlier[:1], "deals_with") or _means(earlier[:3], "trade")):
        return _Role.ASIDE
    if word.means("at") and _means(earlier[:2], "owns"):
        return _Role.UNCLEAR  # "kami punya pabrik di Kamboja"
    if word.means("posting") or (word.means("at") and _means(earlier[:1], "posting")):
        return _Role.POSTING
    named = earlier[0] if word.means("at") and earlier else word
    if named.means(*_BEFORE_A_WORKPLACE):
        return _Role.WORKPLACE
    return _Role.SOMEWHERE if word.means("at") else _Role.UNCLEAR


def _means(phrases: Sequence[Phrase], concept: str) -> bool:
    return any(concept in phrase.concepts for phrase in phrases)
