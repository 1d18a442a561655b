"""Lines of text and where they lie, whether OCR or a PDF's text layer gave them."""

from collections.abc import Sequence
from typing import NamedTuple


class Line(NamedTuple):
    text: str
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2

    def is_level_with(self, other: "Line") -> bool:
        return abs(self.middle - other.middle) <= max(self.height, other.height) * 0.4

    def joined(self, other: "Line", between: str = " ") -> "Line":
        return Line(
            self.text + between + other.text,
            min(self.left, other.left),
            min(self.top, other.top),
            max(self.right, other.right),
            max(self.bottom, other.bottom),
        )


class Page(NamedTuple):
    lines: list[Line]
    width: float
    by_ocr: bool
    is_whole: bool
    """False if there was text that could not be made out."""
    asides: Sequence[str] = ()
    """What has no place in the order of reading: text that runs up the side, a flag by itself."""
