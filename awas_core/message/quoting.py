"""Other people's words, made fit to show, and our own put into blocks."""

import re
import unicodedata

from awas_core.blocks import Block, Run

_OCTET = r"(?:25[0-5]|2[0-4]\d|1?\d?\d)"
_HOST_DOT = re.compile(rf"(?<=\w)[.。．｡](?=[^\W\d_]{{2}})|\.(?={_OCTET}\.{_OCTET}\.{_OCTET}\b)")
_UNSEEN = {"Cc", "Cf"}
_SCHEME = re.compile(r":(?=//)")
_HANDLE = re.compile(r"@(?=\w)")
_COMMAND = re.compile(r"(?<![\w/])/(?=[a-zA-Z])")


def defang(text: str) -> str:
    """Leaves no link, handle or bot command for a chat app to make clickable."""
    if not text.isprintable():
        text = "".join(c for c in text if c.isspace() or unicodedata.category(c) not in _UNSEEN)
    text = _SCHEME.sub("[:]", _HOST_DOT.sub("[.]", text))
    return _COMMAND.sub("∕", _HANDLE.sub("[@]", text))


def inline(text: str, most: int | None = None) -> str:
    """On one line, defanged, and cut at a word if it is longer than `most`."""
    text = " ".join(defang(text).split())
    if most is None or len(text) <= most:
        return text
    head = text[: most - 1]
    return (head.rpartition(" ")[0] if " " in head[most // 2 :] else head) + "…"


def quoted(text: str, most: int | None = None) -> str:
    # A quotation mark of its own would let the text step out of ours.
    return '"' + inline(re.sub('["“”„‟″«»＂]', "'", text), most) + '"'


def bold(text: str) -> Block:
    return (Run(text, "bold"),)


def linked(label: str, url: str) -> Block:
    return Run(f"{label} "), Run(url, "link")


def lines(*parts: str | Block) -> Block:
    """One block with a line for each part that is not empty."""
    runs: list[Run] = []
    for part in filter(None, parts):
        runs += [Run("\n"), *((Run(part),) if isinstance(part, str) else part)]
    return tuple(runs[1:])
