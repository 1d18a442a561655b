"""Finds the variables that were meant as settings, among the others that start with `AWAS_`."""

import re
from collections.abc import Iterable

from rapidfuzz.distance import DamerauLevenshtein, Indel

_PREFIX = "AWAS_"
_MOST_SLIPS = 2
# Kubernetes names these after a service, and the tests have their own.
_NOT_OURS = re.compile(r"^AWAS_TEST_|_SERVICE_(HOST|PORT)|_PORT($|_\d)")
_SAME = {"URI": "URL", "DSN": "URL", "HOST": "URL", "DB": "DATABASE"} | dict.fromkeys(
    ("DIRECTORY", "FOLDER", "PATH"), "DIR"
)
_OFTEN_LEFT_OFF = ("URL", "DIR", "KEY", "TOKEN")


def near_misses(given: Iterable[str], settings: Iterable[str]) -> list[tuple[str, str]]:
    """Each such name, with the setting that it is nearest to."""
    names, known = {name.upper() for name in given}, [_PREFIX + s.upper() for s in settings]
    unknown = (n for n in names.difference(known) if n.startswith(_PREFIX))
    found = []
    for name in sorted(n for n in unknown if not _NOT_OURS.search(n)):
        near = [
            real
            for real in known
            if _slips(name, real) <= _MOST_SLIPS or (real not in names and _by_a_word(name, real))
        ]
        if near:
            found.append((name, min(near, key=lambda real: _slips(name, real))))
    return found


def _slips(name: str, real: str) -> int:
    return DamerauLevenshtein.distance(name.replace("_", ""), real.replace("_", ""))


def _by_a_word(name: str, real: str) -> bool:
    """`AWAS_TELEGRAM_BOT_TOKEN`, `AWAS_TAVILY_KEY` or `AWAS_REDIS`, but not `AWAS_TOKEN`."""
    words = [_SAME.get(word, word) for word in name.split("_")]
    if real in ("_".join((*words, last)) for last in _OFTEN_LEFT_OFF):
        return True
    return len(words) > 2 and Indel.distance(sorted(words), sorted(real.split("_"))) <= 1
