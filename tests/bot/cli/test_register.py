from datetime import date
from pathlib import Path

import pytest
from click.testing import CliRunner

from awas_core.rulebook.register import load_register
from bot.cli import main
from bot.settings import Settings

CLEAN = "name,status\nANGIN RIBUT SENTOSA,Aktif\nCAFÉ BADAI,Sanksi - Penghentian Sementara\n"
SHEET = (
    "Daftar P3MI;;;\r\n;;;\r\nNo;Nama Direktur;Nama P3MI;Status\r\n"
    '1;-;"PT. Angin Ribut\nSentosa ";AKTIF\r\n;;;\r\n2;-;CAFÉ BADAI;Sanksi\r\n'
)


def imported(data, *options):
    Path("list.csv").write_bytes(data)
    run = CliRunner().invoke(main, ["register", "import", "list.csv", *options])
    return run, load_register(Settings().register_file)


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode(),
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.replace("\n", "\r").encode(),
        SHEET.encode("cp1252"),
    ],
    ids=["clean", "bom", "unicode-text", "old-mac", "excel"],
)
def test_a_list_is_read_as_spreadsheets_save_it(data):
    run, register = imported(data)
    assert "Imported 2 agencies (1 suspended)" in run.stdout
    assert "Warning: the shipped list has 534" in run.stderr
    assert register.date == date.today()
    assert register.look_up("PT Angin Ribut Sentosa").outcome == "active"
    assert register.look_up("PT Cafe Badai").outcome == "suspended"


@pytest.mark.parametrize(
    ("data", "options", "cause"),
    [
        (b"", [], "no header row"),
        (b"name,status\n", [], "no agencies"),
        (b"name\nASA JAYA\n", [], "'status' column"),
        (b"name,status\nASA JAYA,Aktif\nBADAI,Tidak Aktif\n", [], "line 3: the status of 'BADAI'"),
        (b"name,status\nASA JAYA,Aktif\nBAD", [], "line 3"),
        (b"name,status\n,Aktif\n", [], "line 2: a status with no name"),
        (b"PK\x03\x04" + bytes(range(256)), [], "as CSV"),
        (CLEAN.encode(), ["--date", "2020-01-01"], "--date"),
    ],
    ids=["empty", "header", "column", "status", "cut", "nameless", "xlsx", "old"],
)
def test_an_unusable_file_leaves_the_old_list(data, options, cause):
    imported(CLEAN.encode(), "--date", "2026-11-01")
    run, register = imported(data, *options)
    assert run.exit_code == 2
    assert cause in run.stderr
    assert (register.date, len(register.names)) == (date(2026, 11, 1), 2)
