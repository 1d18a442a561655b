"""Stops and kills processes at random while offers arrive, and one send in twenty fails.

Among the ads are posters, PDFs, and lawful ads whose verdict waits for its evidence. Exits with 1
if an acknowledged offer never gets its verdict, or a case is left waiting for evidence.
"""

import asyncio
import random
import signal
import sys
import time
from collections import Counter
from pathlib import Path

import click

from bot.settings import Settings
from bot.store import open_store
from bot.store.cases import Cases
from bot.worker.lanes import LEASE_SECONDS
from tests.benchmarks.forked import Forked
from tests.benchmarks.rig import ads, rig
from tests.bot.messages import CLEAR, LAWFUL, SCAM, STOP
from tests.core.media.render import letter
from tests.standins.platform import File

STRIKES_PER_REDIS_RESTART = 20
STRIKES_PER_SIGTERM = 4
ADS_PER_FILE = 400
ADS_PER_LAWFUL = 20
SECONDS_TO_SETTLE = 120
POSTER = File((Path(__file__).parents[1] / "core/media/posters/plain.jpg").read_bytes())


def offers(rig, count):
    """Of each kind: its messages, and the sign that their answers start with."""

    def files(file):
        return [rig.telegram.group().compose(file=file) for _ in range(count // ADS_PER_FILE + 1)]

    lawful = (LAWFUL.replace("Sentosa", f"Sentosa {n}") for n in range(count))
    return {
        "Ads": (rig.messages(ads(), count), STOP),
        "Posters": (files(POSTER), STOP),
        "PDFs": (files(File(letter(SCAM), "application/pdf", "loker.pdf")), STOP),
        "Ads that wait for evidence": (rig.messages(lawful, count // ADS_PER_LAWFUL + 1), CLEAR),
    }


class Storm:
    def __init__(self, rig, seed):
        self.rig, self.random = rig, random.Random(seed)
        self.acknowledged = {}
        self.counts = Counter()

    async def deliver(self, web, posted, delay):
        """As Telegram does: again and again until the 200, and never after it."""
        await asyncio.sleep(delay)
        for attempt in range(400):
            if await self.rig.post(web, posted) == 200:
                self.acknowledged[posted.id] = time.perf_counter()
                self.counts["Acknowledged after a redelivery"] += attempt > 0
                return
            await asyncio.sleep(0.3)
        raise RuntimeError(f"the webhook never came back:\n{self.rig.log()[-2000:]}")

    async def strike(self, web, victim, number, messages):
        """A burst of offers, with a signal somewhere in the middle of it."""
        async with asyncio.TaskGroup() as burst:
            for posted in messages:
                burst.create_task(self.deliver(web, posted, self.random.uniform(0, 0.5)))
            await asyncio.sleep(self.random.uniform(0.05, 0.6))
            self.counts["Signals with offers in hand"] += any(
                id not in self.rig.telegram.answers for id in self.acknowledged
            )
            await asyncio.to_thread(victim.kill, number)
            victim.start()

    async def rage(self, store, signals, messages):
        rig = self.rig
        rig.use_search()
        redis = await rig.use_redis() if store == "redis" else None
        web = await rig.ready(rig.spawn("serve", kind=Forked))
        workers = [await rig.ready(rig.spawn("worker", kind=Forked))] if redis else []
        rig.telegram.fault_rate = 0.05
        strikes = [None] * signals + [redis] * (signals // STRIKES_PER_REDIS_RESTART * bool(redis))
        self.random.shuffle(strikes)
        self.random.shuffle(messages)
        with click.progressbar(strikes, label=store, file=sys.stderr) as progress:
            for n, victim in enumerate(progress):
                is_polite = not victim and n % STRIKES_PER_SIGTERM == 0
                number = signal.SIGTERM if is_polite else signal.SIGKILL
                self.counts[f"{number.name}s of {'Redis' if victim else 'Awas'}"] += 1
                victim = victim or self.random.choice([web, *workers])
                await self.strike(web, victim, number, messages[n :: len(strikes)])
                for process in (web, *workers):
                    await rig.ready(process)
        if await rig.answered(messages, SECONDS_TO_SETTLE):
            print(rig.complaints(), file=sys.stderr)
        # A repeat comes only when a dead worker's lease has lapsed.
        await asyncio.sleep(2 * LEASE_SECONDS)


async def left_pending(rig):
    given = {k[5:].lower(): v for k, v in rig.environment.items() if k.startswith("AWAS_")}
    async with open_store(Settings(data_dir=rig.folder / "data", **given), "read") as store:
        return sum([case.is_pending async for _, case in Cases(store, 0).all()])


async def run(store, signals, count, seed):
    async with rig() as on:
        storm, started, kinds = Storm(on, seed), time.monotonic(), offers(on, count)
        await storm.rage(store, signals, [m for messages, _ in kinds.values() for m in messages])
        pending = await left_pending(on)
    verdicts = {
        posted.id: [at for at, text in on.telegram.answers[posted.id] if text.startswith(sign)]
        for messages, sign in kinds.values()
        for posted in messages
    }
    waits = [times[0] - storm.acknowledged[id] for id, times in verdicts.items() if times]
    return {
        **{kind: len(messages) for kind, (messages, _) in kinds.items()},
        **dict(sorted(storm.counts.items())),
        "429s and 500s": on.telegram.faults_injected,
        "Unanswered": sum(not times for times in verdicts.values()),
        "Left without evidence": pending,
        "Repeated replies": sum(len(times) - 1 for times in verdicts.values() if times),
        "Longest wait, s": round(max(waits, default=0)),
        "Run time, s": round(time.monotonic() - started),
    }


@click.command(help=__doc__)
@click.option("--store", "stores", type=click.Choice(["sqlite", "redis"]), multiple=True)
@click.option("--signals", type=click.IntRange(1, 1000), default=60)
@click.option("--ads", "count", type=click.IntRange(1, 100_000), default=3000)
@click.option("--seed", default=0)
def main(stores, signals, count, seed):
    lost = 0
    for store in stores or ("sqlite", "redis"):
        figures = asyncio.run(run(store, signals, count, seed))
        print(store, *(f"  {name:34}{figure:>7,}" for name, figure in figures.items()), sep="\n")
        lost += figures["Unanswered"] + figures["Left without evidence"]
    sys.exit(bool(lost))


if __name__ == "__main__":
    main()
