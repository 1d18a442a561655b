"""Creating a group. Meta does it in the background, so we watch its list for the new one."""

import asyncio
from contextlib import suppress

from bot.channels.base import RetryLater, Undeliverable
from bot.channels.meta.channel import Meta

INELIGIBLE = "131215"
_PAUSES = (0, 1, 2, 4, 8)


async def create_group(meta: Meta, subject: str) -> str | None:
    """The invite link, or None if Meta took the request and has shown no group since."""
    try:
        namesakes = await _groups_named(meta, subject)
    except Undeliverable:
        namesakes = None  # Creating may still work; and if not, its error says why.
    await meta.call(f"{meta.phone_id}/groups", {"subject": subject})
    if namesakes is None:
        return None  # Better no link than another family's.
    for pause in _PAUSES:
        await asyncio.sleep(pause)
        with suppress(RetryLater, Undeliverable):
            for group in await _groups_named(meta, subject) - namesakes:
                return str((await meta.call(f"{group}/invite_link"))["invite_link"])
    return None


async def _groups_named(meta: Meta, subject: str) -> set[str]:
    found: set[str] = set()
    path = f"{meta.phone_id}/groups"
    page = await meta.call(path)
    while True:
        data = page.get("data", [])  # A list, or a list under "groups": neither is confirmed.
        groups = data["groups"] if isinstance(data, dict) else data
        found |= {group["id"] for group in groups if group.get("subject") == subject}
        if "next" not in page.get("paging", {}):
            return found
        page = await meta.call(f"{path}?after={page['paging']['cursors']['after']}")
