"""Finds where a text says that no papers are needed at all."""

from collections.abc import Sequence

from awas_core.reading.marks import Marks
from awas_core.reading.phrases import Phrase, Scope, after, before

_DENIES = ("without", "not", "using", "refusing")
_GOES_ON = ("question", "using", "depart", "later", "straight", "hearsay", "particle", "wage")


def mark_paperless(phrases: Sequence[Phrase], marks: Marks) -> None:
    """As in "ga usah pakai surat2", but not in "tidak ada dokumen yang ditahan".

    A pattern cannot tell them apart, since it does not see the words that a denial covers.
    """
    for at, phrase in enumerate(phrases):
        if phrase.scope is Scope.ABSENT and phrase.means("any_papers"):
            is_bare = all(word.means(*_GOES_ON) for word in after(phrases, at, 1))
            if is_bare and any(word.means(*_DENIES) for word in before(phrases, at, 1)):
                marks.add("paperless", (at - _denial_length(phrases, at), at))


def _denial_length(phrases: Sequence[Phrase], at: int) -> int:
    lead = enumerate(before(phrases, at, 4), 1)
    return next((back for back, word in lead if word.means("not", "without")), 0)
