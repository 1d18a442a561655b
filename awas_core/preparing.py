"""A message as it may be kept: within the limits, and with nothing personal left in it."""

import re
from collections import deque
from typing import NamedTuple

from awas_core.case import Need, RedactedText, Severity
from awas_core.errors import MAX_CHARACTERS, UnusableInput
from awas_core.examination import LIKE_A_FAKE, NAMELESS, examine
from awas_core.privacy.details import REMOVED, Detail, replace
from awas_core.privacy.redaction import private_words_in, redact
from awas_core.reading import read
from awas_core.rulebook import Rulebook
from awas_core.text import fold
from awas_core.triage.hearing import plea_in

_MOST_CHARACTERS_TO_TRY = 3 * MAX_CHARACTERS
_SAID_TWICE = re.compile(rf"({REMOVED.pattern})(?:[,.]? \1)+")


class _Heard(NamedTuple):
    stops: set[str]
    cautions: set[str]
    first_need: Need | None
    is_offer: bool
    is_live: bool

    def survives_in(self, other: "_Heard") -> bool:
        return (
            self.stops == other.stops
            and self.cautions <= other.cautions
            and self.first_need in (None, other.first_need)
            and self.is_offer <= other.is_offer
            and self.is_live <= other.is_live
        )


def prepare(text: str, book: Rulebook) -> RedactedText:
    if len(text) > MAX_CHARACTERS:
        raise UnusableInput("too_long")
    if not fold(text).text.strip():
        raise UnusableInput("empty")
    # JSON can carry half an emoji, which no store or page could then encode.
    redacted = redact(text.encode(errors="replace").decode(), book.lexicon)
    tries = _MOST_CHARACTERS_TO_TRY // len(text)
    while tries and (found := private_words_in(redacted, book.lexicon)):
        gone, tries = _dispensable(found, redacted, book, tries)
        if not gone:
            break
        redacted = redact(_without(gone, redacted), book.lexicon)
    return redacted


def _dispensable(
    found: list[Detail], text: str, book: Rulebook, tries: int
) -> tuple[list[Detail], int]:
    """The classifier may take an offer's words for private ones, and no model hides a finding.

    Each try reads the whole text, so all the finds are tried at once, and then by halves.
    """
    heard, untried = _hear(text, book), deque([found])
    gone: list[Detail] = []
    while untried and tries:
        details, tries = untried.popleft(), tries - 1
        if heard.survives_in(_hear(_without(gone + details, text), book)):
            gone += details
        elif half := len(details) // 2:
            untried += details[:half], details[half:]
    return gone, tries


def _without(details: list[Detail], text: str) -> str:
    return _SAID_TWICE.sub(r"\1", replace(text, details))


def _hear(text: str, book: Rulebook) -> _Heard:
    reading = read(text, book.lexicon)
    plea = plea_in(reading, book.lexicon)
    examined = examine(reading, book, is_offer=True)
    findings = examined.findings if examined else ()
    stops = {finding.rule for finding in findings if finding.severity is Severity.STOP}
    cautions = {finding.rule for finding in findings} - stops - {LIKE_A_FAKE, NAMELESS}
    first_need = plea.needs[0] if plea else None
    return _Heard(stops, cautions, first_need, reading.kind.is_offer, reading.kind.is_live)
