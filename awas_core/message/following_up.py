"""What we say about a case after its reply, when the family goes on."""

from collections.abc import Iterator

from awas_core.blocks import Block, Message
from awas_core.case import Case, Verdict
from awas_core.message.advice import (
    employers_own_site,
    harm,
    heading,
    lawful_way,
    ministry,
    precaution,
    risk,
)
from awas_core.message.agencies import caveat, listing
from awas_core.message.asking import open_questions, question_list, unanswered, unstated
from awas_core.message.fitting import Parts, filled
from awas_core.message.labels import checked_on
from awas_core.message.quoting import lines, quoted
from awas_core.message.reasons import (
    cited_reason,
    main_lookup,
    rule_name,
    source_link,
)
from awas_core.rulebook import Rulebook
from awas_core.rulebook.agencies import REGISTER_RULE
from awas_core.words import Language, Words

_LONGEST_QUOTE = 200
_WHO_RECRUITS = (
    *("agency", "employer"),
    *("overseas-unidentified", "no-company-chat-only", "individual-recruiter", "lpk-places"),
    *("crew-no-licence", "resembles-fakes"),
)
_GROUNDS_LAYOUT = (("heading",), ("answer", "risk"), ("reason", "source"), ("whom",))
_PROGRESS_LAYOUT = (("opening", "settled"), ("listing",), ("new",), ("open",), ("questions",))


def verdict_again(case: Case, book: Rulebook, lang: Language) -> Message:
    """The answer to "so it is safe?" and to "so it is a scam?" alike, hence no yes or no."""
    words = book.words(lang)
    answer = words(f"again-{case.verdict}") if case.verdict else ""
    return _with_grounds(answer, case, book, lang)


def main_reason(case: Case, book: Rulebook, lang: Language) -> Message:
    """The answer to "but they say it is official": one reason, and a person to ask."""
    key = "objection" if case.findings or harm(case) else "objection.no-finding"
    return _with_grounds(book.words(lang)(key), case, book, lang)


def in_short(case: Case, book: Rulebook, lang: Language) -> Message:
    """The answer to "I do not understand": the verdict, and the one thing to do."""
    return heading(case, book, lang), lines(precaution(case, book, lang))


def next_step(case: Case, book: Rulebook, lang: Language) -> Message:
    """The answer to "so what do we do?"."""
    words = book.words(lang)
    blocks = [lines(precaution(case, book, lang), employers_own_site(case, book, lang))]
    if case.verdict is Verdict.STOP:
        blocks.append(lines(words("after-stop")))
    elif case.verdict and (asked := open_questions(case, book, lang)):
        blocks.append(question_list(words("ask"), asked))
    blocks.append(lines(lawful_way(case, book, lang)))
    return tuple(filter(None, blocks))


def progress(before: Case, after: Case, book: Rulebook, lang: Language) -> Message:
    """What the recruiter's answer settled and what is still open, when the verdict stands."""
    words = book.words(lang)
    opening: Parts = {"opening": words("progress.stop" if _is_a_stop(after) else "progress")}
    return filled(_PROGRESS_LAYOUT, opening, _changes(before, after, words))


def _changes(before: Case, after: Case, words: Words) -> Iterator[Parts]:
    earlier, standing = ({found.rule for found in case.findings} for case in (before, after))
    if (lookup := main_lookup(after)) and lookup != main_lookup(before):
        said = listing(lookup, words, checked_on(after))
        yield {"listing": f"{said} {caveat(lookup, words)}".strip()}
    if new := [f for f in after.findings if f.rule not in {*earlier, REGISTER_RULE}]:
        yield {"new": lines(words("progress.new"), cited_reason(new[0], after, words))}
    if names := [rule_name(finding, words) for finding in after.findings[:3]]:
        yield {"open": words("progress.standing", names="; ".join(names))}
    if _is_a_stop(after):
        return
    if asked := unanswered(after, words):
        yield {"questions": question_list(words("progress.open"), asked)}
    stated = [topic for topic in unstated(before) if topic not in unstated(after)]
    # A name that the register does not confirm says nothing of who is recruiting.
    unsettled = {*standing, *(_WHO_RECRUITS if REGISTER_RULE in standing else ())}
    settled = [words(f"ask-{topic}.topic") for topic in stated if topic not in unsettled]
    cleared = [rule_name(f, words) for f in before.findings if f.rule not in unsettled]
    yield {
        "settled": lines(
            words("progress.stated", topics=", ".join(settled)) if settled else "",
            words("progress.cleared", names="; ".join(cleared)) if cleared else "",
        )
    }


def _is_a_stop(case: Case) -> bool:
    return case.verdict is Verdict.STOP


def _with_grounds(answer: str, case: Case, book: Rulebook, lang: Language) -> Message:
    words = book.words(lang)
    whom = "objection.abroad" if case.summary.abroad else "objection.local"
    parts: Parts = {
        "heading": heading(case, book, lang),
        "answer": answer,
        "whom": words(whom, ministry=ministry(book, lang)),
    }
    additions: list[Parts] = [{"reason": _grounds(case, words)}, {"risk": risk(case, book, lang)}]
    additions += ({"source": source_link(finding, words)} for finding in case.findings[:1])
    return filled(_GROUNDS_LAYOUT, parts, additions)


def _grounds(case: Case, words: Words) -> Block:
    if case.findings:
        return lines(words("reasons.main"), cited_reason(case.findings[0], case, words))
    if line := harm(case):
        return lines(words("harm", quote=quoted(line.sentence, _LONGEST_QUOTE)))
    return ()
