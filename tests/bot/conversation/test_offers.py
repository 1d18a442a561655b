import pytest

from tests.bot.messages import (
    CHATTER,
    CLEAR,
    CRY,
    DOUBTFUL,
    LAWFUL,
    NAME,
    NUMBER,
    OTHER_SCAM,
    SCAM,
    STOP,
    VERIFY,
    WORSE,
)
from tests.standins.server import wait_for


@pytest.mark.parametrize(("ad", "sign"), [(SCAM, STOP), (DOUBTFUL, VERIFY), (LAWFUL, CLEAR)])
def test_an_offer_gets_one_verdict_that_fits_a_screen(private, ask, ad, sign):
    verdict = ask(private, ad, forwarded=True)
    assert verdict.text.startswith(sign)
    assert len(verdict.text) <= 900
    assert NAME not in verdict.text and NUMBER not in verdict.text


def test_verify_first_comes_with_questions_to_copy(private, ask):
    assert "Apa nama PT penyalurnya" in ask(private, DOUBTFUL).text


@pytest.mark.parametrize("forwarded", [True, False])
def test_in_a_group_the_verdict_replies_to_the_ad(group, heard, forwarded):
    ad = group.say(SCAM, forwarded=forwarded)
    [verdict] = heard(group)
    assert verdict.text.startswith(STOP) and verdict.reply_to == ad.id


def test_chatter_in_a_group_gets_silence_and_leaves_nothing(group, heard, bot):
    before = bot.records()
    for text in (CHATTER, "Om Budi liburan ke Kamboja", "https://bit.ly/abc", "makasih", "/roll"):
        group.say(text)
    assert heard(group) == []
    assert bot.records().keys() <= before.keys()


def test_in_private_chatter_gets_an_explanation_and_is_not_kept(private, ask, bot):
    assert "saya Awas" in ask(private, CHATTER).text
    assert "tidak menemukan tawaran kerja" in ask(private, CHATTER).text
    assert "arisan" not in bot.readable()


def test_a_redelivered_message_is_answered_once(private, heard):
    ad = private.say(SCAM)
    assert private.platform.deliver(ad).status == 200
    assert len(heard(private)) == 1


def test_messages_are_answered_in_order(private, heard):
    for text in (SCAM, "/bahasa en", OTHER_SCAM, "/hapus", "/why"):
        private.say(text)
    expected = ("jangan berangkat", "in English", "STOP: do not", "erased", "have not checked")
    for answer, words in zip(heard(private), expected, strict=True):
        assert words in answer.text


@pytest.mark.parametrize("ad", [SCAM, DOUBTFUL, LAWFUL])
def test_its_own_verdict_forwarded_into_a_group_gets_silence(group, ask, heard, ad):
    group.say(ask(group.platform.private(), ad).text, forwarded=True)
    assert heard(group) == []


def test_pasting_our_words_onto_an_ad_does_not_hide_it(group, ask):
    clearance = ask(group.platform.private(), LAWFUL).text
    assert ask(group, f"{clearance}\n\n{SCAM}", forwarded=True).text.startswith(STOP)


def test_a_later_part_gets_an_answer_only_if_the_verdict_worsens(private, ask, heard, read):
    assert ask(private, DOUBTFUL).text.startswith(VERIFY)
    assert ask(private, WORSE).text.startswith(STOP)
    ask(private, "paspor nanti dipegang agen")
    assert not ask(private, "gajinya nanti dibayar tiap bulan, mess ada").text.startswith(STOP)
    why = read(private, "/why")
    assert "Taiwan" in why and "visa turis" in why and "dipegang" in why


def test_a_part_sent_before_the_first_is_answered_still_joins(group, heard):
    group.say(DOUBTFUL)
    group.say(WORSE)
    assert [answer.text[0] for answer in heard(group)] == [VERIFY[0], STOP]


def test_parts_that_are_no_offer_alone_make_one(group, heard):
    for part in ("penempatan di Kamboja", CHATTER, "gaji 15 juta per bulan", "ada lowongan CS nih"):
        group.say(part)
    [verdict] = heard(group)
    assert verdict.text.startswith(STOP) and "Kamboja" in verdict.text


def test_chatter_around_a_whole_ad_does_not_become_part_of_it(group, heard, bot):
    for text in ("sepupu kita pindah ke Malaysia", SCAM, "ipar kita pindah ke Taiwan"):
        group.say(text)
    assert len(heard(group)) == 1 and "kita pindah" not in bot.readable()


def test_someone_elses_message_is_a_part_only_if_it_plainly_reads_as_one(group, ask, heard):
    ask(group, DOUBTFUL, by=1)
    group.say("aku dulu ke sana pakai visa turis, seminggu jalan-jalan", by=2)
    assert heard(group) == []
    assert ask(group, f"kata agennya {WORSE}", by=2).text.startswith(STOP)


def test_anyones_reply_to_the_verdict_joins(group, ask):
    verdict = ask(group, DOUBTFUL)
    assert ask(group, WORSE, by=2, reply_to=verdict).text.startswith(STOP)


