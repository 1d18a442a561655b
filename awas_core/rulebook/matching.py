"""Applies the rules to an offer."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile

from awas_core.case import Finding, Severity, Span
from awas_core.reading import Offer
from awas_core.reading.marks import Stretch
from awas_core.reading.patterns import Pattern
from awas_core.reading.phrases import Phrase, Scope, after, before, span_of
from awas_core.rulebook.rule import Rule

_EXCERPT_CHARACTERS = 60
_CLAUSE = 20
_ANSWERABLE = ("register:active", "register:similar", "established")
_DOUBT_REACH = 16


def find_flags(offer: Offer, rules: Iterable[Rule]) -> tuple[Finding, ...]:
    """At most one finding a rule, the gravest first."""
    findings = (finding for rule in rules if (finding := _apply(rule, offer)))
    return tuple(sorted(findings, key=lambda finding: finding.severity is not Severity.STOP))


def _apply(rule: Rule, offer: Offer) -> Finding | None:
    if (rule.overseas_only and not offer.abroad) or offer.marks.has(rule.never_with):
        return None
    doubted = None
    for stretch in _matches(rule.when, offer):
        if rule.severity is Severity.CAUTION or not _is_doubtful(offer, stretch):
            softened = offer.marks.has(rule.softened_by)
            return rule.finding(offer.text, _excerpt(offer, stretch), softened=softened)
        doubted = doubted or stretch
    if doubted:
        finding = rule.finding(offer.text, _excerpt(offer, doubted))
        return finding.model_copy(update={"severity": Severity.CAUTION})
    if soft := next(_matches(rule.softly_when, offer), None):
        return rule.finding(offer.text, _excerpt(offer, soft), softened=True)
    return None


def _matches(patterns: Sequence[Pattern], offer: Offer) -> Iterator[Stretch]:
    for pattern in patterns:
        yield from pattern.find(offer.phrases, offer.marks)


def _is_doubtful(offer: Offer, stretch: Stretch) -> bool:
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


def _excerpt(offer: Offer, stretch: Stretch) -> Span:
    """The whole clause if it is short, else the matched words and their nearest neighbours."""
    phrases = offer.phrases
    first, last = stretch
    lead = [p for p in before(phrases, first, _CLAUSE) if p.clause == phrases[first].clause]
    rest = list(after(phrases, last, _CLAUSE))
    for most in (_CLAUSE, 2, 1):
        # Never end on the "Rp 6" of "Rp 6 juta".
        tail = len(rest[:most]) + len(list(takewhile(_is_part_of_a_sum, rest[most:])))
        start, end = span_of(phrases, first - len(lead[:most]), last + tail)
        if 0 < end - start <= _EXCERPT_CHARACTERS:
            return start, end
    return span_of(phrases, first, last)


def _is_part_of_a_sum(phrase: Phrase) -> bool:
    return phrase.means("figure", "scale", "currency")
