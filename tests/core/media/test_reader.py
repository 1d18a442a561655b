import asyncio
import struct
import subprocess
import sys
import zlib
from pathlib import Path

import pypdfium2 as pdfium
import pytest
from PIL import Image, ImageFilter

from awas_core.case import Outcome, Verdict
from awas_core.errors import MAX_CHARACTERS
from awas_core.media import MAX_BYTES, MediaReader, is_media, read_media
from awas_core.pipeline import check, judge
from awas_core.preparing import prepare
from tests.core.media import render
from tests.core.media.render import heic, letter, saved, word_file

POSTERS = Path(__file__).parent / "posters"
AD = "Lowongan kerja Kamboja\nGaji 15 juta sebulan"
LETTER = "Dengan hormat, Anda diterima bekerja sebagai admin di Kamboja."


def sign(paper="white", ink="black", mode="RGB"):
    picture = Image.new(mode, (560, 200), paper)
    render.write(picture, AD, render.font(None, 40), ink, 30, 30, 520, leading=2)
    return picture


def with_exif_turn():
    exif = Image.Exif()
    exif[0x0112] = 5  # Mirrored as well as turned, so only the EXIF note can put it right.
    return saved(sign().transpose(Image.Transpose.TRANSPOSE), exif=exif)


def png_header(width, height):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(b"IDAT")


SAME_SIGN = {
    "webp": lambda: saved(sign(), "WEBP"),
    "large webp": lambda: saved(sign().resize((5040, 1800)), "WEBP", method=0),
    "cmyk": lambda: saved(sign().convert("CMYK")),
    "palette": lambda: saved(sign().convert("P"), "PNG"),
    "16 bits": lambda: saved(sign(60000, 9000, "I").convert("I;16"), "PNG"),
    "black on transparent": lambda: saved(sign((0, 0, 0, 0), "black", "RGBA"), "PNG"),
    "white on transparent": lambda: saved(sign((255, 255, 255, 0), "white", "RGBA"), "PNG"),
    "grey on transparent": lambda: saved(sign((0, 0, 0, 0), "grey", "RGBA"), "PNG"),
    "exif": with_exif_turn,
    "sideways": lambda: saved(sign().rotate(90, expand=True)),
    "upside down": lambda: saved(sign().rotate(180)),
    "scanned pdf": lambda: saved(sign(), "PDF"),
    "heic": lambda: heic(sign()),
    "pasted into a docx": lambda: word_file("", {"word/media/image1.png": saved(sign(), "PNG")}),
}


@pytest.mark.parametrize("form", SAME_SIGN)
def test_a_picture_reads_the_same_however_it_was_saved(form):
    text, step = read_media(SAME_SIGN[form]())
    assert (text, step.outcome, step.cause) == (AD, Outcome.DONE, "ocr")


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("busy", "Tiket dan paspor ditanggung perusahaan"),
        ("chatdark", "Syaratnya apa aja ya bang?\nCuma paspor aja, nanti dijemput di Batam"),
        ("flag-only", "LOKER CS 🇰🇭\nGaji 8 juta"),
        ("sideways-country", "LOWONGAN KERJA\nKAMBOJA\nCustomer Service"),
        ("lowres", "Chat Pak Budi 0821-5566-7788"),
        ("plain", "Tanpa pengalaman langsung berangkat\nTiket dan paspor"),
        ("script", "Berangkat pakai visa turis"),
        ("tilted", "Kontrak resmi tiga tahun\nPelatihan bahasa disediakan"),
    ],
)
def test_sample_posters(name, line):
    text, step = read_media((POSTERS / f"{name}.jpg").read_bytes())
    assert line in text
    assert step.outcome is Outcome.DONE


@pytest.mark.parametrize("number", range(len(render.LAYOUTS)))
def test_a_rendered_case_gets_the_verdict_of_its_text(number, book):
    text = render.cases()[number * 17]["text"]
    reading = read_media(render.rendered(text, number)[0])
    case = judge(prepare(reading.text, book), book, steps=[reading.step])
    assert case.verdict == check(text, book).verdict


