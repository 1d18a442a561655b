"""/why: each finding with its sources, what the web said, what ran, and what to do next."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from awas_core.blocks import Block, Message, Run
from awas_core.case import Case, Evidence, Finding, Source, Verdict
from awas_core.message.advice import employers_own_site, heading, next_steps, risk
from awas_core.message.agencies import agency
from awas_core.message.asking import open_questions, question_list
from awas_core.message.hotlines import help_message
from awas_core.message.labels import checked_on, day, source_label, step_line
from awas_core.message.papers import shows
from awas_core.message.quoting import bold, defang, lines, linked, quoted
from awas_core.message.reasons import ads_words, reason, rule_name
from awas_core.passage import Passage
from awas_core.rulebook import Rulebook
from awas_core.words import Language, Words

_ENOUGH_SOURCES = 3
_LONGEST_READING = 3000


def why(
    case: Case,
    book: Rulebook,
    lang: Language,
    *,
    passages: Mapping[str, Passage] = {},
    page_url: str | None = None,
) -> Message:
    words = book.words(lang)
    today = checked_on(case)
    blocks = [lines(heading(case, book, lang), words("why", date=day(today, words)))]
    blocks += _machine_reading(case, words)
    blocks += (_finding(n, found, passages, words) for n, found in enumerate(case.findings, 1))
    if case.verdict and not (case.findings or case.correction):
        blocks.append(lines(words("why-no-findings", rules=len(book.rules))))
    # A job in Indonesia needs no agency, so a missing name is worth no words.
    lookups = [lookup for lookup in case.lookups if lookup.name or case.summary.abroad]
    for number, lookup in enumerate(lookups):
        title = () if number else bold(words("why-register"))
        blocks.append(lines(title, *agency(lookup, book, lang, today)))
    blocks += _evidence(case.evidence, words)
    blocks.append(
        lines(bold(words("why-steps")), *(f"• {step_line(s, words)}" for s in case.steps))
    )
    if case.summary.needs:
        blocks += help_message(book, lang, case.summary.needs, case.summary.countries, footer=())
    else:
        blocks += _what_to_do(case, book, lang)
    blocks.append(
        lines(linked(words("why-page"), page_url) if page_url else (), words("why-limits"))
    )
    return tuple(blocks)


def doubts_about(finding: Finding, words: Words) -> list[str]:
    """Why a finding weighs less than its rule."""
    doubts = {"why-model": finding.origin == "model", "why-unconfirmed": finding.unconfirmed}
    return [words(key) for key, applies in doubts.items() if applies]


def _what_to_do(case: Case, book: Rulebook, lang: Language) -> Iterator[Block]:
    words = book.words(lang)
    steps = f"{risk(case, book, lang)} {next_steps(case, book, lang)}".lstrip()
    yield lines(bold(words("why-next")), steps, employers_own_site(case, book, lang))
    if case.verdict is Verdict.VERIFY_FIRST and (asked := open_questions(case, book, lang)):
        yield question_list(words("ask"), asked)


def _machine_reading(case: Case, words: Words) -> Iterator[Block]:
    if case.redacted_text.strip() and any(step.name == "media" for step in case.steps):
        text = defang(case.redacted_text.strip())
        cut = "…" if len(text) > _LONGEST_READING else ""
        yield lines(bold(words("why-read")), words("why-read.note"), text[:_LONGEST_READING] + cut)
    yield from (lines(shows(paper, words)) for paper in case.papers)


def _finding(number: int, finding: Finding, passages: Mapping[str, Passage], words: Words) -> Block:
    key = f"rule-{finding.rule}"
    return lines(
        bold(f"{number}. {rule_name(finding, words)} ({words(f'class-{finding.severity}')})"),
        f"{ads_words(finding)}: {reason(finding, words)}",
        *doubts_about(finding, words),
        words(f"{key}.why") if key in words else "",
        *(
            cited_source(source, passages.get(source.id), words)
            for source in _worth_listing(finding.sources, passages)
        ),
    )


def _worth_listing(sources: Sequence[Source], passages: Mapping[str, Passage]) -> list[Source]:
    """Every official page. Press reports only make up the number: a chat is no place for ten."""
    press = [source for source in sources if source.is_press]
    room = max(1, _ENOUGH_SOURCES - (len(sources) - len(press)))
    return [s for s in sources if s not in press[room:] or s.id in passages]


def cited_source(source: Source, passage: Passage | None, words: Words) -> Block:
    return lines(
        linked(f"• {source_label(source, words)}:", source.url),
        words("why-passage", date=day(passage.found_on, words), quote=quoted(passage.text))
        if passage
        else "",
    )


def _evidence(evidence: Evidence, words: Words) -> Iterator[Block]:
    for number, line in enumerate(evidence.verified):
        yield lines(
            () if number else bold(words("why-verified")),
            f"• {words(f'bearing-{line.bearing}')}: {quoted(line.sentence)}",
            (Run(line.link, "link"),),
        )
    if dropped := Counter(line.reason for line in evidence.dropped):
        yield lines(
            bold(words("why-dropped")),
            *(f"• {count}× {words(f'dropped-{cause}')}" for cause, count in dropped.items()),
        )
