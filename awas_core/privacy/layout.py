"""Where in a text its words stand: in an ad's own wording, beside a phone number, or in talk."""

from collections.abc import Sequence
from typing import NamedTuple

from awas_core.privacy.cues import cues
from awas_core.text import Token

_MANY_WORDS = 32
_TALK_REACH = 12


class Layout(NamedTuple):
    is_an_ad: bool
    talk: set[int]
    """Where each word of talk or story starts, in a text that is otherwise an ad."""
    phone_lines: set[int]
    """Those with a phone or an account, and the next one either way."""
    contact_sentences: set[int]

    def is_ad_wording(self, token: Token) -> bool:
        return self.is_an_ad and token.start not in self.talk

    def is_near_phone(self, token: Token) -> bool:
        return token.line in self.phone_lines


def layout_of(tokens: Sequence[Token]) -> Layout:
    told = cues()
    words = {token.word for token in tokens}
    has_talk = not words.isdisjoint(told.talk_words)
    signs = len(words & told.ad_words)
    is_a_notice = not has_talk and bool(tokens) and tokens[-1].sentence > tokens[0].sentence + 1
    is_an_ad = (
        signs > 1
        or not words.isdisjoint(told.ad_headings)
        or (is_a_notice and (signs > 0 or len(words) >= _MANY_WORDS))
    )
    talk: set[int] = set()
    if is_an_ad and has_talk:
        for at, token in enumerate(tokens):
            if token.word in told.talk_words:
                near = tokens[max(0, at - _TALK_REACH) : at + _TALK_REACH]
                talk.update(other.start for other in near if other.sentence == token.sentence)
    contacts = [token for token in tokens if token.word[0] == "["]
    phones = (token for token in contacts if token.word.startswith(("[nomor", "[tautan", "[rek")))
    return Layout(
        is_an_ad,
        talk,
        {token.line + step for token in phones for step in (-1, 0, 1)},
        {
            token.sentence
            for token in contacts
            if token.word.startswith(("[nomor", "[email", "[akun"))
        },
    )
