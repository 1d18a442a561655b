"""How a text was read and which patterns it met, for whoever has to answer for the rules."""

from awas_core.case import Frozen, Opinion, RedactedText, Severity, Span
from awas_core.examination import consult, examine_past_small_print, second_opinion
from awas_core.reading import Offer, read
from awas_core.reading.phrases import Phrase, Scope, span_of
from awas_core.rulebook import Rule, Rulebook
from awas_core.rulebook.matching import Effect, Match, matches


class Reading(Frozen):
    """A word or phrase that the lexicon knows."""

    words: str
    span: Span
    concepts: tuple[str, ...]
    scope: Scope
    """Only what is asserted matches a pattern; what is absent matches as `no concept`."""


class Meaning(Frozen):
    """A concept that code found, or that other concepts add up to."""

    concept: str
    words: str
    span: Span


class PatternMatch(Frozen):
    rule: str
    severity: Severity
    """The rule's class; `effect` says what came of it."""
    pattern: str
    words: str
    span: Span
    opinion: Opinion | None
    """None if the pattern asks for no second opinion."""
    effect: Effect


class Classified(Frozen):
    kind: str
    odds: dict[str, float]
    is_offer: bool
    """If not, the patterns below gave no finding."""
    is_live: bool


class Trace(Frozen):
    rulebook: str
    readings: tuple[Reading, ...]
    meanings: tuple[Meaning, ...]
    matches: tuple[PatternMatch, ...]
    classifier: Classified
    small_print: str = ""
    """The end of the text, if it was set aside because it hid a STOP."""


def trace(text: RedactedText, book: Rulebook) -> Trace:
    """By today's rulebook, which `Case.rulebook` may show to differ from a stored case's."""
    offer, examined = examine_past_small_print(read(text, book.lexicon), book)
    if not examined:
        consult(offer, book)
    opinion, kind = second_opinion(offer), offer.kind
    return Trace(
        rulebook=book.version,
        readings=tuple(
            _reading(p, text) for p in offer.phrases if p.concepts and not p.is_borrowed
        ),
        meanings=_meanings(offer),
        matches=tuple(
            _match(rule, match, offer)
            for rule in book.rules.values()
            for match in matches(rule, offer, opinion)
        ),
        classifier=Classified(
            kind=kind.opinion.label,
            odds={label: round(odds, 3) for label, odds in kind.opinion.items()},
            is_offer=kind.is_offer,
            is_live=kind.is_live,
        ),
        small_print=text.removeprefix(offer.text).strip(),
    )


def _reading(phrase: Phrase, text: str) -> Reading:
    return Reading(
        words=text[phrase.start : phrase.end],
        span=(phrase.start, phrase.end),
        concepts=tuple(f"{c}:{value}" if value else c for c, value in phrase.concepts.items()),
        scope=phrase.scope,
    )


def _meanings(offer: Offer) -> tuple[Meaning, ...]:
    """Each once, where it first stands."""
    valued = {key.partition(":")[0] for key in offer.marks if ":" in key}
    derived = (
        (key, first)
        for key, (first, *_) in offer.marks.items()
        if key not in valued and key.removeprefix("no ") not in offer.phrases[first[0]].concepts
    )
    return tuple(
        Meaning(concept=key, words=offer.quote(stretch), span=span_of(offer.phrases, *stretch))
        for key, stretch in derived
    )


def _match(rule: Rule, match: Match, offer: Offer) -> PatternMatch:
    return PatternMatch(
        rule=rule.id,
        severity=rule.severity,
        pattern=str(match.pattern.name),
        words=offer.quote(match.stretch),
        span=span_of(offer.phrases, *match.stretch),
        opinion=match.opinion,
        effect=match.effect,
    )
