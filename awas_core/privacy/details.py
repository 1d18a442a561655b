"""What a finder returns, and the placeholders that the lexicon knows how to read."""

import re
from collections.abc import Iterable
from typing import NamedTuple

NAME = "[nama]"
PHONE = "[nomor]"
EMAIL = "[email]"
FREE_EMAIL = "[email gratis]"
EMPLOYERS_EMAIL = "[email kantor]"
LOOK_ALIKE_EMAIL = "[email mirip]"
HANDLE = "[akun]"
CHAT_LINK = "[tautan chat]"
ACCOUNT = "[rekening]"
IDENTITY = "[nik]"
BIRTH = "[lahir]"
MINORS_BIRTH = "[lahir belum 18]"
ADDRESS = "[alamat]"
HEALTH = "[kesehatan]"
RELIGION = "[agama]"
FAMILY = "[keluarga]"
ANSWER = "[isian]"
REMOVED = re.compile(r"\[(?:lahir|alamat|kesehatan|agama|keluarga|isian)\b[^\]]*\]")
"""The placeholder for any piece of biodata."""


class Detail(NamedTuple):
    start: int
    end: int
    placeholder: str | None
    """None claims a stretch that stays as it is, so that no later finder misreads it."""


def replace(text: str, details: Iterable[Detail]) -> str:
    pieces: list[str] = []
    done = 0
    for start, end, placeholder in sorted(details, key=lambda detail: detail.start):
        if placeholder is not None:
            pieces += text[done:start], placeholder
            done = end
    return "".join((*pieces, text[done:]))
