import pytest

from bot.store.cases import CODE
from tests.bot.messages import CLEAR, CRY, LAWFUL, SCAM, STOP
from tests.standins.meta import VERIFY_TOKEN
from tests.standins.server import get


@pytest.mark.parametrize("word", ["why", "KENAPA", "Kenapa?", "*kenapa*", "kenapa begitu ya"])
def test_commands_work_as_plain_words(whatsapp, ask, read, word):
    chat = whatsapp.private()
    ask(chat, SCAM)
    assert "/case/" in read(chat, word)


def test_plain_words_take_arguments(whatsapp, ask):
    chat = whatsapp.private()
    assert ask(chat, f"Cek {SCAM}").text.startswith(STOP)
    assert "tidak kami temukan" in ask(chat, "pt angin ribut semesta").text
    assert "sudah saya catat" in ask(chat, "Salah, ini kantor sungguhan").text
    assert "English" in ask(chat, "Bahasa Inggris").text


@pytest.mark.parametrize(
    ("text", "start"),
    [
        (f"PT Sumber Makmur membuka {LAWFUL}", CLEAR),
        (f"Salah satu teman dapat ini: {SCAM}", STOP),
        (f"Bahasa Inggris tidak wajib. {SCAM}", STOP),
        (f"Halo kak! {SCAM}", STOP),
        (f"Help, {CRY}", "🆘"),
        ("hapus foto tadi ya", "Salam"),
    ],
)
def test_a_message_that_only_starts_like_a_command_is_none(whatsapp, ask, text, start):
    assert ask(whatsapp.private(), text).text.startswith(start)


def test_everyday_words_in_a_group_are_not_commands(platforms, ask, heard, read, monkeypatch):
    family = platforms["meta"].group()
    family.say("kenapa")
    assert heard(family) == []
    verdict = ask(family, SCAM)
    for text in ("kenapa belum pulang?", "salah", "hapus", "cek", "halo", "bantuan sosial cair"):
        family.say(text, by=2)
    family.say("kenapa?", by=2, reply_to=family.say("aku tidak jadi datang", by=3))
    assert heard(family) == []
    assert "/case/" in read(family, "kenapa?", by=2)
    monkeypatch.setattr("bot.conversation.explaining._JUST_NOW_SECONDS", 0)
    family.say("kenapa?", by=2)
    assert heard(family) == []
    assert "/case/" in read(family, "kenapa?", by=2, reply_to=verdict)


def test_a_verdict_stands_alone_and_its_code_works_in_any_chat(whatsapp, platforms, ask, read):
    author = whatsapp.private()
    verdict = ask(author, SCAM).text
    [code] = CODE.findall(verdict)
    assert verdict.endswith("https://wa.me/15550101")
    for chat, text in (
        (whatsapp.private(), f"Kenapa {code.lower()}"),
        (whatsapp.private(), verdict),
        (platforms["meta"].group(), f'"kenapa {code}"'),
        (platforms["telegram"].private(), f"/why {code}"),
    ):
        assert "visa turis" in read(chat, text)
    ask(author, "hapus")
    assert "tidak saya temukan" in ask(whatsapp.private(), f"kenapa {code}").text


def test_a_code_lets_a_stranger_read_a_case_but_not_change_it(whatsapp, ask, heard, bot):
    [code] = CODE.findall(ask(whatsapp.private(), LAWFUL).text)
    stranger = whatsapp.private()
    stranger.say(f"kenapa {code}")
    ask(stranger, "berangkatnya pakai visa turis ke Kamboja", reply_to=heard(stranger)[0])
    assert "Kamboja" not in bot.call(bot.services.cases.get(code)).redacted_text


def test_a_sender_with_no_phone_number_is_answered(whatsapp, ask):
    assert ask(whatsapp.private(has_number=False), SCAM).text.startswith(STOP)


def test_a_failed_delivery_is_counted_once(whatsapp, ask, bot):
    chat = whatsapp.private()
    verdict = ask(chat, SCAM)
    before = bot.metric("failed_deliveries_total", channel=whatsapp.name)
    for status in ("delivered", "failed", "failed"):
        assert chat.report(verdict, status).status == 200
    assert bot.metric("failed_deliveries_total", channel=whatsapp.name) == before + 1


def test_metas_handshake(bot):
    query = {"hub.mode": "subscribe", "hub.challenge": "1234", "hub.verify_token": VERIFY_TOKEN}
    url = f"{bot.origin}/webhooks/meta"
    assert get(url, params=query).text == "1234"
    assert get(url, params=query | {"hub.verify_token": "wrong"}).status_code == 403
