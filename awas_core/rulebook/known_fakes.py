"""Ads that a caseworker has ruled to be fakes, and how a later copy is recognised."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date
from itertools import pairwise
from urllib.parse import urlsplit
from zlib import crc32

from awas_core.case import Finding, Frozen, Severity, Source
from awas_core.text import fold

KNOWN_FAKE = "known-fake"
FEWEST_WORDS = 8
"""Fewer different words than this would be found in any number of honest ads."""

_SHARED_WORDS, _SHARED_PAIRS = 0.75, 0.5
_PLACEHOLDER = re.compile(r"\[[^\]\n]{1,40}\]")
_WORD = re.compile(r"[^\W\d_]{2,}")
_OPENING = re.compile(r"\w[^\n]{0,79}(?<=\S)(?!\w)|\w")


class Fingerprint(Frozen):
    """An ad without its text: checksums of its words and pairs of words, in no order.

    Numbers are left out, since dates, wages and phone numbers are what a copy changes.
    """

    words: frozenset[int]
    pairs: frozenset[int]

    @classmethod
    def of(cls, text: str) -> "Fingerprint":
        words = _WORD.findall(fold(_PLACEHOLDER.sub(" ", text)).text)
        return cls.model_construct(
            words=frozenset(crc32(word.encode()) for word in words),
            pairs=frozenset(crc32(" ".join(pair).encode()) for pair in pairwise(words)),
        )

    @property
    def is_distinctive(self) -> bool:
        return len(self.words) >= FEWEST_WORDS


class KnownFake(Frozen):
    id: str
    fingerprint: Fingerprint
    url: str
    """The page that says that it is a fake."""
    ruled_on: date

    def finding(self, text: str) -> Finding:
        """Only a caution: the honest ad may differ from the fake in a redacted number alone."""
        site = (urlsplit(self.url).hostname or "").removeprefix("www.")
        source = Source(
            id=f"ruling-{self.id}",
            issuer=site,
            title=site,
            url=self.url,
            kind="caseworkers-ruling",
            date=self.ruled_on.isoformat(),
        )
        start, end = opening.span() if (opening := _OPENING.search(text)) else (0, 0)
        return Finding(
            rule=KNOWN_FAKE,
            severity=Severity.CAUTION,
            excerpt=text[start:end],
            span=(start, end),
            sources=(source,),
        )


class KnownFakes:
    def __init__(self, fakes: Iterable[KnownFake] = ()) -> None:
        self._fakes = tuple(fakes)
        self._with_pair: dict[int, list[int]] = defaultdict(list)
        for number, fake in enumerate(self._fakes):
            for pair in fake.fingerprint.pairs:
                self._with_pair[pair].append(number)

    def copied_in(self, text: str) -> KnownFake | None:
        """Shares are of the fake, so that no greeting or small print around a copy hides it."""
        if not self._fakes:
            return None
        copy = Fingerprint.of(text)
        shared = Counter(n for pair in copy.pairs for n in self._with_pair.get(pair, ()))
        for number, pairs in shared.most_common():
            known = self._fakes[number].fingerprint
            if pairs >= _SHARED_PAIRS * len(known.pairs) and (
                len(known.words & copy.words) >= _SHARED_WORDS * len(known.words)
            ):
                return self._fakes[number]
        return None

    def flag(self, text: str, findings: tuple[Finding, ...]) -> tuple[Finding, ...]:
        """The findings, with that of a ruling as the first of the cautions."""
        if not (fake := self.copied_in(text)):
            return findings
        others = (finding for finding in findings if finding.rule != KNOWN_FAKE)
        ranked = sorted((fake.finding(text), *others), key=lambda f: f.severity != Severity.STOP)
        return tuple(ranked)
