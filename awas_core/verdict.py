"""The verdict table, and the separate question of whether to speak unasked."""

from awas_core.case import Case, Outcome, Severity, Verdict
from awas_core.examination import NAMELESS

_GRAVITY = (None, Verdict.NO_RED_FLAGS, Verdict.VERIFY_FIRST, Verdict.STOP)


def gravity(verdict: Verdict | None) -> int:
    """Orders verdicts: a graver one gives a larger number."""
    return _GRAVITY.index(verdict)


def settle(case: Case) -> Case:
    """The case with `verdict` and `speaks` worked out from all else that it holds."""
    verdict = _decide(case)
    speaks = verdict is not None and case.summary.is_live and not _is_a_relatives_warung(case)
    return case.model_copy(update={"verdict": verdict, "speaks": speaks})


def _decide(case: Case) -> Verdict | None:
    if not case.summary.is_offer:
        return None
    if any(f.severity is Severity.STOP and f.origin == "rule" for f in case.findings):
        return Verdict.STOP
    if (
        case.findings
        or any(line.bearing == "harm" for line in case.evidence.verified)
        or any(step.outcome is Outcome.FAILED for step in case.steps)
    ):
        return Verdict.VERIFY_FIRST
    return Verdict.NO_RED_FLAGS


def _is_a_relatives_warung(case: Case) -> bool:
    return not case.summary.abroad and [f.rule for f in case.findings] == [NAMELESS]
