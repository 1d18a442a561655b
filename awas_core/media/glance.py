"""The cheap look: whether a picture may hold writing, at a fraction of the cost of reading it."""

import math
from collections.abc import Iterator

import cv2
import numpy as np
from PIL import Image, ImageOps

from awas_core.media import boxes
from awas_core.media.boxes import Box
from awas_core.media.models import detect, recognise

_PIXELS = 80_000
_TALL = 2.6  # Longer than any camera's frame: a scrolled screenshot or a banner.
_FEW_WORDS = 5  # In line heights: more than a T-shirt says, less than "CS Kamboja 15 jt".
_FEW_LETTERS = 3
_FINE_PIXELS = 1_300_000
_STRIPS, _STRIP = 4, (192, 32)


def may_hold_writing(picture: Image.Image, *, is_asked: bool) -> bool:
    """Unless someone asked, a word or two is not enough, nor is a camera's stamp in a corner."""
    if max(picture.size) > _TALL * min(picture.size):
        return True
    small = ImageOps.autocontrast(_scaled(picture, _PIXELS), preserve_tone=True)
    found = [box for box in detect(small) if is_asked or not _is_a_stamp(*_extent(box), small)]
    lengths = [max(boxes.length(box), 1 / boxes.length(box)) for box in found]
    if sum(length for length in lengths if length > 1.5) > (0 if is_asked else _FEW_WORDS):
        return True
    return _has_small_print(picture)


def _scaled(picture: Image.Image, pixels: int) -> Image.Image:
    scale = min(1, math.sqrt(pixels / (picture.width * picture.height)))
    size = (max(32, round(picture.width * scale)), max(32, round(picture.height * scale)))
    return picture.resize(size, Image.Resampling.BILINEAR, reducing_gap=2)


def _extent(box: Box) -> tuple[float, float, float]:
    return box[0, 0], box[0, 1], boxes.width(box)


def _is_a_stamp(left: float, top: float, width: float, picture: Image.Image) -> bool:
    is_aside = left + width < 0.45 * picture.width or left > 0.55 * picture.width
    return is_aside and top > 0.86 * picture.height


def _has_small_print(picture: Image.Image) -> bool:
    """Print that the small copy loses. Thin strokes suggest where, and the models look closely."""
    fine = ImageOps.autocontrast(_scaled(picture, _FINE_PIXELS), preserve_tone=True)
    if not (streaks := sorted(_streaks(fine), key=lambda streak: -streak[2])[:_STRIPS]):
        return False
    across, down = _STRIP
    sheet = Image.new("RGB", (across, down * _STRIPS))
    for row, (left, top, width, height) in enumerate(streaks):
        area = (left, top - height // 2, left + min(width, 12 * height), top + height * 3 // 2)
        strip = ImageOps.autocontrast(fine.crop(area).resize(_STRIP), preserve_tone=True)
        sheet.paste(strip, (0, row * down))
    # Whiskers and spokes pass for a line, but spell nothing.
    lines = (boxes.crop(sheet, box) for box in detect(sheet) if boxes.width(box) > across / 2)
    return any(len(set(recognise(line)[0])) > _FEW_LETTERS for line in lines)


def _streaks(picture: Image.Image) -> Iterator[tuple[int, int, int, int]]:
    """Low, wide runs of thin upright strokes, lighter or darker than their ground."""
    red, green, blue = cv2.split(np.asarray(picture))
    whiteness = cv2.min(cv2.min(red, green), blue)
    darkness = cv2.bitwise_not(cv2.max(cv2.max(red, green), blue))
    for ink in (whiteness, darkness):
        strokes = cv2.morphologyEx(ink, cv2.MORPH_TOPHAT, np.ones((1, 5), np.uint8))
        runs = cv2.morphologyEx((strokes > 24).astype(np.uint8), cv2.MORPH_CLOSE, np.ones((1, 11)))
        runs = cv2.morphologyEx(runs, cv2.MORPH_OPEN, np.ones((3, 25)))
        for left, top, width, height, _ in cv2.connectedComponentsWithStats(runs)[2][1:].tolist():
            is_a_line = height < 40 and width > 9 * height and width > 50
            if is_a_line and not _is_a_stamp(left, top, width, picture):
                yield left, top - 1, width, height + 2
