"""After a STOP, the lawful route to the same kind of work."""

from datetime import date

from awas_core.blocks import Message
from awas_core.case import Case
from awas_core.message.answering import ANY_LAWFUL_JOB, prepared
from awas_core.message.labels import hotline
from awas_core.rulebook import Rulebook
from awas_core.words import Language, Words

_AT_HOME = "job-at-home"


def lawful_route(
    case: Case, book: Rulebook, lang: Language, *, today: date | None = None
) -> Message:
    return prepared(_route(case, book, book.words(lang)), book, lang, today=today)


def route_in_brief(case: Case, book: Rulebook, lang: Language) -> str:
    words = book.words(lang)
    key = f"answer-{_route(case, book, words)}.instead"
    return words(key, ministry=hotline("kp2mi", book, words))


def _route(case: Case, book: Rulebook, words: Words) -> str:
    """The same country if that work is open there, or else the same work elsewhere."""
    if not case.summary.abroad:
        return _AT_HOME
    routes = {n: a for n, a in book.guide.answers.items() if f"answer-{n}.instead" in words}
    rules = {finding.rule for finding in case.findings}
    countries = set(case.summary.countries)
    jobs = set(" ".join(case.summary.jobs).casefold().split())
    fitting = (
        *(name for name, route in routes.items() if rules & route.rules),
        *(name for name, route in routes.items() if countries.intersection(route.countries)),
        *(name for name, route in routes.items() if jobs & route.jobs),
    )
    return fitting[0] if fitting else ANY_LAWFUL_JOB
