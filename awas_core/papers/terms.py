"""What a contract, a letter, a statement or a worker's biodata commits someone to."""

import re

from awas_core.case import Finding, Listing, Paper, PaperFlag, PaperKind, Severity
from awas_core.examination import LIKE_A_FAKE, examine
from awas_core.papers.clauses import LIKELY, Clause, clauses_in, may_protect, reads_as_fair
from awas_core.papers.sentences import sentences_of
from awas_core.pipeline import check
from awas_core.preparing import prepare
from awas_core.reading import read
from awas_core.rulebook import Rulebook
from awas_core.rulebook.agencies import REGISTER_RULE
from awas_core.rulebook.matching import find_flags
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
    flags = {it.rule: flag for it in findings if (flag := _as_on_paper(it, offer.text, book))}
    terms = set()
    for clause in clauses_in(text, book):
        flag = _flag_for(clause, book)
        if clause.odds >= LIKELY or (flag and flag.origin == "rule"):
            terms.add(clause.term)
            if flag:
                flags[flag.rule] = max(flags.get(flag.rule, flag), flag, key=_weight)
    if kind == "letter" and _says_more_as_an_offer(text, book, has_terms=bool(terms)):
        return None
    countries = offer.summary().countries
    doubts_agency = REGISTER_RULE in flags
    return Paper(
        kind=kind,
        country=countries[0] if len(countries) == 1 else None,
        is_for_work=kind == "letter" or bool(words.for_work.search(fold(text).text)),
        terms=tuple(term for term in words.terms if term in terms),
        flags=tuple(flags.values()),
        lookups=tuple(it for it in lookups if doubts_agency or it.outcome in _ON_THE_LIST),
    )


def _flag_for(clause: Clause, book: Rulebook) -> PaperFlag | None:
    """A STOP takes both readers: the rule's pattern must match, and the classifier be sure."""
    if not (rule := book.rules.get(book.papers.terms[clause.term].rule or "")):
        return None
    matched = find_flags(read(prepare(clause.sentence, book), book.lexicon), [rule])
    if not matched:
        return PaperFlag(rule=rule.id, severity=Severity.CAUTION, origin="model")
    if matched[0].severity is Severity.STOP and not clause.may_stop:
        return _unconfirmed(rule.id)
    return _flag(matched[0])


def _weight(flag: PaperFlag) -> tuple[bool, bool]:
    return flag.severity is Severity.STOP, flag.origin == "rule"


def _says_more_as_an_offer(text: str, book: Rulebook, *, has_terms: bool) -> bool:
    words = book.papers
    of_papers = {*words.rules, *words.clause_rules, *(it.rule for it in words.terms.values())}
    # Any formal letter is worded like the fakes that copy it.
    found = (it for it in check(text, book).findings if it.rule not in {*of_papers, LIKE_A_FAKE})
    return any(finding.severity is Severity.STOP or not has_terms for finding in found)


def _as_on_paper(finding: Finding, text: str, book: Rulebook) -> PaperFlag | None:
    """What is left of a finding by the rules for ads."""
    if finding.rule not in book.papers.clause_rules:
        return _flag(finding) if finding.rule in book.papers.rules else None
    last_line = fold(finding.excerpt).text.strip().rpartition("\n")[2]
    ending = " ".join(last_line.split()[-4:]).rstrip(".;")
    sentence = next((it for it in sentences_of(text) if ending in it), last_line)
    if not reads_as_fair(sentence, book):
        return _flag(finding)
    if finding.severity is Severity.STOP and not may_protect(sentence, book):
        return _unconfirmed(finding.rule)
    return None


def _unconfirmed(rule: str) -> PaperFlag:
    return PaperFlag(rule=rule, severity=Severity.CAUTION, unconfirmed=True)


def _flag(finding: Finding) -> PaperFlag:
    return PaperFlag(
        rule=finding.rule,
        severity=finding.severity,
        softened=finding.softened,
        unconfirmed=finding.unconfirmed,
    )
