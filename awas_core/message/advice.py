"""The headline and the next step, both set by the gravest finding."""

from awas_core.case import Case, Outcome, Step, Verdict, VerifiedLine
from awas_core.message.sanctions import suspension
from awas_core.rulebook import Rulebook
from awas_core.words import Language

_SIGNS = {Verdict.STOP: "🛑", Verdict.VERIFY_FIRST: "⚠️", Verdict.NO_RED_FLAGS: "ℹ️"}


def headline(case: Case, book: Rulebook, lang: Language) -> str:
    words = book.words(lang)
    if case.verdict is None:
        return words(situation(case, book))
    needs = case.summary.needs if case.verdict is not Verdict.NO_RED_FLAGS else ()
    advice = words(f"need-{needs[0]}.headline" if needs else situation(case, book))
    return f"{_SIGNS[case.verdict]} {words(f'verdict-{case.verdict}')}: {advice}"


def next_steps(case: Case, book: Rulebook, lang: Language) -> str:
    """What to do now. For work abroad it names the lawful route: the nephew still needs a job."""
    words = book.words(lang)
    key = situation(case, book)
    sanction = suspension(case, words)
    if (case.summary.abroad or sanction) and case.verdict:
        step = words(f"{key}.abroad" if f"{key}.abroad" in words else f"{key}.next")
        route = "route.instead" if case.verdict is Verdict.STOP else "route.check"
        return f"{sanction} {step} {words(route, ministry=ministry(book, lang))}".lstrip()
    return words(f"{key}.next")


def situation(case: Case, book: Rulebook) -> str:
    """The id of the message in reply.ftl that has the headline and the next step."""
    if case.verdict is None:
        return "unreadable" if unread_media(case) else "no-offer"
    if case.verdict is Verdict.NO_RED_FLAGS:
        return "clear"
    if not case.findings:
        return "caution-verify" if harm(case) else "partial" if unread_media(case) else "incomplete"
    # A stored case may outlive its rule.
    rule = book.rules.get(case.findings[0].rule)
    advice = rule.advice if rule else "verify"
    if advice == "depart" and not case.summary.abroad:
        advice = "work"
    return f"{'stop' if case.verdict is Verdict.STOP else 'caution'}-{advice}"


def ministry(book: Rulebook, lang: Language) -> str:
    """KP2MI, with its number unless the operator has taken that out."""
    phone = next((c.phone for c in book.contacts if c.id == "kp2mi"), None)
    return book.words(lang)("ministry-at", phone=phone) if phone else "KP2MI"


def harm(case: Case) -> VerifiedLine | None:
    return next((line for line in case.evidence.verified if line.bearing == "harm"), None)


def unread_media(case: Case) -> Step | None:
    return next((s for s in case.steps if s.name == "media" and s.outcome is Outcome.FAILED), None)
