"""Spots a red ❌ before a line. OCR drops it, and "❌ Admin fee" would then mean the opposite."""

import numpy as np
from PIL import Image


def shows_a_cross(margin: Image.Image) -> bool:
    """`margin` is one line high. A red pin, dot or flame is no cross, so the shape decides."""
    red, green, blue = np.asarray(margin, dtype=np.int16).transpose(2, 0, 1)
    mask = Image.fromarray(red - np.maximum(green, blue) > 80).convert("L")
    mark = mask.crop(mask.getbbox())
    if not (0.75 < mark.width / mark.height < 1.33 and mark.height > margin.height * 0.3):
        return False
    cells = np.asarray(mark.resize((7, 7), Image.Resampling.BOX)) / 255
    arms = min(cells.diagonal()[1:-1].min(), np.fliplr(cells).diagonal()[1:-1].min())
    between_arms = cells[[0, 3, 3, 6], [3, 0, 6, 3]].max()
    return bool(arms > 0.4 and between_arms < 0.15)
