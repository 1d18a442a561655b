"""The reply: the verdict, the lines for the family, then as much evidence as fits a screen."""

from collections.abc import Iterator
from urllib.parse import urlsplit

from awas_core.blocks import Message
from awas_core.case import Case, Outcome, Verdict, VerifiedLine
from awas_core.message import advice
from awas_core.message.agencies import caveat, listing, live_list
from awas_core.message.asking import (
    FEWEST_QUESTIONS,
    open_questions,
    question_list,
    still_unstated,
)
from awas_core.message.fitting import Parts, filled, first_that_fits
from awas_core.message.hotlines import help_forms, help_message
from awas_core.message.labels import cause, checked_on, day
from awas_core.message.papers import paper_questions, shows
from awas_core.message.quoting import bold, inline, lines, linked, quoted
from awas_core.message.reasons import cited_reason, main_lookup, source_link
from awas_core.message.subject import subject
from awas_core.rulebook import Rulebook
from awas_core.rulebook.agencies import REGISTER_RULE
from awas_core.rulebook.known_fakes import KNOWN_FAKE
from awas_core.words import Language, Words

_MOST_REASONS = 3
_MOST_PAPERS = 3
_SHORT_QUOTE = 110
LONGEST_READING = 120
"""How much we repeat of a picture that holds no offer."""

# The paragraphs of a reply, each with the parts that make its lines.
_LAYOUT = (
    ("headline", "subject"),
    ("correction",),
    ("papers",),
    ("advice", "own_site"),
    ("reasons", "source"),
    ("harm", "harm_link"),
    ("listing",),
    ("questions",),
    ("route",),
    ("gaps",),
    ("closing",),
)


def reply(case: Case, book: Rulebook, lang: Language, *, footer: Message | None = None) -> Message:
    """`footer` takes the place of the pointer to /why: `()` suits a reader who is in no chat."""
    if case.summary.needs:
        return _help_first(case, book, lang, footer)
    words = book.words(lang)
    if case.verdict is None:
        return _without_verdict(case, book, lang)
    checked = words("checked", date=day(checked_on(case), words))
    parts: Parts = {
        "headline": bold(advice.headline(case, book, lang)),
        "subject": subject(case, words, brief=True),
        "correction": advice.correction(case, words),
        "papers": shows(case.papers[-1], words) if case.papers else "",
        "advice": advice.precaution(case, book, lang),
        "route": advice.whom_to_ask(case, book, lang),
        "closing": f"{checked} {words('see-why')}" if footer is None else lines(checked, *footer),
    }
    return filled(_LAYOUT, parts, _additions(case, book, lang))


def no_verdict(kind: str | None, book: Rulebook, lang: Language) -> Message:
    """For a `link_only`, a `not_a_job` such as a prize or a loan, or anything else."""
    words, key = book.words(lang), advice.no_offer(kind)
    return (lines(f"{words(key)} {words(f'{key}.next')}"),)


def _without_verdict(case: Case, book: Rulebook, lang: Language) -> Message:
    words, situation = book.words(lang), advice.situation(case, book)
    opening, next_step = advice.headline(case, book, lang), advice.precaution(case, book, lang)
    if case.papers:
        shown = lines(*dict.fromkeys(shows(paper, words) for paper in case.papers[-_MOST_PAPERS:]))
        asked = paper_questions(case, words) if case.papers[-1].is_for_work else ()
        blocks = (
            shown,
            question_list(words("ask"), list(asked)) if asked else (),
            lines(next_step),
        )
        return tuple(filter(None, blocks))
    step = advice.unread_media(case)
    if step and step.cause != "no_text" and (detail := cause(step, words)):
        opening = f"{opening.removesuffix('.')}: {detail}."
    if situation == "picture-no-offer" and case.redacted_text:
        read = words(f"{situation}.read", text=quoted(case.redacted_text, LONGEST_READING))
        return lines(opening, read), lines(next_step)
    return (lines(f"{opening} {next_step}"),)


def _help_first(case: Case, book: Rulebook, lang: Language, footer: Message | None) -> Message:
    """A warning about the offer follows in a line. To a mourner, or as comfort, none does."""
    needs, countries = case.summary.needs, case.summary.countries
    if not (case.verdict and case.findings) or "dead" in needs:
        return help_message(book, lang, needs, countries, footer=footer)
    words = book.words(lang)
    verdict = words("verdict-after-help", verdict=words(f"verdict-{case.verdict}"))
    closing = (lines(words("see-why")),) if footer is None else footer
    forms = list(help_forms(book, lang, needs, countries, checked_on(case)))
    reasoned = lines(verdict, cited_reason(case.findings[0], case, words))
    return first_that_fits(
        [
            *((*form, reasoned, *closing) for form in forms[:-1]),
            *((*form, lines(verdict), *closing) for form in forms),
            *forms,
        ]
    )


