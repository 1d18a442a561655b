"""E-mail addresses, also as they are written to get past a filter: "budi (at) gmail dot com"."""

import re
from collections.abc import Iterator
from functools import cache

from awas_core.privacy.cues import any_of, cues
from awas_core.privacy.details import EMAIL, EMPLOYERS_EMAIL, FREE_EMAIL, LOOK_ALIKE_EMAIL, Detail
from awas_core.reading import Lexicon
from awas_core.reading.links import imitates_an_employer, is_an_employers

_MAILBOX = re.compile(r"[a-z0-9][\w.+%'*-]{0,63}\Z")


def find_emails(text: str, lexicon: Lexicon) -> Iterator[Detail]:
    done = 0
    for domain in _domains().finditer(text):
        if (start := _mailbox_start(text, done, domain.start())) is not None:
            done = domain.end()
            yield Detail(start, done, _placeholder(domain[0], lexicon))


def _placeholder(domain: str, lexicon: Lexicon) -> str:
    """The domain may be a person's name, so the rules are told only what kind it is."""
    if not cues().free_mail.isdisjoint(re.split(r"\W+", domain)):
        return FREE_EMAIL
    if not (host := re.fullmatch(r"@([\w.-]+)", domain)):
        return EMAIL
    if is_an_employers(host[1], lexicon):
        return EMPLOYERS_EMAIL
    return LOOK_ALIKE_EMAIL if imitates_an_employer(host[1], lexicon) else EMAIL


def _mailbox_start(text: str, earliest: int, end: int) -> int | None:
    mailbox = _MAILBOX.search(text, max(earliest, end - 64), end)
    if not mailbox:
        return None
    start = mailbox.start()
    dot = _spelled_dot().search(text, max(earliest, start - 12), start)
    sooner = _mailbox_start(text, max(earliest, end - 64), dot.start()) if dot else None
    return start if sooner is None else sooner


def _disguised(words: frozenset[str], mark: str) -> str:
    return rf" ?[(\[{{<] ?(?:{any_of(words)}|{mark}) ?[)\]}}>] ?"


@cache
def _spelled_dot() -> re.Pattern[str]:
    return re.compile(rf"(?:{_disguised(cues().dot, '[.]')}| {any_of(cues().dot)} )\Z")


@cache
def _domains() -> re.Pattern[str]:
    """Everything from the at sign on. The looser the at sign, the surer the rest must be."""
    words = cues()
    at = rf"(?: {{0,2}}@ {{0,2}}|{_disguised(words.at, '[@a]')})"
    spelled_at = rf"[ _]{any_of(words.at)}[ _]"
    spelled_dot = rf"(?:{_disguised(words.dot, '[.]')}| {any_of(words.dot)} )"
    label, ending, free = r"[a-z0-9][a-z0-9-]{0,62}", any_of(words.endings), any_of(words.free_mail)
    endings = rf"(?:(?:{spelled_dot}| ?\. ?|,){ending}\b){{1,2}}"
    free_host = rf"{free}(?:\.{label}){{0,2}}?(?:{endings}| ?com\b| co id\b)"
    forms = (
        rf"(?:{at}|{spelled_at})(?:{free_host}|{free}\b(?!\.\w))",
        rf"(?<=[\d_]) {free_host}",
        rf"(?! @\w){at}{label}(?:(?:\.|{spelled_dot}){label}){{0,4}}?{endings}(?!\.{ending}\b)",
        rf"@{label}(?:\.{label}){{0,4}}\.[a-z]{{2,12}}\b",
        rf"{spelled_at}{label}(?:\.{label}){{0,3}}(?={spelled_dot}){endings}",
    )
    return re.compile(rf"(?=[ @(\[{{<_])(?<=[\w.*])(?:{'|'.join(forms)})")
