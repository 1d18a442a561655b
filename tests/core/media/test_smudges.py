from PIL import Image, ImageFilter

from awas_core.media.lines import Line
from awas_core.media.smudges import is_lost_text
from tests.core.media import render

READ = [Line("Gaji 5 juta sebulan", 80, 300, 500, 340)]
BELOW, IN_THE_CORNER = Line("", 80, 350, 480, 390), Line("", 700, 20, 1000, 60)


def strip(text, blur=0):
    picture = Image.new("RGB", (400, 40), "white")
    render.write(picture, text, render.font(None, 30), "black", 0, 0, 900)
    return picture.filter(ImageFilter.GaussianBlur(blur))


def test_a_blurred_line_among_the_text_is_lost_and_a_blurred_sign_in_a_photo_is_not():
    blurred = strip("Transfer biaya seragam dulu", blur=5)
    assert is_lost_text(BELOW, blurred, READ)
    assert not is_lost_text(IN_THE_CORNER, blurred, READ)


def test_sharp_marks_that_spell_nothing_are_icons_and_half_read_words_are_lost():
    marks = strip("@ # % & § © ® ¶ + @ %")
    assert not is_lost_text(BELOW._replace(text="@0"), marks, READ)
    assert is_lost_text(BELOW._replace(text="Trnsfr bya srgm"), marks, READ)
