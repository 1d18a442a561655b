import pytest

from awas_core.media.layout import arrange
from awas_core.media.lines import Line, Page

AD = [(50, 300, "LOKER CS"), (50, 400, "Gaji 8 juta")]
STATUS = [(20, 10, "10.42"), (590, 10, "4G 67%")]
PROMPT = [(90, 1440, "Ketik pesan")]
CLOCK = [(560, 440, "10.15")]


def read(*placed):
    lines = [Line(text, x, y, x + 14 * len(text), y + 30) for x, y, text in placed]
    return arrange(Page(lines, 720, by_ocr=True, is_whole=True)).split("\n")


@pytest.mark.parametrize(
    "screen",
    [
        [*STATUS, (115, 65, "Grup RT 05"), (115, 105, "online"), (320, 160, "Hari ini"), *PROMPT],
        [*STATUS, (115, 80, "Bu Rina Sponsor"), *CLOCK],
        [(115, 20, "Rina"), (115, 60, "last seen today at 09.12"), (50, 260, "Forwarded"), *CLOCK],
        [*CLOCK, (90, 900, "Message"), (20, 1000, "q w e r t y u i o p")],
        STATUS,
        [*STATUS, (50, 500, "45 komentar · 12 kali dibagikan"), (50, 600, "Tulis komentar...")],
    ],
)
def test_the_phone_is_no_part_of_the_ad(screen):
    assert read(*screen, *AD) == ["LOKER CS", "Gaji 8 juta"]


def test_a_poster_keeps_the_same_words():
    poster = [(50, 20, "Bonus 100%"), (50, 120, "ONLINE"), (50, 220, "Hari ini"), *AD]
    assert read(*poster) == [text for _, _, text in poster]


def test_a_bubbles_clock_goes_but_an_interviews_hour_stays():
    bubbles = [(50, 300, "Wawancara jam 09.00"), (50, 500, "Siap pak 18.52 √ √")]
    assert read(*STATUS, *PROMPT, *bubbles) == ["Wawancara jam 09.00", "Siap pak"]
