"""Objections, corrections, rulings and taking a case down."""

import json
import re

from awas_core.evaluation.cases import read_cases
from tests.bot.desk.caseworker import awas
from tests.bot.messages import CHATTER, CLEAR, NAME, NUMBER, SCAM, STOP, VERIFY
from tests.standins.server import get, post

AD = (
    "Lowongan kasir di PT Sumber Makmur Sentosa, Jl. Merdeka 10 Bandung. Gaji UMR, minimal SMA,"
    " tanpa biaya. Jam kerja shift, dapat BPJS dan THR. Lamaran ditutup 12 Januari."
    " Kirim CV ke hrd@sumbermakmur.co.id"
)
COPY = "Info dari teman ya\n" + AD.replace("12 Januari", "3 Maret").replace("dapat", "ada").upper()
SOURCE = "https://berita.example/hoaks/lowongan-kasir"


def checked(read, chat, text, **details):
    """Gives the case's code, which /why shows in the address of its page."""
    read(chat, text, **details)
    return re.search(r"/case/([A-Z]{20})", read(chat, "/why"))[1]


def test_a_stop_is_queued_with_its_findings_and_trace(private, sari, read):
    code = checked(read, private, SCAM)
    assert f"/desk/review/{code}" in sari.open("/desk/review").html
    page = sari.open(f"/desk/review/{code}")
    assert "CS Kamboja" in page.text and "dest-cambodia/" in page.text
    assert NAME not in page.text and NUMBER not in page.text


def test_an_overturned_verdict_is_corrected_everywhere(bot, private, sari, read, heard):
    code = checked(read, private, SCAM)
    here = f"/desk/review/{code}"
    read(private, f"/salah kata Pak {NAME} ini resmi")
    assert "ini resmi" in sari.open("/desk/review").text
    assert sari.do(here, "overturn", verdict="NO_RED_FLAGS", reason=" ").status == 400
    assert sari.do(here, "overturn", verdict="STOP", reason="x").status == 400
    sari.do(here, "overturn", verdict="NO_RED_FLAGS", reason=f"Ini kutipan berita. WA {NUMBER}")
    assert not heard(private) and here not in sari.open("/desk/review").html

    public = get(f"{bot.origin}/case/{code}")
    assert "Ini kutipan berita" in public.text and NUMBER not in public.text
    assert get(f"{public.url}.json").json()["verdict"] == "NO_RED_FLAGS"
    private.say("makasih")
    correction, _ = heard(private)
    assert correction.text.startswith(CLEAR) and "Koreksi" in correction.text
    why = read(private, "/why")
    assert why.startswith(CLEAR) and why.count("Ini kutipan berita") == 1

    sari.do(here, "reinstate")
    assert read(private, "makasih").startswith(STOP)


def test_a_group_hears_of_a_correction_once_even_by_its_talk(telegram, sari, read):
    group = telegram.group()
    code = checked(read, group, SCAM)
    sari.do(f"/desk/review/{code}", "overturn", verdict="VERIFY_FIRST", reason="Belum pasti.")
    assert read(group, CHATTER).startswith(VERIFY)
    assert not read(group, CHATTER)


def test_an_agency_that_asks_for_an_answer_gets_one(bot, private, telegram, sari, read, heard):
    code = checked(read, telegram.private(), SCAM)
    here = f"/desk/review/{code}"
    assert "Balas YA" in read(private, f"/salah {code} iklan kami disalin orang")
    assert not bot.records("objector:")
    assert "akan menjawab" in read(private, "YA")
    assert "asks for an answer" in sari.open("/desk/review").text
    assert sari.do(here, "settle", answer="").status == 400
    sari.do(here, "settle", answer="Hasilnya tetap: penempatan ke Kamboja tidak diizinkan.")
    [answer] = heard(private)
    assert answer.text.startswith("👤 Sari") and "Hasilnya tetap" in answer.text
    assert not bot.records("objector:") and "dealt with by Sari" in sari.open(here).text


def test_an_objection_goes_with_its_chat(telegram, sari, read):
    code, agency = checked(read, telegram.private(), SCAM), telegram.private()
    read(agency, f"kenapa {code}")
    read(agency, "/salah izin kami masih berlaku")
    assert "izin kami masih berlaku" in sari.open(f"/desk/review/{code}").text
    read(agency, "/hapus")
    assert (
        "izin kami" not in sari.open(f"/desk/review/{code}").text + sari.open("/desk/review").text
    )


def test_a_case_is_found_exported_and_taken_down(bot, telegram, sari, read, tmp_path):
    code = checked(read, telegram.private(), f"{SCAM}. Gelombang kesembilan")
    here = f"/desk/review/{code}"
    sari.open("/desk/review")
    for words in ("KESEMBILAN kamboja", f"https://awas.example/case/{code.lower()}."):
        assert sari.submit("/desk/find", words=words).links(r"/desk/review/\w+") == [here]
    (saved := tmp_path / "case.jsonl").write_bytes(sari.http.get(f"{here}/test.jsonl").content)
    [case] = read_cases(saved)
    assert (
        case.expect == {"STOP"} and "dest-cambodia" in case.rules and code not in saved.read_text()
    )
    assert sari.http.get(f"{here}/test.jsonl?expect=none").json()["expect"] == [None]
    assert sari.http.get(f"{here}/case.json").json()["id"] == code

    sari.do(here, "delete")
    assert get(f"{bot.origin}/case/{code}").status_code == 404
    log = sari.open("/desk/log").text
    assert all(f"Sari {deed} {code}" in log for deed in ("read the case", "took down the case"))


def test_the_operator_can_do_the_same_by_command(telegram, read, stored):
    code = checked(read, telegram.private(), f"{SCAM}. Gelombang kesepuluh")
    no_desk = {name: value for name, value in stored.items() if name != "database_url"}
    assert awas("case", "find", "kesepuluh", **no_desk).stdout.split()[0] == code
    assert json.loads(awas("case", "export", code, **no_desk).stdout)["verdict"] == "STOP"
    assert awas("case", "delete", code, **stored).exit_code == 0
    again = awas("case", "delete", code, **no_desk)
    assert again.exit_code == 2 and "no case" in again.output


def test_a_ruling_reaches_later_copies_until_it_is_withdrawn(bot, platforms, telegram, sari, read):
    first = telegram.private()
    here = f"/desk/review/{checked(read, first, AD)}"
    assert first.sent[0].text.startswith(CLEAR)
    assert sari.do(here, "rule", url="javascript:alert(1)").status == 400
    sari.do(here, "rule", url=SOURCE, label="Kasir Bandung")
    assert read(first, "makasih").startswith(VERIFY)
    for platform in platforms.values():
        answer = read(platform.private(), COPY)
        assert answer.startswith(VERIFY) and SOURCE in answer and "sedang beredar" in answer
    on_the_web = post(f"{bot.origin}/api/v1/check", json={"text": COPY}).json()
    assert SOURCE in get(f"{bot.origin}/case/{on_the_web['id']}").text
    assert (
        "known-fake"
        in awas("check", "--json", input=COPY, data_dir=bot.services.settings.data_dir).stdout
    )

    sari.submit(sari.open("/desk/rulings").links(r"/desk/rulings/\w+/withdraw")[0])
    assert read(telegram.private(), COPY).startswith(CLEAR)
    assert "Withdrawn by Sari" in sari.page.text and AD[:40] in sari.page.text
    assert read(first, "makasih").startswith(CLEAR)
