"""What a visitor has sent, by the same triage as in a private chat that has no case yet."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from awas_core import message
from awas_core.blocks import Message, paragraphs
from awas_core.case import Case, Listing, Lookup, Step
from awas_core.media import Reading
from awas_core.message.labels import hotline
from awas_core.parts import Piece, assemble, text_of
from awas_core.preparing import prepare
from awas_core.rulebook import Rulebook
from awas_core.text import fold
from awas_core.triage import (
    Context,
    JobOffer,
    Plea,
    PossiblePart,
    Question,
    Sort,
    Talk,
    Triaged,
    on_its_own,
    triage,
)
from awas_core.uploads import check_file, paper_in
from awas_core.words import Language

Kind = Literal["offer", "plea", "question", "other"]

_ASKED = Context(addressed=True)


class Heard(NamedTuple):
    kind: Kind
    case: Case
    """Only an offer's has a verdict, and only that is ever kept."""
    triaged: Triaged

    def answer(self, book: Rulebook, lang: Language) -> message.GuideEntry | None:
        if not isinstance(self.triaged, Question):
            return None
        return message.guide_entry(self.triaged.topic, book, lang, self.triaged.countries)

    def lookup(self, book: Rulebook) -> Lookup | None:
        """For "is PT Maju Jaya licensed?"."""
        if not (isinstance(self.triaged, Question) and self.triaged.topic == "check-agency"):
            return None
        found = map(book.register.look_up, self.case.summary.companies)
        return next((lookup for lookup in found if lookup.outcome is not Listing.NO_NAME), None)

    def reply(self, book: Rulebook, lang: Language) -> Message:
        """It names no chat command."""
        words = book.words(lang)
        if answer := self.answer(book, lang):
            lookup = self.lookup(book)
            listing = message.agency(lookup, book, lang, in_chat=False) if lookup else ()
            return listing + message.entry_message(answer, words)
        match self.triaged:
            case Question(topic=None):
                return paragraphs(words("web-no-answer", ministry=hotline("kp2mi", book, words)))
            case Question() if self.case.summary.no_offer != "link_only":
                return paragraphs(words("web-which-offer"))
            case Talk(Sort.ERASE):
                return paragraphs(words("web-how-to-delete"))
        return message.reply(self.case, book, lang, footer=())


def hear_plea(text: str, book: Rulebook) -> Heard | None:
    if text.strip() and isinstance(plea := triage(text, _ASKED, book), Plea):
        return _no_offer([Piece(source="ad", text=prepare(text, book))], plea, book, ())
    return None


def hear(text: str, reading: Reading | None, book: Rulebook) -> Heard:
    """Raises `UnusableInput` for an empty text with no file beside it."""
    pieces = (
        [Piece(source="ad", text=prepare(text, book))] if _has_words(text) or not reading else []
    )
    triaged = own = triage(text_of(pieces), _ASKED, book)
    if reading and not isinstance(own, Plea):
        if paper_in(reading, book):
            return _of_a_paper(check_file(reading, book, text))
        if _has_words(reading.text):
            # A relative's question beside a poster is no part of the offer.
            caption = pieces if isinstance(own, JobOffer | PossiblePart) else []
            pieces = [Piece(source="picture", text=prepare(reading.text, book))]
            pieces += (Piece(source="caption", text=piece.text) for piece in caption)
            triaged = triage(text_of(pieces), _ASKED, book)
    steps = [reading.step] if reading else []
    if isinstance(triaged, JobOffer):
        case = assemble(pieces, book, steps=steps, reading=triaged.reading)
        return Heard("offer" if case.verdict else "other", case, triaged)
    if not isinstance(triaged, Plea):
        triaged = on_its_own(own)
    return _no_offer(pieces, triaged, book, steps)


def _has_words(text: str) -> bool:
    return bool(fold(text).text.strip())


def _of_a_paper(case: Case) -> Heard:
    """It holds the paper's facts and none of its words. Triage has found no plea beside it."""
    case = case.model_copy(update={"summary": case.summary.model_copy(update={"needs": ()})})
    return Heard("offer" if case.verdict else "other", case, Talk())


def _no_offer(
    pieces: Sequence[Piece], triaged: Triaged, book: Rulebook, steps: Sequence[Step]
) -> Heard:
    """However much of a job it mentions, it gets no verdict."""
    kind: Kind = "other"
    read = assemble(pieces, book, steps=steps)
    summary = read.summary.model_copy(update={"is_offer": False, "is_live": False, "needs": ()})
    match triaged:
        case Plea(needs, countries):
            kind = "plea"
            summary = summary.model_copy(update={"needs": needs, "countries": countries})
        case Question(topic=None | "is-it-safe" | "what-next") if steps:
            triaged = Talk()  # It asks about the file, in which we found no offer.
        case Question():
            kind = "question"
    unjudged = {"verdict": None, "speaks": False, "findings": (), "lookups": ()}
    return Heard(kind, read.model_copy(update={**unjudged, "summary": summary}), triaged)
