"""Where the two readers meet: whether a text gets a verdict, and on what findings."""

from functools import cache
from typing import NamedTuple

from awas_core import clock
from awas_core.case import Finding, Lookup, Opinion, Severity, Span
from awas_core.classifier import features_of
from awas_core.reading import Offer, read
from awas_core.reading.kind import Judgement
from awas_core.reading.small_print import without_small_print
from awas_core.rulebook import Rulebook
from awas_core.rulebook.agencies import look_up_agencies
from awas_core.rulebook.figures import Figure
from awas_core.rulebook.matching import SecondOpinion, find_flags
from awas_core.rulebook.wages import citing, hold_against_floor

NAMELESS = "no-company-chat-only"
"""The rule that any scrap of an ad would meet, and so would a relative's warung."""
LIKE_A_FAKE = "resembles-fakes"
"""The rule of last resort: it keeps what the classifier takes for a fake from being cleared."""
BORROWED_NAME, SOMEWHERE_ABROAD = "borrowed-name", "overseas-unidentified"
_ABOUT_WORK = ("lure", "hiring", "side_job", "role", "work", "wage")
# A few words are easier to misjudge than a whole text.
_AGREES, _AGREES_ON_A_PASSAGE, _PLAINLY_LAWFUL = 0.45, 0.55, 0.2
# Of ten thousand dull ads some have an odd passage, and an ad that fights a danger must name it.
_DULL, _IN_A_DULL_AD, _IN_A_WATCHDOGS_AD = 0.1, 0.65, 0.9


class Examined(NamedTuple):
    lookups: tuple[Lookup, ...]
    findings: tuple[Finding, ...]


def examine(offer: Offer, book: Rulebook, *, is_offer: bool = False) -> Examined | None:
    """None if it is no job offer. With `is_offer`, the caller knows that it is one.

    Only a job offer can be cleared. A story, or a few words, get a verdict only to warn.
    """
    if not (is_offer or offer.kind.is_offer):
        return None
    lookups, floor = consult(offer, book)
    findings = citing(floor, find_flags(offer, book.rules.values(), second_opinion(offer)))
    findings = book.known_fakes.flag(offer.text, findings)
    if any(finding.rule not in {NAMELESS, LIKE_A_FAKE} for finding in findings):
        findings = tuple(finding for finding in findings if finding.rule != LIKE_A_FAKE)
    if is_offer or offer.kind.can_be_cleared:
        return Examined(lookups, findings)
    if not any(_warns(finding, offer.kind) for finding in findings):
        return None
    return Examined(lookups, findings if offer.kind.may_be_stopped else _unconfirmed(findings))


def examine_past_small_print(
    offer: Offer, book: Rulebook, *, is_offer: bool = False
) -> tuple[Offer, Examined | None]:
    """Also gives the reading that counts: that of the offer alone, if only there it is a STOP."""
    examined = examine(offer, book, is_offer=is_offer)
    if not _stops(examined) and (text := without_small_print(offer)):
        # Most small print is an honest employer's, and the classifier is quicker than the rules.
        odds = offer.classifier["fraud"].classify(features_of(text))["fraud"]
        if odds >= _PLAINLY_LAWFUL:
            alone = read(text, book.lexicon)
            if _stops(found := examine(alone, book, is_offer=is_offer)):
                return alone, found
    return offer, examined


def consult(offer: Offer, book: Rulebook) -> tuple[tuple[Lookup, ...], Figure | None]:
    """Asks the register, the wages and the classifier, and marks their answers for the rules."""
    if offer.kind.is_like_a_fake:
        stretches = (offer.marks[key][0] for key in _ABOUT_WORK if key in offer.marks)
        offer.marks.add("like_a_fake", next(stretches, (0, 0)))
    floor = hold_against_floor(offer, book.guide, book.lexicon, clock.today())
    return look_up_agencies(offer, book.register), floor


def second_opinion(offer: Offer) -> SecondOpinion:
    """The passage or the whole is enough, so that no small print talks the classifier round."""

    @cache
    def on(span: Span | None) -> Opinion:
        if span and on(None) is Opinion.FRAUD:
            return Opinion.FRAUD
        odds = max(offer.second_opinion(span)) if span else offer.ask("fraud")["fraud"]
        if odds > (_needed_of_a_passage(offer) if span else _AGREES):
            return Opinion.FRAUD
        return Opinion.LAWFUL if odds < _PLAINLY_LAWFUL else Opinion.UNSURE

    return on


def _needed_of_a_passage(offer: Offer) -> float:
    if offer.ask("fraud")["fraud"] > _DULL:
        return _AGREES_ON_A_PASSAGE
    return _IN_A_WATCHDOGS_AD if len(offer.marks.get("fighting_it", ())) > 2 else _IN_A_DULL_AD


def _unconfirmed(findings: tuple[Finding, ...]) -> tuple[Finding, ...]:
    doubt = {"severity": Severity.CAUTION, "unconfirmed": True}
    return tuple(f.model_copy(update=doubt) if f.severity is Severity.STOP else f for f in findings)


def _warns(finding: Finding, kind: Judgement) -> bool:
    """The less a text is like an offer, the more it takes to give it a verdict."""
    if kind.is_bare_link or kind.is_very_faint:
        is_a_headline = finding.rule == BORROWED_NAME and not kind.no_offer
        return finding.severity is Severity.STOP or is_a_headline
    return finding.rule not in ({NAMELESS, SOMEWHERE_ABROAD} if kind.is_faint else {NAMELESS})


def _stops(examined: Examined | None) -> bool:
    return examined is not None and any(f.severity is Severity.STOP for f in examined.findings)
