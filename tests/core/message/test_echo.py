from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from awas_core.blocks import plain
from awas_core.case import Need
from awas_core.message import (
    answer,
    directory,
    help_message,
    is_own_reply,
    main_reason,
    reply,
    verdict_again,
    why,
)
from awas_core.pipeline import check
from awas_core.rulebook import shipped
from awas_core.topics import QUESTION_TOPICS
from awas_core.words import LANGUAGES
from bot.channels.markup import whatsapp_parts
from tests.core.message.cases import any_case, case

AD = "Loker CS Kamboja, gaji 15 jt, visa turis OK. Minat japri"


@given(any_case(), st.sampled_from(LANGUAGES))
def test_any_reply_is_known_in_any_formatting(case, lang):
    book = shipped()
    message = reply(case, book, lang)
    text = plain(message)
    for returned in (
        text,
        whatsapp_parts(message, 1600)[0],
        text.replace("\n", "\r\n"),
        " ".join(text.split()),
        f"Hati-hati ya semua 🙏\n{text}",
    ):
        assert is_own_reply(returned, book)


@pytest.mark.parametrize("explain", [reply, why, main_reason, verdict_again])
def test_what_we_say_about_each_rules_example_is_known(book, explain):
    answers = (plain(explain(check(r.examples[0], book), book, "id")) for r in book.rules.values())
    assert [answer for answer in answers if not is_own_reply(answer, book)] == []


def test_help_and_the_prepared_answers_are_known(book):
    messages = [
        *directory(book, "id"),
        *(help_message(book, "id", [need], ["KH"]) for need in get_args(Need)),
        *(answer(topic, book, "id") for topic in QUESTION_TOPICS),
    ]
    assert [text for text in map(plain, messages) if not is_own_reply(text, book)] == []


@pytest.mark.parametrize("added", [AD, f'"{AD}"', "dia sudah di Poipet, paspor ditahan"])
@pytest.mark.parametrize(
    "paste",
    ["{added}", "{head}\n{added}", "{added}\n{foot}", "{head} {added} {foot}", "{whole}\n{added}"],
)
def test_our_words_do_not_hide_what_is_pasted_among_them(book, paste, added):
    whole = plain(reply(case(), book, "id"))
    head, *_, foot = whole.split("\n")
    assert not is_own_reply(paste.format(head=head, foot=foot, whole=whole, added=added), book)
