"""Does this sentence of a contract bind the worker to something harmful, and to what?"""

import json
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any

from awas_core.classifier import Features
from awas_core.datafiles import read_yaml
from awas_core.papers.clauses import FAIR, clause_features
from awas_core.papers.sentences import sentences_of
from awas_core.rulebook import shipped
from training.frames import drawn
from training.noise import misread
from training.recipe import CASES, Example, Recipe

_CLAUSES = Path(__file__).parents[1] / "clauses"
_WHOLE = CASES.parent / "core" / "papers" / "whole-papers.jsonl"
_BOILERPLATE = "plain"
_DRAWS = 24


def written() -> Iterator[tuple[str, str]]:
    """Each line of `clauses/*.txt`, after its file's name. All are model-written."""
    for path in sorted(_CLAUSES.glob("*.txt")):
        yield from ((path.stem, line) for line in path.read_text("utf-8").splitlines())


def whole_papers() -> list[dict[str, Any]]:
    return [json.loads(line) for line in _WHOLE.read_text("utf-8").splitlines()]


def examples() -> Iterator[Example]:
    boilerplate = [clause for name, clause in written() if name == _BOILERPLATE]
    for name, clause in written():
        label, random = FAIR if name == _BOILERPLATE else name, Random(clause)
        yield Example(clause, label, clause)
        yield Example(misread(clause, random), label, clause, 0.3)
        # A lost full stop runs it into its neighbour.
        run_on = random.sample([clause, random.choice(boilerplate)], 2)
        yield Example(" ".join(run_on), label, clause, 0.3)
    for paper in whole_papers():
        if paper.get("terms") == []:
            yield from (Example(it, FAIR, paper["id"]) for it in sentences_of(paper["text"]))
    for rule in sorted(shipped().papers.clause_rules):
        shown = filter(None, (pattern.example for pattern in shipped().rules[rule].when))
        yield from (Example(text, "other", text, 0.5) for text in shown)
    grammar = read_yaml(_CLAUSES / "frames.yaml")
    for label, frames in grammar["frames"].items():
        for frame in frames:
            for at in range(_DRAWS):
                text = drawn(frame, grammar["pieces"], Random(f"{frame}{at}"))
                yield Example(text, label, f"{frame}{at % 4}", 0.3)


def _features(sentence: str) -> Features:
    return clause_features(sentence, shipped())


RECIPE = Recipe(examples, features=_features, looseness=4)
