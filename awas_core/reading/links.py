"""What kind of site each link points at. Links are never opened."""

import re
from collections.abc import Sequence

from awas_core.reading.employers import Employer
from awas_core.reading.lexicon import Lexicon
from awas_core.reading.marks import Marks
from awas_core.reading.phrases import Phrase

_ADDRESS = re.compile(r"(?:https?://)?(?:[^/@]*@)?(?:www\.)?([^/?#:]*)(?::\d*)?(.*)", re.DOTALL)
# A figure, a hyphen or a host within a host: "lowongan.daftar-7.com".
_DISPOSABLE = re.compile(r"[\d-]|\.\w{4,}\.")
# The registry gives these only to a firm, an office or a college that shows its papers.
_NEEDS_PAPERS = (".co.id", ".go.id", ".ac.id")
_PUBLIC = {"ministry", "agency", "local-body", "programme"}


def mark_links(phrases: Sequence[Phrase], lexicon: Lexicon, marks: Marks) -> None:
    if "link" not in marks:
        return
    named = [
        lexicon.employers.get(phrases[at].concepts["big_name"])
        or Employer(phrases[at].words, (), "other", (), "")
        for at in marks.places_of("hiring_name")
    ]
    for at in marks.places_of("link"):
        for kind in _kinds(phrases[at].words, named, lexicon):
            marks.add(kind, (at, at))


def is_an_employers(host: str, lexicon: Lexicon) -> bool:
    """It is a listed domain of one of the big names, or lies under go.id."""
    domains = (domain for employer in lexicon.employers.values() for domain in employer.domains)
    return f".{host}".endswith((".go.id", *(f".{domain}" for domain in domains)))


def imitates_an_employer(host: str, lexicon: Lexicon) -> bool:
    """It has a big name in it, and is not that employer's: "rekrutmen-pln.com"."""
    if host.endswith(_NEEDS_PAPERS):
        return False
    words = re.split(r"[^a-z0-9]+", host)[:-1]
    undressed = (lexicon.host_dressing.sub("", word) for word in (*words, "".join(words)))
    names = {*words, *undressed}
    named = [employer for name in names for employer in lexicon.employers_by_label.get(name, ())]
    return bool(named) and not any(_is_own_site(host, "", employer) for employer in named)


def _kinds(link: str, named: Sequence[Employer], lexicon: Lexicon) -> list[str]:
    host, path = _split(link)
    if _is_under(host, "go.id"):
        return ["government_link"]
    kinds = ["apk_file"] if link.endswith(".apk") else []
    if any(_is_own_site(host, path, employer) for employer in named):
        return [*kinds, "own_link", "employers_link"]
    for known, kind in lexicon.hosts.items():
        if _is_under(host, known):
            return [*kinds, kind]
    words = [lexicon.entries.get(word) for word in re.split(r"[^a-z0-9]+", host)]
    if ".go.id" in host or any(entry and "ministry" in entry.concepts for entry in words):
        return [*kinds, "imitation_link"]
    if not named:
        return [*kinds, "own_link"]
    is_dressed_up = _DISPOSABLE.search(host) or any(_borrows(host, e) for e in named)
    return [*kinds, "own_link", "unrelated_link", *(["look_alike_link"] if is_dressed_up else [])]


def _borrows(host: str, employer: Employer) -> bool:
    return any(label in host for label in employer.labels)


def _is_own_site(host: str, path: str, employer: Employer) -> bool:
    if employer.kind == "marketplace" and employer.careers_url:
        # Anyone can put a shop page on a marketplace's domain.
        own_host, own_path = _split(employer.careers_url)
        return host == own_host and (host not in employer.domains or path.startswith(own_path[:-1]))
    # The list is incomplete, and a firm holds its very name. Anyone might hold "puskesmas.com".
    endings = ("co.id",) if employer.kind in _PUBLIC else ("co.id", "com", "id", "or.id", "org")
    labels = (form for label in employer.labels for form in (label, f"pt{label}"))
    presumed = (f"{label}.{ending}" for label in labels for ending in endings)
    return any(_is_under(host, domain) for domain in (*employer.domains, *presumed))


def _split(link: str) -> tuple[str, str]:
    address = _ADDRESS.match(link)
    assert address, "every part is optional"
    return address[1], address[2]


def _is_under(host: str, domain: str) -> bool:
    return f".{host}".endswith(f".{domain}")
