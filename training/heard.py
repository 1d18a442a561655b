"""What families write to us, from `tests/cases/heard-*.jsonl`, and other ways to write it."""

import re
from collections.abc import Iterator
from random import Random
from typing import Any

from awas_core.classifier import Features
from awas_core.reading.scan import scan
from awas_core.rulebook import shipped
from training import asides
from training.noise import mistyped
from training.recipe import Example

_SAID_ALONE = (None, "is-it-safe", "what-next", "agency-complaint")
_INTRODUCED = 0.3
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

_OWN_KIN = re.compile(rf"(?i)\b(?:{'|'.join(_RELATIVES)}) ?(?:ku|saya|sy|aku|kami)\b")
_HARM_OR_HASTE = re.compile(r"(?i)sekap|siksa|pukul|tebus|paspornya|dibawa|besok|lusa|malam ini")


def as_heard(text: str) -> Features:
    lexicon = shipped().lexicon
    return lexicon.senses.features(text, scan(text, lexicon).phrases)


def may_be_a_plea(text: str) -> bool:
    """Someone tells of harm to their own, or that one of them is about to go."""
    return bool(_OWN_KIN.search(text) and _HARM_OR_HASTE.search(text))


def retold(case: dict[str, Any], label: str, weight: float = 1) -> Iterator[Example]:
    """The case itself, and then as other people might have sent it."""
    text, random = case["text"], Random(case["id"])
    yield Example(text, label, case["id"], weight)
    polite = f"{random.choice(asides.OPENINGS)} {text} {random.choice(asides.CLOSINGS)}"
    variants = [mistyped(_reworded(text, random), random), _reworded(polite, random)]
    if background := _background(case):
        # People ramble, and length must not tell the cases from the corpus.
        before, after = random.sample((*background, *asides.ABOUT_THE_SENDER), 2)
        variants[1] = _reworded(f"{before} {polite}", random)
        variants.append(mistyped(f"{text} {after}", random))
    elif "topic" not in case and random.random() < _INTRODUCED:
        variants[1] = _reworded(f"{random.choice(asides.ABOUT_THE_SENDER)} {polite}", random)
    for variant in variants:
        yield Example(variant, label, case["id"], weight / 2)


def _background(case: dict[str, Any]) -> tuple[str, ...]:
    if case["help"]:
        return asides.BEFORE_A_PLEA
    return () if case.get("topic") in _SAID_ALONE else asides.BEFORE_A_QUESTION


def _reworded(text: str, random: Random) -> str:
    """Of another relative, and in other spellings."""
    return _SWAPPABLE.sub(lambda word: random.choice(_SWAPS[word[0]]), text.lower())
