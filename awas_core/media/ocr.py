"""Finds the lines of text on a small copy of a picture, then reads only those, at full size."""

import math
import os
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from importlib.resources import files
from statistics import median
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from awas_core.media.crosses import shows_a_cross
from awas_core.media.lines import Line, Page
from awas_core.media.smudges import has_smudge, is_ornament

Box = NDArray[np.float32]
"""Four corners, clockwise from the top left."""

_SEARCH_PIXELS = 640_000
_SEARCH_SIDE = 640  # The short side of a long screenshot is never made smaller than this.
_SLICE, _OVERLAP = 1440, 160
_MAX_SLICES, _MAX_LINES = 20, 400
_LEGIBLE, _SURE = 0.75, 0.9
_THREADS = min(4, os.cpu_count() or 1)


def read_picture(picture: Image.Image) -> Page:
    boxes, is_whole = _find(picture)
    if boxes and (turn := _turn_needed(picture, boxes)):
        picture = picture.rotate(turn, expand=True)
        boxes, is_whole = _find(picture)
    if boxes:
        boxes += _seen_from_afar(picture, boxes)
    is_whole &= len(boxes) <= _MAX_LINES
    tilt = median([_tilt(box) for box in boxes if _length(box) > 3] or [0])
    with ThreadPoolExecutor(_THREADS) as pool:
        read = pool.map(_recognise, [_crop(picture, box) for box in boxes[:_MAX_LINES]])
    lines = []
    for box, (text, confidence) in zip(boxes, read, strict=False):
        if confidence >= (_LEGIBLE if len(text) > 1 else _SURE):
            if _length(box) > 1.5 and shows_a_cross(_crop(picture, _margin(box))):
                text = "❌ " + text
            lines.append(_levelled(text, box, tilt))
        # An emoji, a logo or a row of stars is no loss.
        is_whole &= confidence >= _SURE or _length(box) < 3 or is_ornament(_crop(picture, box))
    if lines and is_whole:
        is_whole = not has_smudge(picture, np.array(boxes), median(line.height for line in lines))
    return Page(lines, picture.width, by_ocr=True, is_whole=is_whole)


@cache
def _engine() -> Any:
    from rapidocr import RapidOCR

    # Given the paths of the models in its own wheel, rapidocr never downloads one.
    models = files("rapidocr") / "models"
    return RapidOCR(
        params={
            "Global.log_level": "critical",
            "Global.use_vertical_padding": False,
            "Det.model_path": str(models / "PP-OCRv6_det_small.onnx"),
            "Det.limit_type": "max",
            "Det.limit_side_len": _SLICE,
            "Det.thresh": 0.25,
            "Det.unclip_ratio": 1.8,  # Or the tail of a g is cut off, making a q.
            "Det.box_thresh": 0.3,  # Keen, so that a smudged line is at least noticed.
            "Rec.model_path": str(models / "PP-OCRv6_rec_small.onnx"),
            # Its own threads spin while they wait, which on a busy machine starves the replies.
            "EngineConfig.onnxruntime.intra_op_num_threads": 1,
        }
    )


def _find(picture: Image.Image, *, from_afar: bool = False) -> tuple[list[Box], bool]:
    """The lines' boxes, and whether the whole picture was searched."""
    from rapidocr.main import RapidOCRError

    scale = math.sqrt(_SEARCH_PIXELS / (picture.width * picture.height))
    scale = min(2, max(scale, min(1, _SEARCH_SIDE / min(picture.size))))
    scale *= 0.3 if from_afar else 1
    height = picture.height * scale
    tops = range(0, max(1, math.ceil(height) - _OVERLAP), _SLICE - _OVERLAP)
    boxes = []
    for top in tops[:_MAX_SLICES]:
        bottom = min(height, top + _SLICE)
        piece = picture.resize(
            (max(32, min(4 * _SLICE, round(picture.width * scale))), max(32, round(bottom - top))),
            box=(0, top / scale, picture.width, min(picture.height, bottom / scale)),
        )
        try:
            found = _engine().detect_and_crop(_pixels(piece), {})[1].boxes
        except RapidOCRError:  # Its way of saying that there is no text.
            continue
        # A line in the overlap belongs to the slice that holds it farther from the edge.
        first = 0 if top == 0 else _OVERLAP / 2
        last = _SLICE if top == tops[-1] else _SLICE - _OVERLAP / 2
        stretch = (picture.width / piece.width, (bottom - top) / scale / piece.height)
        boxes += [
            (box * stretch + (0, top / scale)).astype(np.float32)
            for box in found
            if first <= box[:, 1].mean() < last
        ]
    return boxes, len(tops) <= _MAX_SLICES


