"""A short line about the bot itself, or about how the search for help is going."""

import json
from collections.abc import Iterator
from pathlib import Path
from random import Random

from training.noise import mistyped
from training.recipe import Example, Recipe, cases

_ASIDES = Path(__file__).parents[1] / "asides.jsonl"
_LONGEST_LINE = 120
_FORMAL = {
    **dict.fromkeys(("ga", "gak"), "tidak"),
    **dict.fromkeys(("udah", "udh"), "sudah"),
    **{"sy": "saya", "yg": "yang", "tp": "tapi", "kalo": "kalau", "gmn": "bagaimana"},
}
_CASUAL = {formal: casual for casual, formal in _FORMAL.items()} | {"ga": "nggak"}


def examples() -> Iterator[Example]:
    for case in map(json.loads, _ASIDES.read_text("utf-8").splitlines()):
        random = Random(case["id"])
        yield Example(case["text"], case["aside"], case["id"], 8)
        yield Example(mistyped(case["text"], random), case["aside"], case["id"], 4)
        for spellings in (_FORMAL, _CASUAL):
            words = (spellings.get(word, word) for word in case["text"].split())
            yield Example(" ".join(words), case["aside"], case["id"], 4)
    for case in cases("heard-pleas*", "heard-questions*", "parts.*"):
        if len(case["text"]) <= _LONGEST_LINE:
            yield Example(case["text"], "other", case["id"], 0.5)


RECIPE = Recipe(examples)
