"""Greetings, questions, and whatever else is no offer."""

import pytest

from tests.bot.messages import CHATTER, DOUBTFUL, SCAM, SIGNS, STOP


@pytest.mark.parametrize("text", ["Assalamualaikum", "P", "ini siapa ya"])
def test_a_first_contact_gets_a_short_introduction(private, ask, text):
    answer = ask(private, text).text
    assert "saya Awas" in answer and "/bantuan" in answer and len(answer) < 450


@pytest.mark.parametrize("first", [SCAM, "halo"])
def test_whatsapp_gets_the_privacy_notice_once(whatsapp, ask, first):
    chat = whatsapp.private()
    answer = ask(chat, first).text
    assert "disimpan 30 hari" in answer and len(answer) <= 900
    assert "disimpan 30 hari" not in ask(chat, DOUBTFUL).text


@pytest.mark.parametrize("text", [CHATTER, "ok", "ya", "lanjut", "🙏", "cuaca besok gimana?"])
def test_in_private_what_is_not_understood_ends_one_word_from_help(private, ask, text):
    ask(private, SCAM)
    answer = ask(private, text).text
    assert not answer.startswith(SIGNS) and ("bantuan" in answer or "Sama-sama" in answer)


def test_a_sticker_and_a_location_get_a_fitting_answer_in_private(private, ask, heard):
    ask(private, "/privasi")
    private.send_sticker()
    private.send_location()
    sticker, location = (answer.text for answer in heard(private))
    assert "Stiker" in sticker and "Lokasi" in location and "/bantuan" in location
    assert "PDF" not in sticker + location


def test_and_none_in_a_group(group, heard):
    group.send_sticker()
    group.send_location()
    assert heard(group) == []


def test_an_edit_that_whatsapp_hides_is_asked_for_again(platforms, ask, heard):
    chat = platforms["meta"].private()
    chat.edit(chat.say(DOUBTFUL), SCAM)
    assert "pesan baru" in heard(chat)[-1].text


def test_typed_words_work_in_private_on_every_channel(private, ask):
    ask(private, SCAM)
    assert "/case/" in ask(private, "kenapa").text
    assert "Kemlu" in ask(private, "Bantuan").text
    assert "Sudah" in ask(private, "tolong hapus data saya").text
    assert "Belum ada" in ask(private, "kenapa").text


@pytest.mark.parametrize(("command", "later_on"), [("/why", "Langkah"), ("/bantuan", "Riyadh")])
def test_a_long_answer_starts_with_one_message_and_the_rest_is_a_word_away(
    private, ask, read, command, later_on
):
    ask(private, SCAM)
    pages = [ask(private, command).text]
    while "Tidak ada lanjutannya" not in pages[-1] and len(pages) < 10:
        pages.append(read(private, "lanjut"))
    assert later_on not in pages[0] and later_on in "".join(pages[1:]) and len(pages) < 10


def test_a_button_turns_its_own_page_after_a_later_answer(telegram, ask, heard):
    chat = telegram.private()
    ask(chat, SCAM)
    first = ask(chat, "/why")
    ask(chat, "/bantuan")
    chat.press(first, "Selengkapnya")
    assert "visa turis" in heard(chat)[0].text


def test_a_stop_offers_the_lawful_route(telegram, ask, heard):
    chat = telegram.private()
    chat.press(ask(chat, f"{DOUBTFUL}, visa turis"), "Jalur kerja resmi")
    [route] = heard(chat)
    assert "P3MI" in route.text and "Taiwan" in route.text and not route.text.startswith(SIGNS)


def test_a_question_gets_its_prepared_answer_and_is_not_kept(private, ask, bot):
    answer = ask(private, "cara kerja resmi ke Korea lewat apa ya, buat ponakanku?").text
    assert "EPS" in answer and not answer.startswith(SIGNS)
    assert "ponakanku" not in bot.readable()


def test_in_a_group_a_question_is_answered_only_when_addressed(telegram, ask, heard):
    family, question = telegram.group(), "cara kerja resmi ke Korea lewat apa ya?"
    family.say(question)
    assert heard(family) == []
    assert "EPS" in ask(family, f"@AwasTestBot {question}").text


def test_the_current_case_supplies_a_questions_country(private, ask):
    ask(private, DOUBTFUL)
    assert "NT$" in ask(private, "gaji resminya berapa sih?").text


def test_is_it_safe_gets_the_verdict_again(private, ask):
    ask(private, SCAM)
    assert ask(private, "Jadi aman kan?").text.startswith(STOP)
    assert ask(private, "Tapi temannya sudah di sana dan baik-baik saja").text.startswith(STOP)


def test_a_question_outside_the_topics_gets_a_person(private, ask):
    assert "halo@yayasan.example" in ask(private, "resep rendang yang enak gimana ya?").text


def test_a_forwarded_wish_to_erase_erases_nothing(private, ask):
    ask(private, SCAM)
    ask(private, "tolong hapus data saya", forwarded=True)
    assert ask(private, "/why").text.startswith(STOP)


def test_a_question_remembers_the_country_just_named(telegram, ask):
    chat = telegram.private()
    ask(chat, "mau kerja ke jepang caranya gimana")
    assert "Jepang" in ask(chat, "gaji di sana berapa").text


def test_a_forwarded_prize_joins_no_case_and_is_what_the_next_question_means(telegram, ask):
    chat = telegram.private()
    ask(chat, SCAM)
    prize = "Selamat! Nomor Anda menang hadiah Rp100jt dari undian bank. Klik www.undian.example"
    assert "bukan tawaran kerja" in ask(chat, prize, forwarded=True).text
    assert "bukan tawaran kerja" in ask(chat, "ini bener ga").text


def test_whoever_asks_for_a_person_or_about_their_data_is_told(telegram, ask):
    chat = telegram.private()
    assert "halo@yayasan.example" in ask(chat, "saya mau bicara dengan manusia").text
    assert "30 hari" in ask(chat, "pesan saya disimpan tidak?").text


def test_a_private_chat_follows_the_language_typed_until_one_is_chosen(telegram, ask):
    chat, plea = telegram.private(), "she is locked up in Cambodia and they have her passport"
    assert "HELP" in ask(chat, plea).text
    ask(chat, "/bahasa id")
    assert "BANTUAN" in ask(chat, "/hapus").text + ask(chat, plea).text


def test_in_a_group_it_answers_to_its_name_only_with_a_request(telegram, ask, heard):
    family = telegram.group()
    family.say("awas jalannya licin")
    assert heard(family) == []
    assert ask(family, "Awas, tolong cek ini", reply_to=family.compose(SCAM)).text.startswith(STOP)


def test_an_ad_in_english_changes_no_language(telegram, ask):
    ad = "We are hiring chat agents in Cambodia. You do not need a work visa and the flight is free"
    assert "jangan" in ask(telegram.private(), ad).text
