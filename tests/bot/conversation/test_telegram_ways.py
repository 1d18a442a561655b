import pytest

from tests.bot.harness import stored_bytes
from tests.bot.messages import CHATTER, OTHER_SCAM, SCAM, STOP
from tests.standins.telegram_chat import ANONYMOUS


def test_it_introduces_itself_once(telegram, heard):
    family = telegram.group()
    family.add_bot()
    family.say("/start@AwasTestBot awas")
    family.change_membership("member", "creator")
    [introduction] = heard(family)
    assert "30 hari" in introduction.text and "Kalau saya diam" in introduction.text
    assert "admin" not in introduction.text


def test_it_says_how_to_fix_privacy_mode(telegram, heard, monkeypatch):
    monkeypatch.setattr(telegram, "privacy_mode", True)
    family = telegram.group()
    family.add_bot()
    assert "jadikan saya admin" in heard(family)[0].text


def test_start_has_the_link_that_adds_it_to_a_group(telegram, ask):
    assert "https://t.me/AwasTestBot?startgroup=" in ask(telegram.private(), "/start").text


def test_the_button_explains_its_own_verdict(telegram, ask, heard):
    family = telegram.group()
    first = ask(family, SCAM)
    ask(family, OTHER_SCAM)
    acknowledged = telegram.calls.count("answerCallbackQuery")
    family.press(first, by=2)
    assert "visa turis" in heard(family)[0].text
    assert telegram.calls.count("answerCallbackQuery") == acknowledged + 1


def test_why_as_a_reply_to_another_of_its_messages_means_the_latest(telegram, ask, read):
    family = telegram.group()
    notice = ask(family, "/privasi")
    ask(family, SCAM)
    assert "visa turis" in read(family, "/why", reply_to=notice)


def test_an_erased_verdict_is_not_explained_by_a_newer_one(telegram, ask):
    family = telegram.group()
    erased = ask(family, SCAM)
    ask(family, "/hapus")
    ask(family, OTHER_SCAM)
    assert "tidak saya temukan" in ask(family, "/why", reply_to=erased).text


@pytest.mark.parametrize("request_", ["/cek", "@AwasTestBot ini bener?", "/check@awastestbot ya"])
def test_a_reply_can_ask_about_any_message(telegram, ask, request_):
    family = telegram.group()
    assert ask(family, request_, reply_to=family.compose(SCAM)).text.startswith(STOP)
    assert "belum melihat" in ask(family, request_, by=2, reply_to=family.say(CHATTER)).text


def test_where_telegram_hides_the_quoted_message_it_says_what_to_do(telegram, ask):
    family = telegram.group("group")
    assert "tempel teksnya" in ask(family, "/cek", reply_to=family.compose(SCAM)).text


def test_an_edited_command_does_not_run_again(telegram, heard):
    chat = telegram.private()
    chat.edit(chat.say("/privasi"), "/hapus")
    assert len(heard(chat)) == 1


def test_only_an_admin_sets_the_mode(telegram, ask):
    family = telegram.group()
    assert "hanya admin" in ask(family, "/mode diminta", by=2).text
    assert ask(family, SCAM).text.startswith(STOP)
    assert "kalau diminta" in ask(family, "/mode diminta", by=ANONYMOUS).text


def test_the_answer_stays_in_its_topic(telegram, ask):
    assert ask(telegram.group(), SCAM, topic=77).thread == "77"


def test_salah_on_an_unanswered_message_reports_the_silence(telegram, ask, bot):
    family = telegram.group()
    ask(family, "/salah", reply_to=family.compose("penempatan di Kamboja, seberang pelabuhan"))
    [report] = [value for value in bot.records("report:").values() if "pelabuhan" in value]
    assert '"verdict":null' in report


@pytest.mark.parametrize("announced", [True, False])
def test_settings_and_cases_follow_a_migration(telegram, ask, heard, bot, announced):
    family = telegram.group("group")
    ask(family, "/bahasa en")
    ask(family, f"{SCAM}. Dekat alun-alun")
    late = family.compose(OTHER_SCAM)
    family.migrate(announced)
    telegram.deliver(late)
    assert "Myanmar" in heard(family)[0].text
    family.say("/why")
    assert heard(family)[0].text.startswith(f"{STOP} STOP: do not")
    ask(family, "/hapus")
    assert "alun-alun" not in bot.readable()


def test_a_migration_is_not_a_new_arrival(telegram, heard, together):
    family = telegram.group("group")
    family.migrate(announced=False)
    with together(telegram):
        family.change_membership("left", "member")
        family.say("", migrate_from_chat_id=int(f"-{family.id[4:]}"))
    assert heard(family) == []


def test_removing_it_erases_the_chat(telegram, ask, heard, bot):
    family = telegram.group()
    ask(family, "/bahasa en")
    ask(family, f"{SCAM}. Ada kolam renang")
    family.remove_bot()
    bot.settle()
    assert b"kolam renang" not in stored_bytes(bot.services.settings.data_dir)
    family.add_bot()
    assert heard(family)[0].text.startswith("Halo semua")
