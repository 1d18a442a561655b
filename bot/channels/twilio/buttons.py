"""Twilio shows buttons only in a content template, so we keep one for each set of labels.

A template stays in the account for good. The message and any case code are therefore variables.
"""

import asyncio
import json
import logging
from collections.abc import Sequence
from hashlib import sha256
from time import monotonic

from twilio.rest import Client
from twilio.rest.content.v1.content import ContentList

from bot.channels.base import Button, RetryLater, Undeliverable
from bot.channels.twilio.api import calling
from bot.channels.whatsapp import titles

log = logging.getLogger(__name__)

_REST_SECONDS = 600


class QuickReplies:
    def __init__(self, client: Client) -> None:
        self._contents = client.content.v1.contents
        self._sids: dict[str, str] = {}
        self._looking_up = asyncio.Lock()
        self._resume_at = 0.0

    async def fill(self, body: str, buttons: Sequence[Button]) -> dict[str, str] | None:
        """The arguments of the message, or None while templates do not work."""
        variables, actions = {"1": body}, []
        for button, title in zip(buttons, titles(buttons), strict=True):
            payload, _, rest = button.command.partition(" ")
            if rest:
                variables[slot := str(len(variables) + 1)] = rest
                payload += " {{" + slot + "}}"
            actions.append({"type": "QUICK_REPLY", "title": title, "id": payload})
        name = f"awas_{sha256(json.dumps(actions).encode()).hexdigest()[:16]}"
        async with self._looking_up:
            if monotonic() < self._resume_at:
                return None
            try:
                if name not in self._sids:
                    self._sids[name] = await self._find_or_create(name, actions, [*variables])
            except (RetryLater, Undeliverable) as failure:
                self.rest(failure)
                return None
            return {"content_sid": self._sids[name], "content_variables": json.dumps(variables)}

    def rest(self, failure: Exception) -> None:
        log.warning("twilio: buttons failed (%s); writing them as words for a while", failure)
        self._sids.clear()
        self._resume_at = monotonic() + _REST_SECONDS

    async def _find_or_create(
        self, name: str, actions: list[dict[str, str]], slots: list[str]
    ) -> str:
        async with calling(5):
            for content in await self._contents.list_async(page_size=500):
                if content.friendly_name == name:
                    return str(content.sid)
            described = {
                "friendly_name": name,
                "language": "id",
                "variables": dict.fromkeys(slots, "Awas"),
                "types": {"twilio/quick-reply": {"body": "{{1}}", "actions": actions}},
            }
            request = ContentList.ContentCreateRequest(described)
            return str((await self._contents.create_async(request)).sid)
