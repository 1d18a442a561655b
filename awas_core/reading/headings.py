"""A heading governs the list below it, so it is repeated in front of each item.

"Kami tidak pernah:" over "- menahan paspor" then reads as one clause, and nothing later needs
to know about lists.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from operator import attrgetter

from awas_core.reading.phrases import Phrase

_BULLET = re.compile(r"[-+>]|\*\s|[^\x00-\x7f]")
_LINE_BREAK = re.compile(r"[\n\r]")
_LONGEST_HEADING = 8
_LONGEST_BARE_LINE = 5


def spread_headings(phrases: Sequence[Phrase]) -> list[Phrase]:
    lines = [list(line) for _, line in groupby(phrases, attrgetter("line"))]
    spread: list[Phrase] = []
    heading: list[int] = []
    bulleted = False
    for line, below in zip(lines, [*lines[1:], None], strict=True) if lines else ():
        if below and _is_heading(line, below):
            words = _last_clause(line)[-_LONGEST_HEADING:]
            heading = [len(spread) + at for at in words]
            bulleted = _is_bulleted(below)
        elif heading and (_is_bulleted(line) if bulleted else _is_bare_item(line)):
            line = line[1:] if _is_numbered(line) else line
            spread += [_borrow(spread[at], at, line[0]) for at in heading]
        else:
            heading = []
        spread += line
    return spread


def _is_heading(line: Sequence[Phrase], below: Sequence[Phrase]) -> bool:
    if ":" in _LINE_BREAK.split(below[0].gap)[0]:
        return True
    return (
        _is_bare_item(line)
        and _is_bulleted(below)
        and not line[0].means("without", "contact")
        and _bullet(line) != _bullet(below)
        and not (_is_bulleted(line) and any(p.means("figure") for p in line))
    )


def _last_clause(line: Sequence[Phrase]) -> list[int]:
    clauses = [list(c) for _, c in groupby(range(len(line)), lambda at: line[at].clause)]
    return next((c for c in reversed(clauses) if "(" not in line[c[0]].gap), clauses[0])


def _is_bare_item(line: Sequence[Phrase]) -> bool:
    return len(line) <= _LONGEST_BARE_LINE and not any(":" in phrase.gap for phrase in line[1:])


def _is_bulleted(line: Sequence[Phrase]) -> bool:
    return bool(_bullet(line))


def _bullet(line: Sequence[Phrase]) -> str:
    """Lists of mixed emoji are common, so all emoji count as one kind of bullet."""
    if _is_numbered(line):
        return "1"
    return _bullet_in(line[0].gap) or ("emoji" if "cross" in line[0].concepts else "")


@lru_cache(maxsize=1024)
def _bullet_in(gap: str) -> str:
    if not (found := _BULLET.search(_LINE_BREAK.split(gap)[-1])):
        return ""
    return found[0] if found[0].isascii() or found[0] == "•" else "emoji"


def _is_numbered(line: Sequence[Phrase]) -> bool:
    return (
        len(line) > 1
        and len(line[0].words) <= 2
        and line[1].gap.strip() in {".", ")"}
        and (line[0].words.isdigit() or len(line[0].words) == 1)
    )


def _borrow(word: Phrase, at: int, item: Phrase) -> Phrase:
    place = item.start, item.start, item.line, item.sentence, item.clause
    return Phrase(word.words, word.concepts, *place, " ", borrowed_from=at)
