"""Nonsense in the words of real lawful ads, so that none of those words counts towards fraud."""

from collections.abc import Iterator
from itertools import accumulate
from random import Random

from awas_core import paths


def ordinary_texts(language: str, count: int, terms: tuple[int, int]) -> Iterator[str]:
    """Each has between `terms[0]` and `terms[1]` words and pairs from the table."""
    table = (paths.RULES / "ordinary-words" / f"{language}.tsv").read_text("utf-8")
    rows = [line.split("\t") for line in table.splitlines()]
    # Flattened, since it is the rarer words that the written cases lack.
    shares = list(accumulate(round(100 * int(users) ** 0.7) for _, users in rows))
    random = Random(language)
    for _ in range(count):
        chosen = random.choices(rows, cum_weights=shares, k=random.randint(*terms))
        yield " ".join(term for term, _ in chosen)
