"""Papers in a chat. The reader is replaced by one that takes a file's bytes as its text."""

import pytest

from awas_core.case import Outcome, Step
from awas_core.media import Reading
from tests.bot.messages import CLEAR, STOP
from tests.core.papers import samples
from tests.core.papers.samples import LAND, PENALTY, WAIVER, lawful_ad, statement
from tests.standins.platform import File

ASKED = "Apakah ini untuk bekerja?"


def paper(text):
    return File(text.encode())


@pytest.fixture(autouse=True)
def reader(bot, monkeypatch):
    async def read(data, is_asked):
        return Reading(data.decode(), Step(name="media", outcome=Outcome.DONE, cause="ocr"))

    monkeypatch.setattr(bot.services.media, "read", read)
    monkeypatch.setattr("bot.worker.media._ALBUM_SECONDS", 0)


def test_a_visitors_visa_overturns_a_clearance_and_leaves_no_word_behind(group, ask, read, bot):
    assert ask(group, lawful_ad("Malaysia")).text.startswith(CLEAR)
    verdict = ask(group, file=paper(samples.SOCIAL_PASS)).text
    assert verdict.startswith(STOP) and "Social Visit Pass" in verdict
    assert "Pasal 13" in read(group, "/why")
    assert not any(word in bot.readable() for word in ("SUTINI", "7654321", "IMIGRESEN"))


def test_a_work_visa_is_answered_and_a_ticket_elsewhere_then_stops_the_offer(telegram, ask):
    family = telegram.group()
    ask(family, lawful_ad("Malaysia"))
    answer = ask(family, file=paper(samples.WORK_PASS)).text
    assert answer.startswith(CLEAR) and "tidak bisa memastikan" in answer
    verdict = ask(family, file=paper(samples.TO_CAMBODIA)).text
    assert verdict.startswith(STOP) and "tiket ke Kamboja" in verdict


def test_a_statement_gets_its_findings_and_its_question(telegram, ask):
    chat = telegram.private()
    ask(chat, lawful_ad("Taiwan"))
    answer = ask(chat, file=paper(statement(PENALTY, LAND, WAIVER))).text
    assert answer.startswith("⚠️") and "sertifikat tanah" in answer and "menuntut, dan" in answer


def test_a_caption_adds_the_recruiters_terms_and_not_the_familys_question(telegram, ask):
    for caption, sign in (
        ("ini visanya dari sponsor bener ga", CLEAR),
        ("paspor ditahan majikan selama kontrak", STOP),
    ):
        ask(chat := telegram.private(), lawful_ad("Malaysia"))
        assert ask(chat, caption, file=paper(samples.WORK_PASS)).text.startswith(sign)


def test_a_clearance_that_was_kept_quiet_is_still_the_papers_case(telegram, ask, heard):
    ask(family := telegram.group(), "/mode peringatan")
    family.say(lawful_ad("Malaysia"))
    assert heard(family) == []
    assert ask(family, file=paper(samples.SOCIAL_PASS)).text.startswith(STOP)


def test_with_no_case_it_asks_and_a_yes_gets_the_verdict(private, ask):
    answer = ask(private, "ini visanya dari sponsor bener ga", file=paper(samples.VISIT)).text
    assert "Arab Saudi" in answer and ASKED in answer and not answer.startswith(STOP)
    assert ask(private, "ya").text.startswith(STOP)


@pytest.mark.parametrize(
    ("answer", "said"),
    [("iya buat kerja", STOP), ("bukan", "Baik"), ("buat umroh kok", "Baik"), (None, STOP)],
)
def test_it_may_be_answered_in_words_or_with_the_offer(telegram, ask, answer, said):
    chat = telegram.private()
    ask(chat, file=paper(samples.VISIT))
    assert ask(chat, answer or lawful_ad("Arab Saudi")).text.startswith(said)


def test_a_paper_with_its_offer_as_the_caption_gets_one_verdict(telegram, ask):
    verdict = ask(telegram.group(), lawful_ad("Malaysia"), file=paper(samples.SOCIAL_PASS))
    assert verdict.text.startswith(STOP)


def test_in_a_group_a_holiday_gets_silence_and_a_sponsors_visa_does_not(telegram, ask, heard):
    family = telegram.group()
    family.say(file=paper(samples.VISIT))
    family.say("liburan dulu ya", file=paper(samples.TO_CAMBODIA))
    assert heard(family) == []
    ask(family, lawful_ad("Arab Saudi"))
    family.say(file=paper(samples.HOLIDAY))
    family.say("alhamdulillah visa umroh ibu keluar", file=paper(samples.VISIT))
    assert heard(family) == []
    caption = "ini visanya dari sponsor bener ga"
    assert ASKED in ask(telegram.group(), caption, file=paper(samples.VISIT)).text


def test_an_identity_card_gets_a_warning_and_nothing_is_kept(group, ask, bot):
    before = bot.records()
    assert "Jangan kirim atau sebarkan" in ask(group, file=paper(samples.KTP)).text
    assert {key.partition(":")[0] for key in bot.records() if key not in before} <= {
        "seen",
        "tally",
    }


def test_a_picture_with_no_offer_is_quoted_back(telegram, ask):
    answer = ask(telegram.private(), file=paper("Selamat hari raya")).text
    assert '"Selamat hari raya"' in answer and "tangkapan" not in answer
