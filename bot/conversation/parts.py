"""An offer that comes in several messages: telling a part from another offer, and joining it."""

from collections.abc import Iterable, Sequence

from awas_core.case import Case, Finding, Outcome, RedactedText, Severity, Step
from awas_core.errors import MAX_CHARACTERS
from awas_core.pipeline import judge
from awas_core.rulebook import Rulebook
from awas_core.verdict import gravity, settle

# An offer states each of these once. A message that states them again starts afresh.
_HEADLINE = frozenset(("hiring", "role", "destination", "wage_sum", "organisation"))
LONGEST_PART = 200
"""A longer message that is an offer by itself is taken to be a whole one."""


def is_another_offer(earlier: Case, later: Case) -> bool:
    """Someone who forwards three ads in a minute wants three answers."""
    if not (earlier.verdict and later.verdict):
        return False
    before, now = earlier.summary, later.summary
    restated = _HEADLINE & kinds(before.facts) & kinds(now.facts)
    if len(restated) >= 2 or later.redacted_text == earlier.redacted_text:
        return True
    return now.is_live and (
        len(later.redacted_text) > LONGEST_PART
        or len(_HEADLINE & kinds(now.facts)) >= 3
        or _differ(before.countries, now.countries)
        or _differ(before.jobs, now.jobs)
    )


def kinds(facts: Iterable[str]) -> set[str]:
    return {fact.partition(":")[0] for fact in facts}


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
        kinds(whole.summary.facts) - kinds(earlier.summary.facts)
        or (part.summary.facts and len(joined.findings) > len(earlier.findings))
        or gravity(joined.verdict) > gravity(earlier.verdict)
    )
    return joined if adds else earlier


def joined_text(*texts: RedactedText) -> RedactedText:
    return RedactedText("\n".join(filter(None, texts)))


def media_step(*steps: Step) -> tuple[Step, ...]:
    """One step for several files. A picture with no words among legible ones is no failure."""
    ranked = sorted(steps, key=lambda s: (s.cause == "no_text", s.outcome is not Outcome.FAILED))
    return tuple(ranked[:1])


def _differ(these: Sequence[str], those: Sequence[str]) -> bool:
    return bool(these and those) and {*map(str.lower, these)}.isdisjoint(map(str.lower, those))


def _gravest_of_each(book: Rulebook, *findings: Finding) -> tuple[Finding, ...]:
    order = {rule: place for place, rule in enumerate(book.rules)}
    kept: dict[str, Finding] = {}
    for finding in sorted(
        findings,
        key=lambda f: (f.origin != "rule", f.severity is not Severity.STOP, order.get(f.rule, 0)),
    ):
        kept.setdefault(finding.rule, finding)
    return tuple(kept.values())
