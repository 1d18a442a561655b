"""Answers the cases and counts, for each criterion, what passed."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from math import sqrt
from typing import Any

from pydantic import BaseModel, computed_field

from awas_core.case import Case, Frozen, Outcome, Verdict
from awas_core.errors import UnusableInput
from awas_core.evaluation.cases import LabelledCase
from awas_core.evaluation.conversations import OF_CONVERSATIONS, Played, marks
from awas_core.evaluation.criteria import CRITERIA, Criterion
from awas_core.evaluation.hearing import HEARING, Heard

_Z_95 = 1.96
_EVERY: tuple[Criterion[Any], ...] = (*CRITERIA, *HEARING)


class Tally(BaseModel):
    passed: int = 0
    applicable: int = 0

    @computed_field  # type: ignore[prop-decorator]
    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the rate, which stays honest at 0 of n and n of n."""
        n, z = self.applicable, _Z_95
        if not n:
            return 0, 1
        centre = self.passed + z * z / 2
        reach = z * sqrt(self.passed * (n - self.passed) / n + z * z / 4)
        low, high = ((centre + side) / (n + z * z) for side in (-reach, reach))
        return max(0.0, round(low, 4)), round(high, 4)

    def count(self, passed: bool) -> None:
        self.passed += passed
        self.applicable += 1


class Miss(Frozen):
    file: str
    id: str
    criterion: str
    label: str | None
    """The rule, detail or fact that was missed, where the criterion has several in a case."""
    verdict: Verdict | None
    fired: tuple[str, ...]
    error: str | None
    heard_as: str | None = None


class Fault(Frozen):
    """A service failed or a budget ran out, which says nothing about the rules or the model."""

    file: str
    id: str
    step: str
    cause: str


Tallies = dict[str, Tally]


class Report(Frozen):
    cases: int
    criteria: Tallies
    by_file: dict[str, Tallies]
    by_tag: dict[str, Tallies]
    misses: list[Miss]
    faults: list[Fault]


@dataclass(frozen=True)
class Answer:
    labelled: LabelledCase
    case: Case | None
    error: str | None = None
    """Why there is no case."""
    heard: Heard | None = None
    played: tuple[Played, ...] = ()
    """For a conversation, what came of each turn."""


Check = Callable[[str], Case]
Hear = Callable[[str], Heard]


def is_judged(labelled: LabelledCase) -> bool:
    is_labelled = any(turn.says or turn.never or turn.unkept for turn in labelled.turns)
    return is_labelled or any(criterion.items(labelled) for criterion in _EVERY)


def evaluate(cases: Iterable[LabelledCase], check: Check, hear: Hear | None = None) -> Report:
    return score(answer(labelled, check, hear) for labelled in cases)


def answer(labelled: LabelledCase, check: Check, hear: Hear | None = None) -> Answer:
    asks_hearing = any(criterion.items(labelled) for criterion in HEARING)
    try:
        heard = hear(labelled.text) if hear and asks_hearing else None
        return Answer(labelled, check(labelled.text), heard=heard)
    except UnusableInput as error:
        return Answer(labelled, None, str(error))
    except Exception as error:  # A crash is a result to report, and must not end the run.
        return Answer(labelled, None, f"crashed with {type(error).__name__}")


def score(answers: Iterable[Answer]) -> Report:
    overall: Tallies = defaultdict(Tally)
    by_file: dict[str, Tallies] = defaultdict(lambda: defaultdict(Tally))
    by_tag: dict[str, Tallies] = defaultdict(lambda: defaultdict(Tally))
    misses: list[Miss] = []
    faults: list[Fault] = []
    cases = 0
    for given in answers:
        cases += 1
        labelled = given.labelled
        if fault := _fault(given):
            faults.append(fault)
            continue
        groups = [
            overall,
            by_file[labelled.file],
            *([by_tag[labelled.tag]] if labelled.tag else []),
        ]
        for criterion, item, passed in _judged(given):
            for tallies in groups:
                tallies[criterion.id].count(passed)
            if not passed and criterion.is_required:
                misses.append(_miss(given, criterion.id, item))
        for mark in marks(labelled.turns, given.played):
            for tallies in groups:
                tallies[mark.criterion].count(mark.passed)
            if not mark.passed and mark.label:
                missed = _miss(given, mark.criterion, mark.label)
                misses.append(missed.model_copy(update={"heard_as": mark.outcome}))
    return Report(
        cases=cases,
        criteria=_in_order(overall),
        by_file={file: _in_order(tallies) for file, tallies in by_file.items()},
        by_tag={tag: _in_order(by_tag[tag]) for tag in sorted(by_tag)},
        misses=misses,
        faults=faults,
    )


def _judged(given: Answer) -> Iterator[tuple[Criterion[Any], str, bool]]:
    for criterion in _EVERY:
        result = given.heard if criterion in HEARING else given.case
        for item in criterion.items(given.labelled):
            yield criterion, item, bool(result and criterion.passes(given.labelled, result, item))


def _fault(given: Answer) -> Fault | None:
    for step in given.case.steps if given.case else ():
        if step.outcome in {Outcome.FAILED, Outcome.OVER_BUDGET}:
            cause = step.cause or step.outcome.value
            return Fault(
                file=given.labelled.file, id=given.labelled.id, step=step.name, cause=cause
            )
    return None


def _miss(given: Answer, criterion: str, item: str) -> Miss:
    return Miss(
        file=given.labelled.file,
        id=given.labelled.id,
        criterion=criterion,
        label=item or None,
        verdict=given.case.verdict if given.case else None,
        fired=tuple(finding.rule for finding in given.case.findings) if given.case else (),
        error=given.error,
        heard_as=given.heard.label if given.heard else None,
    )


def _in_order(tallies: Tallies) -> Tallies:
    names = (*(criterion.id for criterion in _EVERY), *OF_CONVERSATIONS)
    return {name: tallies[name] for name in names if name in tallies}
