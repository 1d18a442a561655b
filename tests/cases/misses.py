"""Rewrites `known-misses.txt`: `python -m tests.cases.misses`. Read the diff before you keep it."""

from functools import partial

from awas_core import check
from awas_core.clock import fixed_at
from awas_core.evaluation import evaluate, hear, read_cases
from awas_core.rulebook import shipped
from training.recipe import CASES, files

KNOWN = CASES / "known-misses.txt"
HEADER = '# What the check still gets wrong: "case-id criterion". See docs/evaluation.md.\n'
# Written in bulk for the classifier to learn from, and so held to rates, not case by case.
BULK = files("corpus-*.jsonl", "brief.jsonl", "parts*.jsonl")
# Pleas and questions have their own rates, in tests/core/triage.
LISTED = [path for path in files("*.jsonl") if path not in (*BULK, *files("heard-*"))]


def report_on(paths, book):
    cases = [case for path in paths for case in read_cases(path)]
    with fixed_at(book.register.date):
        return evaluate(cases, partial(check, book=book), partial(hear, book=book))


def lines_of(report):
    """A wrong verdict is listed once, under the criterion that says how it is wrong."""
    missed = {(miss.id, miss.criterion) for miss in report.misses}
    how = ("no-false-stop", "stop-where-required", "scam-flagged", "lawful-cleared")
    return {
        f"{case} {criterion}"
        for case, criterion in missed
        if criterion != "verdict-expected" or missed.isdisjoint((case, other) for other in how)
    }


if __name__ == "__main__":
    lines = sorted(lines_of(report_on(LISTED, shipped())))
    KNOWN.write_text(HEADER + "".join(f"{line}\n" for line in lines), "utf-8")
