from hypothesis import given
from hypothesis import strategies as st

from awas_core.blocks import Run, paragraphs, plain
from bot.channels.markup import telegram_parts, whatsapp_parts
from tests.standins.markup import telegram_html, whatsapp
from tests.standins.platform import utf16_length

texts = st.builds(str.__mul__, st.text("ab *_~`<>&;{}\n🛑", max_size=12), st.sampled_from([1, 500]))
runs = st.builds(Run, texts, st.sampled_from(["plain", "bold"]))
messages = st.lists(st.lists(runs, max_size=3).map(tuple), max_size=3).map(tuple)


def visible(text):
    return "".join(text.split())


@given(messages)
def test_telegram_parts_fit_and_lose_nothing(message):
    parts = [telegram_html(body) for body in telegram_parts(message)]
    assert all(text.strip() and utf16_length(text) <= 4096 and n <= 100 for text, _, n in parts)
    assert visible("".join(text for text, _, _ in parts)) == visible(plain(message))


@given(messages)
def test_whatsapp_parts_fit_and_lose_no_letter(message):
    parts = whatsapp_parts(message, 1600)
    assert all(0 < utf16_length(part) <= 1600 for part in parts)
    assert "".join(parts).count("a") == plain(message).count("a")


@given(texts)
def test_whatsapp_finds_no_formatting_in_plain_text(text):
    assert all(whatsapp(part) == (part, ()) for part in whatsapp_parts(paragraphs(text), 1600))


def test_a_block_too_long_breaks_between_words():
    parts = telegram_parts(paragraphs("Kamboja " * 1000))
    assert len(parts) == 2
    assert {word for part in parts for word in part.split()} == {"Kamboja"}
