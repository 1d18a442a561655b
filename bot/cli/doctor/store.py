"""The store: whether it opens, keeps what it accepts, and has jobs that are stuck."""

from collections.abc import AsyncIterator

from bot.cli.doctor.note import Note, fault, ok, warning
from bot.inbox.lanes import pool_of
from bot.settings import Settings, SettingsError
from bot.store import open_store, set_aside

_STUCK_SECONDS = 300


async def check_store(settings: Settings) -> AsyncIterator[Note]:
    try:
        async with open_store(settings, "serve") as store:
            lanes, risks = await store.lanes(), await store.risks()
            unread = await set_aside.count(store)
            keeps_erased_text = await store.get("rewrite-refused")
    except SettingsError as error:
        yield fault(
            str(error), "Correct the store's fault and run this again; see docs/operations.md."
        )
        return
    at_desk = [lane for lane in lanes if pool_of(lane.name) == "desk"]
    lanes = [lane for lane in lanes if pool_of(lane.name) != "desk"]
    if at_desk and at_desk[0].waited > _STUCK_SECONDS:
        yield fault(
            f"Work for the desk has waited {at_desk[0].waited // 60:.0f} minutes.",
            "Check the desk's database and AWAS_ALERT_URLS, and read the worker's log.",
        )
    if lanes and lanes[0].waited > _STUCK_SECONDS:
        yield fault(
            f"A message has waited {lanes[0].waited // 60:.0f} minutes for its answer.",
            "Check that `awas serve` or `awas worker` is running, and read its log.",
        )
    else:
        yield ok(f"The store works: {'Redis' if settings.redis_url else settings.data_dir}.")
    if risks is None:
        yield warning(
            "Redis hides its configuration, so Awas cannot tell whether it could lose a message.",
            "Ask its provider for persistence on every write, and no eviction.",
        )
    if keeps_erased_text:
        yield warning(
            "Redis refuses BGREWRITEAOF, so erased text stays in its files.",
            "Allow the command, or ask its provider to rewrite the append-only file daily.",
        )
    if unread:
        yield fault(
            f"Jobs kept aside because they could not be read: {unread}.",
            "Run one version of Awas in every process, then `awas store retry`.",
        )
