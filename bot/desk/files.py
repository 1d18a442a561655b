"""A thread's pictures and voice notes. What a file is, its first bytes say, and not its sender."""

import asyncio
import re

from starlette.responses import Response

from bot.casework import threads
from bot.desk.rendering import HEADERS
from bot.desk.visits import Refused, Visit

# None of these can carry a script. Anything else is only ever saved, never shown.
_SHOWN = {
    rb"\xff\xd8\xff": "image/jpeg",
    rb"\x89PNG": "image/png",
    rb"GIF8": "image/gif",
    rb"RIFF....WEBP": "image/webp",
    rb"OggS": "audio/ogg",
    rb"ID3|\xff[\xfb\xf3\xf2]": "audio/mpeg",
    rb"\xff[\xf1\xf9]": "audio/aac",
    rb"RIFF....WAVE": "audio/wav",
    rb"....ftypM4A": "audio/mp4",
    rb"....ftyp(isom|iso2|mp4|avc1)": "video/mp4",
}
_SAVED_AS = {rb"%PDF": "pdf", rb"#!AMR": "amr", rb"....ftyp(hei|mif)": "heic"}
_HARMLESS_ENDINGS = ("doc", "docx", "xls", "xlsx", "txt", "csv")
_RANGE = re.compile(r"bytes=([0-9]{1,10})-([0-9]{0,10})")


async def download(visit: Visit) -> Response:
    file = await visit.database.run(threads.file, visit.part(), visit.part("file"))
    if not (file and file.sealed_data):
        raise Refused("no-page", 404)
    await visit.note("read-file", f"{visit.part()} {file.id[:6]}")
    data = await asyncio.to_thread(visit.services.secret.unseal, file.sealed_data)
    headers = HEADERS | {"Accept-Ranges": "bytes"}
    if not (media_type := _by_first_bytes(_SHOWN, data)):
        named = visit.services.secret.unseal(file.sealed_name).decode().rpartition(".")[2].lower()
        ending = _by_first_bytes(_SAVED_AS, data) or (
            named if named in _HARMLESS_ENDINGS else "bin"
        )
        headers["Content-Disposition"] = f'attachment; filename="awas-{file.id[:6]}.{ending}"'
        media_type = "application/octet-stream"
    # An iPhone plays only what it can ask for in pieces.
    asked = _RANGE.fullmatch(visit.request.headers.get("range", ""))
    if asked and (piece := data[int(asked[1]) : int(asked[2] or len(data)) + 1]):
        start = int(asked[1])
        headers["Content-Range"] = f"bytes {start}-{start + len(piece) - 1}/{len(data)}"
        return Response(piece, 206, headers, media_type)
    return Response(data, 200, headers, media_type)


def _by_first_bytes(table: dict[bytes, str], data: bytes) -> str | None:
    return next((name for start, name in table.items() if re.match(start, data, re.DOTALL)), None)
