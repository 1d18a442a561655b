"""Draws a message as the posters, screenshots and letters that people forward."""

import json
import random
import re
import textwrap
import unicodedata
from functools import cache
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pillow_heif
from PIL import Image, ImageDraw, ImageFilter, ImageFont

FONTS = (
    *("DejaVuSans.ttf", "DejaVuSerif.ttf", "DejaVuSansCondensed-Bold.ttf"),
    *("LiberationSans-Regular.ttf", "LiberationSerif-BoldItalic.ttf"),
    *("LiberationSansNarrow-Bold.ttf", "LiberationMono-Regular.ttf"),
    *("Arial.ttf", "Georgia.ttf", "Verdana.ttf"),
)
COLOURS = (
    ("white", "black"),
    ("#ffe08a", "#7a1010"),
    ("#0b2a5b", "white"),
    ("#1b5e20", "#ffee58"),
    ("#f8bbd0", "#311b92"),
)
EMOJI = re.compile("([\u2190-\u2bff\U0001f000-\U0001faff]+)")


def cases():
    path = Path(__file__).parents[2] / "cases" / "written.jsonl"
    return [json.loads(line) for line in path.read_text("utf-8").split("\n") if line]


@cache
def font(name, size):
    """Pillow's own font when `name` is None; None when this machine lacks the font."""
    try:
        return ImageFont.truetype(name, size) if name else ImageFont.load_default(size)
    except OSError:
        return None


def fonts_found():
    return [None, *(name for name in FONTS if font(name, 20))]


def visible(text):
    """The text as it looks: no zero-width marks, and fancy letters as plain ones."""
    text = unicodedata.normalize("NFKC", text)
    return "".join(c for c in text if unicodedata.category(c) not in ("Cf", "Mn", "Me"))


def width_of(text, face):
    return face.getlength(EMOJI.sub("MM", text))


def wrap(text, face, width):
    lines = []
    for paragraph in text.split("\n"):
        lines.append("")
        for word in paragraph.split():
            longer = f"{lines[-1]} {word}".strip()
            if lines[-1] and width_of(longer, face) > width:
                lines.append(word)
            else:
                lines[-1] = longer
    return lines


def write(canvas, text, face, ink, left, top, width, *, centred=False, leading=1.35):
    """Draws wrapped text, with colour emoji if the machine has them. Returns where it ends."""
    for line in wrap(text, face, width):
        x = left + (width - width_of(line, face)) / 2 * centred
        for part in EMOJI.split(line):
            if not EMOJI.match(part):
                ImageDraw.Draw(canvas).text((x, top), part, ink, face)
            elif colour := font("NotoColorEmoji.ttf", 109):
                glyph = Image.new("RGBA", (136, 128))
                ImageDraw.Draw(glyph).text((0, 0), part, font=colour, embedded_color=True)
                glyph = glyph.resize((face.size, face.size))
                canvas.paste(glyph, (int(x), int(top + face.size * 0.1)), glyph)
            x += width_of(part, face)
        top += face.size * leading
    return top


def sheet(paper, width=1080):
    return Image.new("RGB", (width, 9000), paper)


def trim(canvas, bottom):
    return canvas.crop((0, 0, canvas.width, max(int(bottom) + 80, canvas.width)))


def headline(canvas, text, name, ink):
    """Sets a short first line large. Returns the rest, and where it may start."""
    first, _, rest = text.partition("\n")
    if len(first) > 60 or not rest:
        return text, 90
    return rest, write(canvas, first, font(name, 64), ink, 50, 70, 980, centred=True) + 40


def poster(text, name=None, colours=COLOURS[0], centred=True):
    canvas = sheet(colours[0])
    text, top = headline(canvas, text, name, colours[1])
    return trim(
        canvas, write(canvas, text, font(name, 38), colours[1], 80, top, 920, centred=centred)
    )


def flyer(text, name=None, colours=COLOURS[0]):
    return poster(text, name, colours, centred=False)


def two_columns(text, name=None, colours=COLOURS[0]):
    canvas, face = sheet(colours[0]), font(name, 30)
    text, top = headline(canvas, text, name, colours[1])
    parts = re.split(r"\n|(?<=[a-z]{3}\.) ", text) if "\n" not in text else text.split("\n")
    half = (len(parts) + 1) // 2
    ends = [
        write(canvas, "\n".join(column), face, colours[1], left, top, 440)
        for column, left in ((parts[:half], 60), (parts[half:], 580))
    ]
    return trim(canvas, max(ends))


