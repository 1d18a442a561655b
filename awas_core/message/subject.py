"""Says which offer a message is about, so that it makes sense when forwarded alone."""

import re

from awas_core.case import Case
from awas_core.message.labels import country_name
from awas_core.message.quoting import quoted
from awas_core.words import Words

_LONGEST_JOB = 30
_LONGEST_NAME = 40
_LONGEST_OPENING = 48
_FEWEST_TELLING_WORDS = 4


def subject(case: Case, words: Words, *, brief: bool = False) -> str:
    """The job, the company and the country; failing all three, a sentence of the offer."""
    summary = case.summary
    companies = summary.companies or ([summary.employer.name] if summary.employer else [])
    named = [quoted(_job(case), _LONGEST_JOB)] if summary.jobs else []
    named += [words("about.company", name=quoted(c, _LONGEST_NAME)) for c in companies[:1]]
    places = (country_name(code, words) for code in summary.countries if summary.abroad)
    where = [words("about.country", country=place) for place in places if place][:1]
    said = [*named[: 1 if brief else None], *where]
    if not (said or case.papers) and (opening := _opening(case.redacted_text)):
        most = _LONGEST_JOB if brief else _LONGEST_OPENING
        said = [words("about.opening", words=quoted(opening, most))]
    return f"{words('about')} {' '.join(said)}." if said else ""


def _job(case: Case) -> str:
    """With the words for work that stand beside it: "operator pabrik", "kebun sawit"."""
    first, any_job = case.summary.jobs[0], "|".join(map(re.escape, case.summary.jobs))
    whole = re.search(rf"\b{re.escape(first)}(?: (?:{any_job})){{0,2}}\b", case.redacted_text)
    return whole[0] if whole else first


def _opening(text: str) -> str:
    """A short sentence is mostly a greeting, and one with a name masked an introduction."""
    sentences = [s.strip() for s in re.split(r"\n|(?<=[.!?]) ", text) if "[" not in s]
    telling = (s for s in sentences if len(s.split()) >= _FEWEST_TELLING_WORDS)
    return next(telling, max(sentences, key=len, default=""))
