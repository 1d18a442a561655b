"""A caseworker's word over the rules' on one case."""

from datetime import date

from awas_core.case import Case, Correction, Finding, RedactedText, Severity, Verdict
from awas_core.verdict import settle

CORRECTED_TO = (Verdict.VERIFY_FIRST, Verdict.NO_RED_FLAGS)
"""Only a cited rule says STOP."""


def overturned(case: Case, verdict: Verdict, reason: RedactedText, on: date) -> Case:
    """Her reason takes the place of the findings, which would otherwise go on accusing."""
    assert verdict in CORRECTED_TO and case.verdict
    correction = Correction(
        was=case.verdict,
        verdict=verdict,
        reason=reason,
        on=on,
        withdrawn=(*(case.correction.withdrawn if case.correction else ()), *case.findings),
    )
    harmless = tuple(line for line in case.evidence.verified if line.bearing != "harm")
    evidence = case.evidence.model_copy(update={"verified": harmless})
    changes = {"correction": correction, "findings": (), "evidence": evidence}
    return settle(case.model_copy(update=changes))


def reinstated(case: Case) -> Case:
    """The case as the rules had it, for a correction that was itself a mistake."""
    withdrawn = case.correction.withdrawn if case.correction else ()
    findings = {finding.rule: finding for finding in (*withdrawn, *case.findings)}
    ranked = sorted(findings.values(), key=lambda finding: finding.severity != Severity.STOP)
    return settle(case.model_copy(update={"correction": None, "findings": tuple(ranked)}))


def still_standing(correction: Correction, whole: Case, later_part: Case) -> tuple[Finding, ...]:
    """Of a case that has grown. She has not read the later part, so a STOP in it counts."""
    anew = {f.rule for f in later_part.findings if f.severity is Severity.STOP}
    withdrawn = {finding.rule for finding in correction.withdrawn} - anew
    return tuple(finding for finding in whole.findings if finding.rule not in withdrawn)
