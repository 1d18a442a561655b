"""How many STOPs a greeting, small print or hard wrapping loses or adds.

`python -m tests.benchmarks.robustness [FILE…]`. The classifier was fitted to none of these words.
"""

import sys
import textwrap
from pathlib import Path

from awas_core import Verdict, check
from awas_core.evaluation import read_cases
from training.recipe import CASES

GREETING = "Selamat sore Om, Tante, dan adik-adik. Semoga semuanya dalam lindungan Tuhan ya."
SMALL_PRINT = (
    "Kami menghargai setiap lamaran yang masuk dan menjaga kerahasiaan data pelamar sesuai "
    "undang-undang. Perusahaan menjunjung kesetaraan kesempatan, keselamatan kerja dan tata kelola "
    "yang baik. Seluruh keterangan di atas dapat disesuaikan menurut kebijakan manajemen."
)
CHANGES = {
    "a greeting before": lambda text: f"{GREETING}\n{text}",
    "small print after": lambda text: f"{text}\n\n{SMALL_PRINT}",
    "wrapped at 45 columns": lambda text: "\n".join(
        textwrap.fill(line, 45, break_long_words=False, break_on_hyphens=False)
        for line in text.split("\n")
    ),
}


def is_stopped(text):
    return check(text).verdict is Verdict.STOP


def main(paths):
    ads = [case for path in paths for case in read_cases(path) if case.kind in ("scam", "legit")]
    stopped = {ad.id for ad in ads if is_stopped(ad.text)}
    print(f"{len(stopped)} of {len(ads)} ads are stopped")
    for name, change in CHANGES.items():
        now = {ad.id for ad in ads if is_stopped(change(ad.text))}
        print(f"{name}: lost {sorted(stopped - now)}, added {sorted(now - stopped)}")


if __name__ == "__main__":
    main([Path(name) for name in sys.argv[1:]] or [CASES / "fresh-8.jsonl"])
