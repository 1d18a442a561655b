"""Links. One to a chat or a profile goes whole; any other keeps its host, which the rules read."""

import re
from collections.abc import Iterator
from functools import cache

from awas_core.privacy.cues import cues
from awas_core.privacy.details import CHAT_LINK, HANDLE, PHONE, Detail
from awas_core.privacy.numbers import phone_placeholder
from awas_core.privacy.vocabulary import Kind, glued_name_at, kind_of
from awas_core.reading import Lexicon
from awas_core.text import tokenize

_PATH = r"[^\s<>\"]{0,500}[^\s<>\".,;:!?)\]*]"
_DIALLED = re.compile(r"(?:wa\W{1,7}me\W{1,3}|phone=\+?|/\+)(\d{9,15})\b")
_DOTTED = re.compile(r"\.(?<=\w\.)\w")
_MAYBE_LINK = re.compile(r"(?<!\S)(?=\S*?\w\.\w)\S*?[/?]\S+")
_PARTS = re.compile(r"(?:https?://)?(?P<login>[^/?#]*@)?(?P<host>[^/?#]*)[^?#]*(?P<query>[?#].+)?")
_SEGMENT = re.compile(r"(?<=/)[^/]+?(?=/|\.(?:apk|pdf|html?)\Z|\Z)")
_PERSONAL_SHAPE = re.compile(r"^~|@|%40|(?<!\d)(?:0|62)8\d[\d-]{7}|(?<!\d)\d{16}(?!\d)")


def find_chat_links(text: str, _: Lexicon) -> Iterator[Detail]:
    if "/" not in text and ".t.me" not in text:
        return
    for link in _personal_links().finditer(text):
        placeholder = HANDLE if link["profile"] else CHAT_LINK
        dialled = _DIALLED.search(link[0])
        if dialled and (phone := phone_placeholder(dialled[1])) != PHONE:
            placeholder += f" {phone}"
        yield Detail(*link.span(), placeholder)


def find_link_parts(text: str, _: Lexicon) -> Iterator[Detail]:
    if not _DOTTED.search(text):
        return
    for chunk in _MAYBE_LINK.finditer(text):
        link = next((token for token in tokenize(chunk[0]) if token.is_link), None)
        if link and not chunk[0].endswith("@", 0, link.start) and chunk[0][link.end :][:1] != "@":
            start, end = chunk.start() + link.start, chunk.start() + link.end
            if re.match(r"\?\w+=", text[end : chunk.end()]):
                end = chunk.end()
            yield from _parts(text, start, end)


def _parts(text: str, start: int, end: int) -> Iterator[Detail]:
    parts = _PARTS.match(text, start, end)
    assert parts, "every part is optional"
    if parts["login"]:
        yield Detail(*parts.span("login"), "")
    path_end = parts.start("query") if parts["query"] else end
    done, previous = parts.start("host"), ""
    for segment in _SEGMENT.finditer(text, parts.end("host"), path_end):
        if previous in cues().personal_paths or _is_personal(segment[0], parts["host"]):
            yield Detail(done, segment.start(), None)
            yield Detail(*segment.span(), HANDLE)
            done = segment.end()
        previous = segment[0]
    yield Detail(done, path_end, None)
    if parts["query"]:
        # A query says who was sent the link or who gets the commission.
        yield Detail(path_end, end, "/.apk" if parts["query"].endswith(".apk") else "")


def _is_personal(segment: str, host: str) -> bool:
    if _PERSONAL_SHAPE.search(segment):
        return True
    if host.endswith(".go.id"):
        return False  # The address of an official page must still lead to it.
    words = re.findall(r"[a-z]{3,}", segment)
    is_a_number = re.fullmatch(r"\+?\d{10,15}", segment) is not None
    return is_a_number or any(map(_is_a_name, words))


def _is_a_name(word: str) -> bool:
    kind = kind_of(word)
    return kind is Kind.NAME or (kind is Kind.UNKNOWN and glued_name_at(word) is not None)


@cache
def _personal_links() -> re.Pattern[str]:
    dot = r"(?: ?\. ?| ?[(\[](?:dot|titik|\.)[)\]] ?| (?:dot|titik) )"
    chats, profiles = (
        "|".join(re.escape(host).replace(r"\.", dot) for host in sorted(hosts))
        for hosts in (cues().chat_hosts, cues().profile_hosts)
    )
    return re.compile(
        r"(?<![a-z0-9@-])(?:(?:https?://)?(?:(?:www|m|web|id|api|vt|vm|chat|call)\.)?"
        rf"(?:{chats}|(?P<profile>{profiles}))(?:/| / ?|/ (?=\S*[\d_]))"
        rf"(?:\+?\d[\d -]{{8,18}}\d(?![\w/?])|{_PATH})"
        rf"|(?:whatsapp|tg|viber|line|weixin)://{_PATH}|(?:https?://)?\w{{4,32}}\.t\.me\b)"
    )
