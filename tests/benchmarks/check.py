"""Times one check of a 1 kB ad and of ten times as much: `python -m tests.benchmarks.check`."""

import json
from pathlib import Path
from statistics import median
from time import perf_counter

from awas_core import check

CASES = Path(__file__).parents[1] / "cases"


def milliseconds(text):
    started = perf_counter()
    check(text)
    return (perf_counter() - started) * 1000


def main():
    lines = (
        line
        for path in sorted(CASES.glob("fresh-*.jsonl"))
        for line in path.read_text("utf-8").splitlines()
    )
    ads = "\n".join(case["text"] for case in map(json.loads, lines) if case["kind"] != "other")
    check("Loker CS Kamboja")
    # Every text is new to the process, so that the spelling cache flatters nothing.
    half = len(ads) // 2
    short = median(milliseconds(ads[at : at + 1000]) for at in range(0, half - 1000, 1000))
    long = median(
        milliseconds(ads[at : at + 10_000]) for at in range(half, len(ads) - 10_000, 10_000)
    )
    print(f"1 kB: {short:.1f} ms   10 kB: {long:.1f} ms   ratio: {long / short:.1f}   (medians)")


if __name__ == "__main__":
    main()
