"""The verdict table, and the separate question of whether to speak unasked."""

from awas_core.case import Case, Outcome, Severity, Verdict
from awas_core.examination import NAMELESS

_HOW_TO_APPLY = ("borrowed-name", "sign-up-lure")
_GRAVITY = (None, Verdict.NO_RED_FLAGS, Verdict.VERIFY_FIRST, Verdict.STOP)


def gravity(verdict: Verdict | None) -> int:
    """Orders verdicts: a graver one gives a larger number."""
    return _GRAVITY.index(verdict)


def settle(case: Case) -> Case:
    """The case with `verdict` and `speaks` worked out from all else that it holds."""
    verdict = _decide(case)
    speaks = verdict is not None and case.summary.is_live and _is_worth_saying(case, verdict)
    return case.model_copy(update={"verdict": verdict, "speaks": speaks})


def _decide(case: Case) -> Verdict | None:
    if not case.summary.is_offer:
        return None
    if any(f.severity is Severity.STOP and f.origin == "rule" for f in case.findings):
        return Verdict.STOP
    if case.correction and not case.findings:
        return case.correction.verdict
    if (
        case.findings
        or any(line.bearing == "harm" for line in case.evidence.verified)
        or any(step.outcome is Outcome.FAILED for step in case.steps)
    ):
        return Verdict.VERIFY_FIRST
    return Verdict.NO_RED_FLAGS


def _is_worth_saying(case: Case, verdict: Verdict) -> bool:
    """A chatty bot gets removed from the group. Whoever asks is told in any case."""
    summary = case.summary
    if verdict is Verdict.NO_RED_FLAGS:
        return summary.reads_as_lawful
    if summary.abroad or not case.findings:
        return True
    # A relative's warung names no company, and an honest repost of a big firm's ad no site.
    slight = {NAMELESS, *(_HOW_TO_APPLY if summary.reads_as_lawful else ())}
    return any(finding.rule not in slight for finding in case.findings)
