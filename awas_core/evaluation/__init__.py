"""Measures the product on labelled cases: each criterion on its own, never a total."""

from awas_core.evaluation.cases import CaseFileError, LabelledCase, read_cases
from awas_core.evaluation.hearing import hear
from awas_core.evaluation.report import Answer, Report, Tally, answer, evaluate, is_judged, score
from awas_core.evaluation.table import as_text

__all__ = [
    "Answer",
    "CaseFileError",
    "LabelledCase",
    "Report",
    "Tally",
    "answer",
    "as_text",
    "evaluate",
    "hear",
    "is_judged",
    "read_cases",
    "score",
]
