"""From a plea to a closed thread."""

import re
from pathlib import Path
from time import time
from urllib.parse import unquote

import pytest
from sqlalchemy import select, update

from bot.casework.tables import Message, Thread
from tests.bot.desk.caseworker import Caseworker, add_user, thread_in
from tests.bot.harness import stored_bytes
from tests.bot.messages import CRY, HELP, NAME, NUMBER, SCAM, STOP
from tests.standins.platform import File
from tests.standins.server import wait_for

STORY = f"Anak saya {NAME}, nomornya {NUMBER}. <b>Gedung</b> *biru* & {{{{ 7*7 }}}}"
ANSWER = "Ibu, <i>saya</i> bantu & telepon KBRI: https://kbri.example/~lapor/_a_?b=1&c=2"
PICTURE = (Path(__file__).parents[2] / "core/media/posters/chatdark.jpg").read_bytes()
VOICE = b"OggS" + bytes(range(256)) * 8


def set_back(bot, page, **times):
    change = update(Thread).filter_by(id=page.rpartition("/")[2]).values(**times)
    bot.call(bot.services.database.run(lambda session: session.execute(change)))


def test_a_whole_conversation(private, sari, read, heard, staff_room, stored):
    heard(staff_room)
    numbers, _, offer = read(private, CRY).partition("Mau bicara dengan petugas Yayasan Contoh")
    assert numbers.startswith(HELP) and "KBRI" in numbers
    assert all(term in offer for term in ("Balas YA", "tanpa disensor", "30 hari", "09.00-17.00"))
    assert not heard(staff_room)

    # What follows the yes is not lost, however soon it comes.
    private.say("Ya")
    private.say(STORY)
    private.say("ini fotonya", file=File(PICTURE))
    private.say(file=File(VOICE, "audio/ogg"))
    private.say(SCAM, forwarded=True)
    private.say("kenapa")
    [agreed], [alert] = heard(private), heard(staff_room)
    assert "Sudah saya sampaikan" in agreed.text
    assert "ditahan atau dianiaya" in alert.text and "Kamboja" in alert.text
    assert "Poipet" not in alert.text and "paspor" not in alert.text

    thread = thread_in(alert.text)
    assert thread in sari.open("/desk").links(thread)
    page = sari.open(thread)
    assert re.search(".*".join(map(re.escape, (STORY, "ini fotonya", SCAM, "kenapa"))), page.text)
    assert "<b>Gedung" not in page.html and "Agreed by typing YES" in page.text
    assert ("24-hour window closes" in page.text) == (private.platform.name != "telegram")
    files = [sari.http.get(link) for link in dict.fromkeys(page.links(rf"{thread}/files/\w+"))]
    assert [(f.content, f.headers["content-type"]) for f in files] == [
        (PICTURE, "image/jpeg"),
        (VOICE, "audio/ogg"),
    ]
    assert sari.http.get(files[1].url, headers={"Range": "bytes=0-3"}).content == b"OggS"
    kept = stored_bytes(stored["data_dir"])
    assert NAME.encode() not in kept and PICTURE[100:160] not in kept

    assert "with Sari" in sari.do(thread, "take").text + sari.open("/desk").text
    sari.do(thread, "answer", text=ANSWER)
    [answer] = heard(private)
    assert answer.text.startswith("👤 Sari, petugas Yayasan Contoh")
    assert unquote(answer.text).endswith(ANSWER)
    if private.platform.name != "telegram":
        assert "not yet on their phone" in sari.open(thread).text
        private.report(answer, "delivered")
    assert "✓✓ Delivered" in sari.open(thread).text

    assert "Closed on" in sari.do(thread, "close").text
    assert "sudah menutup" in heard(private)[0].text
    assert read(private, SCAM).startswith(STOP) and not heard(staff_room)


@pytest.mark.parametrize("words", ["ya Allah tolong", "tidak", "ok", "ya terima kasih", "petugas"])
def test_only_a_plain_yes_is_consent(telegram, read, heard, staff_room, words):
    chat = telegram.private()
    read(chat, CRY)
    heard(staff_room)
    assert read(chat, words) and not heard(staff_room)


