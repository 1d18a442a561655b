from tests.bot.harness import stored_bytes
from tests.bot.messages import (
    CHATTER,
    CLEAR,
    DOUBTFUL,
    LAWFUL,
    NAME,
    NUMBER,
    OTHER_SCAM,
    SCAM,
    STOP,
    VERIFY,
)


def test_why_explains_the_verdict_replied_to_or_else_the_latest(private, ask, read):
    first = ask(private, SCAM)
    ask(private, OTHER_SCAM)
    assert "admin judi" in read(private, "/why")
    evidence = read(private, "/kenapa", reply_to=first)
    assert "visa turis" in evidence and "admin judi" not in evidence
    assert "https://awas.example/case/" in evidence
    assert NAME not in evidence and NUMBER not in evidence


def test_why_never_reaches_into_another_chat(private, ask):
    verdict = ask(private.platform.private(), SCAM)
    assert "Belum ada" in ask(private, "/why").text
    assert "Kamboja" not in ask(private, "/why", reply_to=verdict).text


def test_check_with_text_always_answers(group, ask):
    assert ask(group, f"/cek {SCAM}").text.startswith(STOP)
    assert "belum melihat tawaran" in ask(group, f"/check {CHATTER}", by=2).text


def test_the_operator_can_be_reached_from_help_contacts_and_report(private, read):
    for command in ("/start", "/help", "/bantuan", "/salah"):
        assert "Yayasan Contoh, halo@yayasan.example" in read(private, command)


def test_an_unknown_command_in_private_gets_the_help(private, ask):
    assert "/cek" in ask(private, "/roll").text


def test_pt_looks_an_agency_up(private, ask, book):
    listed = next(n for n in book.register.names if book.register.look_up(n).outcome == "active")
    assert "tercatat aktif" in ask(private, f"/pt {listed.lower()}").text
    assert "Angin Ribut Semesta" in ask(private, "/pt Angin Ribut Semesta").text
    assert "/pt Nama" in ask(private, "/pt").text


def test_pt_does_not_echo_personal_details(private, ask):
    answer = ask(private, f"/pt Angin Ribut, Pak {NAME} {NUMBER}").text
    assert "tidak kami temukan" in answer
    assert not any(detail in answer for detail in ("Bambang", NUMBER, "[nama]"))


def test_mode_chooses_when_it_speaks(group, ask, heard):
    ask(group, "/mode peringatan")
    group.say(LAWFUL)
    assert heard(group) == []
    assert ask(group, DOUBTFUL).text.startswith(VERIFY)
    ask(group, "/mode Asked")
    ad = group.say(SCAM)
    assert heard(group) == []
    assert ask(group, "/cek", reply_to=ad, by=2).text.startswith(STOP)
    assert "kalau diminta" in ask(group, "/mode nonsense").text
    ask(group, "/mode semua")
    assert ask(group, LAWFUL, by=3).text.startswith(CLEAR)


def test_bahasa_sets_the_language_of_this_chat_alone(private, ask):
    assert "English" in ask(private, "/bahasa").text
    ask(private, "/bahasa English")
    assert "Cambodia" in ask(private, SCAM).text
    assert "Cambodia" not in ask(private.platform.private(), SCAM).text


def test_privasi_says_what_is_kept_and_who_gets_it(private, ask):
    notice = ask(private, "/privasi").text
    assert "30 hari" in notice and "nama yang lolos" in notice
    assert "Tidak ada layanan AI" in notice


def test_salah_keeps_a_redacted_note(private, ask, bot):
    before = bot.records("report:")
    verdict = ask(private, SCAM)
    note = f"/salah ini kantor sungguhan, tanya Pak {NAME} {NUMBER}"
    assert "sudah saya catat" in ask(private, note, reply_to=verdict).text
    [report] = [value for key, value in bot.records("report:").items() if key not in before]
    assert "kantor sungguhan" in report and '"STOP"' in report
    assert "Bambang" not in report and NUMBER not in report


def test_hapus_leaves_no_trace_and_keeps_the_language(private, ask, bot):
    folder, other = bot.services.settings.data_dir, private.platform.private()
    ask(other, SCAM)
    ask(private, "/bahasa en")
    ask(private, f"{SCAM}. Tersedia mess bertingkat")
    ask(private, "/salah sepertinya terburu-buru")
    assert b"mess bertingkat" in stored_bytes(folder) and b"terburu" in stored_bytes(folder)
    assert "erased" in ask(private, "/hapus").text
    assert b"mess bertingkat" not in stored_bytes(folder) and b"terburu" not in stored_bytes(folder)
    assert "have not checked" in ask(private, "/why").text
    assert ask(other, "/cek", reply_to=other.sent[0]).text.startswith(STOP)
