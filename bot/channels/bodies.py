"""Reads an HTTP body, a webhook's or a download's, no further than its limit."""

from collections.abc import AsyncIterable, Mapping

from bot.channels.base import TooLarge


async def read_at_most(
    max_bytes: int, headers: Mapping[str, str], chunks: AsyncIterable[bytes]
) -> bytes:
    if int(headers.get("content-length", 0)) > max_bytes:
        raise TooLarge
    data = bytearray()
    async for chunk in chunks:
        data += chunk
        if len(data) > max_bytes:
            raise TooLarge
    return bytes(data)
