"""Whoever an exported or copied chat says wrote each message."""

import re
from collections.abc import Iterator

from awas_core.privacy.details import NAME, Detail
from awas_core.reading import Lexicon

# As loose as the tokeniser's own pattern: what that skips, the finder of names never sees.
_STAMP = r"\d{1,4}[/.:-]\d{1,2}[\d/.:, apm-]{0,30}"
_SENDER = r"([^\s:\[][^:\n\r]{0,59}?)"
_WHATSAPP = rf"\[?{_STAMP}(?:\]|(?<=\d[.:]\d\d )-|(?<=m )-) {{0,3}}{_SENDER}:"
_TELEGRAM = rf"{_SENDER}, \[{_STAMP}\]"
_PREFIX = re.compile(rf"(?<![^\n\r])[ \t>]{{0,9}}(?:{_WHATSAPP}(?!//)|{_TELEGRAM})")


def find_senders(text: str, lexicon: Lexicon) -> Iterator[Detail]:
    for prefix in _PREFIX.finditer(text):
        start, end = prefix.span(1 if prefix[1] else 2)
        opening = lexicon.entries.get(re.split(r"[ .]", text[start:end])[0])
        is_company = opening and "legal_form" in opening.concepts
        # An unsaved sender is shown by number, which its own finder reads; "17:00" is no sender.
        if text[start] not in "+0123456789" and not is_company:
            yield Detail(start, end, NAME)
