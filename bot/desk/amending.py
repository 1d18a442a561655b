"""What rulings and hotlines share: a link that families get, and reaching every process."""

import re

from bot.casework import amendments
from bot.desk.visits import Visit

LONGEST_LINK = 250
"""A longer one would not fit a reply."""
_LINK = re.compile(r"(?i)(https?://)?((?:[a-z0-9-]+\.)+[a-z]{2,}(?::[0-9]{1,5})?(?:[/?#][!-~]*)?)")


def web_address(typed: str) -> str | None:
    """None if it is none. A phone's address bar hides the scheme, so that may be missing."""
    found = _LINK.fullmatch(typed) if len(typed) <= LONGEST_LINK else None
    if not found or re.search(r'[<>"\\]', typed):
        return None
    return (found[1] or "https://").lower() + found[2]


async def publish(visit: Visit) -> None:
    await visit.services.upkeep.publish(lambda: visit.database.run(amendments.in_force))
