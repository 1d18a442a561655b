"""A PDF's pages: from the text layer where that tells the whole story, else by OCR."""

import unicodedata
from collections.abc import Iterator
from contextlib import closing

import pypdfium2 as pdfium
from pypdfium2.raw import (
    FPDF_ERR_PASSWORD,
    FPDF_ERR_SECURITY,
    FPDF_PAGEOBJ_IMAGE,
    FPDFText_GetUnicode,
)

from awas_core.media.limits import MAX_PAGES, MAX_PIXELS, MAX_TEXT, Unreadable
from awas_core.media.lines import Line, Page
from awas_core.media.ocr import read_picture

_RENDERED_PIXELS = 3_000_000
_FEW_LETTERS = 40  # "Scanned with CamScanner" is not the letter.
_LARGE_PICTURES = 0.1  # Of the page: more than a logo and a signature.


def read_pages(data: bytes) -> Iterator[Page]:
    try:
        with closing(pdfium.PdfDocument(data)) as document:
            if len(document) > MAX_PAGES:
                raise Unreadable("too_many_pages")
            for page in document:
                yield _read_page(page)
    except pdfium.PdfiumError as error:
        is_locked = error.err_code in (FPDF_ERR_PASSWORD, FPDF_ERR_SECURITY)
        raise Unreadable("encrypted" if is_locked else "corrupt") from None


def _read_page(page: pdfium.PdfPage) -> Page:
    width, height = page.get_size()
    pictured = 0.0
    for picture in page.get_objects([FPDF_PAGEOBJ_IMAGE]):
        across, down = picture.get_px_size()
        if across * down > MAX_PIXELS:
            raise Unreadable("too_many_pixels")
        left, bottom, right, top = picture.get_bounds()
        pictured += (right - left) * (top - bottom) / (width * height)
    layer = page.get_textpage()
    lines = _lines(layer)
    if pictured < _LARGE_PICTURES and _is_usable(lines):
        return Page(lines, width, by_ocr=False, is_whole=layer.count_chars() <= 2 * MAX_TEXT)
    scale = (_RENDERED_PIXELS / (width * height)) ** 0.5
    return read_picture(page.render(scale=scale).to_pil().convert("RGB"))


def _lines(layer: pdfium.PdfTextPage) -> list[Line]:
    """Runs of characters that sit side by side. A wide gap, as between columns, ends a run."""
    lines: list[Line] = []
    space = ""
    last_box = None
    for index in range(min(layer.count_chars(), 2 * MAX_TEXT)):
        # pdfium gives 2 for a hyphen at the end of a line.
        character = chr(FPDFText_GetUnicode(layer, index)).replace("\x02", "-")
        if character.isspace():
            space = " "
            continue
        left, bottom, right, top = box = layer.get_charbox(index, loose=True)
        piece = Line(character, left, -top, right, -bottom)
        # An emoji is one glyph of several characters, which all have its box.
        if lines and (box == last_box or _follows(piece, lines[-1])):
            lines[-1] = lines[-1].joined(piece, space)
        else:
            lines.append(piece)
        space, last_box = "", box
    # They arrive as UTF-16 halves.
    texts = (
        line.text.encode("utf-16", "surrogatepass").decode("utf-16", "ignore") for line in lines
    )
    return [
        line._replace(text=text) for line, text in zip(lines, texts, strict=True) if text.strip()
    ]


def _follows(piece: Line, line: Line) -> bool:
    return line.is_level_with(piece) and abs(piece.left - line.right) < piece.height


def _is_usable(lines: list[Line]) -> bool:
    """Not so with a font that maps to no alphabet, or with text that runs up the page."""
    text = "".join(line.text for line in lines)
    letters = sum(character.isalpha() for character in text)
    unmapped = sum(unicodedata.category(character)[0] == "C" for character in text)
    return letters >= max(_FEW_LETTERS, 3 * len(lines), 10 * unmapped)
