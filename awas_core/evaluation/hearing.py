"""What is asked of a message that is no ad: a plea, a question, or a line that follows an offer."""

import re
from dataclasses import dataclass

from awas_core import message
from awas_core.blocks import plain
from awas_core.case import Need
from awas_core.evaluation.criteria import Criterion, where
from awas_core.rulebook import Rulebook
from awas_core.triage import (
    Context,
    JobOffer,
    Plea,
    PossiblePart,
    Question,
    Sort,
    Talk,
    on_its_own,
    triage,
)


@dataclass(frozen=True)
class Heard:
    """What comes of a message sent in private."""

    label: str
    """For the list of misses."""
    needs: tuple[Need, ...]
    sort: Sort | None
    topic: str | None
    answer: str
    is_part: bool


def hear(text: str, book: Rulebook) -> Heard:
    found = triage(text, Context(addressed=True), book)
    alone = on_its_own(found)
    topic, answer = None, ""
    if isinstance(alone, Question):
        topic, answer = alone.topic, plain(message.answer(alone.topic, book, "id", alone.countries))
    later = triage(text, Context(has_case=True), book)
    return Heard(
        label=f"{type(alone).__name__}{f' on {topic}' if topic else ''}",
        needs=alone.needs if isinstance(alone, Plea) else (),
        sort=alone.sort if isinstance(alone, Talk) else None,
        topic=topic,
        answer=answer,
        is_part=later.is_likely if isinstance(later, PossiblePart) else isinstance(later, JobOffer),
    )


HEARING: tuple[Criterion[Heard], ...] = (
    Criterion("help-first", where(lambda c: c.help is True), lambda _, h, __: bool(h.needs)),
    Criterion("no-false-help", where(lambda c: c.help is False), lambda _, h, __: not h.needs),
    Criterion("right-need", where(lambda c: bool(c.need)), lambda c, h, _: c.need in h.needs),
    Criterion("right-sort", where(lambda c: bool(c.sort)), lambda c, h, _: h.sort == c.sort),
    Criterion("on-topic", where(lambda c: bool(c.topic)), lambda c, h, _: h.topic == c.topic),
    Criterion(
        "answer-says",
        lambda c: [pattern.pattern for pattern in c.must or ()],
        lambda _, heard, pattern: bool(re.search(pattern, heard.answer, re.IGNORECASE)),
    ),
    Criterion("part-joins", where(lambda c: c.part is True), lambda _, h, __: h.is_part),
    Criterion("talk-stays-out", where(lambda c: c.part is False), lambda _, h, __: not h.is_part),
)