def test_a_yes_to_something_else_opens_no_thread(telegram, read, heard, staff_room):
    chat = telegram.private()
    heard(staff_room)
    read(chat, "YA")
    read(chat, CRY)
    read(chat, "ya", forwarded=True)
    read(chat, SCAM, forwarded=True)
    assert "Balas YA" in read(chat, "ya") and not heard(staff_room)
    read(chat, "Iyaa, saya mau 🙏")
    assert len(heard(staff_room)) == 1


def test_the_button_is_consent_and_two_taps_make_one_alert(telegram, sari, heard, staff_room):
    chat = telegram.private()
    chat.say(CRY)
    [help], _ = heard(chat), heard(staff_room)
    telegram.deliver(chat.press(help))
    chat.press(help)
    [alert] = heard(staff_room)
    assert "Agreed by the button" in sari.open(thread_in(alert.text)).text


def test_a_plea_in_a_group_moves_to_a_private_chat(telegram, read, heard, staff_room):
    group, mother = telegram.group(), telegram.private()
    heard(staff_room)
    assert "?start=petugas" in read(group, CRY, by=int(mother.id))
    assert "chat pribadi" in read(group, "YA", by=int(mother.id), reply_to=group.sent[-1])
    assert "Balas YA" in read(mother, "/start petugas") and not heard(staff_room)
    read(mother, "YA")
    [alert] = heard(staff_room)
    assert "Kamboja" in alert.text


def test_a_shared_location_reaches_her_with_the_hotlines(private, sari, hand_over, heard):
    private.send_location()
    heard(private)
    thread = hand_over(private)
    assert "103.5234" not in sari.open(thread).text  # That one came before her consent.
    private.send_location()
    assert not heard(private)
    page = sari.open(thread)
    assert "shared a location: 10.6253,103.5234" in page.text
    assert page.links("geo:10.6253,103.5234") and page.links("/desk/hotlines/kbri-phnom-penh")


def test_commands_still_reach_the_bot(telegram, sari, hand_over, read, heard):
    chat = telegram.private()
    thread = hand_over(chat)
    assert "KP2MI" in (numbers := read(chat, "/bantuan")) and "Balas YA" not in numbers
    assert not read(chat, "selesai") and not read(chat, "ya")
    chat.say(dice={"emoji": "🎲", "value": 3})
    assert "tidak bisa saya teruskan" in heard(chat)[0].text
    assert "diakhiri" in read(chat, "/selesai")
    assert "Ended by the person" in sari.open(thread).text
    assert hand_over(chat) != thread


@pytest.mark.parametrize("command", ["/hapus", "hapus"])
def test_erasing_leaves_only_that_there_was_a_thread(
    bot, telegram, sari, hand_over, read, stored, command
):
    chat = telegram.private()
    thread = hand_over(chat)
    read(chat, STORY * 20, file=None)
    read(chat, "", file=File(PICTURE))
    [picture, *_] = sari.open(thread).links(rf"{thread}/files/\w+")
    words = select(Message.sealed_text).filter_by(thread_id=thread.rpartition("/")[2])
    sealed = bot.call(bot.services.database.run(lambda session: session.scalars(words).all()))

    chat.say(command)
    assert STOP in read(chat, SCAM)
    page = sari.open(thread)
    assert "Erased on" in page.text and NAME not in page.text and "Cambodia" not in page.text
    assert sari.http.get(picture).status_code == 404
    kept = stored_bytes(stored["data_dir"])
    assert len(sealed) == 2 and not any(text[:24].encode() in kept for text in sealed)


def test_an_expired_thread_is_gone(bot, telegram, sari, hand_over):
    thread = hand_over(telegram.private())
    set_back(bot, thread, expires=time())
    assert sari.open(thread).status == 404

    def row(session):
        return session.get(Thread, thread.rpartition("/")[2])

    wait_for(lambda: not bot.call(bot.services.database.run(row)), "its row to go")


