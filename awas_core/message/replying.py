"""The reply: the verdict, the lines for the family, then as much evidence as fits a screen."""

from collections.abc import Iterator
from urllib.parse import urlsplit

from awas_core.blocks import Block, Message, plain
from awas_core.case import Case, Outcome, Verdict, VerifiedLine
from awas_core.message.advice import harm, headline, next_steps, unread_media
from awas_core.message.agencies import caveat, listing, live_list
from awas_core.message.hotlines import (
    MOST_IN_AN_EMERGENCY,
    call_for_help,
    first_aid,
    help_contacts,
)
from awas_core.message.labels import cause, checked_on, day
from awas_core.message.quoting import bold, inline, lines, linked, quoted
from awas_core.message.reasons import (
    REGISTER_RULE,
    cited_reason,
    main_lookup,
    open_questions,
    question_list,
    source_link,
)
from awas_core.rulebook import Rulebook
from awas_core.rulebook.contacts import contacts_for
from awas_core.words import Language, Words

LIMIT = 900
_ROOM = LIMIT - 10  # WhatsApp's marks for bold count too.
_MOST_REASONS = 3
_SHORT_QUOTE = 110

# The paragraphs of a reply, each with the parts that make its lines.
_LAYOUT = (
    ("headline",),
    ("advice",),
    ("late_verdict",),
    ("reasons", "source"),
    ("harm", "harm_link"),
    ("listing",),
    ("questions",),
    ("gaps",),
    ("closing",),
)

Parts = dict[str, str | Block]


def reply(case: Case, book: Rulebook, lang: Language, *, footer: Message | None = None) -> Message:
    """`footer` takes the place of the pointer to /why."""
    if case.verdict is None:
        return _without_verdict(case, book, lang)
    words = book.words(lang)
    checked = words("checked", date=day(checked_on(case), words))
    parts: Parts = {
        "headline": bold(headline(case, book, lang)),
        "advice": f"{words('thanks-for-sharing')} {next_steps(case, book, lang)}",
        "closing": f"{checked} {words('see-why')}" if footer is None else lines(checked, *footer),
    }
    if case.summary.needs:
        parts |= _help(case, book, words, 2)
        if case.verdict is Verdict.NO_RED_FLAGS:
            parts["late_verdict"] = parts["headline"]
            parts["headline"] = call_for_help(case.summary.needs, words)
    for addition in _additions(case, book, lang):
        if _length(_laid_out(parts | addition)) <= _ROOM:
            parts |= addition
    return _laid_out(parts)


def _without_verdict(case: Case, book: Rulebook, lang: Language) -> Message:
    if case.summary.needs:
        return help_contacts(book, lang, case.summary.needs, case.summary.countries)
    opening = headline(case, book, lang)
    if (step := unread_media(case)) and (detail := cause(step, book.words(lang))):
        opening = f"{opening.removesuffix('.')}: {detail}."
    return (lines(f"{opening} {next_steps(case, book, lang)}"),)


def _additions(case: Case, book: Rulebook, lang: Language) -> Iterator[Parts]:
    """The most needed first. Each goes in if it fits, in place of any shorter form of itself."""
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
    wanted = case.verdict is Verdict.VERIFY_FIRST and case.findings and not case.summary.needs
    asked = open_questions(case, book, lang) if wanted else []
    asks: list[Parts] = [
        {"questions": question_list(asked[: n + 1], words)} for n in range(len(asked))
    ]
    register = list(_register(case, book, words))
    report = list(_harm(line, words)) if (line := harm(case)) else []

    yield from listed[:1]
    yield from report[:1]
    yield {"gaps": " ".join(_gaps(case, words))}
    yield from _more_help(case, book, words)
    yield from report[1:]
    if case.verdict is not Verdict.STOP:
        yield from register
    elif (lookup := main_lookup(case)) and lookup.listed_as:
        # Even with no room for the lookup, a STOP must not read as a charge against the agency.
        yield {"listing": words("listing-caveat.brief")}
    if case.findings and case.findings[0].rule != REGISTER_RULE:
        yield {"source": source_link(case.findings[0], words)}
    yield from (*asks[:1], *listed[1:2], *register, *listed[2:], *asks[1:])


def _help(case: Case, book: Rulebook, words: Words, most: int) -> Parts:
    needs = case.summary.needs
    contacts = contacts_for(book.contacts, needs, case.summary.countries)
    return {"advice": first_aid(needs, contacts[:most], words)}


def _more_help(case: Case, book: Rulebook, words: Words) -> Iterator[Parts]:
    if case.summary.needs:
        yield from (_help(case, book, words, most) for most in range(3, MOST_IN_AN_EMERGENCY))


def _register(case: Case, book: Rulebook, words: Words) -> Iterator[Parts]:
    if lookup := main_lookup(case):
        is_first_reason = bool(case.findings) and case.findings[0].rule == REGISTER_RULE
        if is_first_reason:
            yield {"source": live_list(book, words), "listing": caveat(lookup, words)}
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
    has_grounds = bool(case.findings or harm(case))
    if unread_media(case) and has_grounds:
        yield words("gap-unread")
    if Outcome.FAILED in outcomes and has_grounds:
        yield words("gap-failed")
    if Outcome.OVER_BUDGET in outcomes:
        yield words("gap-budget")


def _laid_out(parts: Parts) -> Message:
    blocks = (lines(*(parts.get(name, "") for name in paragraph)) for paragraph in _LAYOUT)
    return tuple(filter(None, blocks))


def _length(message: Message) -> int:
    """In UTF-16 units, as the strictest platform counts."""
    return len(plain(message).encode("utf-16-le", "surrogatepass")) // 2
