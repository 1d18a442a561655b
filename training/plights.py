"""Pleas put together from pieces, each beside a look-alike that tells of the same trouble."""

from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

from awas_core.datafiles import read_yaml

_PIECES = Path(__file__).with_suffix(".yaml")
_TELLINGS = 6
_SPEAKERS = ("saya", "kami", "aku")


class Pair(NamedTuple):
    source: str
    need: str
    plea: str
    look_alike: str


def pairs() -> Iterator[Pair]:
    for pieces in read_yaml(_PIECES).values():
        for need, troubles in pieces["troubles"].items():
            for trouble in troubles:
                yield from (_pair(pieces, need, trouble, at) for at in range(_TELLINGS))


def _pair(pieces: dict[str, list[str]], need: str, trouble: str, telling: int) -> Pair:
    source = f"{trouble} {telling}"
    random = Random(source)
    # Nobody reports their own death or disappearance.
    people = [p for p in pieces["ours"] if p not in _SPEAKERS or need not in ("dead", "missing")]
    words = {
        "trouble": trouble,
        "ours": random.choice(people),
        "where": random.choice(pieces["where"]),
        "fine": random.choice(pieces["fine"]),
    }
    look_alikes = pieces["look_alikes"] + (pieces["over"] if need != "dead" else [])
    frames = random.choice(pieces["pleas"]), random.choice(look_alikes)
    return Pair(source, need, *(frame.format(**words) for frame in frames))
