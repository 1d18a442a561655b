"""Holds each paper of a case against the offer."""

from collections.abc import Iterator

from awas_core.case import ON_PAPER, Case, Finding, Paper, PaperFlag, Severity, Summary, Topic
from awas_core.reading.places import HOME
from awas_core.rulebook import Rulebook

_NOT_FOR_WORK, _ELSEWHERE = "visa-not-for-work", "journey-elsewhere"


def with_papers(case: Case, book: Rulebook) -> Case:
    """Adds the papers' findings to those of the words, unsorted and with no verdict settled.

    Papers alone are never cleared: they get a verdict only if they are for a job, and to warn.
    """
    is_alone = len(case.papers) == len(case.parts)
    is_for_work = any(paper.is_for_work for paper in case.papers)
    if not (is_for_work if is_alone else case.summary.is_offer):
        return case
    summary = _workplace(case, is_alone=is_alone)
    findings = [
        Finding(
            **flag.model_dump(exclude={"severity"}),
            severity=flag.severity or rule.severity,
            excerpt=case.text_of(part),
            span=part.span,
            sources=rule.sources,
            pattern=ON_PAPER,
        )
        for part in case.parts
        if part.paper
        for flag in _flags(part.paper, summary, book)
        if (rule := book.rules.get(flag.rule))
    ]
    if is_alone and not findings:
        return case
    answered = {topic for paper in case.papers for topic in _answers(paper)}
    changes = {
        "is_offer": True,
        "is_live": is_alone or summary.is_live,
        "no_offer": None,
        "abroad": summary.abroad or any(map(is_foreign, case.papers)),
        "unstated": tuple(t for t in summary.unstated if not (is_alone or t in answered)),
    }
    lookups = (*(it for paper in case.papers for it in paper.lookups), *case.lookups)
    return case.model_copy(
        update={
            "summary": summary.model_copy(update=changes),
            "findings": (*case.findings, *findings),
            "lookups": tuple(dict.fromkeys(lookups)),
        }
    )


def is_foreign(paper: Paper) -> bool:
    return paper.country not in (None, HOME) or paper.kind == "visa"


def leads_to(paper: Paper, summary: Summary, book: Rulebook) -> bool:
    """Whether the paper's country is the job's."""
    regions = book.papers.regions
    return any(
        paper.country in (country, *regions.get(country, ()))
        or country in regions.get(paper.country or "", ())
        for country in summary.countries
    )


def _workplace(case: Case, *, is_alone: bool) -> Summary:
    """Where the offer leaves the country open, the first paper that names one says it."""
    summary = case.summary
    named = [paper.country for paper in case.papers if paper.country and is_foreign(paper)]
    if named and not summary.countries and (is_alone or summary.abroad):
        return summary.model_copy(update={"abroad": True, "countries": tuple(named[:1])})
    return summary


def _flags(paper: Paper, summary: Summary, book: Rulebook) -> Iterator[PaperFlag]:
    yield from paper.flags
    is_elsewhere = paper.country not in (None, HOME) and not leads_to(paper, summary, book)
    if is_elsewhere:
        yield PaperFlag(rule=_ELSEWHERE)
    if paper.kind in ("visa", "ticket") and paper.country in book.papers.destinations:
        yield PaperFlag(rule=book.papers.destinations[paper.country])
    if paper.allows == "no-work" and not is_elsewhere:
        yield PaperFlag(rule=_NOT_FOR_WORK)
    elif paper.allows in ("no-work", "limited"):
        yield PaperFlag(rule=_NOT_FOR_WORK, severity=Severity.CAUTION, softened=True)


def _answers(paper: Paper) -> Iterator[Topic]:
    if paper.allows == "work":
        yield "visa"
    if paper.kind == "contract":
        yield "contract"
    if paper.lookups:
        yield "agency"
