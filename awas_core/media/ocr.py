"""Finds the lines of text on a small copy of a picture, then reads only those, at full size."""

import math
import os
from concurrent.futures import ThreadPoolExecutor
from statistics import median

import numpy as np
from PIL import Image

from awas_core.media.boxes import Box, crop, height, length, levelled, margin, tilt, width
from awas_core.media.crosses import shows_a_cross
from awas_core.media.flags import flags_in
from awas_core.media.lines import Line, Page
from awas_core.media.models import LONGEST_SIDE, detect, recognise
from awas_core.media.smudges import is_lost_text, smudges, stands_among
from awas_core.media.stacks import stacked_words

_SEARCH_PIXELS = 640_000
_SEARCH_SIDE = 640  # The short side of a long screenshot is never made smaller than this.
_SLICE, _OVERLAP = LONGEST_SIDE, 160
_MAX_SLICES, _MAX_LINES = 20, 400
_MOST_SAMPLES = 4
_LEGIBLE, _SURE = 0.75, 0.9
_TURNED = 0.6  # A box shorter than this stands on end.
_THREADS = min(4, os.cpu_count() or 1)


def read_picture(picture: Image.Image) -> Page:
    boxes, is_whole = _find(picture)
    if boxes and (turn := _turn_needed(picture, boxes)):
        picture = picture.rotate(turn, expand=True)
        boxes, is_whole = _find(picture)
    if not boxes:
        return Page([], picture.width, by_ocr=True, is_whole=is_whole)
    boxes += _seen_from_afar(picture, boxes)
    is_whole &= len(boxes) <= _MAX_LINES
    slope = median([tilt(box) for box in boxes if length(box) > 3] or [0])
    with ThreadPoolExecutor(_THREADS) as pool:
        read = pool.map(_read_line, [crop(picture, box) for box in boxes[:_MAX_LINES]])
    lines, asides, doubted, unread = [], [], [], []
    for box, (text, confidence) in zip(boxes, read, strict=False):
        line = levelled(text, box, slope)
        if confidence < (_LEGIBLE if len(text) > 1 else _SURE):
            unread.append((line, box))
        elif length(box) < _TURNED and len(text) > 2:
            asides.append(text)
        else:
            is_crossed = length(box) > 1.5 and shows_a_cross(crop(picture, margin(box)))
            lines.append(line._replace(text=f"❌ {text}") if is_crossed else line)
            doubted += [line] * (confidence < _SURE)
    if lines and is_whole:
        is_whole = _letters(doubted) <= _letters(lines) / 3 and not (
            any(is_lost_text(line, crop(picture, box), lines) for line, box in unread)
            or _has_smudge(picture, boxes, lines)
        )
    for word, letters in stacked_words([*lines, *(line for line, _ in unread)]):
        asides.append(word)
        lines = [line for line in lines if line not in letters]
    if lines:
        asides += _place_flags(flags_in(picture, lines), lines)
    return Page(lines, picture.width, by_ocr=True, is_whole=is_whole, asides=asides)


def _read_line(strip: Image.Image) -> tuple[str, float]:
    """One that stands on end may run up or down, or be upright letters one above the other."""
    if strip.width >= strip.height * _TURNED:
        return recognise(strip)
    ways = [strip.rotate(90, expand=True), strip.rotate(270, expand=True)]
    if strip.width > strip.height / 3:  # Or it is one narrow letter.
        ways.append(strip)
    return max(map(recognise, ways), key=lambda read: read[1] * min(len(read[0]), 3))


def _letters(lines: list[Line]) -> int:
    return sum(len(line.text) for line in lines)


def _has_smudge(picture: Image.Image, boxes: list[Box], lines: list[Line]) -> bool:
    found = smudges(picture, np.array(boxes), median(line.height for line in lines))
    return any(stands_among(smudge, lines) for smudge in found)


def _place_flags(flags: list[Line], lines: list[Line]) -> list[str]:
    """Puts each flag at the end of the line that it is level with, and gives the others."""
    apart = []
    for flag in flags:
        level = [at for at, line in enumerate(lines) if line.is_level_with(flag)]
        if level:
            at = min(level, key=lambda at: abs(lines[at].right - flag.left))
            lines[at] = lines[at]._replace(text=f"{lines[at].text} {flag.text}")
        else:
            apart.append(flag.text)
    return apart


def _find(picture: Image.Image, *, from_afar: bool = False) -> tuple[list[Box], bool]:
    """The lines' boxes, and whether the whole picture was searched."""
    scale = math.sqrt(_SEARCH_PIXELS / (picture.width * picture.height))
    scale = min(2, max(scale, min(1, _SEARCH_SIDE / min(picture.size))))
    scale *= 0.3 if from_afar else 1
    tall = picture.height * scale
    tops = range(0, max(1, math.ceil(tall) - _OVERLAP), _SLICE - _OVERLAP)
    boxes = []
    for top in tops[:_MAX_SLICES]:
        bottom = min(tall, top + _SLICE)
        piece = picture.resize(
            (max(32, min(4 * _SLICE, round(picture.width * scale))), max(32, round(bottom - top))),
            box=(0, top / scale, picture.width, min(picture.height, bottom / scale)),
        )
        # A line in the overlap belongs to the slice that holds it farther from the edge.
        first = 0 if top == 0 else _OVERLAP / 2
        last = _SLICE if top == tops[-1] else _SLICE - _OVERLAP / 2
        stretch = (picture.width / piece.width, (bottom - top) / scale / piece.height)
        boxes += [
            (box * stretch + (0, top / scale)).astype(np.float32)
            for box in detect(piece)
            if first <= box[:, 1].mean() < last
        ]
    return boxes, len(tops) <= _MAX_SLICES


def _seen_from_afar(picture: Image.Image, found: list[Box]) -> list[Box]:
    """Blurred lines and giant letters, which look like text only in a much smaller copy."""
    lows, highs = np.min(found, axis=1), np.max(found, axis=1)

    def is_new(box: Box) -> bool:
        shared = np.minimum(highs, box.max(axis=0)) - np.maximum(lows, box.min(axis=0))
        return bool(shared.clip(0).prod(axis=1).sum() < width(box) * height(box) * 0.3)

    seen = _find(picture, from_afar=True)[0]
    return [box for box in seen if not 1 / 2.5 < length(box) < 2.5 and is_new(box)]


def _turn_needed(picture: Image.Image, boxes: list[Box]) -> int:
    """Degrees anticlockwise, for a photo taken sideways or upside down with no EXIF note."""
    upright = sum(length(box) for box in boxes if length(box) > 2)
    sideways = sum(1 / length(box) for box in boxes if length(box) < 1 / 2)
    turn = 90 if sideways > upright else 0
    # The longest may be a border, which reads as well upside down.
    for box in sorted(boxes, key=length, reverse=not turn)[:_MOST_SAMPLES]:
        sample = crop(picture, box).rotate(turn, expand=True)
        sample = sample.crop((0, 0, min(sample.width, 8 * sample.height), sample.height))
        if (confidence := _reads_as_words(sample)) >= 0.97:
            break
        if (flipped := _reads_as_words(sample.rotate(180))) > max(confidence, _SURE):
            return turn + 180
        if confidence > max(flipped, _SURE):
            break
    return turn


def _reads_as_words(sample: Image.Image) -> float:
    text, confidence = recognise(sample)
    return confidence if len(set(filter(str.isalnum, text))) > 3 else 0
