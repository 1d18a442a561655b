"""Do pictures get the verdict of their text, how fast, and in how much memory?

python -m tests.benchmarks.posters [--every N]
"""

import argparse
import asyncio
import os
import resource
import sys
from concurrent.futures import ProcessPoolExecutor
from statistics import median, quantiles
from time import perf_counter

from awas_core.case import Verdict
from awas_core.media import MediaReader
from awas_core.message import reply
from awas_core.pipeline import check
from awas_core.rulebook import shipped
from awas_core.uploads import check_file
from tests.core.media import render

AD = "CS Kamboja, Rp 15 jt, visa turis OK"


async def answer(reader, data):
    """From a file's bytes to its reply: the case, and the seconds that took."""
    book, started = shipped(), perf_counter()
    case = check_file(await reader.read(data), book)
    reply(case, book, "id")
    return case, perf_counter() - started


async def agreement(reader, files):
    agreed, false_stops, seconds = 0, 0, []
    for case, (data, how) in files:
        expected = check(case["text"]).verdict
        seen, taken = await answer(reader, data)
        if "PDF" not in how:
            seconds.append(taken)
        agreed += seen.verdict == expected
        false_stops += seen.verdict is Verdict.STOP and expected is not Verdict.STOP
        if seen.verdict != expected:
            print(f"  {case['id']} ({how}): {seen.verdict}, not {expected}; {seen.steps[0].cause}")
    print(f"Same verdict as the text: {agreed} of {len(files)}; false STOPs: {false_stops}")
    print(f"Seconds a picture: median {median(seconds):.2f}, p90 {quantiles(seconds, n=10)[8]:.2f}")
    return agreed >= 0.95 * len(files) and not false_stops and median(seconds) <= 2


async def text_among_posters(reader, poster):
    posters = asyncio.gather(*(reader.read(poster) for _ in range(4)))
    delays = []
    while not posters.done():
        started = perf_counter()
        await asyncio.sleep(0.05)
        reply(check(AD), shipped(), "id")
        delays.append((perf_counter() - started - 0.05) * 1000)
    print(f"A text among 4 posters: median {median(delays):.0f} ms, worst {max(delays):.0f} ms")


def largest(kind):
    mode = "RGB" if kind == "JPEG" else "RGBA"
    giant = render.poster(AD).convert(mode).resize((7070, 7070), resample=0)
    return render.saved(giant, kind, method=0, compress_level=1)


def megabytes(who):
    return resource.getrusage(who).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


async def measure(files, giants):
    reader, poster = MediaReader(), files[0][1][0]
    print(f"The first picture, with loading: {(await answer(reader, poster))[1]:.2f} s")
    passed = await agreement(reader, files)
    await text_among_posters(reader, poster)
    for kind, data in giants.items():
        case, seconds = await answer(reader, data)
        print(f"50 megapixels of {kind}: {case.verdict} in {seconds:.2f} s")
    return passed


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--every", type=int, default=1, help="take only every Nth case")
    cases, kinds = render.cases()[:: parser.parse_args().every], ("JPEG", "PNG", "WEBP")
    reply(check(AD), shipped(), "id")  # A running worker has its rules loaded.
    print(f"{len(render.fonts_found())} fonts; load average {os.getloadavg()[0]:.1f}")
    # Drawn in another process, which ends only after the memory has been read.
    with ProcessPoolExecutor(1) as artist:
        drawn = artist.map(render.rendered, [case["text"] for case in cases], range(len(cases)))
        files = list(zip(cases, drawn, strict=True))
        giants = dict(zip(kinds, artist.map(largest, kinds), strict=True))
        passed = asyncio.run(measure(files, giants))
        own, child = megabytes(resource.RUSAGE_SELF), megabytes(resource.RUSAGE_CHILDREN)
    print(f"Peak memory: {child:.0f} MB in the reader, {own:.0f} MB in its parent")
    print(f"Load average {os.getloadavg()[0]:.1f}")
    sys.exit(0 if passed and 0 < child < 1000 - own else 1)


if __name__ == "__main__":
    main()