def _additions(case: Case, book: Rulebook, lang: Language) -> Iterator[Parts]:
    """The most needed first."""
    words = book.words(lang)
    # The register has a paragraph of its own, so it is a reason only when it is the main one.
    findings = [*case.findings[:1], *(f for f in case.findings[1:] if f.rule != REGISTER_RULE)]
    reasons = [
        f"{number}. {cited_reason(finding, case, words)}"
        for number, finding in enumerate(findings[:_MOST_REASONS], 1)
    ]
    listed: list[Parts] = [
        {"reasons": lines(words("reasons"), *reasons[: n + 1])} for n in range(len(reasons))
    ]
    asks = list(_questions(case, book, lang))
    register = list(_register(case, book, words))
    report = list(_harm(line, words)) if (line := advice.harm(case)) else []

    yield from listed[:1]
    if findings and findings[0].rule == KNOWN_FAKE:  # The link is all its proof.
        yield {"source": source_link(findings[0], words)}
    if unsourced := paper_questions(case, words):
        yield {"questions": question_list(words("ask"), unsourced[:1])}
    if case.papers:  # What someone is about to sign comes before all else.
        yield from listed[1:]
    yield from report[:1]
    yield {"own_site": advice.employers_own_site(case, book, lang)}
    yield {"gaps": " ".join(_gaps(case, words))}
    yield from asks[:1]
    yield {"papers": lines(*(shows(paper, words) for paper in case.papers[-_MOST_PAPERS:]))}
    yield from register[:1]
    if risk := advice.risk(case, book, lang):
        yield {"advice": f"{risk} {advice.precaution(case, book, lang)}"}
    yield {"subject": subject(case, words)}
    yield {"route": advice.lawful_way(case, book, lang)}
    yield from report[1:]
    if case.verdict is not Verdict.STOP:
        yield from register[1:]
    if case.findings and case.findings[0].rule != REGISTER_RULE:
        yield {"source": source_link(case.findings[0], words)}
    yield from (*listed[1:2], *register[1:], *asks[1:], *listed[2:])


def _questions(case: Case, book: Rulebook, lang: Language) -> Iterator[Parts]:
    words = book.words(lang)
    if case.verdict is Verdict.NO_RED_FLAGS and case.summary.abroad:
        if not paper_questions(case, words):
            yield {"questions": still_unstated(case, words)}
    elif case.verdict is Verdict.VERIFY_FIRST and case.findings:
        asked = open_questions(case, book, lang)
        for count in range(FEWEST_QUESTIONS, len(asked) + 1):
            yield {"questions": question_list(words("ask"), asked[:count])}


def _register(case: Case, book: Rulebook, words: Words) -> Iterator[Parts]:
    """Even with no room for the lookup, a warning must not read as a charge against the agency."""
    if lookup := main_lookup(case):
        yield {"listing": words("listing-caveat.brief") if lookup.listed_as else ""}
        if case.findings and case.findings[0].rule == REGISTER_RULE:
            yield {"source": live_list(book, words)}
            yield {"listing": caveat(lookup, words)}
        else:
            said = f"{listing(lookup, words, checked_on(case))} {caveat(lookup, words)}"
            yield {"listing": lines(said.strip(), live_list(book, words))}


def _harm(line: VerifiedLine, words: Words) -> Iterator[Parts]:
    site = words("harm.site", site=inline(urlsplit(line.url).hostname or "", 40))
    yield {"harm": words("harm", quote=quoted(line.sentence, _SHORT_QUOTE)), "harm_link": site}
    yield {"harm": words("harm", quote=quoted(line.sentence))}
    yield {"harm_link": linked(words("source-link"), line.url)}


def _gaps(case: Case, words: Words) -> Iterator[str]:
    """What we did not get to check, unless the headline already says so."""
    outcomes = {step.outcome for step in case.steps if step.name != "media"}
    has_grounds = bool(case.findings or advice.harm(case))
    if advice.unread_media(case) and has_grounds:
        yield words("gap-unread")
    if Outcome.FAILED in outcomes and has_grounds:
        yield words("gap-failed")
    if Outcome.OVER_BUDGET in outcomes:
        yield words("gap-budget")
