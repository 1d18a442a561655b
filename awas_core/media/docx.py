"""A Word file: its paragraphs, tables and text boxes, and the pictures pasted into it."""

import re
import zlib
from collections.abc import Iterator
from io import BytesIO
from xml.etree.ElementTree import Element, ParseError
from zipfile import BadZipFile, ZipFile

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from awas_core.media.limits import MAX_BYTES, MAX_PAGES, Unreadable

_BODY = "word/document.xml"
_HEADER, _FOOTER = (re.compile(rf"word/{part}\d*\.xml") for part in ("header", "footer"))
_PICTURE = re.compile(r"word/media/.*\.(?:jpe?g|png|webp)", re.IGNORECASE)
_MOST_XML = 8 * 1024 * 1024  # Far more than the longest text that is read. Parsed, it is 200 MB.
# A text box is stored twice, the second time for older programs. Deleted text is not on the page.
_HIDDEN = ("Fallback", "del", "pPr")
_BREAKS = {"br": "\n", "cr": "\n", "tab": " ", "noBreakHyphen": "-"}


def unpack(data: bytes) -> tuple[str, list[bytes]]:
    try:
        with ZipFile(BytesIO(data)) as archive:
            names = archive.namelist()
            parts = [*filter(_HEADER.fullmatch, names), _BODY, *filter(_FOOTER.fullmatch, names)]
            pictures = list(filter(_PICTURE.fullmatch, names))
            if len(pictures) > 2 * MAX_PAGES:  # Each page may have its logo.
                raise Unreadable("too_many_pages")
            # A zip never gives more than the size that it declares.
            for members, most in ((parts, _MOST_XML), (pictures, 2 * MAX_BYTES)):
                if sum(archive.getinfo(name).file_size for name in members) > most:
                    raise Unreadable("too_large")
            text = "".join(piece for it in parts for piece in _text(fromstring(archive.read(it))))
            lines = (" ".join(line.split()) for line in text.splitlines())
            return "\n".join(filter(None, lines)), [archive.read(name) for name in pictures]
    except (BadZipFile, KeyError, ParseError, DefusedXmlException, zlib.error, RuntimeError):
        raise Unreadable("corrupt") from None


def _text(element: Element) -> Iterator[str]:
    name = element.tag.rpartition("}")[2]
    if name == "t":
        yield element.text or ""
    elif name == "tr":  # A row is read across, as a label and its value.
        yield " ".join("".join(_text(cell)).strip() for cell in element) + "\n"
    elif name not in _HIDDEN:
        yield _BREAKS.get(name, "")
        for child in element:
            yield from _text(child)
        yield "\n" if name == "p" else ""
