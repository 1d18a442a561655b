"""What a visitor has sent, by the same triage as in a private chat that has no case yet."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Literal, NamedTuple

from awas_core import message
from awas_core.blocks import Message, paragraphs
from awas_core.case import Case, Listing, Lookup, Step
from awas_core.errors import UnusableInput
from awas_core.media import Reading
from awas_core.message.labels import hotline
from awas_core.parts import Piece, assemble, text_of
from awas_core.pipeline import prepare
from awas_core.rulebook import Rulebook
from awas_core.triage import (
    Context,
    JobOffer,
    Plea,
    PossiblePart,
    Question,
    Sort,
    Talk,
    Triaged,
    triage,
)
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
            case Question():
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
    steps = [reading.step] if reading else []
    shown = _pieces(reading.text, "picture", book) if reading else []
    if reading:
        pieces = _pieces(text, "caption" if shown else "ad", book)
    else:
        pieces = [Piece(source="ad", text=prepare(text, book))]
    triaged = own = triage(text_of(pieces), _ASKED, book)
    if shown and not isinstance(own, Plea):
        # A relative's question beside a poster is no part of the offer.
        pieces = shown + pieces if isinstance(own, JobOffer | PossiblePart) else shown
        triaged = triage(text_of(pieces), _ASKED, book)
    if isinstance(triaged, JobOffer):
        case = assemble(pieces, book, steps=steps, reading=triaged.reading)
        return Heard("offer" if case.verdict else "other", case, triaged)
    if not isinstance(triaged, Plea):
        triaged = own.otherwise if isinstance(own, PossiblePart) else own
    return _no_offer(pieces, triaged, book, steps)


def _pieces(text: str, source: Literal["ad", "caption", "picture"], book: Rulebook) -> list[Piece]:
    with suppress(UnusableInput):
        return [Piece(source=source, text=prepare(text, book))]
    return []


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
