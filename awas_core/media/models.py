"""The two OCR models: one finds lines of text, the other reads a line."""

from functools import cache
from importlib.resources import files
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from awas_core.media.boxes import Box

LONGEST_SIDE = 1440


def detect(picture: Image.Image) -> list[Box]:
    """Takes time in proportion to the pixels, whatever they show."""
    from rapidocr.main import RapidOCRError

    try:
        return list(_engine().detect_and_crop(_pixels(picture), {})[1].boxes.astype(np.float32))
    except RapidOCRError:  # Its way of saying that there is no text.
        return []


def recognise(line: Image.Image) -> tuple[str, float]:
    """The text, and the confidence in it."""
    if line.width > 100 * line.height:  # A rule or a border, which would take gigabytes to read.
        return "", 0
    result = _engine().recognize_txt([_pixels(line)])
    text = result.txts[0].strip()
    return text, result.scores[0] if text else 0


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
            "Det.limit_side_len": LONGEST_SIDE,
            "Det.thresh": 0.25,
            "Det.unclip_ratio": 1.8,  # Or the tail of a g is cut off, making a q.
            "Det.box_thresh": 0.3,  # Keen, so that a smudged line is at least noticed.
            "Rec.model_path": str(models / "PP-OCRv6_rec_small.onnx"),
            # Its own threads spin while they wait, which on a busy machine starves the replies.
            "EngineConfig.onnxruntime.intra_op_num_threads": 1,
        }
    )


def _pixels(picture: Image.Image) -> NDArray[np.uint8]:
    return np.ascontiguousarray(np.asarray(picture)[:, :, ::-1])  # The models expect BGR.
