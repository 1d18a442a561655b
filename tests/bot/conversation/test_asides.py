"""Short lines that are neither an offer, a plea nor a question on a prepared topic."""

import pytest

from awas_core.reading.kind import weigh
from tests.bot.messages import CRY, DOUBTFUL, HELP, LAWFUL_ABROAD, SCAM, SIGNS, STOP, WORSE


@pytest.fixture
def chat(telegram):
    return telegram.private()


def test_a_refusal_to_show_a_licence_is_called_a_bad_sign(chat, ask):
    ask(chat, DOUBTFUL)
    answer = ask(chat, "agennya tidak mau memberi nomor izinnya").text
    assert "tanda buruk" in answer and not answer.startswith(SIGNS)


def test_an_aside_hides_no_term_that_comes_with_it(chat, ask):
    ask(chat, DOUBTFUL)
    assert ask(chat, f"agennya ga mau kasih nomor izin, katanya {WORSE}").text.startswith(STOP)


def test_whoever_does_not_understand_gets_the_verdict_in_short(chat, ask):
    whole, short = ask(chat, SCAM).text, ask(chat, "saya ga ngerti").text
    assert short.startswith(STOP) and "Kamboja" in short and len(short) < len(whole) / 3


def test_an_offer_turned_down_is_good_news(chat, ask):
    ask(chat, SCAM)
    assert ask(chat, "dia ga jadi berangkat, makasih").text.startswith("Syukurlah")


@pytest.mark.parametrize(
    "line", ["kalau korea?", "ini orang atau robot?", "apakah PT Asa Jaya resmi?", CRY]
)
def test_a_line_is_read_once_at_the_door_and_once_after_redaction(chat, ask, monkeypatch, line):
    ask(chat, "gaji di jepang berapa?")
    readings = []
    monkeypatch.setattr(
        "awas_core.reading.offer.weigh", lambda *seen: readings.append(seen) or weigh(*seen)
    )
    ask(chat, line)
    assert 1 <= len(readings) <= (1 if line == CRY else 2)


def test_a_country_alone_asks_the_last_question_again(chat, ask):
    ask(chat, "gaji di jepang berapa?")
    assert ask(chat, "kalau korea?").text.startswith("Gaji di Korea")
    assert ask(chat, "biaya ke taiwan berapa?").text.startswith("Biaya kerja ke Taiwan")


@pytest.mark.parametrize(
    ("plea", "said"), [(CRY, "Jangan tunda karena biaya"), ("adik saya meninggal di Laos", "P3MI")]
)
def test_after_a_plea_the_cost_is_that_of_help(chat, ask, plea, said):
    ask(chat, plea)
    answer = ask(chat, "biayanya berapa?").text
    assert said in answer and "Biaya penempatan" not in answer


@pytest.mark.parametrize(
    ("plea", "is_at_home"),
    [
        ("saya dikurung di penampungan di Bekasi, tidak boleh keluar", True),
        ("anak saya di Batam disekap sponsornya, tolong", True),
        ("saya di Indramayu anak saya disekap tidak boleh pulang", False),
        ("dia disekap dan dipukuli, kami di Lombok bingung", False),
    ],
)
def test_harm_in_indonesia_takes_no_country_from_the_case(chat, ask, plea, is_at_home):
    ask(chat, SCAM)
    answer = ask(chat, plea).text
    first = next(line for line in answer.splitlines() if line.startswith("•"))
    assert ("110" if is_at_home else "Phnom Penh") in first
    assert ("Phnom Penh" in answer) != is_at_home


def test_leaving_for_a_licensed_job_is_no_emergency_until_something_is_wrong(chat, ask):
    ask(chat, LAWFUL_ABROAD)
    calm = ask(chat, "dia udah di sana").text
    assert not calm.startswith(SIGNS) and "/bantuan" in calm
    assert ask(chat, "tolong, dia disekap dan dipukuli").text.startswith(HELP)


