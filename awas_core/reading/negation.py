"""How far a "tidak" or a "tanpa" reaches, forwards or back."""

from collections.abc import Sequence
from itertools import takewhile

from awas_core.reading.phrases import Phrase, Scope, after, before

_NEGATORS = {"not", "without", "nil"}
_REACH = 8
_LONGEST_LIST_ITEM = 4
_LONGEST_QUESTION = 12
_LEADS_TO_A_PLACE = (
    *("at", "and", "or", "bridge", "not", "dealing", "workplace", "people", "role"),
    *("hiring", "seeking", "offered", "work", "depart", "placing", "send"),
)


def mark_negations(phrases: Sequence[Phrase]) -> None:
    for at, phrase in enumerate(phrases):
        if _NEGATORS.isdisjoint(phrase.concepts) or phrase.scope is not Scope.ASSERTED:
            continue
        if phrase.means("nil"):
            _deny(_question_answered(phrases, at), at)
        elif phrase.means("not", "without") and not _is_conditional(phrases, at):
            following = list(after(phrases, at, _REACH))
            if _is_trailing_cross(phrases, at):
                _negate_back(phrases, at, [])
            elif all(word.means("bridge", "particle") for word in following):
                _negate_back(phrases, at, following)
            else:
                _negate_ahead(phrases, at, following)


def _is_conditional(phrases: Sequence[Phrase], at: int) -> bool:
    """The threat "kalau tidak bayar, gugur" demands payment."""
    lead = list(before(phrases, at, 2))
    return any(p.means("if") and p.clause == phrases[at].clause for p in lead) and any(
        p.means("pay", "cost", "deposit") for p in after(phrases, at, 3)
    )


def _is_trailing_cross(phrases: Sequence[Phrase], at: int) -> bool:
    """In "turis ❌ kerja ✅" the marks follow their words; in "✅ kerja ❌ turis" they lead."""
    if not phrases[at].means("cross"):
        return False
    line = [p for p in before(phrases, at, _LONGEST_QUESTION) if not p.is_borrowed]
    return bool(line) and line[-1].gap.rpartition("\n")[2].isascii() and not line[-1].means("cross")


def _negate_ahead(phrases: Sequence[Phrase], at: int, following: Sequence[Phrase]) -> None:
    negator = phrases[at]
    is_short = negator.means("without")
    if is_short and (following[0].means("figure") or _is_a_numbers_label(phrases, at)):
        return  # "No. 14"
    reached: list[Phrase] = []
    things: list[Phrase] = []
    for phrase in following:
        if phrase.means("turn", "oneself") or (
            things and _ends_reach(things[-1], phrase, reached, is_short)
        ):
            break
        reached.append(phrase)
        if not phrase.means("bridge", "particle", "and", "or", "without", "not"):
            things.append(phrase)
    if len(reached) == len(following):
        reached += _rest_of_list(phrases, at + len(reached))
    for phrase in _sparing_places(reached):
        phrase.scope = Scope.DENIED
    # "Tanpa kontrak tidak bisa berangkat" insists on a contract.
    if things and not (is_short and _is_refused(following)):
        for previous, phrase in zip([negator, *reached], reached, strict=False):
            if phrase.scope is Scope.DENIED and (phrase is things[0] or previous.means("or")):
                is_double = previous is not negator and previous.means("without")
                phrase.scope = Scope.DENIED if is_double else Scope.ABSENT
                phrase.denied_by = at
    if "?" in negator.gap:
        # "Ada biaya admin? Tidak ada biaya apa pun."
        question = _subject_before(phrases, at)
        if any(a.concepts and a.concepts == b.concepts for a in question for b in things):
            _deny(question, at)


def _is_a_numbers_label(phrases: Sequence[Phrase], at: int) -> bool:
    """As in "No. paspor" or "no paspor:", which is not the English "no passport"."""
    gaps = [phrase.gap for phrase in phrases[at + 1 : at + 3]]
    return phrases[at].words == "no" and (gaps[0].startswith(".") or ":" in gaps[-1])


def _ends_reach(thing: Phrase, phrase: Phrase, reached: Sequence[Phrase], is_short: bool) -> bool:
    if phrase.means("and", "or") or reached[-1].means("and", "or") or "/" in phrase.gap:
        return phrase.means("not", "without")
    if thing.means("complete") or phrase.means("new_thought", "not"):
        return True
    # "Tanpa" takes a noun and its modifier, no more.
    return is_short and (len(reached) > 1 or thing.is_borrowed or phrase.means("without", "bridge"))


