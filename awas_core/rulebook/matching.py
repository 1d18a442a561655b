"""Applies the rules to an offer."""

from collections.abc import Callable, Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple

from awas_core.case import Finding, Opinion, Severity, Span
from awas_core.reading import Offer
from awas_core.reading.marks import Stretch
from awas_core.reading.patterns import Pattern
from awas_core.reading.phrases import Scope, before, span_of
from awas_core.rulebook.excerpts import excerpt
from awas_core.rulebook.rule import Rule

SecondOpinion = Callable[[Span | None], Opinion]
"""On the words at a span, or on the whole text."""

_ANSWERABLE = ("register:active", "register:similar", "established")
_NAMED = ("established", "organisation")
_DOUBT_REACH = 16
# A text that repeats a word a thousand times is no reason to ask about it a thousand times.
_MOST_OPINIONS = 3


class Effect(StrEnum):
    """What a match comes to, the gravest first."""

    FULL = "full"
    """A finding of the rule's own class."""
    HEDGED = "hedged"
    """A caution: someone answerable has a denial or a warning beside the words."""
    SOFTENED = "softened"
    """A caution: only the rule's weaker condition is met."""
    UNCONFIRMED = "unconfirmed"
    """A caution: the classifier did not agree."""
    DISMISSED = "dismissed"
    """Nothing: the classifier reads the words in their everyday meaning."""


class Match(NamedTuple):
    pattern: Pattern
    stretch: Stretch
    opinion: Opinion | None
    effect: Effect


def find_flags(
    offer: Offer, rules: Iterable[Rule], opinion: SecondOpinion = lambda _: Opinion.FRAUD
) -> tuple[Finding, ...]:
    """At most one finding a rule, the gravest first."""
    stated = offer.marks.keys()
    likely = (rule for rule in rules if not stated.isdisjoint(rule.triggers))
    findings = (finding for rule in likely if (finding := _apply(rule, offer, opinion)))
    return tuple(sorted(findings, key=lambda finding: finding.severity is not Severity.STOP))


def matches(rule: Rule, offer: Offer, opinion: SecondOpinion) -> Iterator[Match]:
    if (rule.overseas_only and not offer.abroad) or offer.marks.has(rule.never_with):
        return
    stated = offer.marks.keys()
    for pattern in rule.patterns:
        if stated.isdisjoint(pattern.parts[0]):
            continue
        found = pattern.find(offer.phrases, offer.marks)
        asks = pattern.needs_opinion(offer.marks) or _is_disputed(rule, pattern, offer)
        for stretch in found[:_MOST_OPINIONS] if asks else found:
            view = None
            if asks:
                # One odd passage may show a crime, but is no reason to doubt an ordinary ad.
                is_doubt = rule.severity is Severity.CAUTION
                view = opinion(None if is_doubt else span_of(offer.phrases, *stretch))
            yield Match(pattern, stretch, view, _effect(rule, pattern, offer, stretch, view))


def _is_disputed(rule: Rule, pattern: Pattern, offer: Offer) -> bool:
    """In a text that reads as lawful, plain words may have lost their "tidak" to a misreading."""
    is_open = rule.severity is Severity.STOP and bool(pattern.second_opinion)
    return is_open and offer.kind.reads_as_lawful


def _is_weak(rule: Rule, pattern: Pattern) -> bool:
    return rule.severity is Severity.CAUTION or pattern in rule.softly_when


def _apply(rule: Rule, offer: Offer, opinion: SecondOpinion) -> Finding | None:
    first_of: dict[Effect, Match] = {}
    for match in matches(rule, offer, opinion):
        first_of.setdefault(match.effect, match)
        if match.effect is Effect.FULL:
            break
    first_of.pop(Effect.DISMISSED, None)
    if not first_of:
        return None
    pattern, stretch, _, effect = next(first_of[e] for e in Effect if e in first_of)
    span, quotes = excerpt(offer, pattern, stretch)
    return rule.finding(offer.text, span, softened=effect is Effect.SOFTENED).model_copy(
        update={
            "severity": rule.severity if effect is Effect.FULL else Severity.CAUTION,
            "unconfirmed": effect is Effect.UNCONFIRMED,
            "pattern": pattern.name,
            "quotes": quotes,
        }
    )


def _effect(
    rule: Rule, pattern: Pattern, offer: Offer, stretch: Stretch, opinion: Opinion | None
) -> Effect:
    """Without the classifier's agreement a STOP is a caution at most, and a caution is nothing."""
    if opinion in {Opinion.LAWFUL, Opinion.UNSURE}:
        # It takes both readers to drop a STOP altogether, and for plain words a named employer too.
        is_dull = opinion is Opinion.LAWFUL and "ordinary_ad" in offer.marks
        may_drop = pattern.second_opinion is True or offer.marks.has(_NAMED)
        if (is_dull and may_drop) or _is_weak(rule, pattern):
            return Effect.DISMISSED
    if pattern in rule.softly_when or offer.marks.has(rule.softened_by):
        return Effect.SOFTENED
    if rule.severity is Severity.CAUTION:
        return Effect.FULL
    if opinion not in {None, Opinion.FRAUD}:
        return Effect.UNCONFIRMED
    return Effect.HEDGED if _is_hedged(offer, stretch) else Effect.FULL


def _is_hedged(offer: Offer, stretch: Stretch) -> bool:
    """Honest employers name a danger in order to deny it, in more ways than the reader knows.

    So when a listed agency or an established firm has a denial or a warning in the same sentence,
    or in the answer to it, the words are a caution and no accusation.
    """
    if not offer.marks.has(_ANSWERABLE):
        return False
    phrases, (first, last) = offer.phrases, stretch
    following = phrases[last + 1 : last + 1 + _DOUBT_REACH]
    rest = [p for p in following if p.sentence == phrases[last].sentence]
    is_question = len(rest) < len(following) and "?" in following[len(rest)].gap
    around = [*before(phrases, first, _DOUBT_REACH), *(following if is_question else rest)]
    # "Tidak dipungut biaya" is a selling point, and "tidak pakai kontrak" is the flag itself.
    lacks = (*phrases[first : last + 1], *(phrase for phrase in around if phrase.means("hurdle")))
    spent = {phrase.clause for phrase in lacks if phrase.scope is Scope.ABSENT}
    return any(phrase.means("hedge") and phrase.clause not in spent for phrase in around)
