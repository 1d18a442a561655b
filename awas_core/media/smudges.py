"""Tells lost text from decoration, where OCR cannot: a smudged line, a logo, a row of stars."""

from collections.abc import Iterator, Sequence

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from awas_core.media.lines import Line

_LINE = 12  # Pixels to a line of text, in the copy that is searched.
_SHORTEST, _LONGER_THAN_A_LOGO = 4, 20  # In line heights.
_SOME_WORDS = 10  # Letters: more than a row of icons is mistaken for.


def is_lost_text(unread: Line, strip: Image.Image, read: Sequence[Line]) -> bool:
    """A logo, an icon or a sign in a photo stands apart, or is sharp and yet spells nothing."""
    length = unread.width / unread.height
    if length < _SHORTEST or not (length > _LONGER_THAN_A_LOGO or stands_among(unread, read)):
        return False
    has_letters = sum(map(str.isalpha, unread.text)) >= _SOME_WORDS
    return (has_letters or _is_soft(strip)) and not _is_ornament(strip)


def stands_among(patch: Line, read: Sequence[Line]) -> bool:
    """Whether it lies where a line of the text would: as high as its neighbour, and in line."""
    for line in read:
        centres = (patch.left + patch.right - line.left - line.right) / 2
        gap = patch.left - line.right
        is_aligned = min(abs(patch.left - line.left), abs(centres)) < 1.5 * line.height
        is_next = is_aligned and abs(patch.middle - line.middle) < 4 * line.height
        goes_on = line.is_level_with(patch) and abs(gap) < 2 * line.height
        if (is_next or goes_on) and 0.55 < patch.height / line.height < 2.2:
            return True
    return False


def smudges(picture: Image.Image, found: NDArray[np.float32], line_height: float) -> Iterator[Line]:
    """Soft, patchy streaks on a plain ground, outside the `found` boxes."""
    scale = min(1, _LINE / line_height)
    size = (max(1, round(picture.width * scale)), max(1, round(picture.height * scale)))
    grey = np.asarray(picture.convert("L").resize(size))
    ground = cv2.medianBlur(grey, 9 * _LINE + 1)
    ink = cv2.absdiff(grey, ground)
    unread = (ink > 12).astype(np.uint8)
    for box in found:
        cv2.fillConvexPoly(unread, (box * scale).round().astype(np.int32), 0)
    streaks = cv2.morphologyEx(unread, cv2.MORPH_CLOSE, np.ones((1, _LINE), np.uint8))
    for left, top, width, height, _ in cv2.connectedComponentsWithStats(streaks)[2][1:]:
        if height < _LINE / 2 or width < max(4 * _LINE, 3 * height):
            continue
        area = np.s_[top : top + height, left + _LINE // 2 : left + width - _LINE // 2]
        streak = (ink[area] * streaks[area]).astype(float)
        along = streak.mean(axis=0)
        is_patchy = along.std() > along.mean() * 0.1  # Unlike a bar or a shadow.
        is_soft = np.abs(np.diff(ink[area].astype(float))).max() < streak.max() * 0.4  # Or icons.
        if is_patchy and is_soft and ground[area].std() < 4:
            yield Line("", *(float(at / scale) for at in (left, top, left + width, top + height)))


def _is_soft(strip: Image.Image) -> bool:
    """Blurred, or too small for its pixels."""
    grey = _grey(strip)
    return bool(np.abs(np.diff(grey)).max() < np.ptp(grey) * 0.4)


def _grey(strip: Image.Image) -> NDArray[np.float64]:
    width = round(_LINE * 2 * strip.width / strip.height)
    return np.asarray(strip.convert("L").resize((width, _LINE * 2)), dtype=float)[:, _LINE:-_LINE]


def _is_ornament(strip: Image.Image) -> bool:
    """A border repeats itself exactly along its length, as writing never does."""
    grey = _grey(strip)
    ink = grey - grey.mean(axis=1, keepdims=True)
    return any(
        np.square(ink[:, step:] - ink[:, :-step]).mean() < np.square(ink).mean() * 0.25
        for step in range(_LINE, min(6 * _LINE, ink.shape[1] // 3))
    )
