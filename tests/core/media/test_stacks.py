from io import BytesIO

import pytest
from PIL import Image, ImageDraw, ImageFont

from awas_core.media import read_media
from awas_core.media.lines import Line
from awas_core.media.stacks import stacked_words


@pytest.mark.parametrize("letters", ["ABCDE", "XXXX", "ooOoo", "CS", "12345"])
def test_the_marks_of_a_list_are_no_word(letters):
    lines = [Line(letter, 10, 60 * row, 50, 60 * row + 40) for row, letter in enumerate(letters)]
    assert not list(stacked_words(lines))


def test_a_country_spelled_downwards_is_read_as_one_word():
    poster = Image.new("RGB", (800, 800), "white")
    draw = ImageDraw.Draw(poster)
    draw.text((30, 40), "\n".join("KAMBOJA"), "black", ImageFont.load_default(70), spacing=35)
    ad = "LOWONGAN KERJA\nAdmin Online\nGaji 9 juta"
    draw.text((200, 60), ad, "black", ImageFont.load_default(44), spacing=40)
    poster.save(file := BytesIO(), "PNG")
    assert "KAMBOJA" in read_media(file.getvalue()).text.split("\n")
