"""A short line about the bot itself, or about how the search for help is going."""

import json
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any

from training.heard import as_heard, retold
from training.noise import mistyped
from training.recipe import Example, Recipe, cases

_ASIDES = Path(__file__).parents[1] / "asides.jsonl"
_LONGEST_LINE = 120


def examples() -> Iterator[Example]:
    asides = [json.loads(line) for line in _ASIDES.read_text("utf-8").splitlines()]
    for case in asides:
        yield from retold(case | {"help": False}, case["aside"], 4)
        yield Example(mistyped(case["text"], Random(case["text"])), case["aside"], case["id"], 2)
    labelled = {case["text"] for case in asides}
    for case in cases("heard-pleas*", "heard-questions*", "heard-talk*", "parts*"):
        if len(case["text"]) <= _LONGEST_LINE and case["text"] not in labelled and _is_none(case):
            yield Example(case["text"], "other", case["id"], 0.4)


def _is_none(case: dict[str, Any]) -> bool:
    """Those files do not label asides, which hide among their plain talk and their complaints."""
    return bool(
        case.get("help")
        or case.get("part")
        or case.get("sort") in ("greeting", "objection", "erase")
        or case.get("topic") not in (None, "outside", "agency-complaint")
    )


RECIPE = Recipe(examples, features=as_heard)
