"""The headline, the harm and the next step, all set by the gravest finding."""

from awas_core.blocks import Block
from awas_core.case import Case, Outcome, Step, Verdict, VerifiedLine
from awas_core.message.labels import day, hotline
from awas_core.message.quoting import bold, inline, lines, linked
from awas_core.message.routes import route_in_brief
from awas_core.message.sanctions import suspension
from awas_core.message.subject import subject
from awas_core.rulebook import Rulebook
from awas_core.words import Language, Words

_SIGNS = {Verdict.STOP: "🛑", Verdict.VERIFY_FIRST: "⚠️", Verdict.NO_RED_FLAGS: "ℹ️"}


def headline(case: Case, book: Rulebook, lang: Language) -> str:
    words = book.words(lang)
    advice = words(situation(case, book))
    if case.verdict is None:
        return advice
    return f"{_SIGNS[case.verdict]} {words(f'verdict-{case.verdict}')}: {advice}"


def heading(case: Case, book: Rulebook, lang: Language) -> Block:
    """The verdict, and the offer that it is about."""
    about = subject(case, book.words(lang)) if case.verdict else ""
    return lines(bold(headline(case, book, lang)), about, correction(case, book.words(lang)))


def correction(case: Case, words: Words) -> str:
    if not (made := case.correction):
        return ""
    return words(
        "corrected",
        date=day(made.on, words),
        was=words(f"verdict-{made.was}"),
        reason=inline(made.reason),
    )


def risk(case: Case, book: Rulebook, lang: Language) -> str:
    """What could happen to the person, which moves a family more than a statute does."""
    if not case.findings:
        return ""
    words = book.words(lang)
    gravest = case.findings[0]
    keys = [f"{situation(case, book)}.risk"]
    if not (gravest.softened or gravest.unconfirmed or gravest.origin == "model"):
        own = f"risk-{gravest.rule}"
        keys[:0] = [f"{own}.abroad", own] if case.summary.abroad else [own]
    return next((words(key) for key in keys if key in words), "")


def next_steps(case: Case, book: Rulebook, lang: Language) -> str:
    """What to do now, and where the lawful route is: the nephew still needs a job."""
    return f"{precaution(case, book, lang)} {lawful_way(case, book, lang)}".strip()


def precaution(case: Case, book: Rulebook, lang: Language) -> str:
    words = book.words(lang)
    key = situation(case, book)
    is_abroad = _concerns_an_agency(case, words) and f"{key}.abroad" in words
    step = words(f"{key}.abroad" if is_abroad else f"{key}.next", sapa=hotline("sapa", book, words))
    return f"{suspension(case, words)} {step}".lstrip()


def lawful_way(case: Case, book: Rulebook, lang: Language) -> str:
    if case.verdict is Verdict.STOP and not _concerns_a_child(case, book):
        return route_in_brief(case, book, lang)
    return whom_to_ask(case, book, lang)


def whom_to_ask(case: Case, book: Rulebook, lang: Language) -> str:
    words = book.words(lang)
    if case.verdict and _concerns_an_agency(case, words) and not _concerns_a_child(case, book):
        return words("route-check", ministry=ministry(book, lang))
    return ""


def employers_own_site(case: Case, book: Rulebook, lang: Language) -> Block:
    """Where a vacancy under a big name can be confirmed, whoever sent this one."""
    words = book.words(lang)
    if not (case.findings and (employer := case.summary.employer)):
        return ()
    warning = "" if situation(case, book).endswith("data") else f"{words('own-site.warning')} "
    if not employer.site:
        return lines(warning + words("own-site.unknown", name=employer.name))
    url = employer.site if "://" in employer.site else f"https://{employer.site}"
    return linked(warning + words("own-site", name=employer.name), url)


def situation(case: Case, book: Rulebook) -> str:
    """The id of the message in reply.ftl that has the headline and the next step."""
    if case.verdict is None:
        return _without_verdict(case)
    if case.verdict is Verdict.NO_RED_FLAGS:
        return "clear"
    if not case.findings:
        if harm(case) or case.correction:
            return "caution-verify"
        return "partial" if unread_media(case) else "incomplete"
    # A stored case may outlive its rule.
    gravest = case.findings[0]
    rule = book.rules.get(gravest.rule)
    advice = rule.advice_for.get(gravest.pattern or "", rule.advice) if rule else "verify"
    if advice == "depart" and not case.summary.abroad:
        advice = "work"
    return f"{'stop' if case.verdict is Verdict.STOP else 'caution'}-{advice}"


def no_offer(kind: str | None) -> str:
    return f"no-offer-{kind}" if kind in ("link_only", "not_a_job") else "no-offer"


def ministry(book: Rulebook, lang: Language) -> str:
    return hotline("kp2mi", book, book.words(lang))


def harm(case: Case) -> VerifiedLine | None:
    return next((line for line in case.evidence.verified if line.bearing == "harm"), None)


def unread_media(case: Case) -> Step | None:
    return next((s for s in case.steps if s.name == "media" and s.outcome is Outcome.FAILED), None)


def _without_verdict(case: Case) -> str:
    if case.papers:
        paper = case.papers[-1]
        if paper.kind == "letter":
            return "paper-alone-letter"
        if paper.is_personal or paper.is_for_work:
            return "paper-alone-personal" if paper.is_personal else "paper-alone-for-work"
        return "paper-alone-no-work" if paper.allows == "no-work" else "paper-alone"
    cause = next((step.cause for step in case.steps if step.name == "media"), None)
    if cause == "no_text":
        return "picture-no-text"
    if unread_media(case) and not (cause == "partly_read" and case.redacted_text):
        return "unreadable"
    is_picture = cause and case.summary.no_offer != "not_a_job"
    return "picture-no-offer" if is_picture else no_offer(case.summary.no_offer)


def _concerns_a_child(case: Case, book: Rulebook) -> bool:
    """A child needs no other route to a job."""
    return situation(case, book).endswith("child")


def _concerns_an_agency(case: Case, words: Words) -> bool:
    return case.summary.abroad or bool(suspension(case, words))
