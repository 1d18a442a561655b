"""Whoever an exported or copied chat says wrote each message."""

import re
from collections.abc import Iterator

from awas_core.privacy.details import NAME, Detail
from awas_core.reading import Lexicon

_DATE = r"\d{1,4}[/.-]\d{1,2}(?:[/.-]\d{2,4})?"
_TIME = r"\d{1,2}[.:]\d\d(?:[.:]\d\d)?(?: ?[ap]\.?m\.?)?"
_STAMP = rf"(?:{_DATE},? {{1,3}}{_TIME}|{_TIME},? {{1,3}}{_DATE})"
_SENDER = r"([^\s:\[][^:\n\r]{0,59}?)"
_PREFIX = re.compile(
    r"(?<![^\n\r])[ \t>]{0,9}(?:"
    rf"(?:\[{_STAMP}\]|{_STAMP} {{1,3}}-) {{1,3}}{_SENDER}:(?!\d|//)"  # WhatsApp
    rf"|{_SENDER}, \[{_STAMP}\]"  # Telegram
    r")"
)


def find_senders(text: str, lexicon: Lexicon) -> Iterator[Detail]:
    for prefix in _PREFIX.finditer(text):
        start, end = prefix.span(1 if prefix[1] else 2)
        opening = lexicon.entries.get(re.split(r"[ .]", text[start:end])[0])
        is_company = opening and "legal_form" in opening.concepts
        # An unsaved sender is shown by number, and the finder of numbers keeps its country.
        if text[start] != "+" and not is_company:
            yield Detail(start, end, NAME)
