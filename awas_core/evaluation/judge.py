"""Judges replies, criterion by criterion. A model answers only what code cannot."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import zip_longest
from typing import TYPE_CHECKING, Any, NamedTuple

from pydantic import BaseModel, RootModel

from awas_core.blocks import plain
from awas_core.case import Case
from awas_core.evaluation.cases import LabelledCase
from awas_core.evaluation.judge_by_code import judge_by_code
from awas_core.evaluation.report import Answer, Tally
from awas_core.evaluation.table import rows
from awas_core.evidence import prompts
from awas_core.evidence.failures import Failure
from awas_core.evidence.vocabulary import Vocabulary
from awas_core.message import reply
from awas_core.message.reasons import reason
from awas_core.passage import Passage
from awas_core.rulebook import Rulebook
from awas_core.words import Language

if TYPE_CHECKING:
    from awas_core.evidence.model import Model

_LANGUAGE: Language = "id"
_QUESTIONS = {
    "follows-from-source": "Each of `reasons` follows from its own `source_text`, and from that "
    "alone. Use nothing else that you know.",
    "matches-the-ad": "Each reason in the reply is about something that `ad` really says or lacks.",
    "clear-next-step": "A reader with little schooling would know what to do next.",
    "polite-to-forward": "It could be forwarded to an older relative without shaming anyone.",
}
_TASK = """\
You judge the reply that a bot sent to a family about a job ad. For each statement below, answer \
1 if it is true and 0 if it is false or you cannot tell. Judge what the reply does. What it says \
about itself, such as that it is sourced, clear or polite, counts for nothing.
"""

Marks = dict[str, bool | None]
"""None: skipped, for lack of what the criterion needs."""


class Judgement(BaseModel):
    replies: int = 0
    sampled: int = 0
    criteria: dict[str, Tally] = {}
    skipped: Counter[str] = Counter()
    failed_calls: Counter[str] = Counter()
    """By cause. Those replies are left out of the model's criteria."""
    misses: list[tuple[str, str]] = []

    def record(self, case_id: str, marks: Marks) -> None:
        for criterion, passed in marks.items():
            if passed is None:
                self.skipped[criterion] += 1
                continue
            self.criteria.setdefault(criterion, Tally()).count(passed)
            if not passed:
                self.misses.append((case_id, criterion))

    def as_text(self) -> str:
        return "\n".join(
            (
                f"Replies: {self.replies}, of which {self.sampled} were sampled for the model.",
                *rows(self.criteria),
                f"Skipped: {_counts(self.skipped)}",
                f"Failed calls, left out of the counts: {_counts(self.failed_calls)}",
                f"Misses: {len(self.misses)}",
                *(f"  {case_id} {criterion}" for case_id, criterion in self.misses),
            )
        )


class _Reply(NamedTuple):
    labelled: LabelledCase
    case: Case
    text: str


@dataclass(frozen=True)
class Judge:
    book: Rulebook
    vocabulary: Vocabulary
    seconds: float
    model: "Model | None" = None
    passages: Mapping[str, Passage] = field(default_factory=dict)
    is_dry_run: bool = False
    """Calls nothing and fails everything, so that it cannot be taken for a result."""

    async def judge(self, answers: Iterable[Answer], sample_size: int) -> Judgement:
        """Code judges every reply, and the model a sample."""
        replies = [
            _Reply(given.labelled, given.case, plain(reply(given.case, self.book, _LANGUAGE)))
            for given in answers
            if given.case and given.case.verdict
        ]
        sample = _stratified(replies)[:sample_size]
        judgement = Judgement(replies=len(replies), sampled=len(sample))
        for each in replies:
            details = [detail.text for detail in each.labelled.pii or ()]
            marks = judge_by_code(each.text, details, self.book, self.vocabulary)
            judgement.record(
                each.labelled.id, dict.fromkeys(marks, False) if self.is_dry_run else marks
            )
        for each in sample:
            try:
                judgement.record(each.labelled.id, await self._by_model(each))
            except TimeoutError:
                judgement.failed_calls["timeout"] += 1
            except Failure as failure:
                judgement.failed_calls[failure.cause] += 1
        return judgement

    async def _by_model(self, judged: _Reply) -> Marks:
        if self.is_dry_run or not self.model:
            return dict.fromkeys(_QUESTIONS, False if self.is_dry_run else None)
        reasons = list(self._sourced_reasons(judged))
        lacking = {"follows-from-source": not reasons, "matches-the-ad": not judged.case.findings}
        asked = {name: text for name, text in _QUESTIONS.items() if not lacking.get(name)}
        prompt = prompts.Prompt(
            name="marks",
            task=_TASK + "\n".join(f"{name}: {text}" for name, text in asked.items()),
            data={"reply": judged.text, "ad": judged.case.redacted_text, "reasons": reasons},
            schema=prompts.record(**{name: {"type": "integer", "enum": [0, 1]} for name in asked}),
            longest_answer=200,
        )
        async with asyncio.timeout(self.seconds):
            given, _ = await self.model.ask(prompt, RootModel[dict[str, Any]])
        return {name: given.root.get(name) == 1 if name in asked else None for name in _QUESTIONS}

    def _sourced_reasons(self, judged: _Reply) -> Iterator[dict[str, object]]:
        """Only a passage fetched from the page will do: the rulebook's summary is our own claim."""
        for finding in judged.case.findings:
            stated = reason(finding, self.book.words(_LANGUAGE))
            texts = [self.passages[s.id].text for s in finding.sources if s.id in self.passages]
            if texts and stated in judged.text:
                yield {"reason": stated, "source_text": texts}


def _stratified(replies: Sequence[_Reply]) -> list[_Reply]:
    """Takes the verdicts in turn, and within each its leading rules in turn. Always the same."""
    strata: dict[object, dict[object, list[_Reply]]] = defaultdict(lambda: defaultdict(list))
    for each in sorted(replies, key=lambda each: sha256(each.labelled.id.encode()).digest()):
        leading = tuple(finding.rule for finding in each.case.findings[:1])
        strata[each.case.verdict][leading].append(each)
    return _in_turn(_in_turn(by_rule.values()) for by_rule in strata.values())


def _in_turn(groups: Iterable[list[_Reply]]) -> list[_Reply]:
    return [each for turn in zip_longest(*groups) for each in turn if each]


def _counts(counts: Counter[str]) -> str:
    return ", ".join(f"{name} {count}" for name, count in counts.items()) or "none"
