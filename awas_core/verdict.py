"""The verdict table, and the separate question of whether to speak unasked."""

from awas_core.case import Case, Outcome, Severity, Verdict
from awas_core.examination import BORROWED_NAME, NAMELESS, SOMEWHERE_ABROAD

_HOW_TO_APPLY = (BORROWED_NAME, "sign-up-lure")
# Any foreign employer's own ad meets these, since it has no cause to name an Indonesian agency.
_MERELY_ABROAD = {NAMELESS, SOMEWHERE_ABROAD, "job-compound-profile", "crew-no-licence"}
_WRITTEN_OUT = 300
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
    if not case.findings:
        return True
    if summary.abroad:
        is_a_boards_ad = summary.reads_as_lawful and len(case.redacted_text) > _WRITTEN_OUT
        return not is_a_boards_ad or any(f.rule not in _MERELY_ABROAD for f in case.findings)
    # A relative's warung names no company, and an honest repost of a big firm's ad no site.
    slight = {NAMELESS, *(_HOW_TO_APPLY if summary.reads_as_lawful else ())}
    return any(
        finding.rule not in slight and not (finding.unconfirmed and summary.reads_as_lawful)
        for finding in case.findings
    )
