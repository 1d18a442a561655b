"""A case of several parts: making one, adding to it, and telling a part from another offer."""

from collections.abc import Iterable, Sequence

from awas_core.case import (
    ON_PAPER,
    Case,
    Finding,
    Frozen,
    Listing,
    Outcome,
    Paper,
    Part,
    PartSource,
    RedactedText,
    Severity,
    Step,
    Verdict,
)
from awas_core.corrections import still_standing
from awas_core.errors import MAX_CHARACTERS
from awas_core.examination import LIKE_A_FAKE
from awas_core.papers import with_papers
from awas_core.pipeline import judge
from awas_core.reading import Offer
from awas_core.rulebook import Rulebook
from awas_core.rulebook.agencies import REGISTER_RULE
from awas_core.verdict import settle

_BREAK = "\n\n"
# An offer states each of these once. A message that states them again starts afresh.
_HEADINGS = frozenset(("hiring", "role", "destination", "wage_sum", "organisation"))
_VOUCHING = frozenset(("agency", "employer", "visa", "contract", "fees", "address"))
_LONGEST_PART = 200


class Piece(Frozen):
    """Words that are, or may become, a part of a case."""

    source: PartSource
    text: RedactedText
    paper: Paper | None = None


def text_of(pieces: Iterable[Piece]) -> RedactedText:
    return RedactedText(_BREAK.join(piece.text for piece in pieces))


def pieces_of(case: Case) -> list[Piece]:
    return [Piece(source=p.source, text=case.text_of(p), paper=p.paper) for p in case.parts]


def assemble(
    pieces: Sequence[Piece],
    book: Rulebook,
    *,
    steps: Sequence[Step] = (),
    reading: Offer | None = None,
    is_offer: bool = False,
) -> Case:
    """Judges the pieces as one text. The options are those of `judge`."""
    # A paper's label is ours, so the rules see a blank in its place.
    words = _BREAK.join(" " * len(piece.text) if piece.paper else piece.text for piece in pieces)
    has_papers = any(piece.paper for piece in pieces)
    is_offer &= not (has_papers and words.isspace())
    case = judge(RedactedText(words), book, steps=steps, reading=reading, is_offer=is_offer)
    parts, start = [], 0
    for piece in pieces:
        span = (start, start + len(piece.text))
        parts.append(Part(source=piece.source, span=span, paper=piece.paper))
        start += len(piece.text) + len(_BREAK)
    case = case.model_copy(update={"parts": tuple(parts), "redacted_text": text_of(pieces)})
    if not has_papers:
        return case
    case = with_papers(case, book)
    return settle(case.model_copy(update={"findings": _gravest_of_each(book, *case.findings)}))


def extend(
    case: Case,
    piece: Piece,
    book: Rulebook,
    *,
    steps: Sequence[Step] = (),
    may_clear: bool = True,
) -> Case:
    """The case with one more part, or `case` itself if the piece adds no fact and no finding.

    New facts can answer a caution, unless `may_clear` is off. Nothing lowers a STOP.
    """
    pieces = [*pieces_of(case), piece]
    is_known = piece.paper in case.papers if piece.paper else piece.text in case.redacted_text
    if is_known or len(text_of(pieces)) > MAX_CHARACTERS:
        return case
    read = media_step(*(step for step in case.steps if step.name == "media"), *steps)
    whole = assemble(pieces, book, steps=read, is_offer=True)
    if correction := case.correction:
        standing = still_standing(correction, whole, judge(piece.text, book, is_offer=True))
        whole = whole.model_copy(update={"findings": standing, "correction": correction})
    if case.verdict and not _may_still_doubt(case, whole, piece, book):
        named = tuple(finding for finding in whole.findings if finding.rule != LIKE_A_FAKE)
        whole = whole.model_copy(update={"findings": named})
    keeps_all = not may_clear or case.verdict is Verdict.STOP
    # The earlier text comes first, so its spans still hold.
    kept = [finding for finding in case.findings if keeps_all or finding.origin == "model"]
    is_live = case.summary.is_live or whole.summary.is_live
    extended = settle(
        whole.model_copy(
            update={
                "summary": whole.summary.model_copy(update={"is_live": is_live}),
                "findings": _gravest_of_each(book, *kept, *whole.findings),
                "evidence": case.evidence,
                "steps": (*read, *(step for step in case.steps if step.name != "media")),
            }
        )
    )
    adds = (
        _kinds(whole.summary.facts) - _kinds(case.summary.facts)
        or set(case.summary.unstated) - set(whole.summary.unstated)
        or len(whole.lookups) > len(case.lookups)
        or flags(extended) != flags(case)
    )
    return extended if adds or piece.paper else case


