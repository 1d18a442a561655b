"""Says which offer a message is about, so that it makes sense when forwarded alone."""

from awas_core.case import Case
from awas_core.message.labels import country_name
from awas_core.message.quoting import quoted
from awas_core.words import Words

_LONGEST_JOB = 30
_LONGEST_NAME = 40
_LONGEST_OPENING = 48
_FEWEST_TELLING_WORDS = 4


def subject(case: Case, words: Words, *, brief: bool = False) -> str:
    """The job, the company and the country; failing a job and a company, the ad's first words."""
    summary = case.summary
    named = [quoted(job, _LONGEST_JOB) for job in summary.jobs[:1]]
    named += [words("about.company", name=quoted(c, _LONGEST_NAME)) for c in summary.companies[:1]]
    if not (named or case.papers) and (opening := _opening(case.redacted_text)):
        named = [quoted(opening, _LONGEST_JOB if brief else _LONGEST_OPENING)]
    places = (country_name(code, words) for code in summary.countries if summary.abroad)
    where = [words("about.country", country=place) for place in places if place][:1]
    said = [*named[: 1 if brief else None], *where]
    return f"{words('about')} {' '.join(said)}." if said else ""


def _opening(text: str) -> str:
    """A short first line is mostly a greeting."""
    telling = (line for line in text.splitlines() if len(line.split()) >= _FEWEST_TELLING_WORDS)
    return next(telling, text).strip()