def test_a_tall_screenshot_loses_and_repeats_no_line_where_it_is_sliced():
    picture = Image.new("RGB", (400, 3000), "white")
    tops = (20, 1200, 1270, 1340, 1410, 2560, 2625, 2690, 2950)
    lines = [f"Pesan nomor {number}" for number in range(1, len(tops) + 1)]
    for top, line in zip(tops, lines, strict=True):
        render.write(picture, line, render.font(None, 26), "black", 20, top, 360)
    assert read_media(saved(picture, "PNG")).text.split("\n") == lines


@pytest.mark.parametrize(("shape", "mark"), [("cross", "❌ "), ("dot", "")])
def test_a_red_cross_is_kept_because_it_means_no(shape, mark):
    picture = Image.new("RGB", (500, 120), "white")
    draw = render.ImageDraw.Draw(picture)
    if shape == "cross":
        draw.line((30, 48, 60, 78), "red", 7)
        draw.line((30, 78, 60, 48), "red", 7)
    else:
        draw.ellipse((30, 48, 60, 78), "red")
    render.write(picture, "Potong gaji", render.font(None, 40), "black", 85, 38, 400)
    assert read_media(saved(picture)).text.lstrip("•● ") == f"{mark}Potong gaji"


@pytest.mark.parametrize("blur", [6, 10])
def test_a_partly_legible_offer_never_gets_no_red_flags(blur, book):
    text = (
        "Lowongan kerja staf gudang\nPT Maju Logistik, Bekasi\nGaji 5 juta sebulan\n"
        "Lamaran diantar ke kantor, Jl. Merdeka 5\nTransfer biaya seragam dulu ya"
    )
    assert check(text.rpartition("\n")[0], book).verdict is Verdict.NO_RED_FLAGS
    picture = render.flyer(text)
    smudge = (0, 350, 1080, 420)
    picture.paste(picture.crop(smudge).filter(ImageFilter.GaussianBlur(blur)), smudge)
    reading = read_media(saved(picture))
    assert (reading.step.outcome, reading.step.cause) == (Outcome.FAILED, "partly_read")
    case = judge(prepare(reading.text, book), book, steps=[reading.step])
    assert case.verdict is Verdict.VERIFY_FIRST


def test_ornaments_are_not_taken_for_illegible_text():
    picture = Image.new("RGB", (560, 420), "white")
    draw = render.ImageDraw.Draw(picture)
    draw.rectangle((40, 230, 520, 255), "grey")
    picture = picture.filter(ImageFilter.GaussianBlur(6))
    picture.paste(sign())
    for left in range(40, 500, 40):
        render.ImageDraw.Draw(picture).regular_polygon((left, 340, 15), 5, fill="navy")
    assert read_media(saved(picture)).step.outcome is Outcome.DONE


def test_a_pdf_is_read_from_its_text_layer_in_reading_order():
    scrambled = [
        (320, 700, "Tiket pesawat gratis"),
        (70, 685, "Tanpa pengalaman"),
        (320, 685, "Visa kerja resmi"),
        (70, 700, "Usia 19 sampai 30"),
    ]
    text, step = read_media(letter(LETTER, scrambled))
    assert text == (
        f"{LETTER}\n\nUsia 19 sampai 30\nTanpa pengalaman\nTiket pesawat gratis\nVisa kerja resmi"
    )
    assert (step.outcome, step.cause) == (Outcome.DONE, "text_layer")


def test_a_poster_pasted_into_a_typed_pdf_is_read_too():
    document = pdfium.PdfDocument(letter(LETTER))
    page, picture = document[0], pdfium.PdfImage.new(document)
    picture.set_bitmap(pdfium.PdfBitmap.from_pil(sign()))
    picture.set_matrix(pdfium.PdfMatrix().scale(448, 160).translate(70, 500))
    page.insert_obj(picture)
    page.gen_content()
    document.save("pasted.pdf")
    assert read_media(Path("pasted.pdf").read_bytes()).text == f"{LETTER}\n{AD}"


