"""What a contract, a letter, a statement or a worker's biodata commits someone to."""

import re

from awas_core.case import Finding, Listing, Paper, PaperFlag, PaperKind, Severity
from awas_core.examination import LIKE_A_FAKE, examine
from awas_core.papers.clauses import is_protective, terms_in
from awas_core.pipeline import check, prepare
from awas_core.reading import read
from awas_core.rulebook import Rulebook
from awas_core.rulebook.agencies import REGISTER_RULE
from awas_core.rulebook.paper_words import PaperWords
from awas_core.text import fold

# A long line with no full stop runs on, unless a numbered item or a label follows.
_WRAP = re.compile(r"(?<=[^\n]{40}[^.:;\n])\n(?![^\n]{0,25}:|\W|\w\w?[.)]|Pasal|Article)")
_ON_THE_LIST = (Listing.ACTIVE, Listing.OUTDATED, Listing.SUSPENDED)


def read_terms(kind: PaperKind, text: str, book: Rulebook) -> Paper | None:
    """None for a letter that the rules for ads have more to say against: it is then an offer."""
    words = book.papers
    running = text if kind == "biodata" else _WRAP.sub(" ", text)
    offer = read(prepare(running, book), book.lexicon, as_an_ad=True)
    lookups, findings = examine(offer, book, is_offer=True) or ((), ())
    terms = terms_in(text, words)
    flags = {f.rule: _flag(f) for f in findings if _counts(f, offer.text, words)}
    for name, is_plain in terms.items():
        if rule := words.terms[name].rule:
            severity = None if is_plain else Severity.CAUTION
            flags[rule] = PaperFlag(rule=rule, severity=severity, softened=not is_plain)
    if kind == "letter" and _says_more_as_an_offer(text, book, has_terms=bool(terms)):
        return None
    countries = offer.summary().countries
    doubts_agency = REGISTER_RULE in flags
    return Paper(
        kind=kind,
        country=countries[0] if len(countries) == 1 else None,
        is_for_work=kind == "letter" or bool(words.for_work.search(fold(text).text)),
        terms=tuple(terms),
        flags=tuple(flags.values()),
        lookups=tuple(it for it in lookups if doubts_agency or it.outcome in _ON_THE_LIST),
    )


def _says_more_as_an_offer(text: str, book: Rulebook, *, has_terms: bool) -> bool:
    words = book.papers
    of_papers = {*words.rules, *words.clause_rules, *(it.rule for it in words.terms.values())}
    # Any formal letter is worded like the fakes that copy it.
    found = (it for it in check(text, book).findings if it.rule not in {*of_papers, LIKE_A_FAKE})
    return any(finding.severity is Severity.STOP or not has_terms for finding in found)


def _counts(finding: Finding, text: str, words: PaperWords) -> bool:
    if finding.rule in words.clause_rules:
        return not is_protective(finding.excerpt, text, words)
    return finding.rule in words.rules


def _flag(finding: Finding) -> PaperFlag:
    return PaperFlag(
        rule=finding.rule,
        severity=finding.severity,
        softened=finding.softened,
        unconfirmed=finding.unconfirmed,
    )
