"""What a contract, a statement or a worker's biodata commits someone to."""

import re

from awas_core.case import Finding, Listing, Paper, PaperFlag, PaperKind
from awas_core.examination import examine
from awas_core.pipeline import prepare
from awas_core.reading import read
from awas_core.rulebook import Rulebook
from awas_core.rulebook.agencies import REGISTER_RULE
from awas_core.rulebook.paper_words import PaperWords, Term
from awas_core.text import fold

# The items of a list belong to the sentence that opens it.
_SENTENCE_END = re.compile(r"(?<!\brp)(?<!\bno)(?<!\bpt)(?<!\s\w)\.\s|;\s(?!\w[.)])")
# A long line with no full stop runs on, unless a numbered item or a label follows.
_WRAP = re.compile(r"(?<=[^\n]{40}[^.:;\n])\n(?![^\n]{0,25}:|\W|\w\w?[.)]|Pasal|Article)")
_ON_THE_LIST = (Listing.ACTIVE, Listing.OUTDATED, Listing.SUSPENDED)


def read_terms(kind: PaperKind, text: str, book: Rulebook) -> Paper:
    words, folded = book.papers, " ".join(fold(text).text.split())
    sentences = _SENTENCE_END.split(folded)
    terms = {
        name: term
        for name, term in words.terms.items()
        if any(_states(term, sentence, words) for sentence in sentences)
    }
    running = text if kind == "biodata" else _WRAP.sub(" ", text)
    offer = read(prepare(running, book), book.lexicon, as_an_ad=True)
    lookups, findings = examine(offer, book, is_offer=True) or ((), ())
    flags = {f.rule: _flag(f) for f in findings if f.rule in words.rules}
    flags = {t.rule: PaperFlag(rule=t.rule) for t in terms.values() if t.rule} | flags
    countries = offer.summary().countries
    doubts_agency = REGISTER_RULE in flags
    return Paper(
        kind=kind,
        country=countries[0] if len(countries) == 1 else None,
        is_for_work=bool(words.for_work.search(folded)),
        terms=tuple(terms),
        flags=tuple(flags.values()),
        lookups=tuple(it for it in lookups if doubts_agency or it.outcome in _ON_THE_LIST),
    )


def _states(term: Term, sentence: str, words: PaperWords) -> bool:
    if term.about and not term.about.search(sentence):
        return False
    if term.unless and term.unless.search(sentence):
        return False
    leads = (sentence[max(0, it.start() - 60) : it.start()] for it in term.says.finditer(sentence))
    excuses = [words.denial, *filter(None, [term.not_after])]
    return any(not any(excuse.search(lead) for excuse in excuses) for lead in leads)


def _flag(finding: Finding) -> PaperFlag:
    return PaperFlag(
        rule=finding.rule,
        severity=finding.severity,
        softened=finding.softened,
        unconfirmed=finding.unconfirmed,
    )
