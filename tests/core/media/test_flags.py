import pytest
from PIL import Image, ImageDraw

from awas_core.media.flags import UNKNOWN, flags_in
from awas_core.media.lines import Line

HEADLINE = Line("LOKER CS", 10, 20, 190, 80)


def seen(stripes, emblem=None, *, left=200, ground="#efe7dd"):
    picture = Image.new("RGB", (600, 120), ground)
    draw, step = ImageDraw.Draw(picture), 60 / len(stripes)
    for row, colour in enumerate(stripes):
        draw.rectangle((left, 20 + row * step, left + 90, 20 + (row + 1) * step), colour)
    if emblem:
        draw.ellipse((left + 35, 40, left + 55, 60), emblem)
    return [flag.text for flag in flags_in(picture, [HEADLINE])]


@pytest.mark.parametrize("ground", ["#efe7dd", "#0b141a", "#ffe08a"])
def test_a_flag_is_known_by_its_bands(ground):
    assert seen(["blue", "red", "red", "blue"], "white", ground=ground) == ["🇰🇭"]
    assert seen(["gold", "green", "red"], "white", left=450, ground=ground) == ["🇲🇲"]


def test_another_flag_is_only_a_sign_of_being_abroad():
    assert seen(["white", "red"]) == seen(["red", "white", "blue"], left=450) == [UNKNOWN]


def test_indonesias_flag_a_button_and_a_logo_are_none():
    assert seen(["red", "white"]) == seen(["red"]) == seen(["red"], "white", left=450) == []
