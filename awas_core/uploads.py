"""From what was read in a file to a part of a case: the same in a chat, on the web and by hand."""

from awas_core.case import Case, Outcome, Paper, RedactedText, Step
from awas_core.media import Reading
from awas_core.message.papers import label
from awas_core.papers import purpose_in, recognise
from awas_core.parts import Piece, assemble
from awas_core.pipeline import judge
from awas_core.preparing import prepare
from awas_core.rulebook import Rulebook
from awas_core.text import fold


def check_file(reading: Reading, book: Rulebook, caption: str = "") -> Case:
    """The case of one file and the words sent with it. Of a paper, it holds only the facts.

    Raises `UnusableInput` if the two together are too long.
    """
    if not (found := paper_in(reading, book)):
        text = f"{caption}\n\n{reading.text}".strip()
        return judge(_redacted(text, book), book, steps=[reading.step])
    paper, step = found
    offer = Piece(source="ad", text=_redacted(caption, book))
    case = assemble([offer, piece_of(paper, book)], book, steps=[step])
    if offer.text and not paper.is_personal and (case.verdict or case.summary.needs):
        return case
    if purpose_in(caption, book) == "job":
        paper = paper.for_work()
    return assemble([piece_of(paper, book)], book, steps=[step])


def paper_in(reading: Reading, book: Rulebook) -> tuple[Paper, Step] | None:
    """Only a paper with terms can hide one in a line that was not read."""
    if not (fold(reading.text).text.strip() and (paper := recognise(reading.text, book))):
        return None
    if reading.step.outcome is Outcome.DONE or paper.kind in ("contract", "letter", "statement"):
        return paper, reading.step
    return paper, reading.step.model_copy(update={"outcome": Outcome.DONE, "cause": "ocr"})


def piece_of(paper: Paper, book: Rulebook) -> Piece:
    return Piece(source="paper", text=RedactedText(label(paper, book.words("id"))), paper=paper)


def _redacted(text: str, book: Rulebook) -> RedactedText:
    return prepare(text, book) if fold(text).text.strip() else RedactedText("")
