"""Spots a country's flag, as an emoji or on a poster. It may be all that names the workplace."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from awas_core.media.lines import Line

UNKNOWN = "🏳"

# The colours from top to bottom near the hoist, in the middle and near the fly, which a waving
# flag keeps too: red, yellow, green, blue, white and black (k). Only flags unlike any logo.
_BANDS = {
    "KH": r"brb b[rk]?w[rwk]*b brb",
    "MM": r"ygr y?w[gw]*r ygr",
    "TH": r"rwbwr rwbwr rwbwr",
    "LA": r"rbr rb?wb?r rbr",
    "MY": r"b\w*wr\w* \w*rwr\w* \w*rwrwr\w*",
    "PH": r"b?wy\w* br br",
    "AE": r"r gwk gwk",
    "KR": r"[wk]+ wrbw [wk]+",
    "DE": r"kry kry kry",
}
# Three stripes, a red sun, a yellow star or a blue canton: a flag, wherever it stands.
_ANY_FLAG = re.compile(r"(?=\w*r)(\w{3,5}) \1 \1|w wrw w|r ryr r|ry\w*r r r|b\w*r r r")
_COLUMNS = (0.14, 0.5, 0.86)
_ROWS = 40
_INDONESIA = re.compile(r"rw? rw? rw?")


def flags_in(picture: Image.Image, lines: Sequence[Line]) -> list[Line]:
    """Each as a line of its own. One that we cannot name is `UNKNOWN`."""
    pixels = np.asarray(picture)
    found: dict[str, Line] = {}
    for outline in _rectangles(pixels):
        left, top, width, height = cv2.boundingRect(outline)
        place = Line(UNKNOWN, left, top, left + width, top + height)
        bands = _bands(pixels, outline)
        if known := next((code for code, it in _BANDS.items() if re.fullmatch(it, bands)), None):
            emoji = "".join(chr(ord("🇦") + ord(letter) - ord("A")) for letter in known)
            found.setdefault(emoji, place._replace(text=emoji))
            continue
        at_an_end = _could_be_one(bands) and any(_ends(line, place) for line in lines)
        if (at_an_end or _ANY_FLAG.fullmatch(bands)) and not _is_lettering(pixels, place):
            found.setdefault(UNKNOWN, place)
    return [flag for flag in found.values() if flag.text != UNKNOWN or len(found) == 1]


def _rectangles(pixels: NDArray[np.uint8]) -> Iterator[NDArray[np.int32]]:
    """Patches of a flag's shape, that stand out by their colour or by their edge."""
    red, green, blue = cv2.split(pixels)
    colour = cv2.max(cv2.max(red, green), blue) - cv2.min(cv2.min(red, green), blue)
    for mask in ((colour > 50).astype(np.uint8), cv2.Canny(pixels, 60, 140)):
        closed = cv2.morphologyEx(mask, cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8))
        for contour in cv2.findContours(closed, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
            _, _, width, height = cv2.boundingRect(contour)
            if height >= 12 and 1.22 < width / height < 2.1:
                hull = cv2.convexHull(contour)
                if cv2.contourArea(hull) > 0.8 * (width - 1) * (height - 1):
                    yield np.asarray(hull, np.int32)


def _bands(pixels: NDArray[np.uint8], outline: NDArray[np.int32]) -> str:
    left, top, width, height = cv2.boundingRect(outline)
    columns = []
    for share in _COLUMNS:
        x = left + round(width * share)
        column = cv2.resize(pixels[top + 1 : top + height - 1, x : x + 1], (1, _ROWS))
        names = [_name(*pixel) for pixel in cv2.cvtColor(column, cv2.COLOR_RGB2HSV)[:, 0].tolist()]
        runs = [(name, len(list(run))) for name, run in groupby(names)]
        # What is thin is the blur between two bands, or at either end the ground behind a wave.
        thick = (
            name
            for at, (name, rows) in enumerate(runs)
            if name and rows >= (5 if at in (0, len(runs) - 1) and name in "wk" else 2)
        )
        columns.append("".join(name for name, _ in groupby(thick)))
    return " ".join(columns)


def _name(hue: int, saturation: int, value: int) -> str:
    if value < 50 or (saturation < 90 and value < 110):
        return "k"
    if saturation < 90:
        return "w"
    limits = ((12, "r"), (35, "y"), (88, "g"), (132, "b"), (160, ""), (181, "r"))
    return next(name for limit, name in limits if hue < limit)


def _could_be_one(bands: str) -> bool:
    """Nearly all have some red, or are Saudi Arabia's green. A banknote or an envelope has not."""
    is_plain = len(set(bands) - {" "}) < 2
    has_colour = "r" in bands or bool(re.fullmatch(r"g\w* gw\w*g g\w*", bands))
    is_a_face = bands.count("y") > 2
    return has_colour and not (is_plain or is_a_face or _INDONESIA.fullmatch(bands))


def _ends(line: Line, flag: Line) -> bool:
    """The line's box may take the flag in, or stop short of it."""
    is_beside = -flag.height / 2 < flag.right - line.right < 2 * flag.width
    return is_beside and line.is_level_with(flag) and 0.4 < flag.height / line.height < 1.4


def _is_lettering(pixels: NDArray[np.uint8], patch: Line) -> bool:
    """The ground shows through yellow letters on red, and through no flag."""
    left, top, right, bottom = (
        round(at) for at in (patch.left, patch.top, patch.right, patch.bottom)
    )
    inside = pixels[top:bottom, left:right].astype(int)
    rows = np.clip([top - 3, bottom + 2], 0, len(pixels) - 1)
    ground = np.median(pixels[rows, left:right], axis=(0, 1))
    return bool((np.abs(inside - ground).max(axis=2) < 18).mean() > 0.25)
