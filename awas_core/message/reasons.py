"""A finding in one line, and what to ask the recruiter about it."""

from awas_core.blocks import Block, Message
from awas_core.case import Case, Finding, Listing, Lookup
from awas_core.message.advice import harm, headline, ministry, situation
from awas_core.message.agencies import listing
from awas_core.message.labels import checked_on, source_label
from awas_core.message.quoting import bold, lines, linked, quoted
from awas_core.rulebook import Rulebook
from awas_core.words import Language, Words

MOST_QUESTIONS = 3
REGISTER_RULE = "agency-not-confirmed"
_LONGEST_EXCERPT = 64
_MOST_TELLING = (
    Listing.SUSPENDED,
    Listing.NOT_LISTED,
    Listing.SIMILAR,
    Listing.OUTDATED,
    Listing.ACTIVE,
    Listing.NOT_COVERED,
)


def reason(finding: Finding, words: Words) -> str:
    """Worded to follow a colon. A stored case may outlive its rule's wording."""
    key = f"rule-{finding.rule}"
    wordings = [f"{key}.softened"] * finding.softened + [key, "rule-retired"]
    return words(next(wording for wording in wordings if wording in words))


def cited_reason(finding: Finding, case: Case, words: Words) -> str:
    """With the ad's words, unless a graver finding has quoted the same ones."""
    if finding.rule == REGISTER_RULE and (lookup := main_lookup(case)):
        return listing(lookup, words, checked_on(case))
    notes = [words("by-model")] * (finding.origin == "model")
    notes += [source_label(source, words, brief=True) for source in finding.sources[:1]]
    cited = f"{reason(finding, words)} ({'; '.join(notes)})"
    graver = case.findings[: case.findings.index(finding)]
    if any(other.excerpt == finding.excerpt and other.rule != REGISTER_RULE for other in graver):
        return cited[0].upper() + cited[1:]
    return f"{quoted(finding.excerpt, _LONGEST_EXCERPT)}: {cited}"


def source_link(finding: Finding, words: Words) -> Block:
    source = finding.sources[0]
    return linked(words("source-link.press" if source.is_press else "source-link"), source.url)


def main_lookup(case: Case) -> Lookup | None:
    """The one worth a place in a short reply. The list has no bearing on a job in Indonesia."""
    named = [
        lookup
        for lookup in case.lookups
        if lookup.outcome in _MOST_TELLING and lookup.not_covered != "domestic_job"
    ]
    return min(
        named, key=lambda it: (not it.is_suspended, _MOST_TELLING.index(it.outcome)), default=None
    )


def main_reason(case: Case, book: Rulebook, lang: Language) -> Message:
    """The answer to "but they say it is official": one reason, and a person to ask."""
    words = book.words(lang)
    if case.findings:
        gravest = case.findings[0]
        grounds = lines(
            words("objection"), cited_reason(gravest, case, words), source_link(gravest, words)
        )
    elif line := harm(case):
        grounds = lines(words("objection"), words("harm", quote=quoted(line.sentence)))
    else:
        grounds = lines(words("objection.no-finding"))
    whom = "objection.abroad" if case.summary.abroad else "objection.local"
    return (
        bold(headline(case, book, lang)),
        grounds,
        lines(words(whom, ministry=ministry(book, lang))),
    )


def questions(case: Case, book: Rulebook, lang: Language) -> Message:
    asked = open_questions(case, book, lang)
    return (question_list(asked, book.words(lang)),) if asked else ()


def open_questions(case: Case, book: Rulebook, lang: Language) -> list[str]:
    """First what the findings call for, then what the ad leaves unsaid."""
    if situation(case, book).endswith("install"):
        return []  # Talking on is how they get the code.
    words = book.words(lang)
    keys = [f"rule-{finding.rule}.ask" for finding in case.findings]
    keys += [f"ask-{topic}" for topic in case.summary.unstated] or ["ask-contract"]
    return list(dict.fromkeys(words(key) for key in keys if key in words))[:MOST_QUESTIONS]


def question_list(asked: list[str], words: Words) -> Block:
    return lines(words("ask"), *(f"• {question}" for question in asked))
