"""Decodes a picture as its sender saw it: upright, opaque and no larger than reading needs."""

from io import BytesIO

from PIL import Image, ImageOps, ImageStat

from awas_core.media.limits import MAX_PIXELS, Unreadable

_SHORT_SIDE = 1600


def decode(data: bytes) -> Image.Image:
    try:
        picture: Image.Image = Image.open(BytesIO(data), formats=("JPEG", "PNG", "WEBP"))
        # Only the header has been read so far.
        if picture.width * picture.height > MAX_PIXELS:
            raise Unreadable("too_many_pixels")
        scale = min(1, _SHORT_SIDE / min(picture.size))
        size = (round(picture.width * scale), round(picture.height * scale))
        picture.draft("RGB", size)
        if picture.mode == "I;16":
            picture = picture.point(lambda level: level / 256)
        mode = "RGBA" if picture.has_transparency_data else "RGB"
        if picture.mode != mode:
            picture = picture.convert(mode)
        picture.thumbnail(size)
        ImageOps.exif_transpose(picture, in_place=True)
    except Image.DecompressionBombError:
        raise Unreadable("too_many_pixels") from None
    except (OSError, SyntaxError, ValueError):
        raise Unreadable("corrupt") from None
    return _on_a_backdrop(picture) if mode == "RGBA" else picture


def _on_a_backdrop(picture: Image.Image) -> Image.Image:
    """White, unless that would hide white lettering. Grey shows both that and black."""
    opacity = picture.getchannel("A")
    levels = ImageStat.Stat(picture.convert("L"), opacity).h
    has_white = sum(levels[200:]) > sum(levels) / 10
    backdrop = Image.new("RGB", picture.size, "grey" if has_white else "white")
    backdrop.paste(picture, mask=opacity)
    return backdrop
