"""The order of the steps. `evidence` may add to the case afterwards."""

from collections.abc import Sequence
from time import perf_counter

from awas_core import clock
from awas_core.case import EVIDENCE_STEPS, Case, Outcome, Part, RedactedText, Step
from awas_core.examination import LIKE_A_FAKE, NAMELESS, examine_past_small_print
from awas_core.preparing import prepare
from awas_core.reading import Offer, read
from awas_core.rulebook import Rulebook, shipped
from awas_core.triage.hearing import plea_in
from awas_core.verdict import settle

_EVIDENCE_OFF = tuple(Step(name=name, outcome=Outcome.OFF) for name in EVIDENCE_STEPS)


def check(text: str, book: Rulebook | None = None) -> Case:
    """Check one message against the rules. Raises `UnusableInput` if it is empty or too long."""
    book = book or shipped()
    return judge(prepare(text, book), book)


def judge(
    text: RedactedText,
    book: Rulebook,
    *,
    steps: Sequence[Step] = (),
    reading: Offer | None = None,
    is_offer: bool = False,
) -> Case:
    """`steps` are those that came before, such as reading a picture; `reading` is from `triage`.

    With `is_offer` the rules run whatever the classifier makes of the text, as for a case's parts.
    """
    started = perf_counter()
    offer = reading if reading and reading.text == text else read(text, book.lexicon)
    offer, examined = examine_past_small_print(offer, book, is_offer=is_offer)
    lookups, findings = examined or ((), ())
    ran = Outcome.DONE if examined else Outcome.SKIPPED
    # A mere resemblance is too little to interrupt a group for, unless it is surely an offer.
    faults = [finding for finding in findings if finding.rule not in {NAMELESS, LIKE_A_FAKE}]
    summary = offer.summary(is_offer=bool(examined), findings=faults)
    is_triaged = is_offer or reading is not None
    if not is_triaged and (plea := plea_in(offer, book.lexicon)):
        summary = summary.model_copy(update={"needs": plea.needs, "countries": plea.countries})
    case = Case(
        checked_at=clock.now(),
        rulebook=book.version,
        redacted_text=text,
        parts=(Part(source="picture" if steps else "ad", span=(0, len(text))),),
        summary=summary,
        findings=findings,
        lookups=lookups,
        steps=(
            *steps,
            Step(name="redact", outcome=Outcome.DONE),
            Step(name="rules", outcome=ran, milliseconds=round((perf_counter() - started) * 1000)),
            Step(name="register", outcome=ran),
            *_EVIDENCE_OFF,
        ),
    )
    return settle(case)