def _seen_from_afar(picture: Image.Image, found: list[Box]) -> list[Box]:
    """Blurred lines and giant letters, which look like text only in a much smaller copy."""
    lows, highs = np.min(found, axis=1), np.max(found, axis=1)

    def is_new(box: Box) -> bool:
        shared = np.minimum(highs, box.max(axis=0)) - np.maximum(lows, box.min(axis=0))
        return bool(shared.clip(0).prod(axis=1).sum() < _side(box, 1) * _side(box, 3) * 0.3)

    return [box for box in _find(picture, from_afar=True)[0] if _length(box) > 2.5 and is_new(box)]


def _turn_needed(picture: Image.Image, boxes: list[Box]) -> int:
    """Degrees anticlockwise, for a photo taken sideways or upside down with no EXIF note."""
    upright = sum(_length(box) for box in boxes if _length(box) > 2)
    sideways = sum(1 / _length(box) for box in boxes if _length(box) < 1 / 2)
    turn = 90 if sideways > upright else 0
    longest = (min if turn else max)(boxes, key=_length)
    sample = _crop(picture, longest).rotate(turn, expand=True)
    sample = sample.crop((0, 0, min(sample.width, 8 * sample.height), sample.height))
    confidence = _recognise(sample)[1]
    if confidence < 0.97 and _recognise(sample.rotate(180))[1] > max(confidence, _SURE):
        return turn + 180
    return turn


def _recognise(line: Image.Image) -> tuple[str, float]:
    if line.width > 100 * line.height:  # A rule or a border, which would take gigabytes to read.
        return "", 0
    result = _engine().recognize_txt([_pixels(line)])
    text = result.txts[0].strip()
    return text, result.scores[0] if text else 0


def _crop(picture: Image.Image, box: Box) -> Image.Image:
    scale = min(1, 96 / min(_side(box, 1), _side(box, 3)))  # The model reads at 48 pixels.
    size = (round(_side(box, 1) * scale), round(_side(box, 3) * scale))
    corners = box[[0, 3, 2, 1]].flatten().tolist()
    return picture.transform(size, Image.Transform.QUAD, corners, Image.Resampling.BICUBIC)


def _margin(box: Box) -> Box:
    """Where a line's bullet would be: just before the box, or just inside it."""
    step = (box[1] - box[0]) / _length(box)
    return (box[[0, 0, 3, 3]] + np.outer([-2, 1.2, 1.2, -2], step)).astype(np.float32)


def _pixels(picture: Image.Image) -> NDArray[np.uint8]:
    return np.ascontiguousarray(np.asarray(picture)[:, :, ::-1])  # The models expect BGR.


def _side(box: Box, corner: int) -> float:
    return max(1, math.dist(box[0], box[corner]))


def _length(box: Box) -> float:
    """In line heights, each of which holds two or three letters."""
    return _side(box, 1) / _side(box, 3)


def _tilt(box: Box) -> float:
    across, down = box[1] - box[0]
    return math.atan2(down, across)


def _levelled(text: str, box: Box, tilt: float) -> Line:
    """The line where it would lie had the picture been taken straight."""
    across, down = map(float, box.mean(axis=0))
    x = across * math.cos(tilt) + down * math.sin(tilt)
    y = down * math.cos(tilt) - across * math.sin(tilt)
    half_width, half_height = _side(box, 1) / 2, _side(box, 3) / 2
    return Line(text, x - half_width, y - half_height, x + half_width, y + half_height)
