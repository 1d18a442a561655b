"""An operator's files as people type and save them: read rightly, or refused with the cause."""

import pytest

from awas_core import RulebookError, load_rulebook
from awas_core.reading.links import imitates_an_employer
from awas_core.rulebook.employers import load_employers


def save(folder, name, content):
    (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("sources.yaml", "- id: a\n  url: b\n  id: c\n", "line 3: id is given twice"),
        ("lexicon/own.yaml", "words:\n  bribe: a\n  bribe: b\n", "line 3: bribe is given twice"),
        ("sources.yaml", "- id: a\n  date: 2026-31-12\n", "line 2: 2026-31-12 is no date"),
        ("sources.yaml", "- id: a\n\xa0\xa0url: b\n", "line 2: .*plain spaces"),
        ("sources.yaml", "- id: a\n\turl: b\n", "line 2: .*plain spaces"),
        ("sources.yaml", "- id: Café\n".encode("cp1252"), "UTF-8"),
        ("contacts.yaml", "- {id: kp2mi, phone: 0215550101}", "phone: .*in quotes"),
        ("contacts.yaml", "- {id: kp2mi, countries: [Kamboja]}", "Kamboja as its code"),
        ("lexicon/own.yaml", "hosts: {throwaway_link: www.a.example}", "bare domain"),
        ("papers/own.yaml", "issuers:\n  TW:\n", "TW: .*empty"),
        ("contacts.yaml.txt", "[]", "rename it to contacts.yaml$"),
        ("Contacts.yml", "[]", "rename it to contacts.yaml$"),
        ("lexicon/own.yml", "{}", "rename it to lexicon/own.yaml$"),
        ("locales/ID/own.ftl", "", "rename it to locales/id/own.ftl$"),
    ],
)
def test_a_slip_is_named(tmp_path, name, content, cause):
    save(tmp_path, name, content)
    with pytest.raises(RulebookError, match=cause):
        load_rulebook(tmp_path)


def test_what_is_plainly_meant_is_read_and_other_files_are_left_alone(tmp_path, book):
    save(tmp_path, "contacts.yaml", "- {id: kp2mi, countries: [kh]}".encode("utf-16"))
    save(tmp_path, "lexicon/Own.yaml", "host_dressing: lamaran")
    for other in ("notes.txt", "lexicon/._Own.yaml", "flags/._a.yaml", "locales/id/._a.ftl"):
        save(tmp_path, other, b"\0\5\26\7\xff")
    own = load_rulebook(tmp_path)
    assert [c.countries for c in own.contacts if c.id == "kp2mi"] == [("KH",)]
    assert imitates_an_employer("lamaranpln.example", own.lexicon)
    assert not imitates_an_employer("lamaranpln.example", book.lexicon)


@pytest.mark.parametrize(
    ("host", "imitates"),
    [("ptpln.example", True), ("rekrutmenplnpersero.example", True), ("plnpt.example", False)],
)
def test_a_big_name_is_seen_through_its_dressing(book, host, imitates):
    assert imitates_an_employer(host, book.lexicon) is imitates


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_employers_as_a_spreadsheet_saves_them(tmp_path, encoding):
    table = (
        "Nama besar;;;;\r\n\r\nName;Aliases;Kind;Domains;Careers URL\r\n"
        "Café\xa0Kenanga;Kenanga|CK;Bank;www.kenanga.example, ck.example\r\n;;;;\r\n"
    )
    [read] = load_employers([save(tmp_path, "employers.csv", table.encode(encoding))]).values()
    assert (read.name, read.aliases, read.kind) == ("Café Kenanga", ("Kenanga", "CK"), "bank")
    assert read.domains == ("kenanga.example", "ck.example")
