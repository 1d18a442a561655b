import io
import zipfile
from datetime import date

import pytest
from openpyxl import Workbook

from awas_core.rulebook.register_files import save_imported, shipped_list
from awas_core.rulebook.register_import import preview_import, read_list
from awas_core.rulebook.register_sheets import ListRefused

DAY = date(2026, 12, 1)
CLEAN = "name,status\nANGIN RIBUT,Aktif\nCAFÉ BADAI,Sanksi - Penghentian Sementara\n"
SHEET = (
    "Daftar P3MI;;;\r\n;;;\r\nNo;Nama Direktur;Nama P3MI;Status;Tanggal Sanksi\r\n"
    '1;-;"ANGIN\nRIBUT ";AKTIF;-\r\n;;;\r\nNo;Nama Direktur;Nama P3MI;Status;Tanggal Sanksi\r\n'
    "2;-;CAFÉ BADAI;Sanksi;1/12/2026\r\n"
)
HEADER = ["Nama P3MI", "Status"]


def workbook(**sheets):
    book = Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def zipped(content):
    with zipfile.ZipFile(saved := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("content.xml", content)
    return saved.getvalue()


@pytest.mark.parametrize(
    "make",
    [
        lambda: CLEAN.encode(),
        lambda: CLEAN.encode("utf-8-sig"),
        lambda: CLEAN.replace(",", "\t").encode("utf-16"),
        lambda: CLEAN.replace("\n", "\r").encode(),
        lambda: f"Daftar nama P3MI;dan statusnya\n{CLEAN}".encode(),
        lambda: SHEET.encode("cp1252"),
        lambda: workbook(
            Catatan=[["Disalin", DAY]],
            P3MI=[["Daftar"], [], ["No", *HEADER], [1, "ANGIN RIBUT", "Aktif"]],
            Sanksi=[HEADER, ["CAFÉ BADAI", "Sanksi"]],
        ),
    ],
    ids=["clean", "bom", "unicode-text", "old-mac", "title", "excel", "xlsx"],
)
def test_a_list_is_read_as_spreadsheets_save_it(make):
    agencies = read_list(make(), DAY)
    assert (agencies.active, agencies.suspended) == (("ANGIN RIBUT",), ("CAFÉ BADAI",))


@pytest.mark.parametrize(
    ("data", "cause", "named"),
    [
        ("", "no_header", ""),
        ("name\nASA JAYA\n", "no_header", ""),
        ("name,status\n", "no_agencies", ""),
        ("name,status\n,Aktif\n", "no_name", "2"),
        ("name,status\nASA JAYA,Aktif\nBADAI,Tidak Aktif\n", "unknown_status", "BADAI"),
        ("name,status\nASA JAYA,Aktif\nBAD", "unknown_status", "3"),
        ("name,status\nBADAI,Aktif (Sanksi Penghentian Sementara)", "mixed_status", "Sanksi Peng"),
        ("name,status\nBADAI,Aktif s.d. 2020", "mixed_status", "2020"),
        ("name,status\nBADAI,Sanksi dicabut", "mixed_status", "dicabut"),
        ("Nama,Status Izin,Status Sanksi\nBADAI,Aktif,Ya", "two_statuses", "Status Sanksi"),
        ("Nama,Status,Sanksi\nBADAI,Aktif,Ya", "sanction_elsewhere", "Sanksi: Ya"),
        ("Nama,Status,Ket\nBADAI,Aktif,Dihentikan 3 bulan", "sanction_elsewhere", "Dihentikan"),
        ("Nama,Status,Ket\nBADAI,Aktif,Tidak aktif", "sanction_elsewhere", "Tidak aktif"),
        ("Nama,Status,Aktif\nBADAI,Aktif,Tidak", "sanction_elsewhere", "Aktif: Tidak"),
        ("Nama,Status,Sanksi\nBADAI,Aktif,✓", "sanction_elsewhere", "✓"),
        ("name,status\nBADAI,Aktif*", "mixed_status", "Aktif*"),
        ("name,status\nBADAI,Aktif,Sanksi", "sanction_elsewhere", "BADAI"),
        ('name,status\n"' + "x" * 200_000, "broken_row", "2"),
        ("a\n" * 20_001, "too_many_rows", "20000"),
        ("a" * 5_000_001, "too_large", "5 MB"),
        (lambda: b"PK\x03\x04" + bytes(range(256)), "not_a_sheet", ""),
        (lambda: b"\xd0\xcf\x11\xe0" + bytes(range(256)), "not_a_sheet", ""),
        (lambda: zipped("<ods/>"), "not_a_sheet", ""),
        (lambda: zipped(bytes(50_000_001)), "too_large", ""),
        (lambda: workbook(A=[HEADER, ["X", "Aktif"]], Sanksi=[["X"]]), "unread_sheet", "Sanksi"),
    ],
    ids=lambda value: value[:24] if isinstance(value, str) else "",
)
def test_a_doubtful_file_is_refused_with_its_cause(book, data, cause, named):
    with pytest.raises(ListRefused) as refused:
        read_list(data() if callable(data) else data.encode(), DAY)
    assert refused.value.cause == cause
    assert named in str(refused.value)
    assert named in refused.value.worded(book.words("id"))


def as_csv(active, suspended):
    rows = [f'"{name}",Aktif' for name in active] + [f'"{name}",Sanksi' for name in suspended]
    return "\n".join(["name,status", *rows]).encode()


def test_the_preview_says_what_changes_and_changes_nothing(tmp_path):
    gone, punished, *kept = shipped_list().active
    pardoned, *suspended = shipped_list().suspended
    active = [*(f"pt. {name.lower()}" for name in kept), "ANGIN RIBUT", pardoned]
    preview = preview_import(as_csv(active, [*suspended, punished]), DAY, tmp_path / "list.json")
    assert (preview.added, preview.removed) == (("ANGIN RIBUT",), (gone,))
    assert (preview.newly_suspended, preview.reinstated) == ((punished,), (pardoned,))
    assert not preview.needs_confirmation
    assert list(tmp_path.iterdir()) == []


def test_a_list_is_compared_with_the_one_in_use(tmp_path):
    stored, half = tmp_path / "register.json", as_csv(shipped_list().active[:300], [])
    first = preview_import(half, DAY, stored)
    assert first.has_shrunk
    save_imported(first.agencies, stored)
    assert not preview_import(half, DAY, stored).needs_confirmation
    assert preview_import(half, date(2026, 11, 1), stored).is_older
    stored.write_text("{")
    assert preview_import(half, DAY, stored).has_shrunk
