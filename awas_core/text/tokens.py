"""Splits text into words, each knowing its line, sentence and clause."""

import re
from dataclasses import dataclass
from functools import lru_cache

from awas_core.text.normaliser import fold

_TOKEN = re.compile(
    r"""
      [a-z]{2,}+ (?![\w.*@$!'\#:-])  # a plain word, tried first for speed
    | (?P<spaced> [a-z] (?: (?:[ \t]{1,6} | [ \t]{0,3}[._*-][ \t]{0,3}) [a-z0-9] \b ){3,} )
    | (?P<link> (?: https?://[^\s<>]+
                  | (?:[a-z0-9-]{1,63}+\.){1,6}
                    (?: com|id|net|org|info|xyz|top|site|online|link|me|ly|gle|io|co|cc|app|biz
                      | my|sg|jp|au|kr|tw|de|uk|shop|vip|live|click|icu|club|store|example
                      | asia|website|space|fun|pro|cfd|sbs|buzz|dev|tech|cloud|cyou|lol|tk|ml )
                    \b (?!\.?\w) (?:/[^\s<>]*)? )
                (?<![.,;:!?)*_]) )
    | \[ (?: nama|nomor|email|akun|tautan|rekening|nik|lahir|alamat|kesehatan|agama|keluarga )
      [a-z0-9+\ ]{0,10} \]
    | \.apk\b
    | [^\W_]+ (?: (?: (?<=\d)[.,](?=\d) | (?<=[a-z])[*@$!'#]{1,2}(?=[a-z]) ) [^\W_]+ )*
    | [\U0001F1E6-\U0001F1FF]{2}
    | [$€£¥₩฿₱%&❌✖🚫⛔🎰🏳]
    """,
    re.VERBOSE,
)
# "[25/12/26, 10.15] Budi:" or "25/12/26 10.15 - Budi:", as a chat export starts a line.
_EXPORT_PREFIX = re.compile(
    r"(?<![^\n\r])[ \t]{0,9}\[?\d{1,2}[/.:]\d{1,2}[\d/.:, apm]{0,30}"
    r"(?:\]|(?<=\d\d[.:]\d\d )-|(?<=m )-)"
    r"(?! {0,3}(?:pt|cv|lpk)\b)[^:\n\r]{1,60}:"
)
_LINE_BREAK = re.compile(r"[\n\r]")
_FULL_STOP = re.compile(r"[?!]|\.[^\w\s]*\s")
_PAUSE = re.compile(r"[,;|()]|\s-|-\s|\.\.|[^\x00-\x7f]")
ABBREVIATIONS = re.compile(
    r"[a-z]|pt|cv|ud|jl|jln|gg|no|rp|min|max|maks|hub|tlp|telp|an|bpk|bp|sdr|sdri|yth|dr|drs|ir"
    r"|hj|mr|mrs|ms|kab|kec|kel|ds|rek|tgl|sdn|pte|co|rs|ust|lpk|ex|eks"
)
_NONE, _CLAUSE, _SENTENCE, _LINE = range(4)


@dataclass(slots=True)
class Token:
    word: str
    start: int
    end: int
    line: int
    sentence: int
    clause: int
    gap: str
    """The spacing, punctuation and emoji between the previous word and this one."""
    is_link: bool = False
    is_spaced: bool = False
    """Written l e t t e r by letter, so it may be several words."""


def tokenize(text: str) -> list[Token]:
    folded = fold(text)
    source = _EXPORT_PREFIX.sub(lambda prefix: " " * len(prefix[0]), folded.text)
    origins = folded.origins
    tokens: list[Token] = []
    line = sentence = clause = done = 0
    word = ""
    for match in _TOKEN.finditer(source):
        start, end = match.span()
        gap, done, kind = source[done:start], end, match.lastgroup
        if gap != " ":
            level = _break_in(gap)
            if level == _SENTENCE and gap[0] == "." and ABBREVIATIONS.fullmatch(word):
                level = _NONE
            clause += level >= _CLAUSE
            sentence += level >= _SENTENCE
            line += level == _LINE
        word = re.sub(r"[\W_]", "", match[0]) if kind == "spaced" else match[0].replace("'", "")
        tokens.append(
            Token(
                word,
                origins[start],
                origins[end - 1] + 1,
                line,
                sentence,
                clause,
                gap,
                kind == "link",
                kind == "spaced",
            )
        )
    return tokens


@lru_cache(maxsize=1024)
def _break_in(gap: str) -> int:
    if _LINE_BREAK.search(gap):
        return _LINE
    if _FULL_STOP.search(gap):
        return _SENTENCE
    # "Label : - value" is one clause.
    return _CLAUSE if _PAUSE.search(gap) and ":" not in gap else _NONE
