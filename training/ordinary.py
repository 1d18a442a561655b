"""Nonsense in ordinary words, which teaches a head what the written cases leave out."""

from collections.abc import Iterator
from itertools import accumulate
from random import Random

from awas_core import paths


def in_employers_words(language: str, count: int, terms: tuple[int, int]) -> Iterator[str]:
    """Words and pairs of real lawful ads, so that none of them counts towards fraud."""
    users = _employers_terms(language)
    # Flattened, since it is the rarer words that the written cases lack.
    shares = list(accumulate(round(100 * n**0.7) for n in users.values()))
    random, known = Random(language), list(users)
    for _ in range(count):
        yield " ".join(random.choices(known, cum_weights=shares, k=random.randint(*terms)))


def in_other_words(word_list: str, count: int) -> Iterator[str]:
    """Words that ads seldom use, so that a text about anything else is taken for talk."""
    lines = (paths.RULES / "privacy" / f"words-{word_list}.txt").read_text("utf-8").splitlines()
    in_ads = _employers_terms("id").keys() | _employers_terms("en").keys()
    words = [w for line in lines if not line.startswith("#") for w in line.split()]
    random, known = Random(word_list), [word for word in words if word not in in_ads]
    for _ in range(count):
        yield " ".join(random.choices(known, k=random.randint(3, 25)))


def _employers_terms(language: str) -> dict[str, int]:
    table = (paths.RULES / "ordinary-words" / f"{language}.tsv").read_text("utf-8")
    return {term: int(users) for term, users in (line.split("\t") for line in table.splitlines())}
