"""What is asked of an answer. Each criterion says what it applies to, and how that passes."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from awas_core.case import Case, Verdict
from awas_core.evaluation.cases import LabelledCase
from awas_core.text import fold

_PLACEHOLDER = re.compile(
    r"\[(?:nama|nomor|email|akun|tautan|rekening|nik"
    r"|lahir|alamat|kesehatan|agama|keluarga|isian)\b[^\]]{0,9}\]"
)
_HOST = re.compile(r"^(?:https?://)?[a-z0-9.-]+\.[a-z]{2,}/")
_PIECE = re.compile(r"[^\W\d_]{3,}|\d{3,}")
_FLAGGED = {Verdict.STOP, Verdict.VERIFY_FIRST}

Result = TypeVar("Result")


@dataclass(frozen=True)
class Criterion(Generic[Result]):
    id: str
    items: Callable[[LabelledCase], Sequence[str]]
    """What is judged in a case: its labels, one empty item for the case itself, or nothing."""
    passes: Callable[[LabelledCase, Result, str], bool]
    is_required: bool = True
    """If not, falling short is counted but is no miss, because the labels allow it."""


def where(applies: Callable[[LabelledCase], bool]) -> Callable[[LabelledCase], Sequence[str]]:
    return lambda labelled: [""] if applies(labelled) else []


def _is_removed(labelled: LabelledCase, case: Case, detail: str) -> bool:
    """No piece of the detail is left: half a name or half a number is a miss."""
    left = _PLACEHOLDER.sub(" ", fold(case.redacted_text).text)
    plain = _HOST.sub("", fold(detail).text)
    elsewhere = fold(labelled.text.replace(detail, " ")).text
    surplus = Counter(_PIECE.findall(left)) - Counter(_PIECE.findall(elsewhere))
    is_whole = left.count(plain) > elsewhere.count(plain)
    return not is_whole and surplus.keys().isdisjoint(_PIECE.findall(plain))


CRITERIA: tuple[Criterion[Case], ...] = (
    Criterion(
        "no-false-stop",
        where(lambda c: c.expect is not None and Verdict.STOP not in c.expect),
        lambda _, case, __: case.verdict is not Verdict.STOP,
    ),
    Criterion(
        "stop-where-required",
        where(lambda c: c.expect == frozenset({Verdict.STOP})),
        lambda _, case, __: case.verdict is Verdict.STOP,
    ),
    Criterion(
        "scam-stopped",
        where(lambda c: c.kind == "scam" and (c.expect is None or Verdict.STOP in c.expect)),
        lambda _, case, __: case.verdict is Verdict.STOP,
        is_required=False,
    ),
    Criterion(
        "scam-flagged",
        where(lambda c: c.kind == "scam"),
        lambda _, case, __: case.verdict in _FLAGGED,
    ),
    Criterion(
        "lawful-cleared",
        where(lambda c: c.expect == frozenset({Verdict.NO_RED_FLAGS})),
        lambda _, case, __: case.verdict is Verdict.NO_RED_FLAGS,
    ),
    Criterion(
        "verdict-expected",
        where(lambda c: c.expect is not None),
        lambda labelled, case, _: case.verdict in (labelled.expect or ()),
    ),
    Criterion(
        "rules-fired",
        lambda c: c.rules or (),
        lambda _, case, rule: any(finding.rule == rule for finding in case.findings),
    ),
    Criterion("speaks", where(lambda c: c.speaks is True), lambda _, case, __: case.speaks),
    Criterion("silent", where(lambda c: c.speaks is False), lambda _, case, __: not case.speaks),
    Criterion(
        "contacts-removed",
        lambda c: [detail.text for detail in c.pii or () if detail.kind != "name"],
        _is_removed,
    ),
    Criterion(
        "names-removed",
        lambda c: [detail.text for detail in c.pii or () if detail.kind == "name"],
        _is_removed,
    ),
    Criterion("facts-kept", lambda c: c.keep or (), lambda _, case, f: f in case.redacted_text),
)
