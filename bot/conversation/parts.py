"""An offer that comes in several messages: telling a part from another offer, and joining it."""

from awas_core.case import Case, Finding, Outcome, RedactedText, Severity, Step
from awas_core.errors import MAX_CHARACTERS
from awas_core.pipeline import judge
from awas_core.rulebook import Rulebook
from awas_core.verdict import gravity, settle

# An offer states each of these once. A message that states them again starts afresh.
_HEADLINE = frozenset(("hiring", "role", "destination", "wage_sum", "organisation"))


def is_another_offer(earlier: Case, later: Case) -> bool:
    """Someone who forwards three ads in a minute wants three answers."""
    if not (earlier.verdict and later.verdict):
        return False
    if later.redacted_text == earlier.redacted_text:
        return True
    before, now = _headline(earlier), _headline(later)
    here, there = set(earlier.summary.countries), set(later.summary.countries)
    goes_elsewhere = bool(here and there) and here.isdisjoint(there)
    return len(before & now) >= 2 or (later.summary.is_live and goes_elsewhere)


def has_room(earlier: Case, part: Case) -> bool:
    return len(earlier.redacted_text) + len(part.redacted_text) < MAX_CHARACTERS


def join(earlier: Case, part: Case, book: Rulebook) -> Case:
    """`earlier` itself if the part adds nothing. No finding is lost, so no verdict is lowered."""
    if part.redacted_text in earlier.redacted_text:
        return earlier
    whole = judge(joined_text(earlier.redacted_text, part.redacted_text), book)
    steps = [step for step in (*earlier.steps, *part.steps) if step.name == "media"]
    is_live = earlier.summary.is_live or whole.summary.is_live
    joined = settle(
        whole.model_copy(
            update={
                "summary": whole.summary.model_copy(update={"is_offer": True, "is_live": is_live}),
                # The earlier text comes first, so its spans still hold.
                "findings": _gravest_of_each(book, *earlier.findings, *whole.findings),
                "evidence": earlier.evidence,
                "steps": (*media_step(*steps), *(s for s in earlier.steps if s.name != "media")),
            }
        )
    )
    adds = (
        set(whole.summary.facts) - set(earlier.summary.facts)
        or len(joined.findings) > len(earlier.findings)
        or gravity(joined.verdict) > gravity(earlier.verdict)
    )
    return joined if adds else earlier


def joined_text(*texts: RedactedText) -> RedactedText:
    return RedactedText("\n".join(filter(None, texts)))


def media_step(*steps: Step) -> tuple[Step, ...]:
    """One step for several files. A picture with no words among legible ones is no failure."""
    ranked = sorted(steps, key=lambda s: (s.cause == "no_text", s.outcome is not Outcome.FAILED))
    return tuple(ranked[:1])


def _headline(case: Case) -> frozenset[str]:
    return _HEADLINE.intersection(fact.partition(":")[0] for fact in case.summary.facts)


def _gravest_of_each(book: Rulebook, *findings: Finding) -> tuple[Finding, ...]:
    order = {rule: place for place, rule in enumerate(book.rules)}
    kept: dict[str, Finding] = {}
    for finding in sorted(
        findings,
        key=lambda f: (f.origin != "rule", f.severity is not Severity.STOP, order.get(f.rule, 0)),
    ):
        kept.setdefault(finding.rule, finding)
    return tuple(kept.values())
