"""The tables in `rules/ordinary-words/`: how many honest employers use each word or pair."""

from collections.abc import Mapping
from functools import cache

from awas_core.paths import RULES


@cache
def ordinary_terms() -> Mapping[str, int]:
    """A term of both languages has the larger of its counts."""
    counts: dict[str, int] = {}
    for path in sorted((RULES / "ordinary-words").glob("*.tsv")):
        for line in path.read_text("utf-8").splitlines():
            term, _, count = line.partition("\t")
            counts[term] = max(int(count), counts.get(term, 0))
    return counts
