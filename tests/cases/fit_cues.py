"""Fits rules/lexicon/cues.yaml to the cases in this folder: `python -m tests.cases.fit_cues`."""

import json
import textwrap
from collections import Counter
from itertools import cycle
from pathlib import Path

import numpy as np

from awas_core import paths
from awas_core.pipeline import prepare
from awas_core.reading.cues import cues_in
from awas_core.reading.offer import mark
from awas_core.reading.scan import scan
from awas_core.reading.scope import mark_scope
from awas_core.rulebook import shipped

HEADER = """\
# Written by `python -m tests.cases.fit_cues`; do not edit. Two yes-or-no questions, answered yes
# when the weights of the cues that are present add up to more than zero.
#   offer: does the text make or describe a job offer?
#   live:  is someone making it or weighing it now, rather than reporting or warning?
cues:
"""
FEWEST_CASES = 4
SMALLEST_WEIGHT = 0.04
PENALTY = 1.5
COST_OF_A_MISS = 2.0  # against that of a needless answer


def labelled(book):
    """(text, is an offer, is live); None where the case allows either."""
    files = sorted(Path(__file__).parent.glob("*.jsonl"))
    cases = [json.loads(line) for path in files for line in path.read_text("utf-8").splitlines()]
    for case in cases:
        if case["kind"] != "other":
            yield case["text"], True, case["speaks"] is not False
        else:
            yield case["text"], None if "STOP" in case["expect"] else False, False
    # Recruiters paste a warning into their own ad, which must not silence the bot.
    warnings = [c["text"] for c in cases if c["tag"] == "warning" and len(c["text"]) < 100]
    ads = [c["text"] for c in cases if c["speaks"] and len(c["text"]) > 200]
    for ad, warning in zip(ads[::4], cycle(warnings)):
        yield f"{warning}\n\n{ad}", True, True
    for rule in book.rules.values():
        for text in (*rule.examples, *rule.soft_examples, *rule.near_misses):
            yield text, True, True


def cues_of(text, book):
    scanned = scan(prepare(text, book), book.lexicon)
    mark_scope(scanned.phrases)
    return cues_in(mark(scanned, book.lexicon), len(scanned.phrases))


def fit(examples):
    """Ridge logistic regression by Newton's method."""
    counts = Counter(cue for cues, _ in examples for cue in cues)
    names = sorted(cue for cue, count in counts.items() if count >= FEWEST_CASES)
    x = np.array([[name in cues for name in names] for cues, _ in examples], dtype=float)
    y = np.array([answer for _, answer in examples], dtype=float)
    penalty = np.full(len(names), PENALTY)
    penalty[names.index("always")] = 0.01
    cost = np.where(y, COST_OF_A_MISS, 1.0)
    weights = np.zeros(len(names))
    for _ in range(9):
        p = 1 / (1 + np.exp(-x @ weights))
        curvature = (x.T * (cost * p * (1 - p))) @ x + np.diag(penalty)
        weights -= np.linalg.solve(curvature, x.T @ (cost * (p - y)) + penalty * weights)
    return {
        n: round(w, 2) for n, w in zip(names, weights, strict=True) if abs(w) >= SMALLEST_WEIGHT
    }


def examples(book):
    rows = [(cues_of(text, book), offer, live) for text, offer, live in labelled(book)]
    return {
        "offer": [(cues, offer) for cues, offer, _ in rows if offer is not None],
        "live": [(cues, live) for cues, _, live in rows if live is not None],
    }


def as_yaml(question, weights):
    ranked = sorted(weights.items(), key=lambda item: (-item[1], item[0]))
    items = " ".join(f'"{cue}": {weight},'.replace(" ", "\0") for cue, weight in ranked)
    lines = textwrap.fill(items, 120, initial_indent="    ", subsequent_indent="    ")
    return f"  {question}: {{\n{lines}\n  }}\n".replace("\0", " ")


if __name__ == "__main__":
    fitted = (as_yaml(question, fit(rows)) for question, rows in examples(shipped()).items())
    (paths.RULES / "lexicon" / "cues.yaml").write_text(HEADER + "".join(fitted), "utf-8")
