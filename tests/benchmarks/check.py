"""Times one check of a 1 kB ad and of ten times as much: `python -m tests.benchmarks.check`."""

import json
from pathlib import Path
from statistics import median
from time import perf_counter

from awas_core import check

CASES = Path(__file__).parents[1] / "cases"


def milliseconds(texts):
    """The median over texts that the process has not seen, so that no cache flatters it."""
    times = []
    for text in texts:
        started = perf_counter()
        check(text)
        times.append((perf_counter() - started) * 1000)
    return median(times)


def pieces(text, size):
    return [text[at : at + size] for at in range(0, len(text) - size, size)]


def main():
    paths = sorted(CASES.glob("fresh-*.jsonl"))
    lines = [line for path in paths for line in path.read_text("utf-8").splitlines()]
    ads = [case["text"] for case in map(json.loads, lines) if case["kind"] != "other"]
    whole = [ad for ad in ads if 800 <= len(ad) <= 1200]
    rest = "\n".join(ad for ad in ads if ad not in whole)
    third = len(rest) // 3
    milliseconds(pieces(rest[:third], 1000))  # loads the word lists
    size = median(map(len, whole))
    print(f"{len(whole)} ads of about {size:.0f} characters: {milliseconds(whole):.1f} ms")
    short = milliseconds(pieces(rest[third : 2 * third], 1000))
    long = milliseconds(pieces(rest[2 * third :], 10_000))
    print(f"Short ads run together: 1 kB {short:.1f} ms, 10 kB {long:.1f} ms ({long / short:.1f}x)")


if __name__ == "__main__":
    main()
