"""What the head `clause` makes of a paper's sentences."""

import re
from collections.abc import Iterator
from itertools import combinations, pairwise
from typing import NamedTuple

from awas_core.classifier import Features, Opinion
from awas_core.classifier.features import features_from, words_of
from awas_core.papers.sentences import sentences_of
from awas_core.rulebook import Rulebook
from awas_core.text import fold

FAIR = "fair"
_POSSIBLE, LIKELY, _SURE = 0.5, 0.65, 0.8

_LONGEST_SENTENCE = 700
_DENIALS = ("not", "without", "banned")
_ENDS_A_DENIAL = ("if", "but")
_PARTIES = ("worker", "company")
_JOINT = re.compile(r",\s|\s(?:dan|serta|and)\s")
_REFERS_BACK = re.compile(r"\b(?:tersebut|dimaksud|itu|such|said|these|it|they)\b|^\w+nya\b")


class Clause(NamedTuple):
    term: str
    sentence: str
    odds: float
    may_stop: bool


def clauses_in(text: str, book: Rulebook) -> Iterator[Clause]:
    """Each sentence that may hold a term."""
    for before, sentence in pairwise(["", *sentences_of(text)]):
        if clause := _clause_in(sentence, book):
            yield clause
        if clause and clause.odds >= LIKELY:
            yield from _further_terms(clause, book)
        elif _REFERS_BACK.search(sentence):  # One term may take two sentences.
            both = _clause_in(f"{before} {sentence}", book)
            if both and both.odds >= _SURE:
                yield both


def reads_as_fair(sentence: str, book: Rulebook) -> bool:
    return _opinion(sentence, book)[FAIR] > _POSSIBLE


def may_protect(sentence: str, book: Rulebook) -> bool:
    """Whether it has a word that may turn an abuse round, such as "not"."""
    return not book.papers.protects.isdisjoint(_senses(sentence, book))


def clause_features(sentence: str, book: Rulebook) -> Features:
    """Its words, and their senses: alone, in a row, in pairs, and with who does each."""
    folded = fold(sentence).text[:_LONGEST_SENTENCE]
    senses = list(_senses(folded, book))
    row = map(" ".join, pairwise(["^", *senses, "$"]))
    pairs = map("+".join, combinations(sorted({*senses}), 2))
    glossed = words_of(book.papers.any_sense.sub(lambda it: f"{it.lastgroup}x", folded))
    phrases = ("/".join(glossed[at : at + n]) for n in (2, 3) for at in range(len(glossed)))
    return features_from(words_of(folded), [[*senses, *row, *_deeds(senses)], pairs, phrases])


def _clause_in(sentence: str, book: Rulebook) -> Clause | None:
    terms, senses = book.papers.terms, {*_senses(sentence, book)}
    topics = {it.removeprefix("not ") for it in senses}
    labels = {name: term.label for name, term in terms.items() if term.about & topics}
    if not labels:
        return None
    opinion = _opinion(sentence, book)
    odds = opinion.of(*sorted({*labels.values()}))
    likeliest = max(labels, key=lambda name: opinion[labels[name]])
    may_stop = odds >= _SURE and terms[likeliest].no_stop_with.isdisjoint(senses | topics)
    return Clause(likeliest, sentence, odds, may_stop) if odds >= _POSSIBLE else None


def _further_terms(whole: Clause, book: Rulebook) -> Iterator[Clause]:
    """A long sentence may hold several. A part may have lost its denial, and is then no STOP."""
    has_denial = not {*_DENIALS}.isdisjoint(_senses(whole.sentence, book))
    for part in _JOINT.split(whole.sentence):
        clause = _clause_in(part, book)
        if clause and clause.term != whole.term and clause.odds >= _SURE:
            yield clause._replace(may_stop=clause.may_stop and not has_denial)


def _opinion(sentence: str, book: Rulebook) -> Opinion:
    return book.lexicon.classifier["clause"].classify(clause_features(sentence, book))


def _senses(folded: str, book: Rulebook) -> Iterator[str]:
    """A denial marks what follows it, so that "may not keep" is not learnt as keeping."""
    is_denied, before = False, ""
    for match in book.papers.any_sense.finditer(folded):
        sense = str(match.lastgroup)
        is_denied = is_denied and sense not in _ENDS_A_DENIAL
        if sense in _PARTIES:
            if not match[0].endswith("'s"):
                yield f"to {sense}" if before == "to" else sense
        elif sense not in ("other", "to"):
            yield f"not {sense}" if is_denied else sense
        # "If he does not depart" denies nothing further.
        is_denied = (is_denied or sense in _DENIALS) and sense != "proceeds"
        before = sense


def _deeds(senses: list[str]) -> Iterator[str]:
    """Each sense with the party last named, which most often is who does it."""
    party = "nobody"
    for sense in senses:
        if sense in _PARTIES:
            party = sense
        else:
            yield f"{party}: {sense}"