def test_an_unanswered_thread_is_raised_once_more(
    bot, telegram, sari, hand_over, heard, staff_room
):
    answered, waiting = hand_over(telegram.private()), hand_over(telegram.private())
    sari.do(answered, "answer", text="Saya di sini.")
    for thread in (answered, waiting):
        set_back(bot, thread, opened=time() - 3600)
    [reminder] = staff_room.replies(1)
    assert "belum dijawab" in reminder.text and thread_in(reminder.text) == waiting
    # As after a crash between queuing the reminder and noting that.
    set_back(bot, waiting, is_reminded=False)

    def is_noted(session):
        return session.get(Thread, waiting.rpartition("/")[2]).is_reminded

    wait_for(lambda: bot.call(bot.services.database.run(is_noted)), "the next round")
    assert not heard(staff_room)


@pytest.mark.parametrize("name", ["twilio", "meta"])
def test_after_24_hours_an_answer_goes_in_the_template(
    bot, platforms, sari, hand_over, heard, name
):
    chat = platforms[name].private()
    thread = hand_over(chat)
    chat.closed = True
    sari.do(thread, "answer", text="Terlambat sedetik")
    heard(chat)
    wait_for(lambda: "Not delivered. WhatsApp's 24-hour" in sari.open(thread).text, "a failure")

    set_back(bot, thread, heard=time() - 90_000)
    assert "inside the approved template" in sari.open(thread).text
    refused = sari.do(thread, "answer", text="panjang " * 100)
    assert refused.status == 400 and "panjang " * 99 in refused.html
    sari.do(thread, "answer", text="Ibu,\nada kabar dari KBRI.")
    [answer] = heard(chat)
    assert answer.template and "Sari" in answer.text and "ada kabar dari KBRI." in answer.text


def test_with_no_template_she_must_wait_for_them_to_write(
    bot, platforms, sari, hand_over, read, monkeypatch
):
    monkeypatch.setattr(bot.services.channels["meta"], "_template", None)
    chat = platforms["meta"].private()
    sari.open(thread := hand_over(chat))
    set_back(bot, thread, heard=time() - 90_000)
    refused = sari.submit(f"{thread}/answer", text="Ada kabar")
    assert refused.status == 409 and "cannot write until they do" in refused.text
    assert not read(chat, "Bagaimana, Bu?") and "window closes" in sari.open(thread).text


def test_a_double_tap_sends_once_and_a_colleague_must_take_over(
    bot, telegram, sari, hand_over, heard, stored
):
    chat = telegram.private()
    thread = hand_over(chat)
    add_user("Dewi", **stored)
    dewi = Caseworker(bot.origin)
    dewi.sign_in("Dewi")
    dewi.open(thread)

    form = sari.open(thread).hidden(f"{thread}/answer") | {"text": "Satu kali saja"}
    for _ in range(2):
        sari.http.post(f"{thread}/answer", data=form)
    refused = dewi.submit(f"{thread}/answer", text="Saya juga")
    assert refused.status == 409 and "Saya juga" in refused.text and len(heard(chat)) == 1
    dewi.do(thread, "take")
    dewi.do(thread, "answer", text="Saya juga")
    assert "Dewi" in heard(chat)[0].text


def test_a_file_that_could_run_is_never_shown(telegram, sari, hand_over, read):
    chat = telegram.private()
    thread = hand_over(chat)
    read(chat, "", file=File(b"<svg onload='alert(1)'/>", "image/svg+xml", "peta.svg"))
    read(chat, "", file=File(b"PK", "application/octet-stream", "undangan.apk"))
    page = sari.open(thread)
    [link] = set(page.links(rf"{thread}/files/\w+"))
    headers = sari.http.get(link).headers
    assert headers["content-type"] == "application/octet-stream"
    assert headers["content-disposition"].endswith('.bin"') and "was not fetched" in page.text
