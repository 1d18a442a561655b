from random import Random

import pytest

from awas_core.triage import Context, triage
from bot.intake.command_words import CommandWords


@pytest.mark.parametrize(
    ("sentence", "name"), [("tolong hapus {}", "erase"), ("ini maksudnya apa ya {}", "why")]
)
def test_a_codes_letters_do_not_change_what_a_sentence_asks(book, sentence, name):
    words, random = CommandWords(book), Random(2)
    for _ in range(1500):
        code = "".join(random.choices("BCDFGHJKLMNPQRSTVWXZ", k=20))
        text = sentence.format(code)
        typed = words.beside_a_code(text, triage(text, Context(True, has_case=True), book))
        assert (typed.name, typed.argument) == (name, code)