def chat(text, name=None, colours=COLOURS[0], *, earlier=0):
    """One bubble a paragraph. `earlier` lines of small talk make it a long screenshot."""
    is_light = colours in COLOURS[:2]
    paper, bubble, ink = (
        ("#efe7dd", "white", "#111") if is_light else ("#0b141a", "#202c33", "#eee")
    )
    canvas, face, top = sheet(paper, 720), font(name, 27), 60
    small_talk = ["halo", "iya", "oke", "hmm"] * (earlier // 4)
    for number, said in enumerate([*small_talk, *text.split("\n\n")]):
        lines = wrap(said, face, 520)
        width = max(90, *(width_of(line, face) for line in lines))
        left = 680 - width if number % 2 and number < len(small_talk) else 40
        bottom = top + len(lines) * 27 * 1.35 + 44
        draw = ImageDraw.Draw(canvas)
        draw.rounded_rectangle((left - 16, top, left + width + 16, bottom), 14, bubble)
        write(canvas, said, face, ink, left, top + 12, 520)
        draw.text((left + width - 50, bottom - 28), f"10.{number + 10}", "#8696a0", font(name, 18))
        top = bottom + (240 if number < len(small_talk) else 20)
    return trim(canvas, top)


def long_chat(text, name=None, colours=COLOURS[0]):
    return chat(text, name, colours, earlier=12)


def photo(text, name=None, colours=COLOURS[0]):
    """A flyer on a wall: tilted, unevenly lit and a little out of focus."""
    picture = flyer(text, name, colours)
    tilt = random.Random(text).uniform(-8, 8)
    picture = picture.rotate(tilt, Image.Resampling.BICUBIC, expand=True, fillcolor="#776655")
    shade = Image.linear_gradient("L").resize(picture.size).convert("RGB")
    return Image.blend(picture, shade, 0.25).filter(ImageFilter.GaussianBlur(1.1))


def saved(picture, kind="JPEG", **options):
    file = BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def heic(picture):
    file = BytesIO()
    pillow_heif.from_pillow(picture).save(file, quality=70)
    return file.getvalue()


def word_file(body, others=()):
    space = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    document = f'<w:document xmlns:w="{space}"><w:body>{body}</w:body></w:document>'
    with ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in {"word/document.xml": document, **dict(others)}.items():
            archive.writestr(name, content)
    return file.getvalue()


def letter(*pages, trailer=""):
    """A PDF with a text layer. A page is its text, or a list of (x, y, text) in any order."""
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        "",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
    ]
    for page in pages:
        if isinstance(page, str):
            lines = [line for part in page.split("\n") for line in textwrap.wrap(part, 80) or [""]]
            page = [(70, 780 - 15 * row, line) for row, line in enumerate(lines)]
        stream = "".join(
            f"BT /F 11 Tf {x} {y} Td <{text.encode('ascii', 'ignore').hex()}> Tj ET\n"
            for x, y, text in page
        )
        objects += [
            f"<</Length {len(stream)}>>stream\n{stream}endstream",
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents {len(objects) + 1} 0 R"
            "/Resources<</Font<</F 3 0 R>>>>>>",
        ]
    kids = " ".join(f"{5 + 2 * number} 0 R" for number in range(len(pages)))
    objects[1] = f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>"
    body = "".join(f"{number} 0 obj\n{item}\nendobj\n" for number, item in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<</Root 1 0 R{trailer}>>\n%%EOF".encode()


LAYOUTS = (poster, flyer, two_columns, chat, long_chat, photo, letter)
FORMATS = (("JPEG", 85), ("JPEG", 50), ("JPEG", 25), ("PNG", 0), ("WEBP", 60))


def rendered(text, number):
    """The `number`th mix of layout, font, colour and compression, and its description."""
    layout, choose = LAYOUTS[number % len(LAYOUTS)], random.Random(number).choice
    if layout is letter:
        return letter(visible(text)), "letter PDF"
    name, (kind, quality) = choose(fonts_found()), choose(FORMATS)
    picture = layout(visible(text), name, choose(COLOURS))
    picture.thumbnail((choose((720, 1080)), 9000))
    return saved(picture, kind, quality=quality), f"{layout.__name__} {name} {kind} {quality}"
