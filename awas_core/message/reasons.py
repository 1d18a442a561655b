"""A finding in one line."""

from awas_core.blocks import Block
from awas_core.case import ON_PAPER, Case, Finding, Listing, Lookup
from awas_core.message.agencies import listing
from awas_core.message.labels import checked_on, source_label
from awas_core.message.quoting import linked, quoted
from awas_core.rulebook.agencies import REGISTER_RULE
from awas_core.words import Words

_LONGEST_EXCERPT = 64
_MOST_QUOTES = 3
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


def rule_name(finding: Finding, words: Words) -> str:
    return words(key) if (key := f"rule-{finding.rule}.name") in words else finding.rule


def ads_words(finding: Finding, most: int | None = None) -> str:
    """What shows the finding: one quotation, or several with the ad's other words left out."""
    if finding.pattern == ON_PAPER:
        return finding.excerpt  # Our label for the paper, so no quotation.
    pieces = finding.quotes[:_MOST_QUOTES] or (finding.excerpt,)
    return " … ".join(quoted(piece, most) for piece in pieces)


def cited_reason(finding: Finding, case: Case, words: Words) -> str:
    """With the ad's words, unless a graver finding has quoted the same ones."""
    if finding.rule == REGISTER_RULE and (lookup := main_lookup(case)):
        return listing(lookup, words, checked_on(case))
    notes = [words("by-model")] * (finding.origin == "model")
    notes += [source_label(source, words, brief=True) for source in finding.sources[:1]]
    cited = f"{reason(finding, words)} ({'; '.join(notes)})"
    graver = case.findings[: case.findings.index(finding)]
    is_quoted = any(it.excerpt == finding.excerpt and it.rule != REGISTER_RULE for it in graver)
    if is_quoted or finding.pattern == ON_PAPER:
        return cited[0].upper() + cited[1:]
    return f"{ads_words(finding, _LONGEST_EXCERPT)}: {cited}"


def source_link(finding: Finding, words: Words) -> Block:
    source = finding.sources[0]
    kind = ".press" if source.is_press else ".copy" if source.unofficial_copy else ""
    return linked(words(f"source-link{kind}"), source.url)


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
