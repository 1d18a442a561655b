from dataclasses import replace
from datetime import date
from typing import get_args

import pytest

from awas_core.blocks import paragraphs, plain
from awas_core.case import Need
from awas_core.message import directory, help_message, voice_note
from awas_core.message.fitting import fits
from awas_core.words import LANGUAGES

TODAY = date(2026, 12, 29)
KEMLU = "+62 812 9007 0027"
ABROAD = ("dead", "ransom", "escaped", "held", "ill", "missing", "unpaid", "travelling", "cry")


@pytest.fixture
def say(book):
    return lambda *what, book=book: plain(help_message(book, "en", *what, today=TODAY))


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_need_has_its_own_help_on_one_screen(book, lang):
    for countries in ([], ["LA"], ["SA", "AE", "JP"]):
        helps = [
            help_message(book, lang, [n, "cry"], countries, today=TODAY) for n in get_args(Need)
        ]
        assert all(fits(message) and plain(message).startswith("🆘") for message in helps)
        assert len({message[0] for message in helps}) == len(helps)


@pytest.mark.parametrize("need", ABROAD)
def test_every_mission_is_given_for_its_country_with_kemlu_beside_it(book, say, need):
    for mission in (contact for contact in book.contacts if contact.needs.get("held") == 1):
        for country in mission.countries:
            text = say([need], [country])
            assert (mission.phone or mission.whatsapp) in text
            assert KEMLU in text


def test_kemlu_is_not_crowded_out_by_missions(say):
    assert KEMLU in say(["held", "paid"], ["SA", "AE", "TR"])


def test_an_old_number_is_marked_until_the_operator_confirms_it(book, say):
    assert "a number from 2020" in say(["held"], ["QA"])
    confirmed = [contact.model_copy(update={"confirmed": TODAY}) for contact in book.contacts]
    assert "2020" not in say(["held"], ["QA"], book=replace(book, contacts=confirmed))


def test_a_country_with_no_hotline_is_sent_to_kemlu(say):
    assert "no embassy hotline for Laos" in say(["held"], ["LA"])


def test_the_bank_comes_first_for_money_sent(say):
    text = say(["paid"], ["KH"])
    assert text.index("bank") < text.index("iasc.ojk.go.id") < text.index("110")
    assert "KBRI" not in text


def test_the_gravest_need_leads_and_the_bank_is_not_forgotten(say):
    text = say(["paid", "ransom"], ["KH"])
    assert text.startswith("🆘 HELP: speak to an officer")
    assert "ring your bank" in text


def test_someone_who_has_left_is_not_told_to_put_off_the_journey(say):
    assert "put off" in say(["leaving"])
    assert "put off" not in say(["travelling"], ["KH"])


def test_the_offer_of_a_caseworker_follows_every_number(book, say):
    offer = paragraphs("Shall I pass this on? " * 20)
    offered = help_message(book, "en", ["held"], ["KH"], offer=offer, today=TODAY)
    assert plain(offered) == f"{say(['held'], ['KH'])}\n\n{plain(offer)}"


def test_a_changed_hotline_is_given_at_once(book, say):
    changed = [
        c.model_copy(update={"phone": "112"}) if c.id == "police" else c for c in book.contacts
    ]
    newer = replace(book, contacts=changed)
    assert "112" in say(book=newer)
    assert "112" in plain(voice_note(newer, "en"))


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_voice_note_gets_two_short_lines_and_a_number(book, lang):
    apology, numbers = plain(voice_note(book, lang)).split("\n")
    assert len(apology + numbers) < 140
    assert "110" in numbers


def test_the_directory_starts_short_and_goes_on_to_every_contact(book):
    first, *rest = directory(book, "en", ["KH"], today=TODAY)
    assert fits(first)
    assert all(number in plain(first) for number in ("+855", KEMLU, "08001000", "110", "iasc"))
    entries = [plain((block,)) for page in rest for block in page[1:]]
    assert len(entries) == len(book.contacts)
    assert all("As published" in entry or "undated" in entry for entry in entries)
    assert KEMLU in next(entry for entry in entries if "Riyadh" in entry)
