"""User names: "@budi_88", or whatever follows the name of an app, as in "line id ndy.cs168"."""

import re
from collections.abc import Iterator
from functools import cache

from awas_core.privacy.cues import any_of, cues
from awas_core.privacy.details import HANDLE, Detail
from awas_core.privacy.vocabulary import Kind, kind_of
from awas_core.reading import Lexicon

_NAME = r"_{0,2}[a-z](?:[a-z0-9_]|[.-](?=[a-z0-9_])){2,40}"
_MENTION = re.compile(rf"@(?<![a-z0-9]@)(?:\d{{1,4}}(?=[a-z_]{{4}})| (?=\S{{1,30}}_))?({_NAME})")
_NOT_A_NAME = re.compile(r"(?:rp|rm|usd|idr|no)\.?\d.*|.*\.apk")


def find_handles(text: str, lexicon: Lexicon) -> Iterator[Detail]:
    found: dict[int, int] = {}
    for mention in _MENTION.finditer(text):
        # "@" also means "each" and "at": "@Rp50.000", "kerja @Poipet".
        if not _NOT_A_NAME.fullmatch(mention[1]) and not _is_a_place(mention[1], lexicon):
            found[mention.end()] = mention.start()
    for cued in _cued().finditer(text):
        if _is_a_handle(cued["name"], bool(re.search(r"[:=@]|\bid\b", cued["joint"])), lexicon):
            found.setdefault(cued.end("name"), cued.start("at"))
    return (Detail(start, end, HANDLE) for end, start in found.items())


def _is_a_place(word: str, lexicon: Lexicon) -> bool:
    entry = lexicon.entries.get(word)
    return bool(entry and "place" in entry.concepts)


def _is_a_handle(word: str, is_announced: bool, lexicon: Lexicon) -> bool:
    if _NOT_A_NAME.fullmatch(word) or word.rpartition(".")[2] in {"com", "net", "org"}:
        return False
    if "_" in word.strip("_"):
        return True
    pieces = re.split(r"[.-]", word.strip("_"))
    if all(_is_read(piece, lexicon) for piece in pieces):
        return False
    return is_announced or not word.isalpha() or (len(word) > 7 and kind_of(word) is Kind.UNKNOWN)


def _is_read(word: str, lexicon: Lexicon) -> bool:
    plain = word.removesuffix("2")
    if plain.isalpha() and kind_of(plain) in {Kind.ORDINARY, Kind.DERIVED}:
        return True
    spelled = lexicon.speller.exact.get(word) or lexicon.speller.guess(word)
    return len(spelled) == 1 and lexicon.knows(spelled[0])


@cache
def _cued() -> re.Pattern[str]:
    filler = any_of(cues().handle_fillers)
    return re.compile(
        rf"\b(?=(?P<joint>(?:id )?{any_of(cues().apps)}(?:nya|ku)?\b(?:[ -]{filler}\b){{0,3}}"
        rf"[^\w\n,.;!?/&@\[]{{0,6}}(?P<at>@?))(?P<name>{_NAME})(?![\w@]|://))"
    )
