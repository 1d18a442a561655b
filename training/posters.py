"""Short posters round one line, so that a head judges the line and not the poster.

The written scams are short and end in a phone number. So are most honest posters.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from random import Random

from awas_core.datafiles import read_yaml
from awas_core.reading.kind import Kind
from training.corpus import Message

_HERE = Path(__file__)
_ENGLISH = re.compile(r"\b(?:the|and|our|for|to|is|of|or|with|must|will)\b", re.IGNORECASE)
_PIECES: dict[str, dict[str, list[str]]] = read_yaml(_HERE.with_suffix(".yaml"))


def honest_lines() -> Iterator[Message]:
    """What real trades write in the words of a STOP rule."""
    return _lines("honest", Kind.OFFER)


def denials() -> Iterator[Message]:
    """Lines that disown a danger. A head cannot see the "not", so it must not learn from them."""
    return _lines("denials", Kind.OFFER)


def formal_flags() -> Iterator[Message]:
    """The written scams are chatty, and a scam need not be."""
    return _lines("flags", Kind.FRAUD)


def poster(line: str, random: Random) -> str:
    pieces = _PIECES["en" if _ENGLISH.search(line) else "id"]
    top, role, heading, way_in = (
        random.choice(pieces[name]) for name in ("top", "role", "heading", "way_in")
    )
    items = random.sample(pieces["item"], random.randint(0, 3))
    items.insert(random.randint(0, len(items)), line)
    return "\n".join(filter(None, [top, role, heading, *(f"- {item}" for item in items), way_in]))


def _lines(name: str, kind: Kind) -> Iterator[Message]:
    lines = (_HERE.parent / "lines" / f"{name}.txt").read_text("utf-8").splitlines()
    return (Message(f"{name}-{at}", t, kind, kind is Kind.FRAUD) for at, t in enumerate(lines))
