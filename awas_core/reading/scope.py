"""Marks what a text mentions without offering it: negations, warnings and the past."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from awas_core.reading.negation import mark_negations
from awas_core.reading.phrases import Phrase, Scope, after, before

_CUES = {"formerly", "beware", "is_fraud", "back_then", "maybe_back_then"}
_REACH = 40
_LONGEST_HISTORY = 6
_HISTORY = (
    *("at", "as", "and", "or", "place", "abroad", "work", "role", "household"),
    *("army", "own_forces", "korea_scheme", "government_scheme"),
)


def mark_scope(phrases: Sequence[Phrase]) -> None:
    mark_negations(phrases)
    for at, phrase in enumerate(phrases):
        if _CUES.isdisjoint(phrase.concepts):
            continue
        if phrase.means("formerly"):
            _mark_experience(phrases, at)
        elif phrase.scope is not Scope.ASSERTED:
            continue
        elif phrase.means("beware"):
            _cover(phrases, at, Scope.WARNING, _turns_to_the_offer)
        elif phrase.means("is_fraud") and not _is_asked(phrases, at):
            for earlier in before(phrases, at, _REACH):
                earlier.scope = Scope.WARNING
        elif phrase.means("back_then") or _opens_a_memory(phrases, at):
            _cover(phrases, at, Scope.PAST, lambda later, _: later.means("now", "but"))


def lift_warnings(phrases: Sequence[Phrase]) -> bool:
    """For a text that only retells an offer. Says whether there was any warning to lift."""
    warned = [phrase for phrase in phrases if phrase.scope is Scope.WARNING]
    for phrase in warned:
        phrase.scope = Scope.ASSERTED
    return bool(warned)


def _cover(
    phrases: Sequence[Phrase], at: int, scope: Scope, ends: Callable[[Phrase, Phrase], bool]
) -> None:
    for previous, phrase in pairwise(phrases[at : at + _REACH]):
        if phrase.sentence != previous.sentence or ends(phrase, previous):
            return
        if phrase.scope is not Scope.DENIED and not phrase.means("warning_voice", "news_voice"):
            phrase.scope = scope


def _turns_to_the_offer(phrase: Phrase, previous: Phrase) -> bool:
    """In "awas agen palsu, kami berangkatkan ke Poipet", the ad resumes at "kami"."""
    return phrase.clause != previous.clause and phrase.means("we", "turn", "apply")


def _opens_a_memory(phrases: Sequence[Phrase], at: int) -> bool:
    """At the start or after a person "dulu" is "back then"; after a verb it is "first"."""
    if not phrases[at].means("maybe_back_then"):
        return False
    lead = [p for p in before(phrases, at, 2) if p.clause == phrases[at].clause]
    return not lead or (len(lead) == 1 and lead[0].means("me", "relative"))


def _is_asked(phrases: Sequence[Phrase], at: int) -> bool:
    """A relative's "itu penipuan bukan?" is a doubt, not a warning."""
    return (
        any("?" in phrase.gap for phrase in phrases[at + 1 : at + 4])
        or any(phrase.means("not", "or") for phrase in after(phrases, at, 3))
        or any(phrase.means("question", "worry") for phrase in before(phrases, at, 2))
    )


def _mark_experience(phrases: Sequence[Phrase], at: int) -> None:
    """As in "eks Saudi" or "pernah kerja ART di Oman atau Qatar"."""
    for previous, phrase in pairwise(phrases[at : at + 1 + _LONGEST_HISTORY]):
        is_listed = phrase.means("place") and previous.means("place") and "," in phrase.gap
        if not phrase.means(*_HISTORY) or (phrase.clause != previous.clause and not is_listed):
            return
        phrase.scope = Scope.PAST