def _rest_of_list(phrases: Sequence[Phrase], at: int) -> list[Phrase]:
    """Short items that an "or" shows to be a list ("uang, OTP, atau PIN"), or further places."""
    items: list[Phrase] = []
    length = 0
    for phrase in phrases[at + 1 : at + 1 + _REACH * 2]:
        length = 1 if "," in phrase.gap else length + 1
        is_other_clause = length == 1 and "," not in phrase.gap
        if phrase.sentence != phrases[at].sentence or is_other_clause:
            break
        if length > _LONGEST_LIST_ITEM or phrase.means("turn", "new_thought", "not", "without"):
            break
        items.append(phrase)
    if any(item.means("or") for item in items):
        return items
    places = takewhile(lambda item: item.means("place", "and"), items)
    return list(places) if phrases[at].means("place") else []


def _sparing_places(reached: Sequence[Phrase]) -> list[Phrase]:
    """A place is denied in "bukan di Kamboja", and not in "tanpa biaya penempatan Kamboja"."""
    denied = len(list(takewhile(lambda phrase: phrase.means("place", *_LEADS_TO_A_PLACE), reached)))
    return [p for at, p in enumerate(reached) if at < denied or not p.means("place")]


def _is_refused(following: Sequence[Phrase]) -> bool:
    return any(
        phrase.means("unlawful") or (phrase.means("not") and then.means("allowed"))
        for phrase, then in zip(following, [*following[1:], following[-1]], strict=True)
    )


def _negate_back(phrases: Sequence[Phrase], at: int, following: Sequence[Phrase]) -> None:
    """As in "Visa turis? TIDAK", "potongan: tidak ada" or "visa turis tidak diterima"."""
    negator, end = phrases[at], at + len(following) + 1
    if end < len(phrases) and "?" in phrases[end].gap.partition("\n")[0]:
        return  # "…ditahan, boleh tidak?"
    words = [phrase for phrase in following if not phrase.means("particle")]
    if words and not any(word.means("refusing") for word in words):
        return  # "Kerja di Kamboja? Gak ribet!"
    if question := _question_answered(phrases, at):
        _deny(question, at)
    elif negator.means("cross", "forbidden") or (words and words[-1].means("refusing")):
        same_clause = takewhile(lambda p: p.clause == negator.clause, before(phrases, at, 3))
        subject = [p for p in same_clause if not p.means("place") or negator.means("cross")]
        _deny(list(takewhile(lambda p: not p.means("new_thought", "turn", "figure"), subject)), at)


def _question_answered(phrases: Sequence[Phrase], at: int) -> list[Phrase]:
    start = at
    while start > 0 and "?" not in phrases[start].gap and phrases[start - 1].means("particle"):
        start -= 1  # over "Jawab:" or "Oh, tentu"
    is_answer = any(map(_follows_label, phrases[start : at + 1]))
    return _subject_before(phrases, start) if is_answer else []


def _follows_label(phrase: Phrase) -> bool:
    return any(mark in phrase.gap for mark in "?:=") or phrase.gap.strip(" \t") in {"-", "→"}


def _subject_before(phrases: Sequence[Phrase], at: int) -> list[Phrase]:
    """The question or the label that the phrase answers."""
    subject = phrases[max(0, at - _LONGEST_QUESTION) : at]
    return [p for p in subject if p.clause == subject[-1].clause]


def _deny(subject: Sequence[Phrase], negator: int) -> None:
    things = [
        phrase
        for phrase in subject
        if phrase.concepts
        and not phrase.is_borrowed
        and not phrase.means("bridge", "particle", "question")
    ]
    # "Kerja di Kamboja perlu ijazah? Tidak" says no to the diploma alone.
    is_about_a_place = all(thing.means("place", "plain", *_LEADS_TO_A_PLACE) for thing in things)
    for phrase in subject:
        if is_about_a_place or not phrase.means("place", "at", "work", "hiring"):
            phrase.scope = Scope.DENIED
    if len(things) == 1:
        things[0].scope, things[0].denied_by = Scope.ABSENT, negator
