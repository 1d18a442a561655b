"""Tells lost text from decoration, where OCR cannot: a smudged line, a row of stars."""

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

_LINE = 12  # Pixels to a line of text, in the copy that is searched.


def has_smudge(picture: Image.Image, found: NDArray[np.float32], line_height: float) -> bool:
    """Looks outside the `found` boxes for a soft, patchy streak on a plain ground."""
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
            return True
    return False


def is_ornament(strip: Image.Image) -> bool:
    """A border repeats itself exactly along its length, as writing never does."""
    width = round(_LINE * 2 * strip.width / strip.height)
    grey = np.asarray(strip.convert("L").resize((width, _LINE * 2)), dtype=float)[:, _LINE:-_LINE]
    ink = grey - grey.mean(axis=1, keepdims=True)
    return any(
        np.square(ink[:, step:] - ink[:, :-step]).mean() < np.square(ink).mean() * 0.25
        for step in range(_LINE, min(6 * _LINE, ink.shape[1] // 3))
    )
