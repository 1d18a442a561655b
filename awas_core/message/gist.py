"""/why for a chat: one message with what matters, and the whole file on further pages."""

from collections.abc import Iterator, Mapping, Sequence
from urllib.parse import urlsplit

from awas_core.blocks import Block
from awas_core.case import Case, Finding, Outcome, VerifiedLine
from awas_core.message.advice import heading
from awas_core.message.agencies import caveat, listing
from awas_core.message.explaining import cited_source, doubts_about, why
from awas_core.message.fitting import Pages, Parts, filled, length, paginate
from awas_core.message.labels import checked_on, step_line
from awas_core.message.quoting import bold, inline, lines, linked, quoted
from awas_core.message.reasons import ads_words, main_lookup, reason, rule_name
from awas_core.passage import Passage
from awas_core.rulebook import Rulebook
from awas_core.words import Language, Words

# Twilio splits a message at 1,600 characters, and the chat adds a line about the next page.
_ROOM = 1400
_SHORT_QUOTE = 120
_AS_EXPECTED = (Outcome.DONE, Outcome.OFF, Outcome.SKIPPED)


def why_pages(
    case: Case,
    book: Rulebook,
    lang: Language,
    *,
    passages: Mapping[str, Passage] = {},
    page_url: str | None = None,
) -> Pages:
    whole = why(case, book, lang, passages=passages, page_url=page_url)
    if length(whole) <= _ROOM:
        return (whole,)
    words = book.words(lang)
    layout = (
        ("heading",),
        *((f"finding {n}", f"source {n}") for n in range(len(case.findings))),
        ("no findings",),
        ("web", *(f"line {n}" for n in range(len(case.evidence.verified))), "dropped"),
        ("listing",),
        ("steps",),
        ("page", "limits"),
    )
    parts: Parts = {
        "heading": heading(case, book, lang),
        "page": linked(words("why-page"), page_url) if page_url else (),
        "limits": words("why-limits.brief"),
    }
    first = filled(layout, parts, _additions(case, book, words, passages), _ROOM)
    return first, *paginate([bold(words("why-more")), *whole[1:]])


def _additions(
    case: Case, book: Rulebook, words: Words, passages: Mapping[str, Passage]
) -> Iterator[Parts]:
    """The most needed first: every finding and evidence line in brief, then each more fully."""
    findings = [list(_finding(n, found, passages, words)) for n, found in enumerate(case.findings)]
    quotes = [list(_line(n, line, words)) for n, line in enumerate(case.evidence.verified)]
    yield from _forms(findings[:1], 0, 1)
    yield from _forms(quotes, 0)
    yield from _forms(findings[1:], 0)
    if case.verdict and not (case.findings or case.correction):
        yield {"no findings": words("why-no-findings", rules=len(book.rules))}
    yield from _forms(quotes, 1)
    unusual = (it for it in case.steps if it.outcome not in _AS_EXPECTED or it.name == "media")
    yield {"steps": lines(*(f"• {step_line(step, words)}" for step in unusual))}
    yield from _forms(quotes, 2)
    yield from _forms(findings[:1], 2)
    if dropped := len(case.evidence.dropped):
        yield {"dropped": words("why-dropped.count", count=dropped)}
    yield from _forms(findings[1:], 1)
    if lookup := main_lookup(case):
        said = listing(lookup, words, checked_on(case))
        yield {"listing": f"{said} {caveat(lookup, words)}".strip()}
    yield from _forms(findings[1:], 2)
    yield from _forms(findings, 3)
    yield from _forms(quotes, 3)


def _forms(items: Sequence[Sequence[Parts]], *fullness: int) -> Iterator[Parts]:
    return (forms[level] for forms in items for level in fullness)


def _finding(
    n: int, finding: Finding, passages: Mapping[str, Passage], words: Words
) -> Iterator[Parts]:
    """Four forms, the shortest first."""
    title = bold(f"{n + 1}. {rule_name(finding, words)} ({words(f'class-{finding.severity}')})")
    said = f"{ads_words(finding, _SHORT_QUOTE)}: {reason(finding, words)}"
    explained: Parts = {f"finding {n}": lines(title, said, *doubts_about(finding, words))}
    yield {f"finding {n}": title}
    yield explained
    source = next((s for s in finding.sources if s.id in passages), finding.sources[0])
    yield explained | {f"source {n}": cited_source(source, None, words)}
    yield explained | {f"source {n}": cited_source(source, passages.get(source.id), words)}


def _line(n: int, line: VerifiedLine, words: Words) -> Iterator[Parts]:
    """Four forms, the shortest first."""

    def form(most: int | None, where: str | Block) -> Parts:
        said = f"• {words(f'bearing-{line.bearing}')}: {quoted(line.sentence, most)}"
        return {"web": bold(words("why-verified")), f"line {n}": lines(said, where)}

    site = words("harm.site", site=inline(urlsplit(line.url).hostname or "", 40))
    yield form(_SHORT_QUOTE, site)
    yield form(None, site)
    yield form(None, linked(words("source-link"), line.url))
    yield form(None, linked(words("source-link"), line.link))
