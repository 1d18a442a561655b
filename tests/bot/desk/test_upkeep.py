"""Hotlines, the register and the numbers."""

import csv
import io
import json
import re

import openpyxl
import pytest

from awas_core.rulebook.register_files import shipped_list
from tests.bot.desk.caseworker import awas
from tests.bot.messages import CRY, LAWFUL, LAWFUL_ABROAD, SCAM
from tests.standins.server import post, wait_for

TODAY = "2026-12-29"


def rows(suspended=()):
    listed = shipped_list()
    barred = {*listed.suspended, *suspended}
    return [("Nama", "Status"), *((n, "Sanksi" if n in barred else "Aktif") for n in listed.names)]


def as_csv(sheet):
    csv.writer(text := io.StringIO(), delimiter=";").writerows(sheet)
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(sheet):
    workbook = openpyxl.Workbook()
    for row in sheet:
        workbook.active.append(row)
    workbook.save(file := io.BytesIO())
    return file.getvalue()


def test_a_hotline_is_changed_confirmed_and_restored(telegram, sari, read):
    here = "/desk/hotlines/kbri-phnom-penh"
    refused = sari.do(here, "", whatsapp="tanya Pak Budi")
    assert refused.status == 400 and "tanya Pak Budi" in refused.html
    sari.do(here, "", whatsapp="\u202a+855 10\u2011000\u00a0111\u202c")
    assert "+855 10-000 111" in read(telegram.private(), CRY)
    assert "Confirmed on" in sari.do(here, "confirm").text
    assert "→ +855 10-000 111" in sari.open("/desk/log").text
    sari.do(here, "restore")
    assert "+855 12 813 282" in read(telegram.private(), CRY)


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (b"\x89PNG\r\n\x1a\n" + bytes(200), "CSV or XLSX"),
        (b"nama,status\nPT <i>Contoh</i>,Mungkin\n", "<i>Contoh</i>' is 'Mungkin'"),
        (b"", "not empty"),
        (b"x" * 5_200_000, "5 MB"),
    ],
    ids=["picture", "status", "empty", "large"],
)
def test_a_bad_register_changes_nothing(bot, sari, file, cause):
    before = bot.services.book.version
    page = sari.do("/desk/register", "", file=file, date=TODAY)
    assert page.status in (400, 413) and cause in page.text
    assert bot.services.book.version == before


def test_half_a_register_needs_confirming(bot, sari):
    assert (
        "are missing" in sari.do("/desk/register", "", file=as_csv(rows()[:200]), date=TODAY).text
    )
    assert sari.submit("/desk/register/apply").status == 400
    assert len(bot.services.book.register.names) > 500


def test_the_desk_and_the_command_keep_one_register(bot, telegram, sari, read, stored, tmp_path):
    [agency] = [name for name in shipped_list().active if re.fullmatch(r"(PT\.? )?ASA JAYA", name)]
    code = post(f"{bot.origin}/api/v1/check", json={"text": LAWFUL_ABROAD}).json()["id"]
    preview = sari.do("/desk/register", "", file=as_xlsx(rows([agency])), date=TODAY)
    assert f"Newly suspended: 1 {agency}" in preview.text
    assert "sanksi" not in read(telegram.private(), "/pt Asa Jaya").partition("\n")[0]
    assert "in use" in sari.submit("/desk/register/apply").text
    assert "sanksi" in read(telegram.private(), "/pt Asa Jaya").partition("\n")[0]
    then, now = sari.open(f"/desk/review/{code}").text.split("When checked:")[1].split("Today:")
    assert "active" in then and re.search("suspen|sanction", now[:200])

    (file := tmp_path / "p3mi.csv").write_bytes(as_csv(rows()))
    # With Redis the command may run on a machine that shares no disk with the bot.
    elsewhere = {"data_dir": tmp_path / "other"} if "redis_url" in stored else {}
    done = awas("register", "import", file, "--date", TODAY, **stored | elsewhere)
    assert done.exit_code == 0 and ("No longer suspended: 1" in done.output or elsewhere)
    wait_for(lambda: not bot.services.book.register.look_up(agency).is_suspended, "the list")


def test_the_numbers_count_each_thing_once_and_outlive_it(
    bot, platforms, sari, read, hand_over, stored
):
    def report(*options):
        return json.loads(awas("report", "--json", *options, **stored).stdout)

    before, chat = report(), platforms["meta"].private()
    for text in (SCAM, "/why", "/cek", LAWFUL, CRY, "tolong anak saya disekap"):
        read(chat, text)
    thread = hand_over(chat)
    for text in ("Halo Ibu", "Masih di sana?"):
        sari.do(thread, "answer", text=text)
    read(chat, "/hapus")
    after = report()

    def grown(*path):
        old, new = before, after
        for key in path:
            old, new = (old or {}).get(key, 0), new[key]
        return new - old

    assert [grown("verdicts", verdict) for verdict in after["verdicts"]] == [1, 0, 1]
    assert grown("help_requests") == grown("handovers") == grown("first_answer", "threads") == 1
    assert grown("rules", "dest-cambodia") == grown("channels", "meta", "countries", "KH") == 1
    assert report("--since", "2999-01-01")["verdicts"]["STOP"] == 0
    assert "dest-cambodia" in awas("report", **stored).stdout
    sheet = sari.http.get("/desk/numbers.csv").content
    assert sheet == awas("report", "--csv", **stored).stdout_bytes
    stops = (r for r in csv.DictReader(io.StringIO(sheet.decode())) if r["name"] == "STOP")
    assert sum(int(row["value"]) for row in stops) == after["verdicts"]["STOP"]
    assert "Cambodia" in sari.open("/desk/numbers").text
