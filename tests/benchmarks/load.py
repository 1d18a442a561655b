"""Speed and memory, beside an echo bot in the same run. Exits with 1 if a target is missed."""

import asyncio
import itertools
import os
import statistics
import sys
import time

import click

from tests.benchmarks.rig import AWAS, ECHO, ads, chatter, rig

ROUNDS = 3
MOST_TIMES_ECHO = {"sqlite": 4, "redis": 6}
CONNECTIONS = (4, 40)
"""Webhooks in flight. Each bot is credited with whichever suits it better."""


class Bench:
    def __init__(self, rig):
        self.rig, self.ads, self.chatter = rig, ads(), chatter()

    async def flood(self, bot, messages, connections=40, route="telegram"):
        queue = iter(messages)

        async def connection():
            for posted in queue:
                status = await self.rig.post(bot, posted, route)
                assert status == 200, f"the webhook gave {status}\n{self.rig.complaints()}"

        await asyncio.gather(*(connection() for _ in range(connections)))

    async def last_answer(self, messages):
        assert not await self.rig.answered(messages, 180), "a message was never answered"
        return max(self.rig.telegram.answers[posted.id][0][0] for posted in messages)

    async def reply_ms(self, bot, count, opening=""):
        times = []
        for posted in self.rig.messages(self.ads, count):
            started = time.perf_counter()
            await self.flood(bot, [posted], 1)
            times.append(await self.last_answer([posted]) - started)
            assert self.rig.telegram.answers[posted.id][0][1].startswith(opening)
            await asyncio.sleep(0.01)
        return 1000 * statistics.median(times)

    async def rate(self, bot, texts, count, *, answers, route="telegram"):
        rates = []
        for connections in CONNECTIONS:
            messages = self.rig.messages(texts, count)
            started = time.perf_counter()
            await self.flood(bot, messages, connections, route)
            ended = await self.last_answer(messages) if answers else time.perf_counter()
            rates.append(count / (ended - started))
        return max(rates)

    def mixed(self, count):
        texts = (next(self.chatter if n % 20 else self.ads) for n in itertools.count())
        return self.rig.messages(texts, count)

    async def acknowledgement_p99_ms(self, bot, count):
        """Timed from when each was due, so that a stall counts against all that it delays."""
        messages, started = self.mixed(count), time.perf_counter()

        async def wait(due, posted):
            await asyncio.sleep(due - time.perf_counter())
            await self.flood(bot, [posted], 1)
            return time.perf_counter() - due

        waits = await asyncio.gather(*(wait(started + n / 100, m) for n, m in enumerate(messages)))
        await self.last_answer(messages[::20])
        return 1000 * statistics.quantiles(waits, n=100)[-1]

    async def megabytes_after(self, bot, count):
        messages = self.mixed(count)
        await self.flood(bot, messages)
        await self.last_answer(messages[::20])
        return bot.megabytes()


async def measure(bench, awas, echo, size, times):
    """Rows of measure, figure, the echo bot's figure, target, and whether it is met."""
    before = await bench.megabytes_after(awas, 5 * size)
    stored = bench.rig.stored_bytes()
    after = await bench.megabytes_after(awas, 45 * size)
    a_case = (bench.rig.stored_bytes() - stored) / (45 * size / 20) / 1000
    await bench.reply_ms(echo, 20)

    async def one_round():
        return (
            await bench.reply_ms(awas, size // 10, "🛑"),
            await bench.reply_ms(echo, size // 10),
            await bench.rate(awas, bench.ads, size // 2, answers=True),
            await bench.rate(echo, bench.ads, size // 2, answers=True),
            await bench.rate(awas, bench.chatter, 2 * size, answers=False),
            await bench.rate(echo, bench.chatter, size // 2, answers=True),
            await bench.rate(echo, bench.chatter, 2 * size, answers=False, route="ignore"),
        )

    rounds = [await one_round() for _ in range(ROUNDS)]
    ms, echo_ms, rate, echo_rate, drops, echoes, ignores = (
        statistics.median(figures) for figures in zip(*rounds, strict=True)
    )
    p99 = await bench.acknowledgement_p99_ms(awas, 2 * size)
    return [
        ("Webhook to STOP reply, median ms", ms, echo_ms, f"{times} times", ms <= times * echo_ms),
        ("Distinct ads answered a second", rate, echo_rate, "a fifth", rate >= echo_rate / 5),
        ("Chatter dropped a second", drops, echoes, "as many", drops >= echoes),
        ("  with the echo bot sending nothing", drops, ignores, "", None),
        ("Acknowledgement at 100/s, p99 ms", p99, None, "under 250", p99 < 250),
        (f"MB after {5 * size:,} messages", before, None, "under 250", before < 250),
        (f"MB after {50 * size:,} messages", after, None, "within 2%", after <= 1.02 * before),
        ("MB after all of the above", awas.megabytes(), echo.megabytes(), "", None),
        ("kB stored for each ad", a_case, None, "at most 5.5", a_case <= 5.5),
    ]


async def run(store, size):
    async with rig() as on:
        if store == "redis":
            await on.use_redis()
        awas, echo = on.spawn(*AWAS, "serve"), on.spawn(*ECHO)
        awas, echo = await on.ready(awas), await on.ready(echo)
        return await measure(Bench(on), awas, echo, size, MOST_TIMES_ECHO[store])


@click.command(help=__doc__)
@click.option("--store", "stores", type=click.Choice(["sqlite", "redis"]), multiple=True)
@click.option("--size", type=click.IntRange(20, 20_000), default=1000, help="Scales every count.")
def main(stores, size):
    print(f"{os.cpu_count()} cores, load average {os.getloadavg()[0]:.2f} at the start")
    missed = False
    for store in stores or ("sqlite", "redis"):
        print(f"\n{store:38}{'Awas':>8}{'echo':>8}  target", flush=True)
        for name, ours, theirs, target, met in asyncio.run(run(store, size)):
            baseline = f"{theirs:8.1f}" if theirs else " " * 8
            outcome = {True: ": met", False: ": MISSED", None: ""}[met]
            print(f"{name:38}{ours:8.1f}{baseline}  {target}{outcome}")
            missed |= met is False
    sys.exit(missed)


if __name__ == "__main__":
    main()
