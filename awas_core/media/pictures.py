"""Decodes a picture as its sender saw it: upright, opaque and no larger than reading needs."""

import ctypes
import platform
from io import BytesIO
from math import ceil

import cv2
import numpy as np
import pillow_heif
from PIL import ExifTags, Image, ImageOps, ImageStat

from awas_core.media.limits import MAX_PIXELS, Unreadable

_SHORT_SIDE = 1600
_MOST_KEPT = 20_000_000
_BAND = 256
_ORIENTATION = ExifTags.Base.Orientation
_LARGE_WEBP = 8_000_000
_FORMATS = ("JPEG", "PNG", "WEBP", "HEIF")

pillow_heif.register_heif_opener(thumbnails=False, depth_images=False, decode_threads=1)


def decode(data: bytes) -> Image.Image:
    try:
        picture: Image.Image = Image.open(BytesIO(data), formats=_FORMATS)
        # Only the header has been read so far.
        if (pixels := picture.width * picture.height) > MAX_PIXELS:
            raise Unreadable("too_many_pixels")
        scale = min(1, _SHORT_SIDE / min(picture.size), (_MOST_KEPT / pixels) ** 0.5)
        size = (ceil(picture.width * scale), ceil(picture.height * scale))
        if pixels > _MOST_KEPT:
            _make_room()
        picture.draft("RGB", size)
        if picture.format == "WEBP" and pixels > _LARGE_WEBP:
            picture = _shrunk_webp(data, size, picture.info.get("exif", b""))
        picture = _shrunk(picture, size)
        ImageOps.exif_transpose(picture, in_place=True)
    except Image.DecompressionBombError:
        raise Unreadable("too_many_pixels") from None
    except (OSError, SyntaxError, ValueError, EOFError, RuntimeError):
        raise Unreadable("corrupt") from None
    return _on_a_backdrop(picture) if picture.mode == "RGBA" else picture


def _make_room() -> None:
    """glibc sits on some 200 MB that earlier pictures freed, in pieces too small to reuse."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)


def _shrunk(picture: Image.Image, size: tuple[int, int]) -> Image.Image:
    """To RGB or RGBA, a band at a time: each whole copy could be 200 MB."""
    small = Image.new("RGBA" if picture.has_transparency_data else "RGB", size)
    small.getexif()[_ORIENTATION] = picture.getexif().get(_ORIENTATION, 1)
    for top in range(0, small.height, _BAND):
        bottom = min(top + _BAND, small.height)
        start, end = (row * picture.height // small.height for row in (top, bottom))
        band = picture.crop((0, start, picture.width, end))
        if band.mode == "I;16":
            band = band.point(lambda level: level / 256)
        small.paste(band.convert(small.mode).resize((small.width, bottom - top)), (0, top))
    return small


def _shrunk_webp(data: bytes, size: tuple[int, int], exif: bytes) -> Image.Image:
    """Pillow would hold four copies at full size, which at the limit is 800 MB."""
    pixels = cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_UNCHANGED)
    if pixels is None:
        raise Unreadable("corrupt")
    small = cv2.resize(pixels, size, interpolation=cv2.INTER_AREA)
    picture = Image.fromarray(cv2.cvtColor(small, cv2.COLOR_BGRA2RGBA))
    picture.info["exif"] = exif
    return picture


def _on_a_backdrop(picture: Image.Image) -> Image.Image:
    """White, unless that would hide white lettering. Grey shows both that and black."""
    opacity = picture.getchannel("A")
    levels = ImageStat.Stat(picture.convert("L"), opacity).h
    has_white = sum(levels[200:]) > sum(levels) / 10
    backdrop = Image.new("RGB", picture.size, "grey" if has_white else "white")
    backdrop.paste(picture, mask=opacity)
    return backdrop
