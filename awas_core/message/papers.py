"""What a paper shows, in our words: none of its own are kept."""

from collections.abc import Iterator

from awas_core.case import Case, Paper, Verdict
from awas_core.message.labels import country_name
from awas_core.reading.places import HOME
from awas_core.words import Words


def label(paper: Paper, words: Words) -> str:
    """Stands for the paper in the text of its case."""
    country = country_name(paper.country, words) if paper.country else None
    return f"[{', '.join(filter(None, (words(f'paper-{paper.kind}.label'), country)))}]"


def shows(paper: Paper, words: Words) -> str:
    return " ".join(_sentences(paper, words))


def paper_questions(case: Case, words: Words) -> list[str]:
    """About what we have no source to judge, and about the terms that we may have missed."""
    keys = [f"paper-term-{term}.ask" for paper in case.papers for term in paper.terms]
    keys += (f"paper-allows-{paper.allows}.ask" for paper in case.papers)
    if case.verdict is not Verdict.STOP:
        keys += (f"paper-{it.kind}.ask" for it in case.papers if "penalty" not in it.terms)
    return list(dict.fromkeys(words(key) for key in keys if key in words))


def _sentences(paper: Paper, words: Words) -> Iterator[str]:
    key = f"paper-{paper.kind}"
    country = country_name(paper.country, words) if paper.country else None
    if country and (paper.country != HOME or paper.kind == "ticket"):
        yield words(f"{key}.for", country=country)
    else:
        yield words(key)
    if via := ", ".join(filter(None, (country_name(code, words) for code in paper.via))):
        yield words("paper-ticket.via", countries=via)
    if paper.trip:
        yield words(f"paper-ticket.{paper.trip}")
    if paper.visa_class:
        yield words("paper-visa.class", name=paper.visa_class)
    if paper.allows:
        yield words(f"paper-allows-{paper.allows}")
    if terms := [words(it) for term in paper.terms if (it := f"paper-term-{term}") in words]:
        yield words("paper-terms", terms="; ".join(terms))
    if f"{key}.warning" in words:
        yield words(f"{key}.warning")
