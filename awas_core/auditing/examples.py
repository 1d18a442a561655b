"""Runs the examples and near-misses of every rule and pattern."""

from collections.abc import Iterator
from typing import NamedTuple

from awas_core import clock
from awas_core.case import Opinion, Severity
from awas_core.errors import UnusableInput
from awas_core.examination import consult, examine, second_opinion
from awas_core.preparing import prepare
from awas_core.reading import Offer, read
from awas_core.reading.patterns import Pattern
from awas_core.rulebook import Rule, Rulebook
from awas_core.rulebook.matching import find_flags, matches


class Trial(NamedTuple):
    subject: str
    """`rule`, `rule/pattern`, or the same for a meaning of the lexicon."""
    key: str
    text: str
    fault: str | None = None
    note: str | None = None
    """The rule is right, but the classifier keeps a family from seeing it on this text."""


def try_examples(book: Rulebook) -> list[Trial]:
    # The agencies and wages in the examples are those of the list's day.
    with clock.fixed_at(book.register.date):
        return [_tried(trial, rule, pattern, book) for trial, rule, pattern in _written_down(book)]


def _written_down(book: Rulebook) -> Iterator[tuple[Trial, Rule | None, Pattern | None]]:
    for rule in book.rules.values():
        for key in ("examples", "soft_examples", "near_misses"):
            yield from ((Trial(rule.id, key, text), rule, None) for text in getattr(rule, key))
    patterns: list[tuple[str, Rule | None, Pattern]] = [
        *((rule.id, rule, p) for rule in book.rules.values() for p in rule.patterns),
        *((meaning, None, pattern) for meaning, pattern in book.lexicon.meanings),
    ]
    for owner, its_rule, pattern in patterns:
        subject = f"{owner}/{pattern.name}" if pattern.name else owner
        for key, text in (("example", pattern.example), ("near_miss", pattern.near_miss)):
            if text is not None:
                yield Trial(subject, key, text), its_rule, pattern


def _tried(trial: Trial, rule: Rule | None, pattern: Pattern | None, book: Rulebook) -> Trial:
    try:
        offer = read(prepare(trial.text, book), book.lexicon, as_an_ad=True)
    except UnusableInput as refusal:
        return trial._replace(fault=str(refusal))
    consult(offer, book)
    if pattern:
        return trial._replace(fault=_pattern_fault(trial.key, rule, pattern, offer))
    assert rule
    if trial.key == "near_misses":
        return trial._replace(fault=_near_miss_fault(rule, offer, book))
    wanted = rule.severity if trial.key == "examples" else Severity.CAUTION
    found = next((finding.severity for finding in find_flags(offer, [rule])), None)
    if found is not wanted:
        return trial._replace(fault=f"gives {found or 'no finding'}, not {wanted}")
    examined = examine(read(offer.text, book.lexicon), book)
    if not examined:
        return trial._replace(note="the classifier takes it for no job offer")
    if not any((f.rule, f.severity) == (rule.id, wanted) for f in examined.findings):
        return trial._replace(note="the classifier does not agree")
    return trial


def _pattern_fault(key: str, rule: Rule | None, pattern: Pattern, offer: Offer) -> str | None:
    if rule:
        found = matches(rule, offer, second_opinion(offer))
        opinions = [match.opinion for match in found if match.pattern is pattern]
    else:
        opinions = [None for _ in pattern.find(offer.phrases, offer.marks)]
    if key == "example":
        return None if opinions else "the pattern does not match"
    return "the pattern matches" if {None, Opinion.FRAUD}.intersection(opinions) else None


def _near_miss_fault(rule: Rule, offer: Offer, book: Rulebook) -> str | None:
    for finding in find_flags(offer, book.rules.values(), second_opinion(offer)):
        is_its_own = finding.rule == rule.id and not finding.unconfirmed
        if is_its_own or finding.severity is Severity.STOP:
            return f"gives {finding.severity} by {finding.rule}/{finding.pattern}"
    return None
