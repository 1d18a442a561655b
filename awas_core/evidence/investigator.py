"""The order of the evidence steps, under one deadline."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Literal, TypeVar

from pydantic import BaseModel, TypeAdapter

from awas_core.case import EVIDENCE_STEPS, Case, Evidence, Outcome, Step, StepName
from awas_core.evidence import extract, propose
from awas_core.evidence.failures import OverBudget
from awas_core.evidence.gate import Proposal
from awas_core.evidence.ledger import Bill, Ledger, Order
from awas_core.evidence.lines import sift
from awas_core.evidence.pages import Page
from awas_core.evidence.prompts import Prompt
from awas_core.evidence.steps import Steps
from awas_core.evidence.subject import (
    Subject,
    companies_pointed_at,
    company_queries,
    subject_of,
    warning_queries,
)
from awas_core.evidence.vocabulary import Vocabulary
from awas_core.reading import read
from awas_core.rulebook import Rulebook
from awas_core.verdict import settle

if TYPE_CHECKING:
    from awas_core.evidence.model import Model
    from awas_core.evidence.search import Searcher

T = TypeVar("T")
Answer = TypeVar("Answer", bound=BaseModel)

_PAGES = TypeAdapter(list[Page])
_POINTERS = TypeAdapter(extract.Pointers)
_PROPOSALS = TypeAdapter(list[Proposal])


@dataclass(frozen=True)
class Investigator:
    extractor: "Model | None"
    proposer: "Model | None"
    searcher: "Searcher | None"
    ledger: Ledger
    vocabulary: Vocabulary
    seconds: float

    @property
    def services(self) -> tuple[str, ...]:
        """The hosts that receive redacted offers, or words from them."""
        return tuple(dict.fromkeys(s.host for s in (self.extractor, self.searcher) if s))

    @property
    def steps_on(self) -> tuple[StepName, ...]:
        reading: tuple[StepName, ...] = ("extract",) if self.extractor else ()
        return (*reading, "search", "propose", "gate") if self.searcher else reading

    def expect(self, case: Case) -> Case:
        """The case as it stands while it waits for `investigate`."""
        steps = (
            Step(name=step.name, outcome=Outcome.PENDING) if step.name in self.steps_on else step
            for step in case.steps
        )
        return case.model_copy(update={"steps": tuple(steps)})

    async def investigate(
        self, case: Case, book: Rulebook, purse: Literal["chat", "web"] = "chat", owner: str = ""
    ) -> Case:
        """The case with its evidence and a new verdict. A fault becomes a failed step."""
        by_rule = tuple(finding for finding in case.findings if finding.origin == "rule")
        case = case.model_copy(update={"findings": by_rule, "evidence": Evidence()})
        inquiry = _Inquiry(self, case, book, Steps(purse, owner, self.seconds))
        if case.summary.is_offer and not case.summary.needs:  # A plea's words stay here.
            case = await inquiry.run()
        steps = {step.name: step for step in case.steps} | inquiry.steps.taken
        return settle(case.model_copy(update={"steps": tuple(steps.values())}))


def abandon(case: Case) -> Case:
    """For a case whose evidence will never come. A step that failed clears nothing."""
    steps = (
        Step(name=step.name, outcome=Outcome.FAILED, cause="internal")
        if step.outcome is Outcome.PENDING
        else step
        for step in case.steps
    )
    return settle(case.model_copy(update={"steps": tuple(steps)}))


class _Inquiry:
    """One check under way."""

    def __init__(self, tools: Investigator, case: Case, book: Rulebook, steps: Steps) -> None:
        self.tools = tools
        self.case = case
        self.book = book
        self.pages: list[Page] = []
        self.steps = steps
        for name in EVIDENCE_STEPS:
            steps.expect(name, is_on=name in tools.steps_on)

    async def run(self) -> Case:
        ad, vocabulary = self.case.redacted_text, self.tools.vocabulary
        subject = subject_of(self.case)
        async with asyncio.TaskGroup() as tasks:
            extraction = tasks.create_task(self._extract())
            queries = company_queries(subject.companies, vocabulary)
            await self._search([*queries, *warning_queries(subject, vocabulary)])
            if not subject.companies:
                missed = companies_pointed_at((await extraction).extracted, ad, self.book.lexicon)
                subject = subject._replace(companies=missed)
                await self._search(company_queries(missed, vocabulary))
            self.steps.block("propose", "gate", behind="search")
            lines = await self._quote(subject) if self.pages else Evidence()
        pointers = extraction.result()
        return self.case.model_copy(
            update={
                "findings": (*self.case.findings, *extract.findings(pointers, ad, self.book)),
                "evidence": lines.model_copy(update={"extracted": pointers.extracted}),
            }
        )

    async def _extract(self) -> extract.Pointers:
        if model := self.tools.extractor:
            async with self.steps.take("extract") as bill:
                ad, vocabulary = self.case.redacted_text, self.tools.vocabulary
                offer = read(ad, self.book.lexicon)
                rules = extract.open_rules(self.case, offer, self.book, vocabulary)
                keep = partial(extract.locate, offer=offer, rules=rules, vocabulary=vocabulary)
                prompt = extract.prompt(ad, rules.values())
                order = _order(model, prompt, extract.Answer, keep, _POINTERS)
                return await self.tools.ledger.buy(order, bill)
        return extract.Pointers()

    async def _search(self, queries: Sequence[str]) -> None:
        """Keeps what some queries found even if others fail."""
        if not (queries and (searcher := self.tools.searcher)):
            return
        found: dict[str, list[Page]] = {query: [] for query in queries}

        async def look_up(query: str, bill: Bill) -> None:
            order = Order(query.lower(), "credits", 1, _PAGES, partial(searcher.search, query))
            found[query] = await self.tools.ledger.buy(order, bill)

        async with self.steps.take("search") as bill:
            faults = await asyncio.gather(
                *(look_up(q, bill) for q in queries), return_exceptions=True
            )
            for fault in sorted(filter(None, faults), key=lambda f: isinstance(f, OverBudget)):
                raise fault
        self.pages += (page for pages in found.values() for page in pages if page.chunks)

    async def _quote(self, subject: Subject) -> Evidence:
        tools, pages = self.tools, self.pages
        proposed = None
        async with self.steps.take("propose") as bill:
            if model := tools.proposer:
                prompt = propose.prompt(subject, pages)
                order = _order(model, prompt, propose.Answer, propose.Answer.proposals, _PROPOSALS)
                proposed = await tools.ledger.buy(order, bill)

        def verify() -> Evidence:
            # Code always looks for harm itself, so no page can talk a model into hiding a report.
            picks = propose.pick(subject, pages, tools.vocabulary, harm_only=proposed is not None)
            proposals = [*picks, *(proposed or ())]
            return sift(proposals, pages, subject.companies, tools.vocabulary, self.book.lexicon)

        async with self.steps.take("gate"):
            return await asyncio.to_thread(verify)
        return Evidence()


def _order(
    model: "Model",
    prompt: Prompt,
    answer: type[Answer],
    keep: Callable[[Answer], T],
    kept: TypeAdapter[T],
) -> Order[T]:
    async def place() -> tuple[T, int]:
        given, cost = await model.ask(prompt, answer)
        return keep(given), cost

    question = f"{model.name}\n{prompt.system}\n{prompt.user}"
    return Order(question, "tokens", prompt.most_tokens, kept, place)