def test_in_private_chatter_after_an_ad_is_answered_but_joins_nothing(private, ask, bot):
    verdict = ask(private, SCAM)
    assert "belum paham" in ask(private, CHATTER).text
    assert "belum paham" in ask(private, CHATTER, reply_to=verdict).text
    assert "belum melihat" in ask(private, f"/cek {CHATTER}").text
    assert "arisan" not in bot.readable()


def test_a_part_that_adds_nothing_is_not_stored(group, ask, heard, bot):
    verdict = ask(group, SCAM)
    assert "/bantuan" in ask(group, "Kamboja itu jauh lho, kasihan ibunya", reply_to=verdict).text
    for _ in range(3):
        group.say("iya jauh, kasihan", reply_to=verdict)
    assert len(heard(group)) == 1
    assert "kasihan" not in bot.readable()


def test_reassurance_never_lowers_a_verdict(group, ask, heard):
    verdict = ask(group, SCAM)
    group.say("bukan visa turis, tapi visa kerja, ada kontrak, bukan di Kamboja", reply_to=verdict)
    assert not any(answer.text.startswith((VERIFY, CLEAR)) for answer in heard(group))
    assert ask(group, "/cek", reply_to=verdict).text.startswith(STOP)


def test_several_ads_in_a_row_each_get_their_own_answer(private, heard):
    for ad in (SCAM, LAWFUL, OTHER_SCAM, DOUBTFUL):
        private.say(ad, forwarded=True)
    assert [answer.text[0] for answer in heard(private)] == [STOP, CLEAR[0], STOP, VERIFY[0]]


def test_an_edit_gets_an_answer_only_if_the_verdict_worsens(telegram, heard):
    group = telegram.group()
    ad = group.say(DOUBTFUL)
    group.edit(ad, DOUBTFUL)
    group.edit(ad, DOUBTFUL + "!")
    group.edit(ad, f"{DOUBTFUL}, {WORSE}")
    group.edit(ad, LAWFUL)
    assert [answer.text[0] for answer in heard(group)] == [VERIFY[0], STOP]


def test_the_same_ad_again_gets_one_line(group, ask):
    ask(group, SCAM, by=1)
    pointer = ask(group, SCAM.upper() + " 🙏", by=2, forwarded=True)
    assert pointer.text.startswith(STOP) and "\n" not in pointer.text
    assert len(ask(group, f"/cek {SCAM}").text) > len(pointer.text)


def test_an_objection_gets_the_main_reason_and_a_person(private, ask):
    ask(private, SCAM)
    answer = ask(private, "katanya resmi kok").text
    assert "Kamboja" in answer and "KP2MI" in answer and "halo@yayasan.example" in answer


def test_in_a_group_it_argues_once_and_only_about_its_own_verdict(group, ask, heard):
    group.say("katanya resmi kok")
    assert heard(group) == []
    verdict = ask(group, SCAM)
    assert "Kamboja" in ask(group, "katanya resmi kok", by=2).text
    group.say("katanya resmi kok", by=3)
    assert heard(group) == []
    assert "Kamboja" in ask(group, "katanya resmi kok", by=3, reply_to=verdict).text


def test_thanks_get_no_lecture(group, ask, heard):
    group.say("makasih ya", reply_to=ask(group, SCAM))
    assert heard(group) == []
    assert len(ask(group.platform.private(), "makasih ya").text.splitlines()[0]) < 60


@pytest.mark.parametrize("command", ["", "/help ", "/bantuan "])
def test_a_call_for_help_gets_the_right_contacts(private, ask, command):
    answer = ask(private, command + CRY).text
    assert answer.startswith("🆘") and "Phnom Penh" in answer


def test_a_call_for_help_is_heard_in_a_group_but_a_bank_transfer_is_not(group, ask, heard):
    group.say("saya sudah transfer 5 juta buat arisan")
    assert heard(group) == []
    assert ask(group, CRY).text.startswith("🆘")


def test_a_link_alone_is_not_opened(private, ask):
    assert "tangkapan layar" in ask(private, "https://bit.ly/abc").text


def test_a_flood_gets_one_notice_and_help_still_gets_through(private, ask, heard):
    for _ in range(64):
        private.say("/pt")
    answers = [answer.text for answer in heard(private)]
    assert len(answers) == 61 and "terlalu banyak" in answers[-1]
    assert ask(private, CRY).text.startswith("🆘")
    private.say("/bantuan")
    assert "KP2MI" in heard(private)[0].text


def test_a_closed_chat_is_not_tried_again(private, heard, bot):
    platform = private.platform
    attempts = platform.attempts
    failed = bot.metric("failed_deliveries_total", channel=platform.name)
    private.closed = True
    private.say(SCAM)
    assert heard(private) == [] and platform.attempts == attempts + 1
    # Twilio says so only afterwards.
    wait_for(lambda: bot.metric("failed_deliveries_total", channel=platform.name) == failed + 1)


def test_an_outage_delays_an_answer_and_keeps_the_order(private, heard):
    private.platform.fail(500, 429)
    private.say(SCAM)
    private.say(LAWFUL)
    assert [answer.text[0] for answer in heard(private)] == [STOP, CLEAR[0]]
