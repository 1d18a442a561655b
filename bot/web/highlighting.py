"""Cuts an ad into stretches, so that findings can be marked in place even where they overlap."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from awas_core.case import Case, Severity


class Stretch(NamedTuple):
    text: str
    severity: Severity | None
    """Of the gravest finding that covers it."""
    ends: list[int]
    """The numbers of the findings that end here."""


def stretches(case: Case) -> Iterator[Stretch]:
    text, findings = case.redacted_text, case.findings
    edges = {0, len(text), *(edge for finding in findings for edge in finding.span)}
    for start, end in pairwise(sorted(edges)):
        yield Stretch(
            text[start:end],
            next((f.severity for f in findings if f.span[0] <= start < f.span[1]), None),
            [number for number, f in enumerate(findings, 1) if f.span[1] == end],
        )
