"""What kind of site each link points at. Links are never opened."""

import re
from collections.abc import Sequence

from awas_core.reading.lexicon import Lexicon
from awas_core.reading.marks import Marks
from awas_core.reading.phrases import Phrase

_HOST = re.compile(r"(?:https?://)?(?:[^/@]*@)?(?:www\.)?([^/?#:]*)")


def mark_links(phrases: Sequence[Phrase], lexicon: Lexicon, marks: Marks) -> None:
    brands = {word for at in marks.places_of("big_name") for word in phrases[at].words.split()}
    for at in marks.places_of("link"):
        for kind in _kinds(phrases[at].words, brands, lexicon):
            marks.add(kind, (at, at))


def _kinds(link: str, brands: set[str], lexicon: Lexicon) -> list[str]:
    host = found[1] if (found := _HOST.match(link)) else ""
    if f".{host}".endswith(".go.id"):
        return ["government_link"]
    kinds = ["apk_file"] if link.endswith(".apk") else []
    for known, kind in lexicon.hosts.items():
        if f".{host}".endswith(f".{known}"):
            return [*kinds, kind]
    named = [lexicon.entries.get(word) for word in re.split(r"[^a-z0-9]+", host)]
    if ".go.id" in host or any(entry and "ministry" in entry.concepts for entry in named):
        return [*kinds, "imitation_link"]
    is_unrelated = brands and not any(name in host for name in brands)
    return [*kinds, "own_link", *(["unrelated_link"] if is_unrelated else [])]
