"""The cheap look: whether a picture may hold writing, at a fraction of the cost of reading it."""

import math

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
    """Print that the small copy loses. Edges suggest where, and the detector looks closely."""
    grey = ImageOps.autocontrast(_scaled(picture.convert("L"), _FINE_PIXELS))
    if not (streaks := _streaks(grey)):
        return False
    across, down = _STRIP
    sheet = Image.new("L", (across, down * _STRIPS))
    for row, (left, top, width, height) in enumerate(streaks):
        area = (left, top - height // 2, left + min(width, 12 * height), top + height * 3 // 2)
        strip = ImageOps.autocontrast(grey.crop(area).resize(_STRIP))
        sheet.paste(strip, (0, row * down))
    sheet = sheet.convert("RGB")
    # Whiskers and spokes pass for a line, but spell nothing.
    lines = (boxes.crop(sheet, box) for box in detect(sheet) if boxes.width(box) > across * 0.7)
    return any(len(set(recognise(line)[0])) > _FEW_LETTERS for line in lines)


def _streaks(grey: Image.Image) -> list[tuple[int, int, int, int]]:
    """Low, wide runs of upright strokes, the most crowded first."""
    strokes = np.abs(cv2.Sobel(np.asarray(grey), cv2.CV_16S, 1, 0))
    edges = (strokes > max(40, strokes.max() // 5)).astype(np.uint8)
    runs = cv2.morphologyEx(edges, cv2.MORPH_CLOSE, np.ones((1, 11), np.uint8))
    runs = cv2.morphologyEx(runs, cv2.MORPH_OPEN, np.ones((4, 25), np.uint8))
    found = [
        (area, (left, top, width, height + 2))
        for left, top, width, height, area in cv2.connectedComponentsWithStats(runs)[2][1:].tolist()
        if height < 40 and width > 9 * height and not _is_a_stamp(left, top, width, grey)
    ]
    return [streak for _, streak in sorted(found, reverse=True)[:_STRIPS]]
