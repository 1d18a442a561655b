"""Finds rules by a few words in either language, or by what the lexicon says that they mean."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from awas_core.reading.scan import scan
from awas_core.rulebook import Rule, Rulebook
from awas_core.text import fold

LONGEST_QUERY = 100
_WORD = re.compile(r"[^\W_]{2,}")
_ENDING = re.compile(r"(?<=\w{4})(?:ions?|ing|ed|ies|es|[esy]|nya|kan|an)$")
_SHORTEST_BEGINNING = 4
# A word counts for more in a rule's name than in its reason, and least in an example.
_NAME, _REASON, _EXPLANATION, _EXAMPLE = 8, 4, 2, 1


class _Terms(NamedTuple):
    stems: frozenset[str]
    meanings: frozenset[str]


def search(query: str, book: Rulebook) -> list[Rule]:
    """The best first. If no rule has every word, those that have the most."""
    asked = [_asked(word, book) for word in dict.fromkeys(_WORD.findall(fold(query).text))]
    if not asked:
        return []
    scores = {
        rule: [max(_weight(word, *field) for field in fields) for word in asked]
        for rule, fields in _index(book).items()
    }
    most = max(sum(map(bool, score)) for score in scores.values())
    found = [rule for rule, score in scores.items() if most and sum(map(bool, score)) == most]
    return [book.rules[rule] for rule in sorted(found, key=lambda rule: -sum(scores[rule]))]


def _asked(word: str, book: Rulebook) -> _Terms:
    """Only its narrowest meaning counts: "passport" should not find all that is about travel."""
    terms = _terms([word], book)
    fields = (field for fields in _index(book).values() for _, field in fields)
    uses = Counter(meaning for field in fields for meaning in field.meanings & terms.meanings)
    narrowest = sorted(uses, key=lambda meaning: (uses[meaning], meaning))[:1]
    return terms._replace(meanings=frozenset(narrowest))


def _weight(word: _Terms, weight: int, field: _Terms) -> int:
    begins = (stem for stem in word.stems if len(stem) >= _SHORTEST_BEGINNING)
    if word.stems & field.stems or any(s.startswith(b) for b in begins for s in field.stems):
        return weight + 1
    return weight if word.meanings & field.meanings else 0


@lru_cache(maxsize=1)
def _index(book: Rulebook) -> dict[str, list[tuple[int, _Terms]]]:
    def worded(rule: Rule, part: str) -> list[str]:
        return [words(f"rule-{rule.id}{part}") for words in book.locales.values()]

    def examples(rule: Rule) -> _Terms:
        """Nearly every ad states a wage, so of an example only the very words count."""
        return _Terms(_stems([*rule.examples, *rule.soft_examples]), frozenset())

    return {
        rule.id: [
            (_NAME, _terms([rule.id, *worded(rule, ".name")], book)),
            (_REASON, _terms([rule.catches, *worded(rule, "")], book)),
            (_EXPLANATION, _Terms(_stems(worded(rule, ".why")), rule.triggers)),
            (_EXAMPLE, examples(rule)),
        ]
        for rule in book.rules.values()
    }


def _terms(texts: list[str], book: Rulebook) -> _Terms:
    phrases = scan("\n".join(texts), book.lexicon).phrases
    meanings = (f"{c}:{v}" if v else c for phrase in phrases for c, v in phrase.concepts.items())
    return _Terms(_stems(texts), frozenset(meanings))


def _stems(texts: Iterable[str]) -> frozenset[str]:
    return frozenset(_ENDING.sub("", word) for word in _WORD.findall(fold(" ".join(texts)).text))
