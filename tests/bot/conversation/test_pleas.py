import pytest

from bot.store.cases import CODE
from tests.bot.messages import CRY, HELP, SCAM
from tests.standins.platform import File

ESCAPE = (
    "Kakak saya ditawari kerja admin di Kamboja gaji 10 juta, sekarang disekap dan paspornya"
    " ditahan, mau kabur Jumat malam"
)


def test_a_plea_that_mentions_the_job_makes_no_case(private, ask, bot):
    cases = bot.records("case:")
    answer = ask(private, ESCAPE).text
    assert answer.startswith(HELP) and "Phnom Penh" in answer and not CODE.search(answer)
    assert bot.records("case:").keys() == cases.keys() and "Jumat" not in bot.readable()
    assert "Belum ada" in ask(private, "/why").text


def test_a_pleas_words_do_not_even_enter_the_inbox(telegram, ask, bot, monkeypatch):
    sealed, seal = [], bot.services.secret.seal
    monkeypatch.setattr(bot.services.secret, "seal", lambda d: sealed.append(d) or seal(d))
    ask(telegram.private(), ESCAPE)
    assert sealed and b"Jumat" not in b"".join(sealed)


def test_the_rest_of_a_plea_joins_no_case(private, ask, bot):
    ask(private, SCAM)
    ask(private, CRY)
    answer = ask(private, "rencananya lewat jalur tikus tanpa paspor, naik perahu nelayan").text
    assert answer.startswith(HELP) and "perahu nelayan" not in bot.readable()


@pytest.mark.parametrize("text", ["dia udah di sana", "paspornya disita, dia disekap"])
def test_the_current_case_supplies_the_country(private, ask, text):
    ask(private, SCAM)
    answer = ask(private, text).text
    assert answer.startswith(HELP) and "Phnom Penh" in answer


def test_an_earlier_plea_supplies_it_too_until_it_is_erased(private, ask):
    ask(private, CRY)
    assert "Phnom Penh" in ask(private, "tolong, dia disekap dan dipukuli").text
    ask(private, "/hapus")
    assert "Phnom Penh" not in ask(private, "tolong, dia disekap dan dipukuli").text


def test_a_voice_note_gets_two_lines_with_a_number_and_is_not_fetched(private, ask):
    downloads = len(private.platform.downloads)
    lines = ask(private, file=File(b"...", "audio/ogg")).text.splitlines()
    assert len(lines) == 2 and "110" in lines[1]
    assert len(private.platform.downloads) == downloads


def test_a_plea_that_replies_to_the_bot_is_heard_in_every_mode(group, ask):
    notice = ask(group, "/mode diminta")
    assert ask(group, CRY, by=2, reply_to=notice).text.startswith(HELP)


def test_a_story_that_goes_on_gets_short_answers_and_keeps_its_gravest_need(telegram, ask):
    chat = telegram.private()
    first = ask(chat, "anak saya disekap di Myanmar, tidak boleh pulang").text
    assert "Yangon" in ask(chat, "saya sudah transfer 10 juta ke mereka").text
    assert "SBMI" in ask(chat, "nomornya tidak diangkat").text
    again = ask(chat, "saya takut bu").text
    assert again.startswith(HELP) and "Yangon" in again and len(again) < len(first)
    assert "Yangon" in ask(chat, "terus saya harus gimana").text
    assert ask(chat, "alhamdulillah dia sudah pulang").text.startswith("Syukurlah")
