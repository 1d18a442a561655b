import pytest

from awas_core.classifier import features_of
from awas_core.preparing import prepare

AD = "Dibutuhkan kasir toko, gaji 3 juta. Kirim lamaran sebelum Jumat"


def seen(text):
    return [part.tolist() for part in features_of(text)]


@pytest.mark.parametrize(
    "changed",
    [
        AD.upper(),
        AD.replace(" ", "\n"),
        f"*{AD}* 🙏",
        AD.replace("kasir", "𝗸𝗮𝘀𝗶𝗿"),
        AD.replace("3", "7"),
    ],
)
def test_layout_styling_and_the_digits_of_a_sum_make_no_difference(changed):
    assert seen(changed) == seen(AD)


def test_a_word_and_the_order_of_words_do():
    assert seen(AD.replace("kasir", "sopir")) != seen(AD)
    assert seen("bayar tidak") != seen("tidak bayar")


@pytest.mark.parametrize("contact", ["0812-5550-1234", "+62 812 5550 1234", "rina555@gmail.com"])
def test_a_contact_looks_the_same_before_and_after_redaction(book, contact):
    text = f"{AD} ke {contact}"
    assert contact not in prepare(text, book)
    assert seen(prepare(text, book)) == seen(text)


@pytest.mark.parametrize("text", ["", "🙏", "a", "你好"])
def test_a_text_with_next_to_nothing_in_it_still_gets_an_opinion(book, text):
    opinion = book.lexicon.classifier["kind"].classify(features_of(text))
    assert sum(opinion.values()) == pytest.approx(1)
    assert opinion.of("offer", "fraud") < 0.5