def flags(case: Case) -> set[tuple[str, Severity]]:
    return {(finding.rule, finding.severity) for finding in case.findings}


def adds_a_stop(before: Case, after: Case) -> bool:
    return any(severity is Severity.STOP for _, severity in flags(after) - flags(before))


def is_another_offer(earlier: Case, later: Case) -> bool:
    """Someone who forwards three ads wants three answers."""
    if not (earlier.verdict and later.verdict):
        return False
    before, now = earlier.summary, later.summary
    stated = _HEADINGS & _kinds(now.facts)
    if len(stated & _kinds(before.facts)) >= 2 or later.redacted_text == earlier.redacted_text:
        return True
    return now.is_live and (is_whole(later) or is_other_work(earlier, later))


def is_other_work(earlier: Case, later: Case) -> bool:
    before, now = earlier.summary, later.summary
    return _differ(before.countries, now.countries) or _differ(before.jobs, now.jobs)


def is_whole(offer: Case) -> bool:
    """It says enough to be an ad by itself."""
    stated = _HEADINGS & _kinds(offer.summary.facts)
    return len(stated) >= 3 or (bool(stated) and len(offer.redacted_text) > _LONGEST_PART)


def opens_an_offer(offer: Case) -> bool:
    """It begins as an ad does, which a recruiter's later message does not."""
    stated = _HEADINGS & _kinds(offer.summary.facts)
    return len(stated) >= 2 and not stated.isdisjoint(("hiring", "role"))


def is_only_terms(offer: Case) -> bool:
    """It does not say what the work is or where, as with "your passport stays with us"."""
    return _HEADINGS.isdisjoint(_kinds(offer.summary.facts) - {"wage_sum"})


def media_step(*steps: Step) -> tuple[Step, ...]:
    """One step for several files. A picture with no words among legible ones is no failure."""
    ranked = sorted(steps, key=lambda s: (s.cause == "no_text", s.outcome is not Outcome.FAILED))
    return tuple(ranked[:1])


def _may_still_doubt(case: Case, whole: Case, piece: Piece, book: Rulebook) -> bool:
    """Whether the rule of last resort may speak of a case that has had its verdict.

    A family's retelling sounds like a fake to the classifier, and an answer that clears the last
    caution would uncover a doubt about old words. Nobody could then finish a VERIFY FIRST.
    """
    if not _resembles_fakes(whole):
        return True
    answers = not _VOUCHING.isdisjoint({*case.summary.unstated} - {*whole.summary.unstated})
    if _resembles_fakes(case):
        return not (answers and any(it.outcome is Listing.ACTIVE for it in whole.lookups))
    return not answers and _resembles_fakes(judge(piece.text, book, is_offer=True))


def _resembles_fakes(case: Case) -> bool:
    return any(finding.rule == LIKE_A_FAKE for finding in case.findings)


def _kinds(facts: Iterable[str]) -> set[str]:
    return {fact.partition(":")[0] for fact in facts}


def _differ(these: Sequence[str], those: Sequence[str]) -> bool:
    return bool(these and those) and {*map(str.lower, these)}.isdisjoint(map(str.lower, those))


def _gravest_of_each(book: Rulebook, *findings: Finding) -> tuple[Finding, ...]:
    order = {rule: place for place, rule in enumerate(book.rules)}
    if any(f.rule == REGISTER_RULE and f.pattern == ON_PAPER for f in findings):
        order[REGISTER_RULE] = len(order)  # What a paper binds one to matters more than its name.
    kept: dict[str, Finding] = {}
    for finding in sorted(
        findings,
        key=lambda f: (f.origin != "rule", f.severity is not Severity.STOP, order.get(f.rule, 0)),
    ):
        kept.setdefault(finding.rule, finding)
    return tuple(kept.values())
