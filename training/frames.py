"""Draws a text from a frame: <name> is one of that name's pieces, and (a|b) one of the choices."""

import re
from collections.abc import Mapping
from random import Random

_NAME = re.compile(r"<(\w+)>")
_CHOICE = re.compile(r"\(([^()]*)\)")


def drawn(frame: str, pieces: Mapping[str, str], random: Random) -> str:
    def choose(choices: str) -> str:
        return random.choice(choices.split("|"))

    while _CHOICE.search(frame):
        frame = _CHOICE.sub(lambda it: choose(it[1]), frame)
    while _NAME.search(frame):
        frame = _NAME.sub(lambda it: choose(pieces[it[1]]), frame)
    return " ".join(frame.split())
