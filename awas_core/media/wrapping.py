"""Joins lines that merely wrapped, as a line break would end the clause in "no / fee"."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from awas_core.media.lines import Line
from awas_core.paths import RULES

_NEW_ITEM = re.compile(r"""[^\w\s("'“$+@&/]|(?:\d{1,2}|[a-z])[.)]\s|[A-Z][\w /]{1,20}:(?!//)""")
_HYPHENATED = re.compile(r"\w-$")
_SHORTEST_MEASURE = 16  # Letters. Nobody sets a paragraph narrower.


def unwrap(column: list[Line], page_width: float) -> Iterator[str]:
    for block in _blocks(column):
        measure = max(line.right for line in block) - min(line.left for line in block)
        breaks = list(pairwise(block))
        # A list starts each line with a capital; running text seldom does.
        is_prose = 2 * sum(below.text[0].islower() for _, below in breaks) >= len(breaks)
        text = block[0].text
        for above, below in breaks:
            if not _runs_on(above, below, measure, page_width, is_prose):
                yield text
                text = below.text
            else:
                text += below.text if _HYPHENATED.search(text) else f" {below.text}"
        yield text


def _runs_on(above: Line, below: Line, measure: float, page_width: float, is_prose: bool) -> bool:
    last_word = above.text.split()[-1]
    if _NEW_ITEM.match(below.text):
        return False
    if last_word.casefold() in _open_words() or _HYPHENATED.search(last_word):
        return True
    if not _is_full(above, below, measure):
        return False
    if above.text.isupper() and below.text.isupper():
        small, large = sorted(line.width / len(line.text) for line in (above, below))
        return large < small * 1.2 and _is_full(above, below, page_width * 0.85)
    ends_a_name = last_word[0].isupper() and " " not in below.text  # "Arab / Saudi"
    return is_prose or ends_a_name or last_word[-1] == "," or not below.text[0].isupper()


def _blocks(column: list[Line]) -> list[list[Line]]:
    """Runs of lines in one size of type, close under one another."""
    blocks = [column[:1]]
    for above, below in pairwise(column):
        small, large = sorted((above.height, below.height))
        is_close = small / 2 < below.middle - above.middle < large * 1.75
        is_under = below.left < above.right and above.left < below.right
        if is_close and is_under and large < small * 1.6:
            blocks[-1].append(below)
        else:
            blocks.append([below])
    return blocks


def _is_full(above: Line, below: Line, measure: float) -> bool:
    """Whether the next word had to go on a new line."""
    letters = len(above.text) + 1 + len(below.text.split()[0])
    # Two letters' grace, as letters differ in width.
    return letters >= _SHORTEST_MEASURE and above.width * (letters + 2) / len(above.text) > measure


@cache
def _open_words() -> frozenset[str]:
    lines = (RULES / "open-words.txt").read_text("utf-8-sig").splitlines()
    return frozenset(word for line in lines if not line.startswith("#") for word in line.split())
