"""The text as a row of words, each with what tells for or against its being part of a name."""

import re
from dataclasses import dataclass
from itertools import groupby

from awas_core.privacy.vocabulary import Kind, cues, is_place, kind_of
from awas_core.reading import Lexicon, Scan, scan
from awas_core.text import Token

_CONTACTS = ("[nomor", "[email", "[akun", "[tautan", "[rekening", "[nik")
_NO_MEANING = {"name_word", "figure", "link"}
_LONGEST_THING = 4
_DIGITS_AS_LETTERS = str.maketrans("013457@", "oieasta")
_JOINS = re.compile(r"[ \t]{1,3}|[-_]")
_JOINS_SHORT_FORM = re.compile(r"\. ?")


@dataclass(slots=True)
class Word:
    text: str
    start: int = 0
    end: int = 0
    line: int = -1
    gap: str = "\n"
    kind: Kind = Kind.ORDINARY
    case: str = "lower"
    """`lower`, `Title` or `UPPER`."""
    opens_sentence: bool = True
    in_prose: bool = False
    """Its line has lower-case words too, so a capital means something."""
    is_joined: bool = False
    """Nothing but a space parts it from the word before."""
    is_read: bool = False
    """The lexicon has a meaning for it. Letter case must then play no part in its fate."""
    is_place: bool = False
    is_shielded: bool = False
    """Part of the name of a company, a street or the like."""

    @property
    def is_capital(self) -> bool:
        return self.case != "lower"

    @property
    def stands_out(self) -> bool:
        """Has a capital that its place in the text does not explain."""
        return self.is_capital and self.in_prose and not self.opens_sentence and not self.is_read

    @property
    def is_contact(self) -> bool:
        return self.text.startswith(_CONTACTS)


def read_words(text: str, lexicon: Lexicon) -> list[Word]:
    scanned = scan(text, lexicon)
    words: list[Word] = []
    previous = None
    for token in scanned.tokens:
        words.append(_word(text, token, previous))
        previous = token
    for _, same_line in groupby(words, lambda word: word.line):
        line = list(same_line)
        if any(w.case == "lower" and w.text.isalpha() for w in line):
            for word in line:
                word.in_prose = True
    _mark_meanings(words, scanned)
    _shield_things(words)
    return words


def _word(text: str, token: Token, previous: Token | None) -> Word:
    written, plain = text[token.start : token.end], token.word
    if not plain.isalpha() and plain[0].isalpha():  # "R1na"
        unmasked = plain.translate(_DIGITS_AS_LETTERS)
        plain = unmasked if kind_of(unmasked) is Kind.NAME else plain
    gap = token.gap.replace("*", "")
    follows_short_form = bool(previous and _is_short_form(previous.word))
    is_joined = bool(
        _JOINS.fullmatch(gap) or (follows_short_form and _JOINS_SHORT_FORM.fullmatch(gap))
    )
    return Word(
        plain,
        token.start,
        token.end,
        token.line,
        gap,
        kind_of(plain) if plain.isalpha() and len(plain) > 1 else Kind.ORDINARY,
        "lower" if not written[0].isupper() else "UPPER" if written.isupper() else "Title",
        opens_sentence=not is_joined and (not previous or previous.sentence != token.sentence),
        is_joined=is_joined and previous is not None,
        is_place=is_place(plain),
    )


def _is_short_form(word: str) -> bool:
    return len(word) == 1 or word in cues().short_forms


def _mark_meanings(words: list[Word], scanned: Scan) -> None:
    ends = {word.end: at for at, word in enumerate(words)}
    starts = {word.start: at for at, word in enumerate(words)}

    def within(start: int, end: int) -> list[Word]:
        return words[starts[start] : ends[end] + 1] if start in starts and end in ends else []

    for phrase in scanned.phrases:
        if phrase.concepts.keys() - _NO_MEANING and not phrase.is_borrowed:
            matched = within(phrase.start, phrase.end)
            for word in matched:
                word.is_read = True
                word.is_place |= "place" in phrase.concepts
                if len(matched) > 1 or (word.kind is Kind.UNKNOWN and word.text in phrase.words):
                    word.kind = Kind.ORDINARY
                elif word.kind is not Kind.ORDINARY:
                    word.kind = Kind.EITHER
    for organisation in scanned.organisations:
        named = within(*organisation.span)
        # "Kantor Pak Budi" is somebody's office, and "PT Bunda Kartini" is a company.
        for at, word in enumerate(named):
            if word.text in cues().titles and (at > 1 or organisation.kind == "business"):
                break
            word.is_shielded = True


def _shield_things(words: list[Word]) -> None:
    """Streets, towns and shops are named after people: Jl. Ahmad Yani, Kirana Tour."""
    told = cues()
    for at, word in enumerate(words):
        if word.text in told.before_things:
            for following in words[at + 1 : at + 1 + _LONGEST_THING]:
                is_street = following.text in told.street_titles
                if not following.is_joined or (following.text in told.titles and not is_street):
                    break
                if following.kind is Kind.ORDINARY and not (is_street or following.is_capital):
                    break
                following.is_shielded = True
        elif word.text in told.after_things and word.is_capital:
            for back in range(at, max(0, at - _LONGEST_THING), -1):
                if not words[back].is_joined or not words[back - 1].is_capital:
                    break
                if words[back - 1].text in told.titles:
                    for owner in words[back:at]:
                        owner.is_shielded = False
                    break
                words[back - 1].is_shielded = True
