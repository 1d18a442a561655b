import asyncio

from awas_core.media.turns import Turns


async def served(arrivals, cancelled=""):
    """Capitals have asked."""
    turns, order = Turns(), []

    async def wait(name):
        async with turns.take(is_asked=name.isupper()):
            order.append(name)
            await asyncio.sleep(0)

    async with turns.take(is_asked=False):
        tasks = {name: asyncio.create_task(wait(name)) for name in arrivals}
        await asyncio.sleep(0)
    for name in cancelled:
        tasks[name].cancel()
    await asyncio.gather(*tasks.values(), return_exceptions=True)
    return "".join(order)


async def test_whoever_asked_goes_first_and_the_others_still_get_a_turn():
    assert await served("abABCDEF") == "ABCDaEFb"


async def test_one_who_stops_waiting_holds_nobody_up():
    assert await served("aABC", cancelled="AC") == "Ba"