def test_a_pdf_keeps_its_emoji():
    text = read_media((POSTERS / "emoji.pdf").read_bytes()).text
    assert "KAMBOJA 🇰🇭🔥🔥\n" in text and "\n📍 Lokasi" in text and "�" not in text


def test_a_docx_gives_its_paragraphs_and_tables_and_not_what_was_deleted():
    def run(text):
        return f"<w:r><w:t>{text}</w:t></w:r>"

    row = "".join(f"<w:tc><w:p>{run(cell)}</w:p></w:tc>" for cell in ("Gaji:", "15 juta"))
    body = f"<w:p>{run('Loker Kam')}{run('boja')}<w:del>{run('bukan')}</w:del></w:p>"
    text, step = read_media(word_file(f"{body}<w:tbl><w:tr>{row}</w:tr></w:tbl>"))
    assert (text, step.cause) == ("Loker Kamboja\nGaji: 15 juta", "text_layer")


def test_a_pdf_with_more_text_than_can_be_checked_is_partly_read():
    text, step = read_media(letter(*[f"{LETTER}\n" * 45] * 10))
    assert step.cause == "partly_read"
    assert 10_000 < len(text) < MAX_CHARACTERS


LOCK = f"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'ab' * 32}>/U<{'cd' * 32}>>>/ID[<01><01>]"
REFUSALS = {
    "too_large": [lambda: b"\xff\xd8\xff" + bytes(MAX_BYTES), lambda: word_file(" " * 9_000_000)],
    "too_many_pixels": [lambda: png_header(8000, 7000), lambda: png_header(90_000, 90_000)],
    "too_many_pages": [lambda: letter(*[LETTER] * 11)],
    "encrypted": [lambda: letter(LETTER, trailer=LOCK)],
    "unsupported": [lambda: b"", lambda: b"loker", lambda: saved(sign(), "GIF")],
    "corrupt": [
        lambda: saved(sign())[:3000],
        lambda: saved(sign(), "PNG")[:3000],
        lambda: saved(sign(), "WEBP")[:900],
        lambda: b"%PDF-1.7\nrubbish",
        lambda: heic(sign())[:700],
        lambda: word_file("<w:p>"),
        lambda: word_file("")[:-30],
    ],
    "no_text": [
        lambda: saved(Image.effect_mandelbrot((400, 300), (-2, -1, 1, 1), 60)),
        lambda: saved(Image.new("RGB", (1, 1))),
        lambda: saved(Image.new("RGB", (9000, 2)), "PNG"),
    ],
}


@pytest.mark.parametrize(
    ("cause", "file"), [(cause, file) for cause, files in REFUSALS.items() for file in files]
)
def test_a_refusal_names_its_cause(cause, file, book):
    text, step = read_media(file())
    assert (text, step.outcome, step.cause) == ("", Outcome.FAILED, cause)
    assert f"cause-{cause}" in book.words("id")
    assert f"cause-{cause}" in book.words("en")


def test_a_message_that_mentions_a_pdf_is_not_one():
    assert not is_media(b"Buka berkas %PDF-1.4 ini")


async def test_files_sent_together_each_get_their_own_text():
    reader, texts = MediaReader(), [f"{LETTER} Nomor {number}." for number in range(8)]
    readings = await asyncio.gather(*(reader.read(letter(text)) for text in texts))
    assert [reading.text for reading in readings] == texts


async def test_a_file_that_takes_too_long_is_given_up_and_the_next_is_read():
    assert (await MediaReader(seconds=0.05).read(saved(sign()))).step.cause == "too_slow"
    assert (await MediaReader().read(letter(LETTER))).text == LETTER


def test_nothing_heavy_loads_before_the_first_file_and_no_model_is_downloaded():
    script = f"""
import sys
from awas_core.media import read_media
assert not {{"PIL", "cv2", "onnxruntime", "pypdfium2"}} & set(sys.modules)
sys.addaudithook(lambda event, _: event in ("socket.connect", "socket.getaddrinfo") and sys.exit(9))
print(read_media(open({str(POSTERS / "plain.jpg")!r}, "rb").read()).step.cause)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "ocr\n"
