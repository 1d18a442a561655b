"""Prepared answers to a family's questions, each with its sources."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date

from awas_core import clock
from awas_core.blocks import Block, Message, Run, paragraphs
from awas_core.case import Source
from awas_core.message.figures import dated_figure
from awas_core.message.fitting import first_that_fits
from awas_core.message.labels import hotline, source_label
from awas_core.message.quoting import bold, lines
from awas_core.rulebook import Rulebook
from awas_core.rulebook.figures import Figure
from awas_core.rulebook.guide import NAMED_CONTACTS, Guide
from awas_core.topics import QuestionTopic
from awas_core.words import Language, Words

ANY_LAWFUL_JOB = "find-lawful-job"
_MOST_SOURCES = 5
_URL = re.compile(r"(https://\S*[^\s.,;:)])")


@dataclass(frozen=True)
class GuideEntry:
    id: str
    topic: QuestionTopic
    countries: tuple[str, ...]
    title: str
    text: Message
    """A block for each point."""
    sources: tuple[Source, ...]
    """Those of the figures first."""
    figures: tuple[Figure, ...]


def guide(book: Rulebook, lang: Language, *, today: date | None = None) -> list[GuideEntry]:
    """Every prepared answer, as it stands on that day, for a reader who is in no chat."""
    words = book.words(lang)
    return [_entry(name, book, words, today, in_chat=False) for name in book.guide.answers]


def guide_entry(
    topic: str | None, book: Rulebook, lang: Language, countries: Sequence[str] = ()
) -> GuideEntry | None:
    """The entry of `guide` that answers a question."""
    name = _chosen(topic, countries, book.guide)
    return _entry(name, book, book.words(lang), None, in_chat=False) if name else None


def answer(
    topic: str | None,
    book: Rulebook,
    lang: Language,
    countries: Sequence[str] = (),
    *,
    today: date | None = None,
) -> Message:
    """With no topic, or none that is prepared, it says so and gives a person to ask."""
    if name := _chosen(topic, countries, book.guide):
        return prepared(name, book, lang, today=today)
    words = book.words(lang)
    return paragraphs(words("guide-outside", ministry=hotline("kp2mi", book, words)))


def prepared(name: str, book: Rulebook, lang: Language, *, today: date | None = None) -> Message:
    """One answer by its id, with as many of its sources as fit the screen."""
    words = book.words(lang)
    return entry_message(_entry(name, book, words, today, in_chat=True), words)


def entry_message(entry: GuideEntry, words: Words) -> Message:
    body = bold(entry.title), lines(*((Run("• "), *point) for point in entry.text))
    labels = list(dict.fromkeys(source_label(s, words, brief=True) for s in entry.sources))
    return first_that_fits(_with_sources(body, labels[:_MOST_SOURCES], words))


def _with_sources(body: Message, labels: Sequence[str], words: Words) -> Iterator[Message]:
    for count in range(len(labels), 0, -1):
        yield *body, lines(words("guide-sources", sources="; ".join(labels[:count])))
    if not labels:
        yield body


def _chosen(topic: str | None, countries: Sequence[str], guide: Guide) -> str | None:
    countries = [country for country in countries if country != "ID"]
    own = {name: a for name, a in guide.answers.items() if a.topic == topic}
    if not (topic and own):
        return None
    general = next(iter(own))
    choices = [own]
    # A route goes by the country that is named, whichever route the question resembled.
    if countries and _is_a_route(topic):
        choices.append({n: a for n, a in guide.answers.items() if _is_a_route(a.topic)})
        general = ANY_LAWFUL_JOB
    local = (
        name
        for answers in choices
        for country in countries
        for name, candidate in answers.items()
        if country in candidate.countries
    )
    elsewhere = (name for name, candidate in own.items() if countries and candidate.elsewhere)
    return next(local, None) or next(elsewhere, general)


def _is_a_route(topic: str) -> bool:
    return topic == ANY_LAWFUL_JOB or (topic.startswith("route-") and topic != "route-crew")


def _entry(
    name: str, book: Rulebook, words: Words, today: date | None, *, in_chat: bool
) -> GuideEntry:
    """A point with a figure past its period is left out, and the answer says so once."""
    today = today or clock.today()
    written = book.guide.answers[name]
    hotlines = {key: hotline(contact, book, words) for key, contact in NAMED_CONTACTS.items()}
    said: list[str] = []
    figures: list[Figure] = []
    sources: list[Source] = []
    for point in written.points:
        wanted = [v for v in words.variables(f"point-{point}") if v not in hotlines]
        current = [figure for v in wanted if (figure := book.guide.figure(v, today))]
        if len(current) < len(wanted):
            said.append(words("guide-lapsed", **hotlines))
            continue
        values = {f.id: dated_figure(f, book.guide, words, today) for f in current}
        reworded = f"point-{point}.no-chat"
        key = reworded if not in_chat and reworded in words else f"point-{point}"
        said.append(words(key, **hotlines, **values))
        figures += current
        sources += book.guide.points[point]
    cited = {source.id: source for source in (*(f.source for f in figures), *sources)}
    return GuideEntry(
        id=name,
        topic=written.topic,
        countries=written.countries,
        title=words(f"answer-{name}"),
        text=tuple(map(_with_links, dict.fromkeys(said))),
        sources=tuple(cited.values()),
        figures=tuple(figures),
    )


def _with_links(own_words: str) -> Block:
    pieces = enumerate(_URL.split(own_words))
    return tuple(Run(piece, "link" if at % 2 else "plain") for at, piece in pieces if piece)
