"""The geometry of the box around a line of text."""

import math

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from awas_core.media.lines import Line

Box = NDArray[np.float32]
"""Four corners, clockwise from the top left."""


def width(box: Box) -> float:
    return max(1, math.dist(box[0], box[1]))


def height(box: Box) -> float:
    return max(1, math.dist(box[0], box[3]))


def length(box: Box) -> float:
    """In line heights, each of which holds two or three letters."""
    return width(box) / height(box)


def tilt(box: Box) -> float:
    across, down = box[1] - box[0]
    return math.atan2(down, across)


def margin(box: Box) -> Box:
    """Where a line's bullet would be: just before the box, or just inside it."""
    step = (box[1] - box[0]) / length(box)
    return (box[[0, 0, 3, 3]] + np.outer([-2, 1.2, 1.2, -2], step)).astype(np.float32)


def crop(picture: Image.Image, box: Box) -> Image.Image:
    scale = min(1, 96 / min(width(box), height(box)))  # The model reads at 48 pixels.
    size = (round(width(box) * scale), round(height(box) * scale))
    corners = box[[0, 3, 2, 1]].flatten().tolist()
    return picture.transform(size, Image.Transform.QUAD, corners, Image.Resampling.BICUBIC)


def levelled(text: str, box: Box, slope: float) -> Line:
    """The line where it would lie had the picture been taken straight."""
    across, down = map(float, box.mean(axis=0))
    x = across * math.cos(slope) + down * math.sin(slope)
    y = down * math.cos(slope) - across * math.sin(slope)
    half_width, half_height = width(box) / 2, height(box) / 2
    return Line(text, x - half_width, y - half_height, x + half_width, y + half_height)
