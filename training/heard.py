"""What families write to us, from `tests/cases/heard-*.jsonl`, and other ways to write it."""

import re
from collections.abc import Iterator
from random import Random
from typing import Any

from awas_core.classifier import Features
from awas_core.reading.scan import scan
from awas_core.rulebook import shipped
from training.noise import mistyped
from training.recipe import Example

OPENINGS = (
    *(
        "Assalamualaikum",
        "Assalamualaikum wr wb, mohon maaf mengganggu.",
        "min",
        "kak",
        "pak",
        "bu",
    ),
    *("Selamat malam pak,", "halo admin", "maaf", "permisi", "Selamat siang bapak/ibu.", "punten"),
    *(
        "nuwun sewu",
        "hi",
        "oh iya",
        "makasih infonya.",
        "Saya Wati dari Lombok Timur.",
        "gini kak,",
    ),
    *("Perkenalkan nama saya Agus, asal Cilacap.", "Saya dapat nomor ini dari teman.", "waduh"),
)
CLOSINGS = (
    *(
        "ya",
        "min",
        "kak",
        "pak",
        "bu",
        "🙏",
        "terima kasih",
        "makasih sebelumnya",
        "nggih",
        "thanks",
    ),
    *("mohon infonya", "Atas perhatiannya saya ucapkan terima kasih.", "nih", "?", "", ""),
)
_RELATIVES = (
    *("anak", "adik", "adek", "kakak", "abang", "suami", "istri", "ibu", "bapak", "ponakan"),
    *("keponakan", "sepupu", "saudara", "teman", "tetangga", "cucu", "paman", "tante", "mbak"),
)
_SAME = (
    ("saya", "sy", "aku", "sya", "gue"),
    ("tidak", "ga", "gak", "nggak", "tdk", "gk", "ngga", "ndak"),
    ("sudah", "udah", "sdh", "udh", "dah"),
    ("gimana", "bagaimana", "gmn", "gmna", "bgmn"),
    ("berapa", "brp", "brapa"),
    ("tolong", "tlg", "tolongin", "tlong"),
    ("sekarang", "skrg", "skrng", "saat ini"),
    ("kalau", "kalo", "klo", "kl", "jika"),
    ("uang", "duit"),
    ("agen", "sponsor", "calo", "agensi"),
    ("kerja", "bekerja", "krja"),
    ("paspor", "pasport", "passport"),
    ("tki", "tkw", "pmi"),
)
_SWAPS = {word: group for group in (_RELATIVES, *_SAME) for word in group}
_SWAPPABLE = re.compile(rf"\b(?:{'|'.join(_SWAPS)})\b")


def as_heard(text: str) -> Features:
    lexicon = shipped().lexicon
    return lexicon.senses.features(text, scan(text, lexicon).phrases)


def retold(case: dict[str, Any], label: str, weight: float = 1) -> Iterator[Example]:
    """The case itself, and then as two other people might have sent it."""
    text, random = case["text"], Random(case["id"])
    yield Example(text, label, case["id"], weight)
    for variant in (
        mistyped(_reworded(text, random), random),
        f"{random.choice(OPENINGS)} {_reworded(text, random)} {random.choice(CLOSINGS)}",
    ):
        yield Example(variant, label, case["id"], weight / 2)


def _reworded(text: str, random: Random) -> str:
    """Of another relative, and in other spellings."""
    return _SWAPPABLE.sub(lambda word: random.choice(_SWAPS[word[0]]), text.lower())
