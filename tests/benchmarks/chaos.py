"""Kills processes at random while ads arrive and one send in twenty gets a 429 or a 500.

Exits with 1 if an acknowledged ad never gets its STOP.
"""

import asyncio
import random
import sys
import time

import click

from bot.worker.lanes import LEASE_SECONDS
from tests.benchmarks.forked import Forked
from tests.benchmarks.rig import ads, rig

KILLS_PER_REDIS_RESTART = 20
SECONDS_TO_SETTLE = 90


class Storm:
    def __init__(self, rig, seed):
        self.rig, self.random = rig, random.Random(seed)
        self.acknowledged = {}
        self.redelivered = self.kills_with_work_in_hand = self.redis_restarts = 0

    async def deliver(self, web, posted, delay):
        """As Telegram does: again and again until the 200, and never after it."""
        await asyncio.sleep(delay)
        for attempt in range(400):
            if await self.rig.post(web, posted) == 200:
                self.acknowledged[posted.id] = time.perf_counter()
                self.redelivered += attempt > 0
                return
            await asyncio.sleep(0.3)
        raise RuntimeError(f"the webhook never came back:\n{self.rig.log()[-2000:]}")

    async def strike(self, web, victim, messages):
        """A burst of ads, with a kill -9 somewhere in the middle of it."""
        async with asyncio.TaskGroup() as burst:
            for posted in messages:
                burst.create_task(self.deliver(web, posted, self.random.uniform(0, 0.5)))
            await asyncio.sleep(self.random.uniform(0.05, 0.6))
            victim.kill()
            self.kills_with_work_in_hand += any(
                m.id in self.acknowledged and m.id not in self.rig.telegram.answers
                for m in messages
            )
            victim.start()

    async def rage(self, store, kills, count):
        rig = self.rig
        redis = await rig.use_redis() if store == "redis" else None
        web = await rig.ready(rig.spawn("serve", kind=Forked))
        workers = [await rig.ready(rig.spawn("worker", kind=Forked))] if redis else []
        rig.telegram.fault_rate = 0.05
        strikes = [None] * kills + [redis] * (kills // KILLS_PER_REDIS_RESTART if redis else 0)
        self.random.shuffle(strikes)
        messages = rig.messages(ads(), count)
        with click.progressbar(strikes, label=store, file=sys.stderr) as progress:
            for n, victim in enumerate(progress):
                self.redis_restarts += victim is not None
                victim = victim or self.random.choice([web, *workers])
                await self.strike(web, victim, messages[n :: len(strikes)])
                for process in (web, *workers):
                    await rig.ready(process)
        if await rig.answered(messages, SECONDS_TO_SETTLE):
            print(rig.complaints(), file=sys.stderr)
        await asyncio.sleep(
            2 * LEASE_SECONDS
        )  # A repeat comes only when a dead worker's lease has lapsed.


async def run(store, kills, count, seed):
    async with rig() as on:
        storm, started = Storm(on, seed), time.monotonic()
        await storm.rage(store, kills, count)
    stops = {
        id: [at for at, text in on.telegram.answers[id] if text.startswith("🛑")]
        for id in storm.acknowledged
    }
    waits = [times[0] - storm.acknowledged[id] for id, times in stops.items() if times]
    return {
        "Ads acknowledged": len(stops),
        "  after a redelivery": storm.redelivered,
        "kill -9s of Awas": kills,
        "kill -9s of Redis": storm.redis_restarts,
        "  of all those, with ads in hand": storm.kills_with_work_in_hand,
        "429s and 500s": on.telegram.faults_injected,
        "Unanswered": sum(not times for times in stops.values()),
        "Repeated replies": sum(len(times) - 1 for times in stops.values() if times),
        "Longest wait, s": round(max(waits, default=0)),
        "Run time, s": round(time.monotonic() - started),
    }


@click.command(help=__doc__)
@click.option("--store", "stores", type=click.Choice(["sqlite", "redis"]), multiple=True)
@click.option("--kills", type=click.IntRange(1, 1000), default=200)
@click.option("--ads", "count", type=click.IntRange(1, 100_000), default=10_000)
@click.option("--seed", default=0)
def main(stores, kills, count, seed):
    lost = 0
    for store in stores or ("sqlite", "redis"):
        figures = asyncio.run(run(store, kills, count, seed))
        print(store, *(f"  {name:34}{figure:>7,}" for name, figure in figures.items()), sep="\n")
        lost += figures["Unanswered"]
    sys.exit(bool(lost))


if __name__ == "__main__":
    main()
