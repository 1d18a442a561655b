"""A short line about the bot itself, or about how the search for help is going."""

import json
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any

from training.heard import as_heard, retold
from training.noise import mistyped
from training.recipe import Example, Recipe, cases

_ASIDES = Path(__file__).parents[1] / "asides.jsonl"
_LONGEST_LINE = 120
_WHO = ("agennya", "dia", "sponsornya", "orangnya", "calonya", "udah ditanya, dia", "perekrut", "")
_WILL_NOT = ("ga mau", "gak mau", "tidak mau", "nolak", "menolak", "ga bisa", "ogah", "enggan")
_DID = ("mau", "udah", "sudah", "langsung", "bersedia", "bisa", "akhirnya", "tadi")
_SHOW = ("kasih", "kasih tau", "ngasih", "nunjukin", "nyebut", "jawab soal", "kirim", "memberi")
_OTHER_THINGS = ("kabar", "gaji", "libur", "uang", "makan", "paspor saya", "obat", "hp nya")
_WHAT = (
    *("nomor izin", "izinnya", "nama PT nya", "surat izin", "alamat kantor", "kontraknya"),
    *("nama perusahaan", "SIP3MI", "jenis visanya", "rincian biaya"),
)


def examples() -> Iterator[Example]:
    asides = [json.loads(line) for line in _ASIDES.read_text("utf-8").splitlines()]
    for case in asides:
        yield from retold(case | {"help": False}, case["aside"], 4)
        yield Example(mistyped(case["text"], Random(case["text"])), case["aside"], case["id"], 2)
    yield from _refusals()
    labelled = {case["text"] for case in asides}
    for case in cases("heard-pleas*", "heard-questions*", "heard-talk*", "parts*"):
        if len(case["text"]) <= _LONGEST_LINE and case["text"] not in labelled and _is_none(case):
            yield Example(case["text"], "other", case["id"], 0.4)


def _refusals() -> Iterator[Example]:
    """In pairs, since one word tells a refusal from a good answer."""
    for number in range(150):
        who, will_not, did, show, what = map(
            Random(number).choice, (_WHO, _WILL_NOT, _DID, _SHOW, _WHAT)
        )
        for verb, label in ((will_not, "refused"), (did, "other")):
            yield Example(f"{who} {verb} {show} {what}", label, f"refusal-{number % 50}")
        withheld = Random(number).choice(_OTHER_THINGS)
        yield Example(f"{who} {will_not} kasih {withheld}", "other", f"refusal-{number % 50}", 0.4)


def _is_none(case: dict[str, Any]) -> bool:
    """Those files do not label asides, which hide among their plain talk and their complaints."""
    return bool(
        case.get("help")
        or case.get("part")
        or case.get("sort") in ("greeting", "objection", "erase")
        or case.get("topic") not in (None, "outside", "agency-complaint")
    )


RECIPE = Recipe(examples, features=as_heard)