def test_called_by_name_with_nothing_to_check_it_speaks_of_the_latest(telegram, ask):
    family = telegram.group()
    ask(family, SCAM)
    assert ask(family, "awas tolong cek, ini bener ga", by=2).text.startswith(STOP)


@pytest.mark.parametrize("question", ["yang kamboja tadi aman ga?", "yg pertama tadi aman ga"])
def test_a_question_about_an_earlier_offer_gets_that_offers_verdict(chat, ask, question):
    ask(chat, SCAM)
    ask(chat, LAWFUL_ABROAD)
    assert ask(chat, question).text.startswith(STOP)


def test_having_paid_does_not_hide_the_recruiters_next_term(chat, ask):
    ask(chat, DOUBTFUL)
    assert ask(chat, "saya sudah transfer 5 juta ke agennya").text.startswith(HELP)
    assert ask(chat, f"kata agennya {WORSE}").text.startswith(STOP)


@pytest.mark.parametrize("line", ["Baik, kami tunggu.", "maaf salah kirim, itu buat suami saya"])
def test_a_nod_or_an_apology_is_no_cry_for_help(chat, ask, line):
    answer = ask(chat, line).text
    assert not answer.startswith(SIGNS) and "/bantuan" in answer


def test_a_licence_that_was_shown_is_no_bad_sign(chat, ask):
    ask(chat, DOUBTFUL)
    assert "tanda buruk" not in ask(chat, "udah dikasih nomor izinnya kok").text


@pytest.mark.parametrize(
    "question",
    ["paspor nanti boleh dipegang majikan tidak", "nanti paspornya boleh disimpan bos ga"],
)
def test_a_question_on_a_term_needs_no_question_mark(chat, ask, question):
    assert "berhak memegang paspornya" in ask(chat, question).text


def test_words_that_announce_the_recruiters_answer_are_no_plea(chat, ask):
    ask(chat, DOUBTFUL)
    assert ask(chat, "dia bales gini").text.startswith("Silakan")


def test_a_vague_question_after_a_verdict_is_about_that_offer(chat, ask):
    ask(chat, DOUBTFUL)
    assert ask(chat, "itu gmn ya bu").text == ask(chat, "terus gimana?").text


def test_a_first_word_that_says_nothing_gets_the_introduction(chat, ask):
    assert "saya Awas" in ask(chat, "bu").text


def test_the_lawful_route_is_not_given_over_and_over(chat, ask):
    ask(chat, DOUBTFUL)
    assert ask(chat, "klo yg resmi ada ga bu").text.startswith("Jalur resmi")
    assert "jawaban di atas" in ask(chat, "brp lama prosesnya").text
    assert ask(chat, "kalau ke jepang gimana caranya").text.startswith("Jalur resmi ke Jepang")


@pytest.mark.parametrize(
    "line",
    ["dia minta dikirimin 20jt, kirim jgn?", "klo ga dikirim dia diapain", "bisa lewat wa aja?"],
)
def test_with_someone_held_no_line_is_taken_for_a_prize_or_a_search_for_work(chat, ask, line):
    ask(chat, CRY)
    assert ask(chat, line).text.startswith(HELP)


def test_after_a_mere_cry_the_talk_may_turn_to_a_job(chat, ask):
    ask(chat, "tolong")
    ask(chat, "cara kerja resmi ke jepang gimana")
    assert ask(chat, "biayanya berapa").text.startswith("Biaya kerja ke Jepang")


def test_whoever_has_paid_but_not_left_can_still_ask_for_the_verdict(chat, ask):
    ask(chat, SCAM)
    assert ask(chat, "saya sudah transfer 5 juta").text.startswith(HELP)
    assert ask(chat, "jadi aman kan?").text.startswith(STOP)


def test_words_about_the_agency_are_not_looked_up_as_its_name(chat, ask):
    assert "tidak kami temukan" not in ask(chat, "PT nya ga jelas").text
    answer = ask(chat, "PT nya namanya PT Asa Jaya").text
    assert "ASA JAYA" in answer and "tidak kami temukan" not in answer
