import re
from datetime import date

import pytest

from awas_core import paths
from awas_core.errors import RulebookError
from awas_core.rulebook.contacts import WAYS, contacts_for, load_contacts


@pytest.fixture
def overridden(book, tmp_path):
    def load(yaml):
        (tmp_path / "contacts.yaml").write_text(yaml)
        files = [paths.RULES / "contacts.yaml", tmp_path / "contacts.yaml"]
        return {contact.id: contact for contact in load_contacts(files, book.sources)}

    return load


def test_every_shipped_number_is_in_its_source_and_unconfirmed(book):
    for contact in book.contacts:
        said = re.sub(r"\D", "", " ".join(book.sources[name].says for name in contact.sources))
        for number in filter(None, (getattr(contact, way) for way in WAYS if way != "email")):
            assert re.sub(r"\D", "", number) in said, contact.id
        assert contact.confirmed is None


@pytest.mark.parametrize(
    ("needs", "countries", "first"),
    [
        (["held"], ["KH"], ["kbri-phnom-penh", "kemlu", "kp2mi"]),
        (["held"], ["LA"], ["kemlu", "kp2mi", "police"]),
        (["leaving"], [], ["kp2mi", "police", "kemlu"]),
        (["travelling"], ["KH"], ["kbri-phnom-penh", "kemlu", "kp2mi"]),
        (["missing"], ["SA"], ["kbri-riyadh", "kjri-jeddah", "kemlu"]),
        (["paid"], ["KH"], ["iasc", "police", "kp2mi"]),
        (["held", "paid"], ["MM"], ["kbri-yangon", "iasc", "kemlu"]),
    ],
)
def test_the_right_contacts_come_first(book, needs, countries, first):
    assert [c.id for c in contacts_for(book.contacts, needs, countries)[:3]] == first


def test_an_operator_can_confirm_remove_and_add(overridden):
    contacts = overridden("""
        - {id: kp2mi, confirmed: 2027-01-05}
        - {id: kbri-yangon, enabled: false}
        - {id: ours, name: Ours, whatsapp: "0800", needs: {held: 1}}
    """)
    assert (contacts["kp2mi"].phone, contacts["kp2mi"].confirmed) == ("08001000", date(2027, 1, 5))
    assert "kbri-yangon" not in contacts
    assert contacts["ours"].whatsapp == "0800"


@pytest.mark.parametrize(
    ("yaml", "cause"),
    [
        ("- {id: kp2m, enabled: false}", "no contact kp2m"),
        ("- {id: ours, name: Ours}", "needs a phone"),
        ("- {id: kp2mi, phone: 0211234}", "kp2mi.phone"),
        ("- {id: kp2mi, confirm: 2027-01-05}", "kp2mi.confirm"),
        ("- {id: kp2mi, sources: [nowhere]}", "no source nowhere"),
    ],
)
def test_a_faulty_entry_is_refused_with_its_cause(overridden, yaml, cause):
    with pytest.raises(RulebookError, match=rf"contacts\.yaml.*{cause}"):
        overridden(yaml)
